"""Provides a text field of one line, such as the one for the player's name.

A dialog keeps a `FieldText`, which takes the keys, and draws it with `field` in each frame.
"""

from collections.abc import Callable

from pygame import FRect

from hanoi.editing.keys import KeyHandler
from hanoi.editing.text import Text
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_left
from hanoi.ui.toolkit.drawing.styles import LEAD, LEFT, TextStyle
from hanoi.ui.toolkit.drawing.theme import Colour, mix
from hanoi.ui.toolkit.widgets import clipboard
from hanoi.ui.toolkit.widgets.controls import Command, Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

CARET_WIDTH = 1.5
SELECTION_TINT = 0.25
SMALLEST_TEXT = 9
# A field leaves the editor's other keys, such as Enter, Tab and Ctrl+Z, to the dialog around it.
CURSOR_KEYS = {"left", "right", "home", "end", "ctrl+a"}
DELETING_KEYS = {"backspace", "delete"}


class FieldText:
    """Holds the text of a field from one frame to the next.

    The text starts out selected, so that typing replaces it. It has at most `limit` characters.
    """

    def __init__(
        self, limit: int, text: str = "", on_change: Callable[[str], None] | None = None
    ) -> None:
        self.composing = ""  # This is unfinished input, such as the pinyin for a Chinese word.
        self.overflowed = False  # This says whether the last edit had to be cut short.
        self._limit = limit
        self._on_change = on_change
        self._buffer = Text(text)
        self._buffer.select(0, len(text))
        self._keys = KeyHandler(self._buffer)

    @property
    def text(self) -> str:
        return self._buffer.value

    @property
    def content(self) -> tuple[str, int, int]:
        """Return the text, the index at which the selection began, and the cursor's index."""
        return self._buffer.value, self._buffer.anchor, self._buffer.cursor

    def type(self, typed: str) -> None:
        """Replace the selection with as much of `typed` as fits."""
        one_line = " ".join(typed.splitlines())
        selection = self._buffer.selection
        room = max(0, self._limit - len(self.text) + len(selection))
        self._buffer.replace(selection.start, selection.stop, one_line[:room])
        self.composing = ""
        self._finish_edit(overflowed=len(one_line) > room)

    def select(self, anchor: int, cursor: int) -> None:
        self._buffer.select(anchor, cursor)

    def key(self, chord: str) -> bool:
        """Handle a key such as "shift+left", and return whether it belongs to the field."""
        without_shift = chord.removeprefix("shift+")
        if without_shift in CURSOR_KEYS:
            self._keys.use(chord, page_rows=1)
        elif without_shift in DELETING_KEYS:
            self._keys.use(without_shift, page_rows=1)
            self._finish_edit(overflowed=False)
        elif without_shift == "ctrl+v":
            if pasted := clipboard.read().strip():  # Typing "" would delete the selection.
                self.type(pasted)
        else:
            # A character arrives separately, through `type`. The field still claims its key, so
            # that the key does not also act as a shortcut.
            return len(without_shift) == 1 or without_shift == "space"
        return True

    def _finish_edit(self, *, overflowed: bool) -> None:
        self.overflowed = overflowed
        if self._on_change:
            self._on_change(self.text)


def field(
    kit: Kit,
    id: str,
    rect: FRect,
    entry: FieldText,
    prompt: str,
    submit: Command,
    align: float = LEFT,
) -> None:
    """Draw a field that shows `prompt` while it is empty, and runs `submit` on Enter."""
    theme = kit.theme
    is_focused = kit.controls.focused_id == id
    kit.box(rect, theme.control, space.CONTROL_RADIUS)
    if is_focused:
        kit.outline(rect, theme.accent, space.CONTROL_RADIUS, width=2)
    else:
        kit.outline(rect, theme.faint, space.CONTROL_RADIUS, width=1)
    kit.add(Control(id, Role.FIELD, prompt, rect, submit, on_key=entry.key, entry=entry))
    line = inset(rect, space.MEDIUM, space.SMALL)
    draw_field_text(kit, line, entry, prompt, LEAD, (theme.ink, theme.muted), align, is_focused)


def draw_field_text(
    kit: Kit,
    line: FRect,
    entry: FieldText,
    prompt: str,
    style: TextStyle,
    inks: tuple[Colour, Colour],
    align: float,
    is_focused: bool,
) -> None:
    """Draw a field's text and its caret. `inks` are the colours of the text and of the prompt."""
    text_ink, prompt_ink = inks
    text, anchor, cursor = entry.content
    before_caret = text[:cursor] + entry.composing
    shown = before_caret + text[cursor:]
    style = _style_that_fits(kit, shown, line.w, style)
    spare_width = max(0, line.w - kit.width(shown or prompt, style))
    indent = spare_width * align  # `align` is 0 for the left, 0.5 for the centre, 1 for the right.
    inner = line.copy()
    pop_left(inner, indent)
    if is_focused and anchor != cursor:
        start, end = sorted((anchor, cursor))
        up_to_selection_end = shown[: end + len(entry.composing)]
        _draw_selection(kit, inner, up_to_selection_end, start, style)
    elif is_focused:
        _draw_caret(kit, inner, before_caret, entry.composing, style)
    kit.text(shown or prompt, inner, style, text_ink if shown else prompt_ink, LEFT)


def _style_that_fits(kit: Kit, text: str, width: float, style: TextStyle) -> TextStyle:
    while kit.width(text, style) > width and style.size > SMALLEST_TEXT:
        style = style.sized(style.size - 1)
    return style


def _draw_selection(kit: Kit, line: FRect, text: str, start: int, style: TextStyle) -> None:
    """Highlight `text` from the index `start` to its end."""
    left = kit.width(text[:start], style) if start else 0
    selection = FRect(line.x + left, line.y, kit.width(text, style) - left, line.h)
    tint = mix(kit.theme.control, kit.theme.accent, SELECTION_TINT)
    kit.box(selection.inflate(space.TINY, 0), tint, space.TINY)


def _draw_caret(kit: Kit, line: FRect, before_caret: str, composing: str, style: TextStyle) -> None:
    """Draw the caret, and underline what an input method is composing to the left of it."""
    x = line.x + kit.width(before_caret, style) - CARET_WIDTH
    kit.box(FRect(x, line.y, CARET_WIDTH, line.h), kit.theme.accent)
    if composing:
        width = kit.width(composing, style)
        kit.box(FRect(x - width, line.bottom, width, CARET_WIDTH), kit.theme.accent)
