"""Keeps track of which screen and which dialog are open, and switches between them.

The top bar has three tabs: "play", "journey" and "code". It has a fourth while a class is open.
Each tab remembers its last screen. Every screen and dialog is given the navigator, and reaches
the objects that they all share, such as the settings and the store, through it.
"""

from hanoi.play.play_session import PlaySession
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


class Navigator:
    def __init__(self, session: PlaySession, autosave: Autosave | None = None) -> None:
        """Open the tab that the settings name. Without an `autosave`, nothing is stored."""
        self.settings = session.settings
        self.autosave = autosave or Autosave(session, Store(None))
        self.store = self.autosave.store
        self.shelf = UnfinishedGames(self.autosave)
        self.play_session = session
        self.play_board = BoardView(session)  # The Play and Code screens both show this board.
        self.controls = Controls()
        self.banner = Banner(self.store)
        self.file_dialog = FileDialog()
        self.window = WindowStatus()

        self.dialog: Dialog | None = None
        self._focus_before_dialog = ""
        self._screen_of_tab: dict[str, Screen] = {}
        self.screen = self._screen_for(self.settings.place)
        self.screen.enter()

    # Screens

    def show_tab(self, tab: str) -> None:
        """Show the screen that a tab remembers, as it was left."""
        self._show(self._screen_for(tab))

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
        """Show a new screen. If its tab is to remember it, close the one remembered so far."""
        if screen.is_kept_when_left:
            if replaced := self._screen_of_tab.get(screen.tab):
                replaced.close()
            self._screen_of_tab[screen.tab] = screen
        self._show(screen)

    @property
    def has_a_class(self) -> bool:
        return CLASS_TAB in self._screen_of_tab

    def close_class(self) -> None:
        """Close the class and its tab, and go back to the tab that was in view before."""
        self.show_tab(self.settings.place)
        self._screen_of_tab.pop(CLASS_TAB).close()

    def close_screens(self) -> None:
        for screen in {self.screen, *self._screen_of_tab.values()}:
            screen.close()

    def _screen_for(self, tab: str) -> Screen:
        if tab not in self._screen_of_tab:
            self._screen_of_tab[tab] = opening.first_screen_of(tab, self)
        return self._screen_of_tab[tab]

    def _show(self, screen: Screen) -> None:
        self.banner.notice = None
        self.close_dialog()
        previous = self.screen
        self.screen = screen
        if screen.tab != CLASS_TAB:  # No class is open at the next start.
            self.settings.place = screen.tab
        if previous.board is not screen.board:
            previous.board.rest()
        if not previous.is_kept_when_left:
            previous.close()
        if screen is not previous:
            self.controls.focus = screen.resting_focus
            self.controls.focus_visible = False
        screen.enter()

    # Dialogs

    def open_dialog(self, dialog: Dialog) -> None:
        if self.screen.session.held_peg:
            self.screen.session.put_back()
        if not self.dialog:
            self._focus_before_dialog = self.controls.focus
        self.dialog = dialog
        self.controls.focus = dialog.first_focus

    def close_dialog(self) -> None:
        if self.dialog:
            self.dialog = None
            self.controls.focus = self._focus_before_dialog

    def closing(self, command: Command) -> Command:
        """Return a command that closes the dialog and then runs `command`."""

        def close_and_run() -> None:
            self.close_dialog()
            command()

        return close_and_run
