"""A one-line text field."""

from pygame import FRect

from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_left, inset
from hanoi.ui.toolkit.drawing.styles import LEAD, LEFT
from hanoi.ui.toolkit.drawing.theme import mix
from hanoi.ui.toolkit.widgets.controls import Command, Control, Role
from hanoi.ui.toolkit.widgets.entry import FieldText
from hanoi.ui.toolkit.widgets.kit import Kit

CARET_WIDTH = 1.5
SELECTION_TINT = 0.25
SMALLEST_TEXT = 9


def field(
    kit: Kit,
    id: str,
    rect: FRect,
    entry: FieldText,
    prompt: str,
    submit: Command,
    align: float = LEFT,
) -> None:
    """`prompt` shows while it is empty. Enter runs `submit`."""
    theme, focused = kit.theme, kit.controls.focus == id
    kit.box(rect, theme.control, space.CONTROL_RADIUS)
    if focused:
        kit.outline(rect, theme.accent, space.CONTROL_RADIUS, width=2)
    else:
        kit.outline(rect, theme.peg, space.CONTROL_RADIUS, width=1)
    kit.add(Control(id, Role.FIELD, prompt, rect, submit, key=entry.key, entry=entry))

    inner = inset(rect, space.MEDIUM, space.SMALL)
    before_caret = entry.text[: entry.caret] + entry.composing
    words, style = before_caret + entry.text[entry.caret :], LEAD
    while kit.width(words, style) > inner.w and style.size > SMALLEST_TEXT:
        style = style.sized(style.size - 1)
    cut_left(inner, max(0, inner.w - kit.width(words or prompt, style)) * align)
    if focused and entry.all_selected and entry.text:
        selection = FRect(inner.x, inner.y, kit.width(words, style), inner.h)
        kit.box(
            selection.inflate(space.TINY, 0),
            mix(theme.control, theme.accent, SELECTION_TINT),
            space.TINY,
        )
    elif focused:
        x = inner.x + kit.width(before_caret, style) - CARET_WIDTH
        kit.box(FRect(x, inner.y, CARET_WIDTH, inner.h), theme.accent)
        if entry.composing:
            underline = kit.width(entry.composing, style)
            kit.box(FRect(x - underline, inner.bottom, underline, CARET_WIDTH), theme.accent)
    kit.text(words or prompt, inner, style, theme.ink if words else theme.muted, LEFT)
