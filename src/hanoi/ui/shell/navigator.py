"""What the whole window knows: the present place, the open dialog, the controls and the store."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, Any

from hanoi.core import Puzzle
from hanoi.core.message import Message
from hanoi.language import catalogue
from hanoi.play import daily
from hanoi.play.play_session import PlaySession
from hanoi.play.session import Session
from hanoi.play.timeline import Timeline
from hanoi.store.autosave import Autosave
from hanoi.store.shelf import Shelf
from hanoi.store.store import Store
from hanoi.ui.board.view import BoardView
from hanoi.ui.shell.file_dialog import FileDialog
from hanoi.ui.shell.screen import Changed, Screen, new_screen
from hanoi.ui.toolkit.widgets.controls import Command, Controls
from hanoi.ui.toolkit.widgets.dialog import Dialog

if TYPE_CHECKING:
    from hanoi.journey.level import Level


class Navigator:
    """Owns the places that are open. Without an `autosave`, it stores nothing."""

    def __init__(self, session: PlaySession, autosave: Autosave | None = None) -> None:
        self.settings = session.settings
        self.autosave = autosave or Autosave(session, Store(None))
        self.store = self.autosave.store
        self.shelf = Shelf(self.autosave)
        self.today = daily.today()
        self.play_session = session
        self.play_view = BoardView(session)  # The Code screen shows it too.
        self._no_board = BoardView(Session(Timeline(Puzzle.tower(1)), self.settings))
        self.dialog: Dialog | None = None
        self.controls = Controls()
        self.running = True
        self.fullscreen = False
        self.is_minimised = False
        self._focus_before_dialog = ""
        self._troubles: list[Message] = self.store.troubles
        self._seen_troubles: set[str] = set()
        self.news: Message | None = None  # It is shown on the same card, and comes first.
        self.file_dialog = FileDialog()
        self._behind_tab: dict[str, Screen] = {}
        self.place = self._place_of(self.settings.place)
        self.place.enter()

    @property
    def board(self) -> BoardView[Any]:
        """The one on view. In a place without one, a stand-in on which nothing ever happens."""
        return self.place.board or self._no_board

    @property
    def session(self) -> Session:
        session: Session = self.board.session
        return session

    def tick(self, seconds: float) -> Changed:
        """Let time pass, and say what that has changed."""
        day, self.today = self.today, daily.today()
        troubles, self._troubles = self._troubles, self.store.troubles
        self._seen_troubles &= set(map(str, self._troubles))
        news = (
            self.controls.tick(seconds),
            list(map(str, troubles)) != list(map(str, self._troubles)),
            self.today != day,
            self.file_dialog.tick(),
            self.dialog and self.dialog.update(),
        )
        return self.place.tick(seconds) | (Changed.EVERYTHING if any(news) else Changed.NOTHING)

    # Places

    def show_tab(self, tab: str) -> None:
        """Show the place that waits behind a tab, as it was left."""
        self.news = None
        self._show(self._place_of(tab))

    def toggle(self, tab: str) -> None:
        """Go there; or if that is where one is, back to Play."""
        self.show_tab("play" if self.place is self._behind_tab.get(tab) else tab)

    def open_place(self, name: str, *arguments: object) -> None:
        """Make and show one of PLACES. If it waits behind its tab, it ends the one that did."""
        self.news = None
        place = new_screen(name, self, *arguments)
        if place.waits_behind_its_tab:
            if earlier := self._behind_tab.get(place.tab):
                earlier.close()
            self._behind_tab[place.tab] = place
        self._show(place)

    def open_level(self, level: Level) -> None:
        self.open_place(level.place, level)

    def play_daily(self, day: date) -> None:
        """Go to that day's puzzle in Play, and carry on with it if it is under way."""
        self.show_tab("play")
        puzzle, game = daily.puzzle_of(day), self.play_session.game
        if game.unfinished and daily.day_of(game.puzzle) == day:
            return
        begun = (saved for saved in self.shelf.save_and_list() if daily.day_of(saved.puzzle) == day)
        if saved := next(begun, None):
            self.shelf.bring_back(saved)
        else:
            self.play_session.start(puzzle)

    def show_the_game(self) -> None:
        """For a command that puts another game on the board, which then has to be in view."""
        if self.place.board is not self.play_view:
            self.show_tab("play")

    def close_places(self) -> None:
        for place in {self.place, *self._behind_tab.values()}:
            place.close()

    def _place_of(self, tab: str) -> Screen:
        if tab not in self._behind_tab:
            self._behind_tab[tab] = new_screen(tab, self)
        return self._behind_tab[tab]

    def _show(self, place: Screen) -> None:
        self.close_dialog()
        left, self.place, self.settings.place = self.place, place, place.tab
        if left.board and left.board is not place.board:
            left.board.rest()
        if not left.waits_behind_its_tab:
            left.close()
        if place is not left:
            self.controls.focus, self.controls.focus_visible = place.resting_focus, False
        place.enter()

    # Dialogs

    def open_dialog(self, dialog: Dialog) -> None:
        if self.session.held_peg:
            self.session.put_back()
        if not self.dialog:
            self._focus_before_dialog = self.controls.focus
        self.dialog = dialog
        self.controls.focus = dialog.first_focus

    def close_dialog(self) -> None:
        if self.dialog:
            self.dialog = None
            self.controls.focus = self._focus_before_dialog

    def closing(self, command: Command) -> Command:
        """Return `command` as a dialog's last act."""

        def close_and_run() -> None:
            self.close_dialog()
            command()

        return close_and_run

    # Trouble with the stored data

    @property
    def trouble(self) -> Message | None:
        """The first that the user has not yet put away."""
        unseen = (trouble for trouble in self._troubles if str(trouble) not in self._seen_troubles)
        return self.news or next(unseen, None)

    def put_trouble_away(self) -> None:
        if not self.news:
            self._seen_troubles.add(str(self.trouble))
        self.news = None

    # The window

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def toggle_sound(self) -> None:
        self.settings.sound = not self.settings.sound

    @property
    def other_language(self) -> str:
        """The one that its key goes to: English, or from there the last other one."""
        return self.settings.second_language if catalogue.language() == "en" else "en"

    def set_language(self, code: str) -> None:
        if (other := catalogue.language() if code == "en" else code) != "en":
            self.settings.second_language = other
        self.settings.language = code
        catalogue.set_language(code)

    def quit(self) -> None:
        self.running = False
