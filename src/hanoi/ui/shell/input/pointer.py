"""Turns mouse presses, motions and releases into clicks and drags.

`App` passes every mouse event to `Pointer`, which calls the callbacks of the control under it.
A disk is moved either by clicking one peg and then another, or by dragging it.

Many people double-click out of habit. So each click notes what a second click may do, which
depends on what the first one did:

    it lifted a disk                 The second may drag the disk, but does not put it back.
    it dropped a disk                The second is ignored, or it would lift the disk again.
    it closed a dialog               The second is ignored, or it would hit what lay behind.
    it opened another screen         The second is ignored, or it would hit what has appeared.
    it started the playback          The second is ignored, or it would stop the playback.
    anything else                    The second acts as usual.
"""

from enum import Enum, auto
from math import dist, inf

from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.widgets.controls import Control

# Hands are not steady, so a press that moves less than this many layout units is still a click.
CLICK_TOLERANCE = 28
DOUBLE_CLICK_SECONDS = 0.35
DIALOG_CARD_ID = "card"  # Every dialog has a control with this id, which covers all of it.


class _SecondClick(Enum):
    """Says what the next press does if it turns out to be the second half of a double click."""

    ACTS_AS_USUAL = auto()
    IS_IGNORED = auto()
    MAY_ONLY_DRAG = auto()  # The first click has lifted a disk, which may now be dragged.


class _DiskPress(Enum):
    """Says what happens to the lifted disk if the button is released without a drag."""

    KEEPS_IT_LIFTED = auto()
    PUTS_IT_BACK = auto()


