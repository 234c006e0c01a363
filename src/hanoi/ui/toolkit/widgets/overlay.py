"""Draws the keyboard's focus ring and the tooltip, which go on top of everything else."""

from pygame import FRect

from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset
from hanoi.ui.toolkit.drawing.styles import CAPTION
from hanoi.ui.toolkit.widgets.controls import Control
from hanoi.ui.toolkit.widgets.kit import Kit

RING_GAP = 3.5
RING_WIDTH = 2.4
TOOLTIP_HEIGHT = 28


def draw(kit: Kit) -> None:
    if kit.controls.focus_visible and (focused := kit.controls.focused):
        ring = inset(focused.rect, -RING_GAP, -RING_GAP)
        kit.outline(ring, kit.theme.ink, space.CONTROL_RADIUS + RING_GAP / 2, RING_WIDTH)
    if control := kit.controls.tooltip_owner:
        _draw_tooltip(kit, control)


def _draw_tooltip(kit: Kit, control: Control) -> None:
    box = _tooltip_rect(kit, control)
    kit.box(box, kit.theme.ink, space.INNER_RADIUS)
    kit.text(control.tip, inset(box, space.SMALL), CAPTION, kit.theme.surface)


def _tooltip_rect(kit: Kit, control: Control) -> FRect:
    """Return a rectangle above or below the control, whichever covers fewer buttons.

    If the two are equally good, the one nearer to the middle of the window is chosen.
    """
    window = inset(kit.area, space.SMALL, space.SMALL)
    width = min(kit.width(control.tip, CAPTION) + 2 * space.MEDIUM, window.w)
    centred = around(control.rect.center, width, TOOLTIP_HEIGHT)
    distance = (control.rect.h + TOOLTIP_HEIGHT) / 2 + space.SMALL
    above = centred.move(0, -distance).clamp(window)
    below = centred.move(0, distance).clamp(window)
    buttons = [other.rect for other in kit.controls.all if other.press]

    def what_it_covers(tooltip: FRect) -> tuple[bool, int]:
        """Return a sort key. Covering the control itself is worse than covering other buttons."""
        return tooltip.colliderect(control.rect), len(tooltip.collidelistall(buttons))

    if control.rect.centery < window.centery:  # In a tie, `min` returns its first argument.
        return min(below, above, key=what_it_covers)
    return min(above, below, key=what_it_covers)
