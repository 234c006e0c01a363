"""Draws three decorations: the background of a panel, a dividing line, and a pill-shaped label."""

from pygame import FRect

from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset
from hanoi.ui.toolkit.drawing.styles import TAG
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

RADIUS = 16
SHADOW_BLUR = 16
SHADOW_OPACITY = 0.11
PILL_HEIGHT = 24


def draw_panel(kit: Kit, id: str, label: str, rect: FRect, *, raised: bool = True) -> None:
    """Draw the rounded background of a bar or a panel. If it is `raised`, it has a shadow.

    The background is also added as a control, so that a click does not reach what lies behind it.
    """
    if raised:
        kit.shadow(rect, SHADOW_BLUR, SHADOW_OPACITY)
    kit.box(rect, kit.theme.surface, RADIUS)
    if kit.theme.edge != kit.theme.surface:
        kit.outline(rect, kit.theme.edge, RADIUS, width=1)
    kit.add(Control(id, Role.GROUP, label, rect.copy(), focusable=False))


def divider(kit: Kit, gap: FRect) -> None:
    """Draw a vertical line in the middle of the gap between two groups of controls."""
    kit.box(around(gap.center, space.HAIRLINE, gap.h - 2 * space.SMALL), kit.theme.line)


def pill_width(kit: Kit, label: str) -> float:
    return kit.width(label, TAG) + 2 * space.MEDIUM


def pill(kit: Kit, cell: FRect, label: str, fill: Colour, ink: Colour) -> FRect:
    """Draw a label with round ends, centred vertically in `cell`, and return its rectangle."""
    rect = around(cell.center, cell.w, PILL_HEIGHT)
    kit.box(rect, fill, PILL_HEIGHT / 2)
    kit.text(label, inset(rect, space.TINY), TAG, ink)
    return rect
