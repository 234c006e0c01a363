"""Turns mouse presses, motions and releases into clicks and drags.

`App` passes every mouse event to `Pointer`. Each press starts a gesture, such as a `Click` on a
button, and that gesture is given the motions and the release (see `gestures.py`).

Many people double-click out of habit. So each gesture has a `second_click`, which says what the
next press may do if it follows at once, and `Pointer` holds that press to it:

    If the first click    the second click
    lifted a disk         may carry the disk, but does not put it back
    dropped a disk        is ignored, or it would lift the disk again
    closed a dialog       is ignored, or it would hit what lay behind
    opened a screen       is ignored, or it would hit what has appeared
    started playback      is ignored, or it would stop the playback
"""

from math import inf

from hanoi.ui.shell.input.gestures import (
    CarryDisk,
    Gesture,
    SecondClick,
    Wait,
)
from hanoi.ui.shell.input.presses import handle_press
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing.layout import Point

DOUBLE_CLICK_SECONDS = 0.35


class Pointer:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._controls = navigator.controls
        # Typing clears `controls.pointer`, so that nothing looks hovered. The wheel then uses this.
        self._last_point: Point | None = None
        self._seconds_since_press = inf
        self._gesture: Gesture | None = None  # This is None while the button is up.
        # This is the gesture of the latest press. It outlives the release, for a second click.
        self._previous_gesture: Gesture = Wait(navigator, start=(0, 0))

    def tick(self, seconds: float) -> None:
        self._seconds_since_press += seconds

    def press(self, point: Point) -> None:
        self._end_gesture()  # The last release may never have arrived.
        self._controls.point_at(point)
        self._gesture = self._gesture_for_press(point)
        self._previous_gesture = self._gesture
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
        self._previous_gesture.second_click = SecondClick.ACTS_AS_USUAL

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

    def _gesture_for_press(self, point: Point) -> Gesture:
        navigator = self._navigator
        first_click = self._previous_gesture
        is_soon = self._seconds_since_press < DOUBLE_CLICK_SECONDS
        is_double_click = is_soon and first_click.is_near_start(point)
        if not is_double_click or first_click.second_click is SecondClick.ACTS_AS_USUAL:
            return handle_press(navigator, point, is_double_click=is_double_click)
        may_carry = first_click.second_click is SecondClick.MAY_ONLY_CARRY_THE_DISK
        if may_carry and self._is_a_disk_lifted:
            return CarryDisk(navigator, point)
        return Wait(navigator, point)
