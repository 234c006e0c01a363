"""Provides the text field in which the teacher types a comment of several lines on a student.

`Text` holds the characters, the cursor and the selection, and `KeyHandler` does the usual editing
keys. This module adds what depends on the wrapped rows: drawing, scrolling, clicks, Up and Down.

An input method, as for Chinese, shows some text before the user commits it. That text is called
`composing`. It is drawn underlined at the cursor, and is not yet a part of the comment.

The "cursor" is an index in the comment. The "caret" is the bar that is drawn at the cursor, or
after any text that is being composed.
"""

import re
from collections.abc import Callable
from unicodedata import category, normalize

from pygame import FRect

from hanoi.core.message import Plural, printable
from hanoi.editing.keys import KeyHandler
from hanoi.editing.text import Text
from hanoi.language.catalogue import tr
from hanoi.marking.classes.results import LONGEST_COMMENT
from hanoi.ui.screens.marking.comment_wrapping import index_nearest, row_number_at, wrap
from hanoi.ui.shell.banner import Banner
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.canvas import LINE_SPACING
from hanoi.ui.toolkit.drawing.layout import Point, inset, pop_right
from hanoi.ui.toolkit.drawing.styles import BODY, LEFT
from hanoi.ui.toolkit.drawing.theme import mix
from hanoi.ui.toolkit.widgets import clipboard
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.field import CARET_WIDTH, SELECTION_TINT
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scrolling import BAR_WIDTH, scrollbar, top_row_showing

ID = "comment"
ROW_HEIGHT = BODY.size * LINE_SPACING
TOO_LONG = Plural(
    "A comment holds at most {n} character.",
    "A comment holds at most {n} characters.",
    n=LONGEST_COMMENT,
)
_UNWANTED_CATEGORIES = ("Cc", "Cs")  # These are Unicode's control characters and surrogates.
# The field leaves Esc, Tab and the function keys to the window.
_KEY_FOR_THE_WINDOW = re.compile(r"esc|(shift\+)?tab|f\d+")


