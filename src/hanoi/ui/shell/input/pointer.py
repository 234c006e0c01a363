"""Turns mouse presses, motions and releases into clicks and drags.

`App` passes every mouse event to `Pointer`. Each press starts a gesture, such as a `Click` on a
button, and that gesture is given the motions and the release (see `gestures.py`).

A press on a peg lifts its top disk. The player then either clicks another peg, or carries the disk
there with the button still down. Both drop the disk on that peg.

Many people double-click out of habit. So each gesture says what a second click may do:

    The first click     The second click                                    Decided in
    lifted a disk       may carry the disk, but does not put it back        `_press_peg`
    dropped a disk      is ignored, or it would lift the disk again         `_press_peg`
    closed a dialog     is ignored, or it would hit what lay behind         `_press`, `Click`
    opened a screen     is ignored, or it would hit what has appeared       `Click`
    started playback    is ignored, or it would stop the playback           `Click`
"""

from math import inf

from hanoi.ui.shell.input.gestures import (
    CarryDisk,
    CarryOrPutBackDisk,
    CarryTile,
    Click,
    DragInControl,
    Gesture,
    NoGesture,
    SecondClick,
)
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.widgets.controls import Control
from hanoi.ui.toolkit.widgets.dialog import CARD_ID

DOUBLE_CLICK_SECONDS = 0.35


class Pointer:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._controls = navigator.controls
        # A key press clears `controls.pointer`. With this copy, the wheel still works after typing.
        self._last_point: Point | None = None
        self._seconds_since_press = inf
        self._gesture: Gesture | None = None  # This is None while the button is up.
        # This is the same gesture, but it is kept after the release in case a second click follows.
        self._latest_gesture: Gesture = NoGesture(navigator, start=(0, 0))

    def tick(self, seconds: float) -> None:
        self._seconds_since_press += seconds

    def press(self, point: Point) -> None:
        self._end_gesture()  # The last release may never have arrived.
        self._controls.point_at(point)
        self._gesture = self._latest_gesture = self._press(point)
        self._seconds_since_press = 0

    def move(self, point: Point) -> bool:
        """Handle a motion of the mouse, and return whether anything visible changed."""
        self._last_point = point
        hover_changed = self._controls.point_at(point)
        if self._gesture and self._gesture.move(point):
            return True
        hovered = self._controls.find(self._controls.hover)
        return hover_changed or bool(hovered and hovered.follows_pointer)

    def release(self, point: Point) -> None:
        self._controls.point_at(point)
        if self._gesture:
            self._gesture.release(point)
        self._end_gesture()

    def scroll(self, notches: int) -> None:
        """Scroll the topmost control under the pointer that can be scrolled."""
        for control in self._controls.at(self._controls.pointer or self._last_point):
            if control.wheel:
                control.wheel(notches)
                return

    def cancel(self) -> None:
        """Abandon the gesture. This is for when the button's release may never arrive."""
        if isinstance(self._gesture, CarryDisk):
            self._navigator.screen.session.put_back()
        self._end_gesture()

    def forget_last_click(self) -> None:
        """Let the next press act as usual, however soon it comes."""
        self._latest_gesture.second_click = SecondClick.ACTS_AS_USUAL

    def stop_carrying_if_disk_was_put_back(self) -> None:
        """End the gesture if something else, such as a key, has put the carried disk back."""
        if isinstance(self._gesture, CarryDisk) and not self._is_a_disk_lifted:
            self._end_gesture()

    @property
    def _is_a_disk_lifted(self) -> bool:
        return bool(self._navigator.screen.session.held_peg)

    def _end_gesture(self) -> None:
        """End the gesture, so that nothing is drawn as pressed or carried any more."""
        self._gesture = None
        self._controls.pressed = ""
        self._controls.dragged_to = None
        self._navigator.screen.board.drag_point = None

    def _press(self, point: Point) -> Gesture:
        """Do what is due when the button goes down, and return the gesture that follows."""
        navigator = self._navigator
        is_soon = self._seconds_since_press < DOUBLE_CLICK_SECONDS
        is_double_click = is_soon and self._latest_gesture.is_near_start(point)
        if is_double_click and (gesture := self._restricted_second_click(point)):
            return gesture

        control = self._controls.find(self._controls.hover)
        dialog = navigator.dialog
        is_on_the_dialog = any(other.id == CARD_ID for other in self._controls.at(point))
        if dialog and not is_on_the_dialog:
            navigator.close_dialog()
            # The press does no more, unless it has hit a button behind a dialog that is not modal.
            if dialog.is_modal or control is None or control.peg:
                return NoGesture(navigator, point, SecondClick.IS_IGNORED)

        self._move_focus_to(control)
        if control is None:
            return NoGesture(navigator, point)
        return self._press_control(control, point, is_double_click=is_double_click)

    def _restricted_second_click(self, point: Point) -> Gesture | None:
        """Return the gesture for the second half of a double click, or None if it acts as usual."""
        second_click = self._latest_gesture.second_click
        if second_click is SecondClick.ACTS_AS_USUAL:
            return None
        if second_click is SecondClick.MAY_ONLY_CARRY_THE_DISK and self._is_a_disk_lifted:
            return CarryDisk(self._navigator, point)
        return NoGesture(self._navigator, point)

    def _press_control(self, control: Control, point: Point, *, is_double_click: bool) -> Gesture:
        """Choose the gesture by the callbacks that the control has."""
        self._controls.pressed = control.id
        if control.grab:  # The code editor, for example, places its cursor at the point.
            control.grab(point, is_double_click)
            return DragInControl(self._navigator, point)
        if control.drag:  # A slider, for example, jumps to the point.
            control.drag(point)
            return DragInControl(self._navigator, point)
        if control.peg:
            return self._press_peg(control.peg, point)
        if control.drop:  # The control is a tile, which can be carried off and dropped elsewhere.
            return CarryTile(self._navigator, point)
        return Click(self._navigator, point)

    def _press_peg(self, peg: str, point: Point) -> Gesture:
        """Lift the peg's top disk, or drop the lifted disk on the peg."""
        navigator = self._navigator
        session = navigator.screen.session
        if session.held_peg == peg:  # The lifted disk came from this peg.
            return CarryOrPutBackDisk(navigator, point)
        moves_before = session.timeline.cursor
        session.tap(peg)
        if self._is_a_disk_lifted:
            # A player who aimed at a lower disk is told why the top one was lifted instead.
            session.explain_covered_disk(navigator.screen.board.disk_at(point))
            return CarryDisk(navigator, point, SecondClick.MAY_ONLY_CARRY_THE_DISK)
        has_dropped_a_disk = session.timeline.cursor != moves_before
        # Under some rules one disk often moves twice in a row, so there a second click is meant.
        if has_dropped_a_disk and not session.may_move_a_disk_twice:
            return NoGesture(navigator, point, SecondClick.IS_IGNORED)
        return NoGesture(navigator, point)

    def _move_focus_to(self, control: Control | None) -> None:
        """Focus the control if it is a text field, and otherwise take the focus out of any field.

        In a dialog some control always keeps the focus, so that Enter still works.
        """
        controls = self._controls
        dialog = self._navigator.dialog
        controls.focus_visible = False
        if control and control.entry:
            controls.focused_id = control.id
        elif dialog is None:
            controls.focused_id = self._navigator.screen.default_focus
        elif controls.focused_entry:
            controls.focused_id = dialog.default_focus or dialog.first_focus
