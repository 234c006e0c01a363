"""A one-line text field."""

from collections.abc import Callable

from pygame import FRect

from hanoi.ui.canvas import LEFT
from hanoi.ui.controls import Control
from hanoi.ui.entry import Entry
from hanoi.ui.widgets import RADIUS, Kit


def field(
    kit: Kit, id: str, rect: FRect, entry: Entry, prompt: str, submit: Callable[[], object]
) -> None:
    theme, focused, size = kit.theme, kit.controls.focus == id, 18.0
    kit.box(rect, theme.control, RADIUS)
    kit.outline(rect, theme.accent if focused else theme.peg, RADIUS, 2 if focused else 1)
    kit.add(Control(id, rect, submit, key=entry.key, entry=entry))
    inner, head = rect.inflate(-26, -16), entry.text[: entry.caret] + entry.composing
    words = head + entry.text[entry.caret :]
    while kit.width(words, size) > inner.w and size > 9:
        size -= 1
    if focused and entry.selected and entry.text:
        kit.box(
            FRect(inner.x - 2, inner.y, kit.width(words, size) + 4, inner.h), theme.accent_soft, 4
        )
    elif focused:
        caret, underline = inner.x + kit.width(head, size), kit.width(entry.composing, size)
        kit.box(FRect(caret - 1.5, inner.y + 2, 1.5, inner.h - 4), theme.accent)
        kit.box(FRect(caret - underline, inner.bottom - 2, underline - 1, 1.5), theme.accent)
    kit.text(words or prompt, inner, size, theme.ink if words else theme.muted, align=LEFT)
