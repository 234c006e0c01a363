"""The focus ring and the tooltip, which nothing may cover."""

from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset
from hanoi.ui.toolkit.drawing.styles import CAPTION
from hanoi.ui.toolkit.widgets.controls import Control
from hanoi.ui.toolkit.widgets.kit import Kit

RING_GAP, RING_WIDTH = 3.5, 2.4
TOOLTIP_HEIGHT = 28


def add(kit: Kit) -> None:
    if kit.controls.focus_visible and (focused := kit.controls.focused):
        ring = inset(focused.rect, -RING_GAP, -RING_GAP)
        kit.outline(ring, kit.theme.ink, space.CONTROL_RADIUS + RING_GAP / 2, RING_WIDTH)
    if control := kit.controls.with_tooltip:
        _tooltip(kit, control)


def _tooltip(kit: Kit, control: Control) -> None:
    """Over or under the control, whichever covers less that can be pressed. Else inwards."""
    window = inset(kit.area, space.SMALL, space.SMALL)
    width = min(kit.width(control.tip, CAPTION) + 2 * space.MEDIUM, window.w)
    centred = around(control.rect.center, width, TOOLTIP_HEIGHT)
    inwards = (control.rect.h + TOOLTIP_HEIGHT) / 2 + space.SMALL
    inwards *= 1 if control.rect.centery < window.centery else -1
    others = [other.rect for other in kit.controls.all if other.press]
    sides = (centred.move(0, way).clamp(window) for way in (inwards, -inwards))
    box = min(
        sides, key=lambda side: (side.colliderect(control.rect), len(side.collidelistall(others)))
    )
    kit.box(box, kit.theme.ink, space.INNER_RADIUS)
    kit.text(control.tip, inset(box, space.SMALL), CAPTION, kit.theme.surface)