class Pointer:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._controls = navigator.controls
        self._last_point: Point | None = None
        # Before the first press, these two are infinite, so that it is never a double click.
        self._pressed_at: Point = (inf, inf)
        self._seconds_since_press = inf
        # This is set only while the button is held down on the lifted disk.
        self._disk_press: _DiskPress | None = None
        self._second_click = _SecondClick.ACTS_AS_USUAL

    def tick(self, seconds: float) -> None:
        self._seconds_since_press += seconds

    def press(self, point: Point) -> None:
        control = self._control_at(point)
        self._end_press()  # The last release may never have arrived.
        is_soon = self._seconds_since_press < DOUBLE_CLICK_SECONDS
        is_double_click = is_soon and not self._has_moved_away(point)
        this_press = self._second_click if is_double_click else _SecondClick.ACTS_AS_USUAL
        self._pressed_at = point
        self._seconds_since_press = 0
        self.forget_last_click()
        if this_press is _SecondClick.ACTS_AS_USUAL:
            self._press_on(control, point, is_double_click=is_double_click)
        elif this_press is _SecondClick.MAY_ONLY_DRAG and self._navigator.screen.session.held_peg:
            self._disk_press = _DiskPress.KEEPS_IT_LIFTED

    def move(self, point: Point) -> bool:
        """Handle a motion of the mouse, and return whether anything visible changed."""
        controls = self._controls
        self._last_point = point
        hover_changed = controls.point_at(point)
        if self._is_dragging_a_disk(point):
            self._navigator.screen.board.drag = point  # The board draws the lifted disk here.
            return True
        pressed = controls.find(controls.pressed)
        if pressed and pressed.drag:  # A slider, for example, follows every motion.
            pressed.drag(point)
            return True
        # Once a drag has begun, it goes on even if the pointer comes back to where it started.
        is_a_drag = controls.dragged_to is not None or self._has_moved_away(point)
        if pressed and pressed.drop and is_a_drag:  # A tile, for example, is carried along.
            controls.dragged_to = point
            return True
        hovered = controls.find(controls.hover)
        return hover_changed or bool(hovered and hovered.follows_pointer)

    def release(self, point: Point) -> None:
        """Finish the current drag or click."""
        control = self._control_at(point)
        session = self._navigator.screen.session
        pressed = self._controls.find(self._controls.pressed)
        disk_press = self._disk_press
        was_dragging_a_disk = self._is_dragging_a_disk(point)
        self._end_press()
        if was_dragging_a_disk:
            self.forget_last_click()
            self._drop_at(point)
        elif disk_press is _DiskPress.PUTS_IT_BACK:
            session.put_back()
        elif pressed and pressed.drop and self._has_moved_away(point):  # A tile was carried here.
            pressed.drop(point)
        elif pressed and (control is pressed or not self._has_moved_away(point)):
            self._click(pressed)  # The release was on the pressed control, or only just off it.

    def scroll(self, notches: int) -> None:
        """Scroll the topmost control under the pointer that can be scrolled."""
        for control in self._controls.at(self._controls.pointer or self._last_point):
            if control.wheel:
                control.wheel(notches)
                return

    def cancel(self) -> None:
        """Abandon the current press. This is for when the button's release may never arrive."""
        if self._disk_press:
            self._navigator.screen.session.put_back()
        self._end_press()

    def forget_last_click(self) -> None:
        """Let the next press act as usual, however soon it comes."""
        self._second_click = _SecondClick.ACTS_AS_USUAL

    def end_press_if_disk_was_put_back(self) -> None:
        """End the press on a disk if something else, such as a key, has put the disk back."""
        if self._disk_press and not self._navigator.screen.session.held_peg:
            self._end_press()

    def _press_on(self, control: Control | None, point: Point, *, is_double_click: bool) -> None:
        """Start a press on the control. A press outside a dialog closes the dialog."""
        navigator = self._navigator
        dialog = navigator.dialog
        is_on_the_dialog = any(other.id == DIALOG_CARD_ID for other in self._controls.at(point))
        if dialog and not is_on_the_dialog:
            navigator.close_dialog()
            # A dialog that is not modal also passes the press on to a button behind it.
            passes_through = not dialog.is_modal and control is not None and not control.peg
            if not passes_through:
                self._second_click = _SecondClick.IS_IGNORED
                return
        self._move_focus_to(control)
        if control is None:
            return
        self._controls.pressed = control.id
        # These three kinds of control act on the press. A button waits for the release.
        if control.grab:  # The code editor, for example, places its cursor.
            control.grab(point, is_double_click)
        elif control.drag:  # A slider jumps to the point.
            control.drag(point)
        elif control.peg:
            self._press_peg(control.peg, point)

    def _press_peg(self, peg: str, point: Point) -> None:
        """Lift the peg's top disk, or drop the lifted disk on the peg."""
        session = self._navigator.screen.session
        if session.held_peg == peg:  # The lifted disk came from this peg.
            self._disk_press = _DiskPress.PUTS_IT_BACK
            return
        moves_before = session.timeline.cursor
        session.tap(peg)
        has_lifted_a_disk = bool(session.held_peg)
        has_dropped_a_disk = session.timeline.cursor != moves_before
        if has_lifted_a_disk:
            self._disk_press = _DiskPress.KEEPS_IT_LIFTED
            self._second_click = _SecondClick.MAY_ONLY_DRAG
            session.explain_covered_disk(self._navigator.screen.board.disk_at(point))
        elif has_dropped_a_disk and not session.may_move_a_disk_twice:
            # Under rules that often move one disk twice in a row, a second click may be meant.
            self._second_click = _SecondClick.IS_IGNORED

    def _drop_at(self, point: Point) -> None:
        """Drop the dragged disk on the peg under the point, even if a message covers the peg."""
        session = self._navigator.screen.session
        for control in self._controls.at(point):
            if control.peg:
                session.tap(control.peg)
                return
        session.put_back()

    def _click(self, control: Control) -> None:
        """Run the control's command, and note whether a second click should be ignored."""
        # A text field's `press` is only for Enter, and a peg has acted when the button went down.
        is_a_text_field = bool(control.entry)
        if control.press is None or is_a_text_field or control.peg:
            return
        navigator = self._navigator
        dialog = navigator.dialog
        screen = navigator.screen
        was_playing = screen.session.is_auto_playing
        control.press()
        has_closed_the_dialog = dialog is not None and navigator.dialog is not dialog
        has_started_playback = navigator.screen.session.is_auto_playing and not was_playing
        has_opened_a_screen = navigator.screen is not screen
        if has_closed_the_dialog or has_opened_a_screen or has_started_playback:
            self._second_click = _SecondClick.IS_IGNORED

    def _has_moved_away(self, point: Point) -> bool:
        return dist(point, self._pressed_at) > CLICK_TOLERANCE

    def _is_dragging_a_disk(self, point: Point) -> bool:
        return self._disk_press is not None and (
            self._navigator.screen.board.drag is not None or self._has_moved_away(point)
        )

    def _control_at(self, point: Point) -> Control | None:
        self._controls.point_at(point)
        return self._controls.find(self._controls.hover)

    def _move_focus_to(self, control: Control | None) -> None:
        """Focus the control if it is a text field, and otherwise take the focus out of any field.

        In a dialog some control always keeps the focus, so that Enter still works.
        """
        controls = self._controls
        dialog = self._navigator.dialog
        controls.focus_visible = False
        if control and control.entry:
            controls.focus = control.id
        elif dialog is None:
            controls.focus = self._navigator.screen.default_focus
        elif controls.focused_entry:
            controls.focus = dialog.default_focus or dialog.first_focus

    def _end_press(self) -> None:
        self._disk_press = None
        self._navigator.screen.board.drag = None
        self._controls.dragged_to = None
        self._controls.pressed = ""
