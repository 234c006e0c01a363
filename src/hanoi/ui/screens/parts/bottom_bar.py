"""Draws the bar of controls under a board. Each screen lists the items that its bar holds."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.play.playback import Playback
from hanoi.ui.screens.parts import playback_controls
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_bottom, pop_left
from hanoi.ui.toolkit.widgets.button import button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel

PADDING = space.SMALL
ROW_HEIGHT = space.CONTROL_HEIGHT + 2 * PADDING
HEIGHT = ROW_HEIGHT + space.MEDIUM  # This includes the margin under the bar.
UPPER_ROW_HEIGHT = 34


class BarItem(NamedTuple):
    width: float | None  # One item of a bar may have None, and then takes all the spare room.
    draw: Callable[[FRect], None]  # It is given the item's rectangle.
    gap_after: float = space.SMALL


def draw(
    kit: Kit,
    area: FRect,
    items: Sequence[BarItem],
    draw_upper_row: Callable[[FRect], None] | None = None,
) -> FRect:
    """Draw a bar with the items from left to right, and return its rect.

    The bar is cut off the bottom of `area`, which shrinks in place. With `draw_upper_row`, the bar
    gets a second row above the items, which that function fills.
    """
    pop_bottom(area, space.MEDIUM)  # This leaves a margin under the bar.
    if any(item.width is None for item in items):
        width = area.w - 2 * space.LARGE
    else:
        width = width_of(items)
    height = ROW_HEIGHT + UPPER_ROW_HEIGHT if draw_upper_row else ROW_HEIGHT
    strip = pop_bottom(area, height)
    bar = around(strip.center, width, height)
    draw_panel(kit, "bar", tr("Controls"), bar)

    inner = inset(bar, PADDING, PADDING)
    row = pop_bottom(inner, space.CONTROL_HEIGHT, space.TINY)
    if draw_upper_row:
        draw_upper_row(inner)
    spare_width = width - width_of(items)
    for item in items:
        item_width = spare_width if item.width is None else item.width
        cell = pop_left(row, item_width, item.gap_after)
        item.draw(cell)
    return bar


def width_of(items: Sequence[BarItem]) -> float:
    """Return the least width of a bar that holds these items."""
    return sum((item.width or 0) + item.gap_after for item in items) + 2 * PADDING


def labelled_button(
    kit: Kit, navigator: Navigator, action_id: str, *, shortcut_in_tip: bool = True
) -> BarItem:
    action = ACTIONS[action_id]
    width = button_width(kit, action.label, action.icon)
    return BarItem(
        width, partial(action_button, kit, navigator, action_id, shortcut_in_tip=shortcut_in_tip)
    )


def icon_button(kit: Kit, navigator: Navigator, action_id: str, width: float) -> BarItem:
    return BarItem(width, partial(action_button, kit, navigator, action_id, labelled=False))


def speed_slider(kit: Kit, playback: Playback) -> BarItem:
    width = playback_controls.speed_width(kit, playback)
    return BarItem(width, partial(playback_controls.draw_speed, kit, playback))
