"""Turns mouse presses, motions and releases into clicks and drags.

`App` passes every mouse event to `Pointer`. Each press starts a gesture, such as a `Click` on a
button, and that gesture is given the motions and the release (see `gestures.py`). A disk is moved
either by clicking one peg and then another, or by carrying it there with the button held down.

Many people double-click out of habit. So each gesture says what a second click may do, which
depends on what the first one did:

    it lifted a disk            The second may carry the disk, but does not put it back.
    it dropped a disk           The second is ignored, or it would lift the disk again. But it acts
                                as usual in a puzzle where one disk often moves twice in a row.
    it closed a dialog          The second is ignored, or it would hit what lay behind.
    it opened another screen    The second is ignored, or it would hit what has appeared.
    it started the playback     The second is ignored, or it would stop the playback.
    anything else               The second acts as usual.
"""

from math import inf

from hanoi.ui.shell.input.gestures import (
    CarryDisk,
    CarryOrPutBackDisk,
    CarryTile,
    Click,
    Gesture,
    SecondClick,
    Slide,
)
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.widgets.controls import Control

DOUBLE_CLICK_SECONDS = 0.35
DIALOG_CARD_ID = "card"  # Every dialog has a control with this id, which covers all of it.


class Pointer:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._controls = navigator.controls
        self._last_point: Point | None = None  # Unlike `controls.pointer`, no key clears this.
        self._seconds_since_press = inf
        # This is the latest gesture. It is kept after its end, in case a second click follows.
        self._gesture = Gesture(navigator, start=(0, 0))
        self._gesture_has_ended = True

    def tick(self, seconds: float) -> None:
        self._seconds_since_press += seconds

    def press(self, point: Point) -> None:
        self._end_gesture()  # The last release may never have arrived.
        self._controls.point_at(point)
        self._gesture = self._start_gesture(point)
        self._gesture_has_ended = False
        self._seconds_since_press = 0

    def move(self, point: Point) -> bool:
        """Handle a motion of the mouse, and return whether anything visible changed."""
        self._last_point = point
        hover_changed = self._controls.point_at(point)
        if not self._gesture_has_ended and self._gesture.move(point):
            return True
        hovered = self._controls.find(self._controls.hover)
        return hover_changed or bool(hovered and hovered.follows_pointer)

    def release(self, point: Point) -> None:
        self._controls.point_at(point)
        if not self._gesture_has_ended:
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
        if self._is_holding_a_disk:
            self._navigator.screen.session.put_back()
        self._end_gesture()

    def forget_last_click(self) -> None:
        """Let the next press act as usual, however soon it comes."""
        self._gesture.second_click = SecondClick.ACTS_AS_USUAL

    def end_press_if_disk_was_put_back(self) -> None:
        """Stop carrying a disk if something else, such as a key, has put the disk back."""
        if self._is_holding_a_disk and not self._navigator.screen.session.held_peg:
            self._end_gesture()

    @property
    def _is_holding_a_disk(self) -> bool:
        return isinstance(self._gesture, CarryDisk) and not self._gesture_has_ended

    def _end_gesture(self) -> None:
        """End the gesture, so that nothing is drawn as pressed or carried any more."""
        self._gesture_has_ended = True
        self._controls.pressed = ""
        self._controls.dragged_to = None
        self._navigator.screen.board.drag = None

    # Each `_start_` method does what is due when the button goes down, and returns the gesture.
    # A plain `Gesture` does nothing more.

    def _start_gesture(self, point: Point) -> Gesture:
        navigator = self._navigator
        previous = self._gesture
        is_soon = self._seconds_since_press < DOUBLE_CLICK_SECONDS
        is_double_click = is_soon and previous.is_near_start(point)
        if is_double_click and previous.second_click is SecondClick.IS_IGNORED:
            return Gesture(navigator, point)
        if is_double_click and previous.second_click is SecondClick.MAY_ONLY_CARRY_THE_DISK:
            is_still_lifted = bool(navigator.screen.session.held_peg)
            return CarryDisk(navigator, point) if is_still_lifted else Gesture(navigator, point)

        control = self._controls.find(self._controls.hover)
        dialog = navigator.dialog
        is_on_the_dialog = any(other.id == DIALOG_CARD_ID for other in self._controls.at(point))
        if dialog and not is_on_the_dialog:
            navigator.close_dialog()
            # A dialog that is not modal also passes the press on to a button behind it.
            passes_through = not dialog.is_modal and control is not None and not control.peg
            if not passes_through:
                return Gesture(navigator, point, SecondClick.IS_IGNORED)

        self._move_focus_to(control)
        if control is None:
            return Gesture(navigator, point)
        return self._start_on_control(control, point, is_double_click=is_double_click)

    def _start_on_control(
        self, control: Control, point: Point, *, is_double_click: bool
    ) -> Gesture:
        """Choose the gesture by the callbacks that the control has."""
        self._controls.pressed = control.id
        if control.grab:  # The code editor, for example, places its cursor.
            control.grab(point, is_double_click)
            return Slide(self._navigator, point)
        if control.drag:  # A slider jumps to the point.
            control.drag(point)
            return Slide(self._navigator, point)
        if control.peg:
            return self._start_on_peg(control.peg, point)
        if control.drop:  # Only a tile can be dropped somewhere.
            return CarryTile(self._navigator, point)
        return Click(self._navigator, point)

    def _start_on_peg(self, peg: str, point: Point) -> Gesture:
        """Lift the peg's top disk, or drop the lifted disk on the peg."""
        navigator = self._navigator
        session = navigator.screen.session
        if session.held_peg == peg:  # The lifted disk came from this peg.
            return CarryOrPutBackDisk(navigator, point)
        moves_before = session.timeline.cursor
        session.tap(peg)
        has_lifted_a_disk = bool(session.held_peg)
        has_dropped_a_disk = session.timeline.cursor != moves_before
        if has_lifted_a_disk:
            session.explain_covered_disk(navigator.screen.board.disk_at(point))
            return CarryDisk(navigator, point, SecondClick.MAY_ONLY_CARRY_THE_DISK)
        if has_dropped_a_disk and not session.may_move_a_disk_twice:
            return Gesture(navigator, point, SecondClick.IS_IGNORED)
        return Gesture(navigator, point)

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
