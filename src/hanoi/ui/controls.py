"""What the last frame made clickable, and where the pointer and the keyboard focus are."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from hanoi.ui.canvas import Point
from hanoi.ui.entry import Entry

TOOLTIP_DELAY = 0.45


@dataclass(eq=False, repr=False)
class Control:
    """A part of the screen that takes input."""

    id: str
    rect: FRect
    press: Callable[[], object] | None = None  # On release inside, or on Enter.
    drag: Callable[[Point], object] | None = None  # On button down, and on each motion after it.
    key: Callable[[str], bool] | None = None  # While focused; says whether it used the key.
    wheel: Callable[[float], object] | None = None
    entry: Entry | None = None  # While focused, it takes what is typed.
    peg: str = ""
    tip: str = ""
    focusable: bool = True
    follows_pointer: bool = False  # Its picture depends on where in it the pointer is.


class Controls:
    def __init__(self) -> None:
        self.all: list[Control] = []
        self.pointer: Point | None = None
        self.hover = ""
        self.hover_seconds = 0.0
        self.pressed = ""
        self.focus = ""
        self.focus_visible = False

    def find(self, id: str) -> Control | None:
        return next((control for control in self.all if control.id == id), None)

    @property
    def focused(self) -> Control | None:
        return self.find(self.focus)

    def under_pointer(self) -> list[Control]:
        """Topmost first."""
        point = self.pointer
        return [c for c in reversed(self.all) if c.rect.collidepoint(point)] if point else []

    def update_hover(self) -> bool:
        """Whether the pointer is now over another control than before."""
        hover = next((control.id for control in self.under_pointer()), "")
        if hover == self.hover:
            return False
        self.hover, self.hover_seconds = hover, 0.0
        return True

    def leave(self) -> None:
        self.pointer, self.hover = None, ""

    def move_focus(self, step: int) -> None:
        ids = [control.id for control in self.all if control.focusable]
        if self.focus in ids:
            self.focus = ids[(ids.index(self.focus) + step) % len(ids)]
        elif ids:
            self.focus = ids[0 if step > 0 else -1]
        self.focus_visible = True

    def tipped(self) -> Control | None:
        """The control whose tooltip is due."""
        resting = self.hover_seconds >= TOOLTIP_DELAY and not self.pressed
        control = self.find(self.focus if self.focus_visible else self.hover if resting else "")
        return control if control and control.tip else None
