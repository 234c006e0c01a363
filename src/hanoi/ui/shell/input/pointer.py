"""Turns mouse presses, motions and releases into clicks and drags.

A disk can be moved with two clicks, or by dragging it. Many people double-click out of habit, so
the second click is ignored where it would undo the first or hit something that has just appeared.

What the mouse does to a control depends on which callbacks the control has. `Control` lists them.
"""

from enum import Enum, auto
from math import dist, inf
from typing import NamedTuple

from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.widgets.controls import Control

# Hands are not steady, so a press that moves less than this many layout units is still a click.
CLICK_TOLERANCE = 28
DOUBLE_CLICK_SECONDS = 0.35
DIALOG_CARD_ID = "card"  # Every dialog has a control with this id, which covers all of it.


class ClickEffect(Enum):
    """Names the results of a click after which the second half of a double click is ignored."""

    LIFTED = auto()
    DROPPED = auto()
    STARTED_PLAYBACK = auto()
    CHANGED_THE_VIEW = auto()  # It closed a dialog or opened another screen.


class _DiskPress(NamedTuple):
    """Describes a press on the lifted disk, which may still become a drag."""

    keeps_disk_lifted: bool  # If this is false, a release without a drag puts the disk back.


class Pointer:
    """Handles the mouse. It remembers the current press, and what the last click did."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._controls = navigator.controls
        self._last_point: Point | None = None
        # Before the first press, these two are infinite, so that it is never a double click.
        self._pressed_at: Point = (inf, inf)
        self._seconds_since_press = inf
        # `_disk_press` lasts only while the button is down. `_last_effect` outlasts the release,
        # so that the next press can tell whether it should be ignored.
        self._disk_press: _DiskPress | None = None
        self._last_effect: ClickEffect | None = None

    def tick(self, seconds: float) -> None:
        self._seconds_since_press += seconds

    def press(self, point: Point) -> None:
        control = self._control_at(point)
        self._end_press()  # The last release may never have arrived.
        is_soon = self._seconds_since_press < DOUBLE_CLICK_SECONDS
        is_double_click = is_soon and not self._has_moved_away(point)
        first_click_effect = self._last_effect if is_double_click else None
        self._pressed_at = point
        self._seconds_since_press = 0
        self._last_effect = None
        if first_click_effect is None:
            self._press_on(control, point, is_double_click=is_double_click)
            return
        # The first click had a `ClickEffect`, so this second one is ignored. It can only start to
        # drag a disk that the first click lifted.
        if first_click_effect is ClickEffect.LIFTED and self._navigator.screen.session.held_peg:
            self._disk_press = _DiskPress(keeps_disk_lifted=True)

    def move(self, point: Point) -> bool:
        """Handle a motion of the mouse, and return whether anything visible changed."""
        controls = self._controls
        self._last_point = point
        hover_changed = controls.point_at(point)
        if self._is_dragging_a_disk(point):
            self._navigator.screen.board.drag = point
            return True
        pressed = controls.find(controls.pressed)
        if pressed and pressed.drag:  # A slider, for example, follows every motion.
            pressed.drag(point)
            return True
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
            self._last_effect = None
            self._drop_at(point)
        elif disk_press and not disk_press.keeps_disk_lifted:
            session.put_back()
        elif pressed and pressed.drop and self._has_moved_away(point):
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
        """Treat the next press as a new click, because a key was pressed in between."""
        self._last_effect = None

    def follow_session(self) -> None:
        """End the press on a disk if something else, such as a key, has put the disk down."""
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
                self._last_effect = ClickEffect.CHANGED_THE_VIEW
                return
        self._move_focus_to(control)
        if control is None:
            return
        self._controls.pressed = control.id
        if control.grab:
            control.grab(point, is_double_click)
        elif control.drag:
            control.drag(point)
        elif control.peg:
            self._press_peg(control.peg, point)

    def _press_peg(self, peg: str, point: Point) -> None:
        """Lift the peg's top disk, or drop the lifted disk on the peg."""
        session = self._navigator.screen.session
        if session.held_peg == peg:
            self._disk_press = _DiskPress(keeps_disk_lifted=False)
            return
        moves_before = session.timeline.cursor
        session.tap(peg)
        if session.held_peg:
            self._disk_press = _DiskPress(keeps_disk_lifted=True)
            self._last_effect = ClickEffect.LIFTED
            session.explain_covered_disk(self._navigator.screen.board.disk_at(point))
        elif session.timeline.cursor != moves_before and not session.may_move_a_disk_twice:
            # A second click would lift the dropped disk again, so it will be ignored. The exception
            # is for rules that often move one disk twice in a row.
            self._last_effect = ClickEffect.DROPPED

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
        # A field's `press` is only for Enter, and a peg has acted when the button went down.
        if control.press is None or control.entry or control.peg:
            return
        navigator = self._navigator
        dialog = navigator.dialog
        screen = navigator.screen
        was_playing = screen.session.is_auto_playing
        control.press()
        has_closed_the_dialog = dialog is not None and navigator.dialog is not dialog
        if navigator.screen is not screen or has_closed_the_dialog:
            self._last_effect = ClickEffect.CHANGED_THE_VIEW
        elif navigator.screen.session.is_auto_playing and not was_playing:
            self._last_effect = ClickEffect.STARTED_PLAYBACK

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
