"""What the interface knows beyond the game: the open dialog, a drag, scroll positions."""

from dataclasses import dataclass, field
from enum import Enum, auto

from hanoi import i18n
from hanoi.play.debugger import Debugger, Trace
from hanoi.play.session import Session
from hanoi.play.trail import Trail
from hanoi.ui.canvas import Point
from hanoi.ui.entry import Entry
from hanoi.ui.widgets import Scroll


class Dialog(Enum):
    MENU = auto()
    HELP = auto()
    WIN = auto()
    DISKS = auto()
    GO_TO = auto()
    SETTINGS = auto()


@dataclass
class Form:
    """The open dialog's scratch space."""

    page: int = 0
    seconds: float = 0.0
    entry: Entry = field(default_factory=Entry)
    refused: bool = False

    def turn_to(self, page: int) -> None:
        self.page = page


class State:
    def __init__(self, session: Session, *, fullscreen: bool = False) -> None:
        self.session = session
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

    def trace(self) -> Trace | None:
        return self.debugger.trace() if self.settings.panel == "recursion" else None

    def open(self, dialog: Dialog) -> None:
        if self.session.held:
            self.session.put_back()
        self.dialog, self.form = dialog, Form()

    def close(self) -> None:
        self.dialog = None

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
            i18n.set_language(str(value))

    def quit(self) -> None:
        self.running = False
