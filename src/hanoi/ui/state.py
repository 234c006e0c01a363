"""What the interface knows beyond the game: the open dialog, a drag, scroll positions."""

from dataclasses import dataclass
from enum import Enum, auto

from hanoi import i18n
from hanoi.play.session import Session
from hanoi.ui.canvas import Point
from hanoi.ui.widgets import Scroll


class Dialog(Enum):
    MENU = auto()
    HELP = auto()
    WIN = auto()


@dataclass
class Form:
    """The open dialog's scratch space."""

    page: int = 0
    seconds: float = 0.0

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
        self._last_panel = "moves"

    def open(self, dialog: Dialog) -> None:
        if self.session.held:
            self.session.put_back()
        self.dialog, self.form = dialog, Form()

    def close(self) -> None:
        self.dialog = None

    def toggle_panel(self) -> None:
        if self.settings.panel == "none":
            self.settings.panel = self._last_panel
        else:
            self._last_panel, self.settings.panel = self.settings.panel, "none"

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def set_language(self, code: str) -> None:
        self.settings.language = code
        i18n.set_language(code)

    def quit(self) -> None:
        self.running = False
