"""Draws a button for an action, such as Undo, with the label, icon and tooltip in `ACTIONS`.

If using the action would cost the player stars, a small tag on the button says how many.
"""

from pygame import FRect

from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_right
from hanoi.ui.toolkit.drawing.styles import TAG
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.kit import Kit

TAG_WIDTH = 38
TAG_HEIGHT = 18
STAR_SIZE = 13


def action_button(
    kit: Kit,
    navigator: Navigator,
    id: str,
    rect: FRect,
    *,
    labelled: bool = True,
    with_icon: bool = True,
    shortcut_in_tip: bool = True,
    fill: Colour | None = None,
    stands_alone: bool = False,
    control_id: str = "",
) -> None:
    """Draw the button for the action `id`.

    Pass a `control_id` if the screen has a second button for the same action.
    """
    action = ACTIONS[id]
    label = action.label if labelled else ""
    icon = action.icon if with_icon else ""
    tip = action.tip if shortcut_in_tip else action.label
    press = action.command_for(navigator)
    cost = navigator.screen.costs().get(id)
    button(
        kit,
        control_id or id,
        rect,
        press,
        label,
        icon,
        fill=fill,
        stands_alone=stands_alone,
        tip=f"{tip}: {cost.words}" if cost else tip,
        name=f"{action.label}: {cost.words}" if cost else action.label,
    )
    if press and cost:  # A disabled button has no `press`.
        _draw_price_tag(kit, rect, cost.stars)


def _draw_price_tag(kit: Kit, rect: FRect, stars: int) -> None:
    tag = around((rect.right - TAG_WIDTH / 2 + space.TINY, rect.y), TAG_WIDTH, TAG_HEIGHT)
    kit.box(tag, kit.theme.surface, TAG_HEIGHT / 2)
    kit.outline(tag, kit.theme.faint, TAG_HEIGHT / 2, width=1)
    words = inset(tag, space.TINY + 1)
    star_cell = pop_right(words, STAR_SIZE)
    kit.icon("star", star_cell.center, STAR_SIZE, kit.theme.gold)
    kit.text(f"−{stars}", words, TAG.sized(STAR_SIZE), kit.theme.muted)
