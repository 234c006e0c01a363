"""Keeps track of which screen and which dialog are open, and holds what all screens share.

Each screen and dialog is given the one `Navigator`, and uses it in two ways:

    navigator.show_tab("journey")   It switches to another screen, or opens a dialog.
    navigator.settings              It reaches a shared object, such as the settings or the store.

The top bar has the tabs "play", "journey" and "code". A fourth, the class tab, is there while a
teacher is marking a class of students. Each tab remembers its last screen. `settings.tab` is the
last tab that was shown, not counting the class tab, which does not survive a restart.

When another player takes over, the game and the screens are replaced by that player's, but the
class tab stays open.
"""

from collections.abc import Callable
from typing import NamedTuple

from hanoi.core import Puzzle
from hanoi.core.errors import HanoiError
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.play.game import Game
from hanoi.play.play_session import PlaySession
from hanoi.play.settings import PLAYER_SETTINGS, Settings
from hanoi.store.autosave import Autosave
from hanoi.store.store import Store
from hanoi.store.unfinished_games import UnfinishedGames
from hanoi.ui.board.view import BoardView
from hanoi.ui.screens import opening
from hanoi.ui.shell.banner import Banner
from hanoi.ui.shell.file_dialog import FileDialog
from hanoi.ui.shell.screen import Screen
from hanoi.ui.shell.window_status import WindowStatus
from hanoi.ui.toolkit.widgets.controls import Command, Controls
from hanoi.ui.toolkit.widgets.dialog import Dialog

CLASS_TAB = "class"


def resume_last_game(store: Store, settings: Settings) -> Autosave:
    """Return the player's last game or a new one, inside the `Autosave` that keeps it saved."""
    game = store.games.open_last_played() or Game(Puzzle.tower(DEFAULT_DISKS))
    return Autosave(PlaySession(game, settings), store)


class StartRequest(NamedTuple):
    """Says what the command line asked to open. Both functions run once the player is known."""

    load_game: Callable[[Store, Settings], Autosave] = resume_last_game
    open_first_screen: Callable[["Navigator"], None] | None = None


