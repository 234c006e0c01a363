"""A button for an entry of the table of actions."""

from pygame import FRect

from hanoi.ui.actions import ACTIONS
from hanoi.ui.drawing.theme import Colour
from hanoi.ui.state import State
from hanoi.ui.widgets.button import button
from hanoi.ui.widgets.kit import Kit


def action_button(
    kit: Kit,
    state: State,
    id: str,
    rect: FRect,
    *,
    labelled: bool = True,
    with_icon: bool = True,
    fill: Colour | None = None,
    control_id: str = "",
) -> None:
    """Its control has the action's id, unless another button on the screen has that too."""
    action = ACTIONS[id]
    label, icon = action.label if labelled else "", action.icon if with_icon else ""
    press = action.command(state)
    button(
        kit,
        control_id or id,
        rect,
        press,
        label,
        icon,
        fill=fill,
        tip=action.tip,
        name=action.label,
    )
