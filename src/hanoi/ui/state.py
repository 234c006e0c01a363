"""Everything that a frame is drawn from."""

from hanoi.core.message import Message
from hanoi.language import catalogue
from hanoi.play.session import Session
from hanoi.play.trail import Trail
from hanoi.recursion import textbook
from hanoi.recursion.stepper import Stepper
from hanoi.recursion.trace import Trace
from hanoi.store.autosave import Autosave
from hanoi.store.shelf import Shelf
from hanoi.store.store import Store
from hanoi.ui.board import celebration
from hanoi.ui.board.motion import Motion
from hanoi.ui.drawing.layout import Point
from hanoi.ui.widgets.controls import Command, Controls
from hanoi.ui.widgets.dialog import Dialog
from hanoi.ui.widgets.scroll_list import Scroll

TROUBLE_SECONDS = 12  # Long enough to be read, however fast one plays.


class State:
    """Owns what the interface knows beyond the game: the open dialog, the focus, a drag.

    Without an `autosave` it has no database, and nothing is stored.
    """

    def __init__(self, session: Session, autosave: Autosave | None = None) -> None:
        self.session = session
        self.settings = session.settings
        self.autosave = autosave or Autosave(session, Store(None))
        self.store = self.autosave.store
        self.shelf = Shelf(self.autosave)

        self.running = True
        self.fullscreen = False
        self.dialog: Dialog | None = None
        self.controls = Controls()
        self.drag: Point | None = None  # Where the disk in hand has been dragged to.
        self.motion = Motion()

        self.log_scroll = Scroll()
        self.trail = Trail()
        self.map_probe = ""  # The position on the map that the arrow keys have walked to.
        self.stepper: Stepper | None = None  # None if the textbook function does not apply.

        self._celebration: float | None = None  # The seconds since it began.
        self._stepped_game_id = ""
        self._focus_before_dialog = ""
        self._last_open_panel = "moves"
        self._trouble: Message | None = None
        self._trouble_seconds_left = 0.0
        self.follow_session()

    def tick(self, seconds: float) -> None:
        self.controls.hover_seconds += seconds
        if self._celebration is not None:
            self._celebration += seconds
        self._trouble_seconds_left -= seconds
        trouble = self.store.writer.failure or self.store.file.damage
        if str(trouble) != str(self._trouble):
            self._trouble, self._trouble_seconds_left = trouble, TROUBLE_SECONDS

    def follow_session(self) -> None:
        """Catch up with whatever the last command did to the game."""
        game = self.session.game
        if game.id != self._stepped_game_id:
            run = textbook.run_for(game.puzzle)
            self.stepper = Stepper(self.session, run) if run else None
            self._stepped_game_id = game.id
        if self.shown_stepper:
            self.shown_stepper.follow_board()
        if not self.session.held_peg:
            self.drag = None
        if not self.session.wins.unannounced:
            self._celebration = None

    def celebrate(self) -> None:
        """Start the tower's celebration. With reduced motion, it is over at once."""
        self._celebration = celebration.SECONDS if self.settings.reduced_motion else 0.0

    @property
    def has_celebrated(self) -> bool:
        return self._celebration is not None and self._celebration >= celebration.SECONDS

    @property
    def celebrated_seconds(self) -> float | None:
        """How far the celebration has come, while it lasts."""
        return None if self.has_celebrated else self._celebration

    @property
    def is_animating(self) -> bool:
        return self.motion.busy or self.celebrated_seconds is not None

    @property
    def is_timed(self) -> bool:
        """Whether the player is looking at the game, so that its clock runs."""
        return self.dialog is None and self.settings.place == "play"

    @property
    def shows_panel(self) -> bool:
        return self.settings.place == "play" and self.settings.panel != "none"

    @property
    def new_trouble(self) -> Message | None:
        """A problem with the stored data, for a while after it arose."""
        return self._trouble if self._trouble_seconds_left > 0 else None

    @property
    def shown_stepper(self) -> Stepper | None:
        """The stepper, while the Code screen is open."""
        return self.stepper if self.settings.place == "code" else None

    @property
    def trace(self) -> Trace | None:
        """The program as it is shown. The line that carries a block stays lit until that lands."""
        if not (stepper := self.shown_stepper):
            return None
        carry = stepper.trace_of_carry if self.motion.carrying else None
        return carry or stepper.trace

    def open(self, dialog: Dialog) -> None:
        if self.session.held_peg:
            self.session.put_back()
        if not self.dialog:
            self._focus_before_dialog = self.controls.focus
        self.dialog = dialog
        self.controls.focus = dialog.first_focus

    def close(self) -> None:
        if self.dialog:
            self.dialog = None
            self.controls.focus = self._focus_before_dialog

    def closing(self, command: Command) -> Command:
        """`command`, as a dialog's last act."""

        def close_and_run() -> None:
            self.close()
            command()

        return close_and_run

    def go_to_place(self, place: str) -> None:
        self.settings.place = place

    def toggle_code(self) -> None:
        self.go_to_place("play" if self.settings.place == "code" else "code")

    def show_panel(self, panel: str) -> None:
        self.settings.panel = panel

    def toggle_panel(self) -> None:
        """The side panel belongs to Play, so opening it goes there."""
        if self.shows_panel:
            self._last_open_panel, self.settings.panel = self.settings.panel, "none"
        elif self.settings.panel == "none":
            self.settings.panel = self._last_open_panel
        self.go_to_place("play")

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def toggle_sound(self) -> None:
        self.settings.sound = not self.settings.sound

    def set_language(self, code: str) -> None:
        self.settings.language = code
        catalogue.set_language(code)

    def quit(self) -> None:
        self.running = False
