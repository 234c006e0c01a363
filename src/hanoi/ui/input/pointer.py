"""Turns presses, motions and releases into clicks and drags."""

from math import dist
from typing import NamedTuple

from hanoi.ui.drawing.layout import Point
from hanoi.ui.state import State
from hanoi.ui.widgets.controls import Control

CLICK_SLACK = 14  # A press that wanders less than this is still a click.


class _Grip(NamedTuple):
    """A press on the disk in hand, which may yet become a drag."""

    origin: Point
    lifted_it: bool  # This very press picked the disk up.


class Pointer:
    """Owns the press that is under way."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._controls = state.controls
        self._grip: _Grip | None = None
        self._last_point: Point | None = None

    def press(self, point: Point) -> None:
        controls, session = self._controls, self._state.session
        control = self._control_at(point)
        self._let_go()  # The last release may never have arrived.
        self._move_focus_to(control)
        if control is None:
            return
        controls.pressed = control.id
        if control.drag:
            control.drag(point)
        elif control.peg:
            lifts_or_drops = session.held_peg != control.peg
            if lifts_or_drops:
                session.tap(control.peg)
            if session.held_peg:
                self._grip = _Grip(point, lifted_it=lifts_or_drops)

    def move(self, point: Point) -> bool:
        """Returns whether anything visible changed."""
        controls = self._controls
        self._last_point = point
        hover_changed = controls.point_at(point)
        if self._is_dragging(point):
            self._state.drag = point
            return True
        if (pressed := controls.find(controls.pressed)) and pressed.drag:
            pressed.drag(point)
            return True
        hovered = controls.find(controls.hover)
        return hover_changed or bool(hovered and hovered.follows_pointer)

    def release(self, point: Point) -> None:
        control, session = self._control_at(point), self._state.session
        pressed_id, grip, dragged = self._controls.pressed, self._grip, self._is_dragging(point)
        self._let_go()
        if dragged and control and control.peg:
            session.tap(control.peg)
        elif dragged or (grip and not grip.lifted_it):
            session.put_back()
        elif control and control.id == pressed_id and control.press and not control.entry:
            control.press()

    def scroll(self, notches: float) -> None:
        for control in self._controls.at(self._controls.pointer or self._last_point):
            if control.wheel:
                control.wheel(notches)
                return

    def cancel(self) -> None:
        """The button may never be seen to rise, so a drag ends here."""
        if self._grip:
            self._state.session.put_back()
        self._let_go()

    def follow_session(self) -> None:
        """End the grip if something else, such as a key, has put the disk down."""
        if self._grip and not self._state.session.held_peg:
            self._let_go()

    def _is_dragging(self, point: Point) -> bool:
        if self._grip is None:
            return False
        return self._state.drag is not None or dist(point, self._grip.origin) > CLICK_SLACK

    def _control_at(self, point: Point) -> Control | None:
        self._controls.point_at(point)
        return self._controls.find(self._controls.hover)

    def _move_focus_to(self, control: Control | None) -> None:
        """Only a text field takes the focus by mouse. In a dialog, a button keeps it for Enter."""
        controls, dialog = self._controls, self._state.dialog
        controls.focus_visible = False
        if control and control.entry:
            controls.focus = control.id
        elif dialog is None:
            controls.focus = ""
        elif controls.focused_entry:
            controls.focus = dialog.first_focus

    def _let_go(self) -> None:
        self._grip = None
        self._state.drag = None
        self._controls.pressed = ""
