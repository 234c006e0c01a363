"""Draws a button with a label, an icon, or both."""

from pygame import FRect

from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, pop_left
from hanoi.ui.toolkit.drawing.styles import BODY, LABEL
from hanoi.ui.toolkit.drawing.theme import Colour, mix
from hanoi.ui.toolkit.widgets.controls import Command, Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

ICON_SIZE_WITHOUT_LABEL = 22
DISABLED_OPACITY = 0.4


def button_width(kit: Kit, label: str, icon: str = "") -> float:
    """Return the width that a button needs for this label and icon."""
    return _content_width(kit, label, icon) + 2 * space.LARGE


def button(
    kit: Kit,
    id: str,
    rect: FRect,
    press: Command | None,
    label: str = "",
    icon: str = "",
    *,
    fill: Colour | None = None,
    stands_alone: bool = False,
    ink: Colour | None = None,
    tip: str = "",
    name: str = "",
    is_chosen: bool | None = None,
) -> None:
    """Draw a button that calls `press`. If `press` is None, the button is disabled.

    `fill` and `ink` are the colours of the background and the text. `tip` is the tooltip. A button
    without a `label` needs a `name`, which a screen reader says. A button `stands_alone` if it
    lies on the window's background, and not in a card or a bar.
    """
    theme = kit.theme
    fill = fill or (theme.surface if stands_alone else theme.control)
    if press:
        # A hovered button ignores `ink`, which might be too faint on the tinted background.
        if ink is None or kit.controls.hover == id:
            ink = theme.on_accent if fill == theme.accent else theme.ink
        kit.box(rect, kit.with_hover_tint(id, fill), space.CONTROL_RADIUS)
        if stands_alone and fill == theme.sky:  # In high contrast, only an outline can show it.
            kit.outline(rect, theme.edge, space.CONTROL_RADIUS, width=1)
    else:
        ink = theme.disabled
        kit.box(rect, mix(theme.surface, theme.control, DISABLED_OPACITY), space.CONTROL_RADIUS)
    kit.add(
        Control(
            id,
            Role.BUTTON,
            name or label,
            rect,
            press,
            tip=tip,
            focusable=press is not None,
            is_chosen=is_chosen,
        )
    )
    if not label:
        kit.icon(icon, rect.center, ICON_SIZE_WITHOUT_LABEL, ink)
        return
    width = min(_content_width(kit, label, icon), rect.w - space.SMALL)
    content = around(rect.center, width, rect.h)
    if icon:
        icon_rect = pop_left(content, space.ICON, space.SMALL)
        kit.icon(icon, icon_rect.center, space.ICON, ink)
    kit.text(label, content, LABEL if press else BODY, ink)


def _content_width(kit: Kit, label: str, icon: str) -> float:
    icon_width = space.ICON + space.SMALL if icon else 0
    return kit.width(label, LABEL) + icon_width
