"""Draws the box under the editor that shows a remark on the program, such as an error."""

from pygame import FRect

from hanoi.editing.remark import Remark
from hanoi.language.catalogue import translate
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, CODE, LABEL, LEFT, TextStyle
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

_HEADLINE = LABEL
_CODE = CODE.sized(14)


def height(kit: Kit, remark: Remark, width: float) -> float:
    """Return the height that the box needs at this width."""
    heights = (
        kit.height(words, width - 2 * space.MEDIUM, style) for words, style in _texts(remark)
    )
    return sum(heights) + 2 * space.SMALL


def draw(kit: Kit, area: FRect, remark: Remark) -> None:
    """Draw the box. If `area` is shorter than what `height` returns, the text shrinks."""
    theme = kit.theme
    texts = _texts(remark)
    kit.box(area, theme.listing if remark.is_good else theme.bad_soft, space.CONTROL_RADIUS)
    label = " ".join(words for words, _ in texts)
    kit.add(
        Control("remark", Role.NOTE, label, area.copy(), focusable=False, announces_changes=True)
    )
    headline_ink = theme.good if remark.is_good else theme.bad
    body = inset(area, space.MEDIUM, space.SMALL)
    height_scale = body.h / (height(kit, remark, area.w) - 2 * space.SMALL)
    for words, style in texts:
        ink = headline_ink if style is _HEADLINE else theme.ink
        row = pop_top(body, kit.height(words, body.w, style) * height_scale)
        kit.paragraph(words, row, style, ink, LEFT)


def _texts(remark: Remark) -> list[tuple[str, TextStyle]]:
    """Return those of the remark's headline, advice and code that exist, each with its style."""
    advice = translate(remark.advice) if remark.advice else ""
    texts = (translate(remark.headline), _HEADLINE), (advice, BODY), (remark.code, _CODE)
    return [(words, style) for words, style in texts if words]