class Navigator:
    def __init__(self, autosave: Autosave, waiting_request: StartRequest | None = None) -> None:
        """Open the last tab, with the game that `autosave` holds.

        With a `waiting_request`, show "Who is playing?" instead. `play_as` takes the answer, and
        then carries out the request.
        """
        self.settings = autosave.session.settings
        self.store = autosave.store
        self._use_game_of(autosave)
        self._waiting_request = waiting_request
        self.controls = Controls()
        self.banner = Banner(self.store)
        self.file_dialog = FileDialog()
        self.window_status = WindowStatus()

        self.dialog: Dialog | None = None
        self._focus_before_dialog = ""
        self._screen_of_tab: dict[str, Screen] = {}
        self.screen = self._screen_for(self.settings.tab)
        if self.awaits_a_player:
            self.controls.focused_id = self.screen.default_focus
        self.screen.enter()

    # Players

    @property
    def awaits_a_player(self) -> bool:
        """Return whether "Who is playing?" is unanswered. Until then, no work may be opened."""
        return self._waiting_request is not None

    def play_as(self, key: str) -> None:
        """Show the work of the player with this key, on the tab that was last in view."""
        is_playing_already = key == self.store.player_key and not self.awaits_a_player
        if is_playing_already:
            self.show_tab(self.settings.tab)
            return
        request = self._waiting_request or StartRequest(load_game=resume_last_game)
        self._waiting_request = None
        self._save_and_close_tabs()
        self.store.switch_to(key)
        self._load_player_settings()
        self._use_game_of(request.load_game(self.store, self.settings))
        self.show_tab(self.settings.tab)
        if request.open_first_screen:
            try:
                request.open_first_screen(self)
            except HanoiError as error:  # A file that the command line named may be gone by now.
                self.banner.feedback = error.message

    def _save_and_close_tabs(self) -> None:
        """Save the current player's work, and close the screen of each tab but the class tab."""
        self.autosave.save_for_exit()
        for tab in self._screen_of_tab.keys() - {CLASS_TAB}:
            self._screen_of_tab.pop(tab).close()

    def _load_player_settings(self) -> None:
        """Change `self.settings` in place to the player's own, since other objects hold it too."""
        stored = self.store.read_settings()
        for name in PLAYER_SETTINGS:
            setattr(self.settings, name, getattr(stored, name))

    def _use_game_of(self, autosave: Autosave) -> None:
        self.autosave = autosave
        self.unfinished_games = UnfinishedGames(autosave)
        self.play_session = autosave.session
        self.play_board = BoardView(autosave.session)  # The Play and Code screens both show this.

    # Screens

    def show_tab(self, tab: str) -> None:
        """Show the screen that a tab remembers, as it was left."""
        self._switch_to(self._screen_for(tab))

    def toggle_tab(self, tab: str) -> None:
        """Show a tab's screen. If that screen is already in view, go back to Play."""
        if self.screen is self._screen_of_tab.get(tab):
            self.show_tab("play")
        else:
            self.show_tab(tab)

    def show_the_game(self) -> None:
        """Go to Play, unless the current screen already shows the game that is played there."""
        if self.screen.board is not self.play_board:
            self.show_tab("play")

    def open_screen(self, screen: Screen) -> None:
        """Show a new screen.

        Most screens replace the one that their tab remembers, which is closed. The others are
        shown only for now, and are closed as soon as another screen is shown.
        """
        if screen.stays_open_when_left:
            if replaced := self._screen_of_tab.get(screen.tab):
                replaced.close()
            self._screen_of_tab[screen.tab] = screen
        self._switch_to(screen)

    @property
    def screen_of_class_tab(self) -> Screen | None:
        return self._screen_of_tab.get(CLASS_TAB)

    @property
    def has_a_class(self) -> bool:
        """Return whether a class of students is open, and so has a tab."""
        return CLASS_TAB in self._screen_of_tab

    def close_class(self) -> None:
        """Close the class of students and its tab, and go back to the last of the other tabs."""
        self.show_tab(self.settings.tab)
        self._screen_of_tab.pop(CLASS_TAB).close()

    def close_screens(self) -> None:
        for screen in {self.screen, *self._screen_of_tab.values()}:
            screen.close()

    def _screen_for(self, tab: str) -> Screen:
        """Return the screen that a tab remembers. On the first visit, make the tab's first one.

        Until a player has been chosen, every tab gives the screen "Who is playing?".
        """
        if self.awaits_a_player:
            return opening.who_is_playing_screen(self)
        if tab not in self._screen_of_tab:
            self._screen_of_tab[tab] = opening.first_screen_of(tab, self)
        return self._screen_of_tab[tab]

    def _switch_to(self, screen: Screen) -> None:
        """Leave the current screen for this one. Every change of screen comes through here."""
        self.banner.feedback = None
        self.close_dialog()
        previous = self.screen
        self.screen = screen
        if screen.tab != CLASS_TAB:
            self.settings.tab = screen.tab
        if previous.board is not screen.board:
            previous.board.stop_before_hiding()
        if not previous.stays_open_when_left:
            previous.close()
        if screen is not previous:
            self.controls.focused_id = screen.default_focus
            self.controls.focus_visible = False
        screen.enter()

    # Dialogs

    def open_dialog(self, dialog: Dialog) -> None:
        if self.screen.session.held_peg:  # The player has lifted a disk from this peg.
            self.screen.session.put_back()
        if not self.dialog:
            self._focus_before_dialog = self.controls.focused_id
        self.dialog = dialog
        self.controls.focused_id = dialog.first_focus

    def close_dialog(self) -> None:
        if self.dialog:
            self.dialog = None
            self.controls.focused_id = self._focus_before_dialog

    def close_dialog_then(self, command: Command) -> Command:
        """Return a command that closes the dialog and then runs `command`."""

        def close_and_run() -> None:
            self.close_dialog()
            command()

        return close_and_run
