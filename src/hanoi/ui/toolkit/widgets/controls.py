"""The controls that have been laid out, and where the pointer and the keyboard focus are."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from pygame import FRect

from hanoi.ui.toolkit.drawing.layout import Point

TOOLTIP_DELAY, SECONDS_OF_A_FOCUS_TIP = 0.45, 2.5

Command = Callable[[], object]


class TakesText(Protocol):
    composing: str  # What an input method has not yet committed.

    @property
    def content(self) -> tuple[str, int, int]:
        """The text, and the two ends of the selection in it. The last is the cursor."""

    def type(self, typed: str) -> None: ...


class Role(Enum):
    """What kind of thing a control is to its user."""

    BUTTON = auto()
    OPTION = auto()  # One of several, of which one is chosen.
    FIELD = auto()
    SLIDER = auto()
    LIST = auto()
    ROW = auto()
    PICTURE = auto()
    NOTE = auto()
    TEXT = auto()  # Words that are only read. The pointer goes through them.
    GROUP = auto()  # It takes a click only so that nothing behind it does.
    DIALOG = auto()


BACKDROPS = Role.GROUP, Role.DIALOG, Role.LIST  # Other controls and texts lie on these.


@dataclass(eq=False, repr=False)
class Control:
    """A part of the screen that takes input. It keeps its `id` from frame to frame."""

    id: str
    role: Role
    label: str  # Its name in words, even where it shows only an icon.
    rect: FRect
    press: Command | None = None  # On release inside, or on Enter.
    drag: Callable[[Point], object] | None = None  # On button down, and on each motion after it.
    grab: Callable[[Point, bool], object] | None = None  # On button down; true if it is the second.
    drop: Callable[[Point], object] | None = None  # It can be dragged, and is let go of there.
    key: Callable[[str], bool] | None = None  # While focused; says whether it used the key.
    wheel: Callable[[int], object] | None = None
    entry: TakesText | None = None  # While focused, it takes what is typed.
    caret: FRect | None = None  # Where an input method shows its list, if not at the whole control.
    peg: str = ""
    tip: str = ""
    focusable: bool = True
    is_chosen: bool | None = None  # Of one that can be.
    is_news: bool = False  # A screen reader says its label, unasked, when that is new.
    value: tuple[int, int] | None = None  # A slider's, and its largest.
    follows_pointer: bool = False  # Its picture depends on where in it the pointer is.


class Controls:
    """Owns the controls on the screen, and the ids of the hovered, pressed and focused ones."""

    def __init__(self) -> None:
        self.all: list[Control] = []  # In the order laid out, which is also the order of Tab.
        self.pointer: Point | None = None
        self.hover = ""
        self._hover_seconds = 0.0
        self._focus_tip_seconds = 0.0  # So much longer, the focused control shows its tooltip.
        self.pressed = ""
        self.dragged_to: Point | None = None  # Where the pressed one is, if it can be dropped.
        self.focus = self._dropped_focus = ""
        self.focus_visible = False  # The focus was last moved by key.
        self.are_read_aloud = False  # Then every text is one of them, and Tab reaches them all.

    def find(self, id: str) -> Control | None:
        return next((control for control in self.all if control.id == id), None)

    @property
    def focused(self) -> Control | None:
        return self.find(self.focus)

    @property
    def focused_entry(self) -> TakesText | None:
        return self.focused.entry if self.focused else None

    @property
    def with_tooltip(self) -> Control | None:
        """The control whose tooltip is due: one just reached by Tab, or the one pointed at."""
        if self.focus_visible and self._focus_tip_seconds > 0:
            control = self.focused
        elif self._hover_seconds >= TOOLTIP_DELAY and not self.pressed:
            control = self.find(self.hover)
        else:
            control = None
        return control if control and control.tip else None

    def tick(self, seconds: float) -> bool:
        """Let time pass. Return whether a tooltip has come or gone."""
        before = self.with_tooltip
        self._hover_seconds += seconds
        self._focus_tip_seconds -= seconds
        return self.with_tooltip is not before

    def at(self, point: Point | None) -> list[Control]:
        """The controls under a point, topmost first."""
        if point is None:
            return []
        solid = (control for control in reversed(self.all) if control.role is not Role.TEXT)
        return [control for control in solid if control.rect.collidepoint(point)]

    def point_at(self, point: Point | None) -> bool:
        """Move the pointer. Returns whether it is now over another control than before."""
        self.pointer = point
        hover = next((control.id for control in self.at(point)), "")
        if hover == self.hover:
            return False
        self.hover, self._hover_seconds, self._focus_tip_seconds = hover, 0.0, 0.0
        return True

    def drop_focus(self) -> None:
        """Tab then goes on from an editor, which would otherwise catch it on every round."""
        self._dropped_focus = self.focus if self.focused_entry else ""
        self.focus, self.focus_visible = "", False

    def move_focus(self, step: int) -> None:
        """To the next control, or with a `step` of -1 to the one before."""
        ids = [
            control.id
            for control in self.all
            if control.focusable or (self.are_read_aloud and control.role not in BACKDROPS)
        ]
        if (start := self.focus or self._dropped_focus) in ids:
            self.focus = ids[(ids.index(start) + step) % len(ids)]
        elif ids:
            self.focus = ids[0] if step > 0 else ids[-1]
        self.focus_visible, self._focus_tip_seconds = True, SECONDS_OF_A_FOCUS_TIP
