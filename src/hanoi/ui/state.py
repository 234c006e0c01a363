"""What the interface knows beyond the game: the open dialog, a drag, scroll positions."""

from collections.abc import Callable
from enum import Enum, auto

from hanoi.core import Puzzle
from hanoi.core.message import Message
from hanoi.language import catalogue
from hanoi.play.debugger import Debugger, Trace
from hanoi.play.records import Record, Tables
from hanoi.play.session import Session
from hanoi.play.settings import NAME_LENGTH
from hanoi.play.trail import Trail
from hanoi.store.writer import Writer
from hanoi.ui.canvas import Point
from hanoi.ui.entry import Entry
from hanoi.ui.widgets import Scroll

TROUBLE_SECONDS = 12
CONFETTI_SECONDS = 3


class Dialog(Enum):
    """Each is drawn by the module of its name in hanoi.ui.dialogs."""

    MENU = auto()
    HELP = auto()
    WIN = auto()
    DISKS = auto()
    GO_TO = auto()
    SETTINGS = auto()
    RECORDS = auto()
    VARIANTS = auto()


class Form:
    """The open dialog's scratch space."""

    def __init__(self) -> None:
        self.page = 0
        self.seconds = 0.0
        self.entry = Entry()
        self.refused = False
        self.puzzle: Puzzle | None = None
        # Sorting 10,000 puzzles is not for every frame.
        self.listed: tuple[Tables, list[Puzzle]] | None = None
        self.deleted: Record | None = None
        self.left, self.right = Scroll(), Scroll()

    def turn_to(self, page: int) -> None:
        self.page = page


class State:
    def __init__(self, session: Session, writer: Writer, *, fullscreen: bool = False) -> None:
        self.session = session
        self.writer = writer
        self.settings = session.settings
        self.fullscreen = fullscreen
        self.running = True
        self.dialog: Dialog | None = None
        self.form = Form()
        self.drag: Point | None = None
        self.log = Scroll()
        self.debugger = Debugger(session)
        self.trail = Trail()
        self.probe = ""  # The map's point that the arrow keys have walked to.
        self._last_panel = "moves"
        self._trouble: Message | None = None
        self._trouble_seconds = 0.0

    def tick(self, seconds: float) -> None:
        self.form.seconds += seconds
        self._trouble_seconds -= seconds
        if self.writer.trouble is not self._trouble:
            self._trouble, self._trouble_seconds = self.writer.trouble, TROUBLE_SECONDS

    @property
    def trouble(self) -> Message | None:
        """A problem with the stored data, for long enough to be read however fast one plays."""
        return self._trouble if self._trouble_seconds > 0 else None

    @property
    def celebrating(self) -> bool:
        fresh = self.dialog is Dialog.WIN and self.form.seconds < CONFETTI_SECONDS
        return fresh and self.session.game.perfect and not self.settings.reduced_motion

    def trace(self) -> Trace | None:
        return self.debugger.trace() if self.settings.panel == "recursion" else None

    def open(self, dialog: Dialog) -> None:
        if self.session.held:
            self.session.put_back()
        self.dialog, self.form = dialog, Form()
        if dialog is Dialog.WIN:
            self.form.entry = Entry(self.settings.name, NAME_LENGTH, on_change=self._name_winner)
        elif dialog is Dialog.RECORDS:
            self.writer.submit(read_records=True)  # Another window may have added some.

    def _name_winner(self, name: str) -> None:
        name, id = name.strip(), self.session.game.record
        self.settings.name = name
        self.writer.submit(lambda database: database.rename_record(id, name), read_records=True)

    def close(self) -> None:
        self.dialog = None

    def closing(self, run: Callable[[], object]) -> Callable[[], None]:
        """`run`, as a dialog's last act."""

        def close_and_run() -> None:
            self.close()
            run()

        return close_and_run

    def show_panel(self, panel: str) -> None:
        self.settings.panel = panel

    def toggle_panel(self) -> None:
        if self.settings.panel == "none":
            self.settings.panel = self._last_panel
        else:
            self._last_panel, self.settings.panel = self.settings.panel, "none"

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def choose(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        if setting == "language":
            catalogue.set_language(str(value))

    def quit(self) -> None:
        self.running = False
