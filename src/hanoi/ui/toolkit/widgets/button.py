"""A button with a label, an icon, or both."""

from pygame import FRect

from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, cut_left
from hanoi.ui.toolkit.drawing.styles import BODY, LABEL
from hanoi.ui.toolkit.drawing.theme import Colour, mix
from hanoi.ui.toolkit.widgets.controls import Command, Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

LONE_ICON = 22
DISABLED_FILL = 0.4  # How much of a control's colour is left.


def button_width(kit: Kit, label: str, icon: str = "") -> float:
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
    ink: Colour | None = None,
    tip: str = "",
    name: str = "",
    is_chosen: bool | None = None,
) -> None:
    """It is disabled when there is nothing to `press`. One with no `label` needs a `name`."""
    theme = kit.theme
    fill = fill or theme.control
    if press:
        if ink is None or kit.controls.hover == id:  # A quiet ink is too faint on a tint.
            ink = theme.on_accent if fill == theme.accent else theme.ink
        kit.box(rect, kit.tinted(id, fill), space.CONTROL_RADIUS)
    else:
        ink = theme.disabled
        kit.box(rect, mix(theme.surface, theme.control, DISABLED_FILL), space.CONTROL_RADIUS)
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
        kit.icon(icon, rect.center, LONE_ICON, ink)
        return
    width = min(_content_width(kit, label, icon), rect.w - space.SMALL)
    content = around(rect.center, width, rect.h)
    if icon:
        kit.icon(icon, cut_left(content, space.ICON, space.SMALL).center, space.ICON, ink)
    kit.text(label, content, LABEL if press else BODY, ink)


def _content_width(kit: Kit, label: str, icon: str) -> float:
    return kit.width(label, LABEL) + (space.ICON + space.SMALL if icon else 0)
