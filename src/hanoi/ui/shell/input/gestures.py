"""Defines what the mouse does between a press of its button and the release, which is a gesture.

`Pointer` makes one gesture for each press, and then calls its `move` and `release`:

    Click           runs the command of a button.
    DragInControl   lets a slider, or a selection of text, follow the mouse.
    CarryTile       carries a tile, which is a piece of code, to a gap in a function.
    CarryDisk       carries the lifted disk to a peg. `CarryOrPutBackDisk` is a variant of it.
    Wait            does nothing, because the press was ignored or has had its whole effect.
"""

from enum import Enum, auto
from math import dist

from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.widgets.controls import Command, Control

# Hands are not steady, so a press that moves less than this many layout units is still a click.
CLICK_TOLERANCE = 28


class SecondClick(Enum):
    """Says what the next press does if it turns out to be the second half of a double click."""

    ACTS_AS_USUAL = auto()
    IS_IGNORED = auto()
    MAY_ONLY_CARRY_THE_DISK = auto()  # It may drag the disk just lifted, but not put it back.


class Gesture:
    """The base class of gestures. `start` is the point at which the button went down."""

    def __init__(
        self,
        navigator: Navigator,
        start: Point,
        second_click: SecondClick = SecondClick.ACTS_AS_USUAL,
    ) -> None:
        self.second_click = second_click
        self._navigator = navigator
        self._controls = navigator.controls
        self._start = start

    def move(self, point: Point) -> bool:
        """Handle a motion of the mouse, and return whether something was dragged."""
        return False

    def release(self, point: Point) -> None:
        """Handle the release of the button."""

    def is_near_start(self, point: Point) -> bool:
        return dist(point, self._start) <= CLICK_TOLERANCE

    def _pressed_control(self) -> Control | None:
        """Return the control on which the button went down, or None if it has disappeared."""
        return self._controls.find(self._controls.pressed)


class Wait(Gesture):
    """Ignores the motions and the release."""


class Click(Gesture):
    """Runs the control's command, if the button is released on the control or only just off it."""

    def release(self, point: Point) -> None:
        control = self._pressed_control()
        if control is None or control.press is None:
            return
        if control.entry:  # The command of a text field is only for Enter.
            return
        if control.id == self._controls.hover or self.is_near_start(point):
            self._run(control.press)

    def _run(self, command: Command) -> None:
        """Run the command, and note whether a second click would do harm."""
        navigator = self._navigator
        dialog = navigator.dialog
        screen = navigator.screen
        was_playing = screen.session.is_auto_playing
        command()
        has_closed_the_dialog = dialog is not None and navigator.dialog is not dialog
        has_opened_a_screen = navigator.screen is not screen
        has_started_playback = navigator.screen.session.is_auto_playing and not was_playing
        if has_closed_the_dialog or has_opened_a_screen or has_started_playback:
            self.second_click = SecondClick.IS_IGNORED


class DragInControl(Gesture):
    """Tells the control of every motion of the mouse."""

    def move(self, point: Point) -> bool:
        control = self._pressed_control()
        if control is None or control.drag is None:
            return False
        control.drag(point)
        return True


class CarryTile(Click):
    """Carries a tile and drops it. If the mouse never leaves the start, it is only a click."""

    def move(self, point: Point) -> bool:
        if not self._is_carrying(point):
            return False
        self._controls.dragged_to = point  # The screen draws the tile here.
        return True

    def release(self, point: Point) -> None:
        tile = self._pressed_control()
        if tile and tile.drop and self._is_carrying(point):
            tile.drop(point)
        else:
            super().release(point)

    def _is_carrying(self, point: Point) -> bool:
        has_left_the_start_before = self._controls.dragged_to is not None
        return has_left_the_start_before or not self.is_near_start(point)


class CarryDisk(Gesture):
    """Carries the lifted disk and drops it. If the mouse never leaves the start, it stays up."""

    def move(self, point: Point) -> bool:
        if not self._is_carrying(point):
            return False
        self._navigator.screen.board.drag_point = point  # The board draws the disk here.
        return True

    def release(self, point: Point) -> None:
        if not self._is_carrying(point):
            return
        self.second_click = SecondClick.ACTS_AS_USUAL  # A drag is not half of a double click.
        session = self._navigator.screen.session
        # Every control under the point is looked at, because a message may cover the peg.
        pegs = [control.peg for control in self._controls.at(point) if control.peg]
        if pegs:
            session.tap(pegs[0])
        else:
            session.put_back()

    def _is_carrying(self, point: Point) -> bool:
        has_left_the_start_before = self._navigator.screen.board.drag_point is not None
        return has_left_the_start_before or not self.is_near_start(point)


class CarryOrPutBackDisk(CarryDisk):
    """Carries the lifted disk too, but puts it back if the mouse never leaves the start."""

    def release(self, point: Point) -> None:
        if self._is_carrying(point):
            super().release(point)
        else:
            self._navigator.screen.session.put_back()
