"""Keeps the list of controls in the window, and knows which is hovered, pressed or focused.

A "control" is a rectangle that takes input or that a screen reader can name. For example, a button
adds `Control("undo", Role.BUTTON, "Undo", rect, press=session.undo)`, and a click in `rect` then
calls `press`. Controls are created anew at each layout, so they are identified by their ids.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from pygame import FRect

from hanoi.ui.toolkit.drawing.layout import Point

TOOLTIP_DELAY = 0.45
FOCUS_TOOLTIP_SECONDS = 2.5

Command = Callable[[], object]


class TextEntry(Protocol):
    """A text entry is anything that can be typed into, such as a field or the code editor."""

    composing: str  # This is the unfinished text of an input method, such as one for Chinese.

    @property
    def content(self) -> tuple[str, int, int]:
        """Return the text, the index where the selection began, and the index of the cursor."""

    def type(self, typed: str) -> None: ...

    def select(self, anchor: int, cursor: int) -> None: ...


class Role(Enum):
    """Tells a screen reader what kind of control something is."""

    BUTTON = auto()
    OPTION = auto()  # An option is a radio button.
    FIELD = auto()
    SLIDER = auto()
    LIST = auto()
    ROW = auto()
    PICTURE = auto()
    NOTE = auto()
    TEXT = auto()  # Text exists only for a screen reader, and the mouse ignores it.
    GROUP = auto()  # A group only stops clicks from reaching what is behind it.
    DIALOG = auto()


# A control with one of these roles is a background, with other controls and texts on top of it.
BACKDROPS = Role.GROUP, Role.DIALOG, Role.LIST


@dataclass(eq=False, repr=False)
class Control:
    """Describes one control, and holds the callbacks for the input that it takes."""

    id: str
    role: Role
    label: str  # A screen reader says this name, so even an icon needs one.
    rect: FRect
    # `press` is called for a click, or for Enter while the control has the focus.
    press: Command | None = None
    # `drag` is called when the mouse button goes down, and for each motion until it is released.
    drag: Callable[[Point], object] | None = None
    # If `grab` is set, it is called in place of `drag` when the button goes down. Its second
    # argument is true for a double click.
    grab: Callable[[Point, bool], object] | None = None
    # `drop` makes the control itself draggable, and is called with the point of release.
    drop: Callable[[Point], object] | None = None
    # This is offered each key while the control has the focus. It returns True if it took the key.
    on_key: Callable[[str], bool] | None = None
    wheel: Callable[[int], object] | None = None  # It is given the notches that the wheel turned.
    entry: TextEntry | None = None  # This receives typed text while the control has the focus.
    caret: FRect | None = None  # If set, an input method shows its suggestions here.
    peg: str = ""  # If the control is a peg of the board, this is the peg's letter.
    tip: str = ""
    focusable: bool = True
    is_chosen: bool | None = None  # This is None if the control cannot be selected.
    announces_changes: bool = False  # If true, a screen reader says each new label.
    value: tuple[int, int] | None = None  # A slider gives its value and its maximum.
    follows_pointer: bool = False  # If true, each mouse motion over the control redraws it.
    scroll_by: Callable[[int], object] | None = None  # A screen reader scrolls by rows with this.


class Controls:
    """Holds the current controls, and the ids of the hovered, pressed and focused ones."""

    def __init__(self) -> None:
        self.all: list[Control] = []  # Tab visits the controls in this order.
        self.pointer: Point | None = None
        self.hover = ""
        self._hover_seconds = 0.0
        self._focus_tooltip_seconds_left = 0.0
        self.pressed = ""
        self.dragged_to: Point | None = None  # The pressed control has been dragged to this point.
        self.focused_id = ""
        self._id_of_last_editor = ""  # `clear_focus` last took the focus out of this editor.
        self.focus_visible = False  # This is true if the keyboard last moved the focus.
        # While a screen reader is in use, every text is a control too, and Tab visits it.
        self.screen_reader_is_on = False

    def find(self, id: str) -> Control | None:
        return next((control for control in self.all if control.id == id), None)

    @property
    def focused(self) -> Control | None:
        return self.find(self.focused_id)

    @property
    def focused_entry(self) -> TextEntry | None:
        return self.focused.entry if self.focused else None

    @property
    def tooltip_owner(self) -> Control | None:
        """Return the control whose tooltip should show, after Tab or after a pause of the mouse."""
        if self.focus_visible and self._focus_tooltip_seconds_left > 0:
            control = self.focused
        elif self._hover_seconds >= TOOLTIP_DELAY and not self.pressed:
            control = self.find(self.hover)
        else:
            control = None
        return control if control and control.tip else None

    def tick(self, seconds: float) -> bool:
        """Let time pass. Return whether a tooltip has come or gone."""
        before = self.tooltip_owner
        self._hover_seconds += seconds
        self._focus_tooltip_seconds_left -= seconds
        return self.tooltip_owner is not before

    def at(self, point: Point | None) -> list[Control]:
        """Return the controls under a point, topmost first."""
        if point is None:
            return []
        return [
            control
            for control in reversed(self.all)  # A later control is drawn on top of an earlier one.
            if control.role is not Role.TEXT and control.rect.collidepoint(point)
        ]

    def point_at(self, point: Point | None) -> bool:
        """Move the pointer, and return whether the hovered control changed."""
        self.pointer = point
        hover = next((control.id for control in self.at(point)), "")
        if hover == self.hover:
            return False
        self.hover = hover
        self._hover_seconds = 0.0
        self._focus_tooltip_seconds_left = 0.0
        return True

    def clear_focus(self) -> None:
        """Clear the focus.

        An editor uses Tab to indent, so the user has to drop the focus in order to leave it. The
        next Tab then continues from the editor. If it started again from the first control, the
        user could never get past the editor.
        """
        self._id_of_last_editor = self.focused_id if self.focused_entry else ""
        self.focused_id = ""
        self.focus_visible = False

    def move_focus(self, step: int) -> None:
        """Focus the next control if `step` is 1, or the previous control if it is -1."""
        ids = [
            control.id
            for control in self.all
            if control.focusable or (self.screen_reader_is_on and control.role not in BACKDROPS)
        ]
        start = self.focused_id or self._id_of_last_editor
        if start in ids:
            self.focused_id = ids[(ids.index(start) + step) % len(ids)]
        elif ids:
            self.focused_id = ids[0] if step > 0 else ids[-1]
        self.focus_visible = True
        self._focus_tooltip_seconds_left = FOCUS_TOOLTIP_SECONDS
