"""A button for an entry of the table of actions."""

from pygame import FRect

from hanoi.ui.drawing.theme import Colour
from hanoi.ui.input.actions import ACTIONS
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
    fill: Colour | None = None,
) -> None:
    action = ACTIONS[id]
    label = action.label if labelled else ""
    button(kit, id, rect, action.command(state), label, action.icon, fill=fill, tip=action.tip)
