"""Turns presses, motions and releases into clicks and drags."""

from enum import Enum, auto
from math import dist, inf
from typing import NamedTuple

from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.widgets.controls import Control

CLICK_SLACK = 28  # A press that wanders less than this is still a click: hands are not steady.
DOUBLE_CLICK_SECONDS = 0.35


class Effect(Enum):
    """What a click did that a second one in the same place would undo, or go through."""

    LIFTED = auto()
    DROPPED = auto()
    STARTED_PLAYBACK = auto()
    CLOSED_DIALOG = auto()  # Or left a screen.


class _Grip(NamedTuple):
    """A press on the disk in hand, which may yet become a drag."""

    keeps_it: bool  # If it stays a click, the disk stays in hand.


class Pointer:
    """Owns the press that is under way, and what the last click did."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._controls = navigator.controls
        self._last_point: Point | None = None
        self._pressed_at: Point = (inf, inf)
        self._seconds_since_press = inf
        self._grip: _Grip | None = None
        self._last_effect: Effect | None = None

    def tick(self, seconds: float) -> None:
        self._seconds_since_press += seconds

    def press(self, point: Point) -> None:
        control = self._control_at(point)
        self._let_go()  # The last release may never have arrived.
        is_second = self._seconds_since_press < DOUBLE_CLICK_SECONDS and not self._has_slipped(
            point
        )
        repeated_effect = self._last_effect if is_second else None
        self._pressed_at, self._seconds_since_press, self._last_effect = point, 0, None
        if repeated_effect is Effect.LIFTED and self._navigator.screen.session.held_peg:
            self._grip = _Grip(keeps_it=True)  # The second press can still drag the disk.
        elif repeated_effect is None:
            self._press_on(control, point, is_second=is_second)

    def move(self, point: Point) -> bool:
        """Returns whether anything visible changed."""
        controls = self._controls
        self._last_point = point
        hover_changed = controls.point_at(point)
        if self._is_dragging(point):
            self._navigator.screen.board.drag = point
            return True
        pressed = controls.find(controls.pressed)
        if pressed and pressed.drag:
            pressed.drag(point)
            return True
        if pressed and pressed.drop and (controls.dragged_to or self._has_slipped(point)):
            controls.dragged_to = point
            return True
        hovered = controls.find(controls.hover)
        return hover_changed or bool(hovered and hovered.follows_pointer)

    def release(self, point: Point) -> None:
        control, session = self._control_at(point), self._navigator.screen.session
        pressed = self._controls.find(self._controls.pressed)
        grip, dragged = self._grip, self._is_dragging(point)
        self._let_go()
        if dragged:
            self._last_effect = None
            self._drop_at(point)
        elif grip and not grip.keeps_it:
            session.put_back()
        elif pressed and pressed.drop and self._has_slipped(point):
            pressed.drop(point)
        elif pressed and (control is pressed or not self._has_slipped(point)):
            self._click(pressed)

    def scroll(self, notches: int) -> None:
        for control in self._controls.at(self._controls.pointer or self._last_point):
            if control.wheel:
                control.wheel(notches)
                return

    def cancel(self) -> None:
        """The button may never be seen to rise, so a drag ends here."""
        if self._grip:
            self._navigator.screen.session.put_back()
        self._let_go()

    def forget_last_click(self) -> None:
        """A key has come between, so the next press is not the second of a double click."""
        self._last_effect = None

    def follow_session(self) -> None:
        """End the grip if something else, such as a key, has put the disk down."""
        if self._grip and not self._navigator.screen.session.held_peg:
            self._let_go()

    def _press_on(self, control: Control | None, point: Point, *, is_second: bool) -> None:
        navigator, dialog = self._navigator, self._navigator.dialog
        if dialog and not any(c.id == "card" for c in self._controls.at(point)):
            if dialog.is_modal or control is None or control.peg:
                navigator.close_dialog()
                self._last_effect = Effect.CLOSED_DIALOG
                return
            navigator.close_dialog()  # The screen behind it is alive, and gets the press.
        self._move_focus_to(control)
        if control is None:
            return
        self._controls.pressed = control.id
        if control.grab:
            control.grab(point, is_second)
        elif control.drag:
            control.drag(point)
        elif control.peg:
            self._press_peg(control.peg, point)

    def _press_peg(self, peg: str, point: Point) -> None:
        session = self._navigator.screen.session
        if session.held_peg == peg:
            self._grip = _Grip(keeps_it=False)
            return
        moves_before = session.timeline.cursor
        session.tap(peg)
        if session.held_peg:
            self._grip, self._last_effect = _Grip(keeps_it=True), Effect.LIFTED
            session.explain_covered_disk(self._navigator.screen.board.disk_at(point))
        elif session.timeline.cursor != moves_before and not session.may_move_a_disk_twice:
            self._last_effect = Effect.DROPPED

    def _drop_at(self, point: Point) -> None:
        """On the peg whose column it is, even if a message lies over that."""
        if peg := next((control.peg for control in self._controls.at(point) if control.peg), None):
            self._navigator.screen.session.tap(peg)
        else:
            self._navigator.screen.session.put_back()

    def _click(self, control: Control) -> None:
        if control.press is None or control.entry or control.peg:
            return
        navigator = self._navigator
        dialog, was_playing, screen = (
            navigator.dialog,
            navigator.screen.session.is_running,
            navigator.screen,
        )
        control.press()
        if navigator.screen is not screen or (dialog and navigator.dialog is not dialog):
            self._last_effect = Effect.CLOSED_DIALOG
        elif navigator.screen.session.is_running and not was_playing:
            self._last_effect = Effect.STARTED_PLAYBACK

    def _has_slipped(self, point: Point) -> bool:
        return dist(point, self._pressed_at) > CLICK_SLACK

    def _is_dragging(self, point: Point) -> bool:
        return self._grip is not None and (
            self._navigator.screen.board.drag is not None or self._has_slipped(point)
        )

    def _control_at(self, point: Point) -> Control | None:
        self._controls.point_at(point)
        return self._controls.find(self._controls.hover)

    def _move_focus_to(self, control: Control | None) -> None:
        """Only a text field takes the focus by mouse. In a dialog, something keeps it for Enter."""
        controls, dialog = self._controls, self._navigator.dialog
        controls.focus_visible = False
        if control and control.entry:
            controls.focus = control.id
        elif dialog is None:
            controls.focus = self._navigator.screen.resting_focus
        elif controls.focused_entry:
            controls.focus = dialog.resting_focus or dialog.first_focus

    def _let_go(self) -> None:
        self._grip = None
        self._navigator.screen.board.drag = self._controls.dragged_to = None
        self._controls.pressed = ""