class CommentField:
    """Calls `on_change` with the whole comment whenever that may have changed."""

    def __init__(self, banner: Banner, comment: str, on_change: Callable[[str], object]) -> None:
        self.composing = ""
        self._banner = banner
        self._on_change = on_change
        self._text = Text(comment)
        self._keys = KeyHandler(self._text)
        self._top_row = 0  # This is the number of the first row in view.
        self._caret_row_as_drawn: int | None = None
        # As last drawn, each row is a range of indexes in `_shown_text`, such as range(0, 42).
        self._rows = [range(0)]

    # The window uses `content`, `select`, `type` and `composing` on whichever field has the focus.

    @property
    def content(self) -> tuple[str, int, int]:
        """The comment, and the indexes of the two ends of the selection."""
        return self._text.value, self._text.anchor, self._text.cursor

    def select(self, anchor: int, cursor: int) -> None:
        self._text.select(anchor, cursor)

    def type(self, typed: str) -> None:
        """Replace the selection with as much of `typed` as fits."""
        typed = _cleaned(typed)
        room = max(0, LONGEST_COMMENT - len(self._text.value) + len(self._text.selection))
        if len(typed) > room:
            self._banner.feedback = TOO_LONG  # The window shows this to the teacher.
        self.composing = ""
        self._text.type(typed[:room])
        self._on_change(self._text.value)

    # Drawing

    def draw(self, kit: Kit, rect: FRect) -> None:
        """Draw the field, and remember its rows for the clicks and keys that follow."""
        theme = kit.theme
        is_focused = kit.controls.focused_id == ID
        kit.box(rect, theme.listing if is_focused else theme.surface, space.INNER_RADIUS)
        kit.outline(rect, theme.accent if is_focused else theme.line, space.INNER_RADIUS, width=2)
        body = inset(rect, space.SMALL, space.TINY)
        bar = pop_right(body, BAR_WIDTH)
        self._rows = wrap(kit, self._shown_text, body.w)
        visible_rows = max(1, int(body.h // ROW_HEIGHT))
        self._scroll_to_a_moved_caret(visible_rows)

        control = self._control(kit, rect, body)
        kit.add(control)
        if len(self._rows) > visible_rows:
            top = self._top_row
            scrollbar(kit, f"{ID}:bar", bar, top, visible_rows, len(self._rows), self._scroll_to)
        # An input method opens its list of candidates beside the control's caret.
        control.caret = self._draw_rows(kit, body, visible_rows, is_focused=is_focused)

    @property
    def _shown_text(self) -> str:
        """The comment, with any text that an input method is composing inserted at the cursor."""
        value, cursor = self._text.value, self._text.cursor
        return value[:cursor] + self.composing + value[cursor:]

    @property
    def _caret_row_number(self) -> int:
        """The number of the row with the caret, which stands after any text being composed."""
        return row_number_at(self._rows, self._text.cursor + len(self.composing))

    def _scroll_to_a_moved_caret(self, visible_rows: int) -> None:
        """Bring the caret into view if it has changed rows since the last frame."""
        caret_row = self._caret_row_number
        if caret_row != self._caret_row_as_drawn:
            self._caret_row_as_drawn = caret_row
            self._top_row = top_row_showing(caret_row, self._top_row, visible_rows)
        self._top_row = max(0, min(self._top_row, len(self._rows) - visible_rows))

    def _draw_rows(
        self, kit: Kit, body: FRect, visible_rows: int, *, is_focused: bool
    ) -> FRect | None:
        """Draw the rows that are in view, and return the caret's rectangle if that was drawn."""
        caret = None
        shown = self._shown_text
        top = self._top_row
        for offset, row in enumerate(self._rows[top : top + visible_rows]):
            row_area = FRect(body.x, body.y + offset * ROW_HEIGHT, body.w + BAR_WIDTH, ROW_HEIGHT)
            row_text = printable(shown[row.start : row.stop], LONGEST_COMMENT)
            if is_focused:
                self._draw_selection(kit, row_area, row, row_text)
            if is_focused and top + offset == self._caret_row_number:
                column = self._text.cursor - row.start
                caret = self._draw_caret(kit, row_area, row_text, column)
            if shown:
                kit.text(row_text, row_area, BODY, kit.theme.ink, LEFT)
            else:  # An empty field shows its name as a placeholder.
                kit.text(tr("Comment"), row_area, BODY, kit.theme.muted, LEFT)
        return caret

    def _draw_selection(self, kit: Kit, area: FRect, row: range, row_text: str) -> None:
        selection = self._text.selection
        left = kit.width(row_text[: max(0, selection.start - row.start)], BODY)
        right = kit.width(row_text[: max(0, selection.stop - row.start)], BODY)
        if right > left:
            tint = mix(kit.theme.listing, kit.theme.accent, SELECTION_TINT)
            kit.box(FRect(area.x + left, area.y, right - left, area.h), tint)

    def _draw_caret(self, kit: Kit, area: FRect, row_text: str, column: int) -> FRect:
        """Draw the caret, underline what an input method is composing, and return the caret.

        `column` is the cursor's index in the row. It is negative if the text being composed begins
        on an earlier row.
        """
        cursor_x = area.x + kit.width(row_text[: max(0, column)], BODY)
        caret_x = area.x + kit.width(row_text[: column + len(self.composing)], BODY)
        if self.composing:
            underline = FRect(cursor_x, area.bottom - CARET_WIDTH, caret_x - cursor_x, CARET_WIDTH)
            kit.box(underline, kit.theme.accent)
        caret = FRect(caret_x - CARET_WIDTH, area.y, CARET_WIDTH, area.h)
        kit.box(caret, kit.theme.accent)
        return caret

    # The mouse and the keys

    def _control(self, kit: Kit, rect: FRect, body: FRect) -> Control:
        """Return the control through which the window sends the field its clicks and keys."""

        def index_at(point: Point) -> int:
            row_number = self._top_row + int((point[1] - body.y) // ROW_HEIGHT)
            return self._index_nearest(kit, row_number, point[0] - body.x)

        return Control(
            ID,
            Role.FIELD,
            tr("Comment"),
            rect,
            grab=lambda point, _is_double_click: self._text.move_to(index_at(point)),
            drag=lambda point: self._text.move_to(index_at(point), selects=True),
            on_key=lambda chord: self._use_key(kit, chord),
            wheel=lambda notches: self._scroll_to(self._top_row - notches),
            entry=self,  # Typed text is sent to this object.
        )

    def _use_key(self, kit: Kit, chord: str) -> bool:
        """Handle a key, and return whether it belongs to the field."""
        text = self._text
        key_without_shift = chord.removeprefix("shift+")
        if _KEY_FOR_THE_WINDOW.fullmatch(chord):
            return False
        if key_without_shift == "backspace":
            chord = "backspace"  # Shift is often still held down from the mistyped letter.

        if key_without_shift == "enter":
            self.type("\n")
        elif key_without_shift in ("up", "down"):
            step = 1 if key_without_shift == "down" else -1
            self._move_by_rows(kit, step, selects=chord.startswith("shift+"))
        elif chord == "ctrl+v":
            if pasted := clipboard.read():  # Typing "" would delete the selection.
                self.type(pasted)
        elif chord in ("ctrl+c", "ctrl+x"):
            was_copied = text.selected and clipboard.write(text.selected)
            if was_copied and chord == "ctrl+x":
                self.type("")
        elif self._keys.use(chord, page_rows=1):  # Page Up and Page Down move by one paragraph.
            self._on_change(text.value)
        elif chord.startswith("ctrl+"):
            return False  # It may be one of the window's shortcuts.
        return True

    def _move_by_rows(self, kit: Kit, step: int, *, selects: bool) -> None:
        """Move the cursor up or down, keeping its distance from the left edge."""
        text = self._text
        row_number = row_number_at(self._rows, text.cursor)
        before_cursor = text.value[self._rows[row_number].start : text.cursor]
        index = self._index_nearest(kit, row_number + step, kit.width(before_cursor, BODY))
        text.move_to(index, selects=selects)

    def _scroll_to(self, row_number: int) -> None:
        self._top_row = row_number

    def _index_nearest(self, kit: Kit, row_number: int, x: float) -> int:
        index = index_nearest(kit, self._shown_text, self._rows, row_number, x)
        if index <= self._text.cursor:
            return index
        # The rows include any text that is being composed, but the comment does not.
        return max(self._text.cursor, index - len(self.composing))


def _cleaned(typed: str) -> str:
    """Return the text with plain line breaks, spaces for tabs, and no other control characters."""
    typed = normalize("NFC", typed)
    typed = typed.replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ")
    return "".join(c for c in typed if c == "\n" or category(c) not in _UNWANTED_CATEGORIES)
