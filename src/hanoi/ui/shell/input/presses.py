"""Does what is due when the mouse button goes down, and chooses the gesture that follows.

A gesture handles the mouse until the release. A press on a peg lifts its top disk, and begins a
`CarryDisk`. The player then either carries the disk to another peg, or lets go and clicks that peg.
"""

from hanoi.ui.shell.input.gestures import (
    CarryDisk,
    CarryOrPutBackDisk,
    CarryTile,
    Click,
    DragInControl,
    Gesture,
    SecondClick,
    Wait,
)
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.widgets.controls import Control
from hanoi.ui.toolkit.widgets.dialog import CARD_ID


def handle_press(navigator: Navigator, point: Point, *, is_double_click: bool) -> Gesture:
    controls = navigator.controls
    control = controls.find(controls.hover)
    dialog = navigator.dialog
    is_on_the_dialog = any(other.id == CARD_ID for other in controls.at(point))
    if dialog and not is_on_the_dialog:
        navigator.close_dialog()
        # Some dialogs leave the buttons behind them working. A peg never works behind a dialog.
        has_hit_a_button = control is not None and not control.peg
        if dialog.is_modal or not has_hit_a_button:
            return Wait(navigator, point, SecondClick.IS_IGNORED)

    _move_focus_to(navigator, control)
    if control is None:
        return Wait(navigator, point)
    return _press_control(navigator, control, point, is_double_click=is_double_click)


def _press_control(
    navigator: Navigator, control: Control, point: Point, *, is_double_click: bool
) -> Gesture:
    """Choose the gesture by the callbacks that the control has."""
    navigator.controls.pressed = control.id
    if control.grab:  # The code editor, for example, places its cursor at the point.
        control.grab(point, is_double_click)
        return DragInControl(navigator, point)
    if control.drag:  # A slider, for example, jumps to the point.
        control.drag(point)
        return DragInControl(navigator, point)
    if control.peg:
        return _press_peg(navigator, control.peg, point)
    if control.drop:  # The control is a tile, which can be carried off and dropped elsewhere.
        return CarryTile(navigator, point)
    return Click(navigator, point)


def _press_peg(navigator: Navigator, peg: str, point: Point) -> Gesture:
    """Lift the peg's top disk, or drop the lifted disk on the peg."""
    session = navigator.screen.session
    if session.held_peg == peg:  # The lifted disk came from this peg.
        return CarryOrPutBackDisk(navigator, point)
    moves_before = session.timeline.cursor
    session.tap(peg)
    if session.held_peg:
        # A player who aimed at a lower disk is told why the top one was lifted instead.
        session.explain_covered_disk(navigator.screen.board.disk_at(point))
        return CarryDisk(navigator, point, SecondClick.MAY_ONLY_CARRY_THE_DISK)
    has_dropped_a_disk = session.timeline.cursor != moves_before
    # Under some rules one disk often moves twice in a row, so there a second click is meant.
    if has_dropped_a_disk and not session.may_move_a_disk_twice:
        return Wait(navigator, point, SecondClick.IS_IGNORED)
    return Wait(navigator, point)


def _move_focus_to(navigator: Navigator, control: Control | None) -> None:
    """Focus the control if it is a text field, and otherwise take the focus out of any field.

    In a dialog some control always keeps the focus, so that Enter still works.
    """
    controls = navigator.controls
    dialog = navigator.dialog
    controls.focus_visible = False
    if control and control.entry:
        controls.focused_id = control.id
    elif dialog is None:
        controls.focused_id = navigator.screen.default_focus
    elif controls.focused_entry:
        controls.focused_id = dialog.default_focus or dialog.first_focus
