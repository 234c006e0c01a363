"""What all dialogs share: they take over the controls, and a click outside closes them."""

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.ui.canvas import LEFT
from hanoi.ui.controls import Control
from hanoi.ui.layout import around, cut_right, cut_top
from hanoi.ui.state import State
from hanoi.ui.text import BOLD
from hanoi.ui.widgets import Kit

PADDING = 26


def card(kit: Kit, state: State, rect: FRect, *, dim: bool = True, radius: float = 22) -> FRect:
    """Draws the card, moved into the window if need be, and returns where it is."""
    rect = rect.clamp(kit.area.inflate(-16, -16))
    if dim:
        kit.dim(kit.theme.scrim)
    kit.controls.all = [
        Control("outside", kit.area, state.close, focusable=False),
        Control("card", rect, focusable=False),
    ]
    kit.shadow(rect, 30, 0.3)
    kit.box(rect, kit.theme.card, radius)
    kit.outline(rect, kit.theme.line, radius, 1)
    return rect


def titled(kit: Kit, state: State, title: str, width: float, height: float) -> FRect:
    """A centred card with a title and a close button. Returns the room that is left."""
    size = min(width, kit.area.w - 16), min(height, kit.area.h - 16)
    body = card(kit, state, around(kit.area.center, *size)).inflate(-2 * PADDING, -2 * PADDING + 12)
    top = cut_top(body, 38, 10)
    close = cut_right(top, 38, 8).move(8, 0)
    kit.text(title, top, 23, kit.theme.ink, BOLD, LEFT)
    tip = f"{tr('Close')}  (Esc)"
    kit.button("close", close, state.close, icon="close", fill=kit.theme.card, tip=tip)
    return body
