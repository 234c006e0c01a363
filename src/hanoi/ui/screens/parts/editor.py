"""Draws the code editor, and passes keys and mouse input to the text being edited.

The text, its cursor and its selection are kept by `hanoi.editing.text.Text`. Rows and columns count
from 0, but the line numbers that the user sees count from 1.
"""

import re
from bisect import bisect_left
from collections.abc import Collection
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

import pygame
from pygame import FRect

from hanoi.core.message import Plural, printable
from hanoi.editing.keys import KeyHandler
from hanoi.editing.remark import Remark
from hanoi.editing.text import MAX_LINES, Text, with_plain_spaces
from hanoi.language.catalogue import tr
from hanoi.ui.screens.parts.listing import coloured, draw_background
from hanoi.ui.screens.parts.tiles import tile_colour
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import Point, cut_left, cut_right, inset
from hanoi.ui.toolkit.drawing.styles import CODE, LEFT, RIGHT, TextStyle
from hanoi.ui.toolkit.drawing.theme import mix
from hanoi.ui.toolkit.widgets import clipboard
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import (
    BAR_WIDTH,
    ROWS_PER_NOTCH,
    ScrollPosition,
    scrollbar,
)

ID = "editor"
LARGEST_TEXT_SIZE = 22
SMALLEST_TEXT_SIZE = 14
# The text is sized so that this many letters fit in a line. The user's own program gets larger
# letters than a level of the course, because it may be read from the back of a classroom.
COLUMNS_IN_A_LEVEL = 55
COLUMNS_IN_A_PROGRAM = 45
# These three are multiples of the text size.
LETTER_WIDTH = 0.6
LINE_HEIGHT = 1.55
LINE_NUMBER_SIZE = 0.8
MOST_COLUMNS = 200  # No more columns than this are ever in view.
MOST_COLOURED = 500  # Only this many characters of a line get syntax colours.
COLUMNS_BESIDE_THE_CARET = 4  # This many columns to the left of the caret are kept in view.
CARET_WIDTH = 2
PAUSE_ICON_SIZE = 14
SELECTION_TINT = 0.3
BOX_MARGIN = 2  # A box around some characters leaves this much room above and below it.
_TAB = "    "
_INVISIBLE_MARK = "?"  # This is drawn, in a red box, for a character that could not be seen.
_BLANK_BRAILLE = "\u2800"  # Python calls this printable, but it has no dots.
_PEG_NAMES = re.compile(r"\b(?:source|spare|target)\b")
_FUNCTION_KEY = re.compile(r"f\d+")


class _EditorLayout(NamedTuple):
    """Says where the text is drawn in the current frame."""

    lines: list[str]
    body: FRect  # This is the editor's area without its padding.
    gutter: float  # This is the width of the column of line numbers.
    style: TextStyle
    line_height: float
    top_row: int


class _VisibleLine(NamedTuple):
    """Says where the characters of one line are drawn, after scrolling sideways."""

    rect: FRect
    first_column: int
    edges: list[float]  # These are the characters' edges, as distances from the left of `rect`.

    @property
    def columns(self) -> range:
        return range(self.first_column, self.first_column + len(self.edges) - 1)

    def box_around(self, begin: int, end: int) -> FRect:
        """Return the rectangle around the visible characters between two columns."""
        left, right = self._edge_before(begin), self._edge_before(end)
        rect = self.rect
        return FRect(rect.x + left, rect.y + BOX_MARGIN, right - left, rect.h - 2 * BOX_MARGIN)

    def _edge_before(self, column: int) -> float:
        """Return a column's left edge, or the nearest visible edge if it is out of view."""
        index = column - self.first_column
        return self.edges[max(0, min(index, len(self.edges) - 1))]


class Editor:
    """Shows an editable text, and remembers how far it has been scrolled.

    In a level of the course, unusual spaces are replaced by plain ones as they are typed or pasted.
    The user's own file gets exactly what was entered.
    """

    def __init__(self, text: Text, language: str, *, is_for_a_level: bool = False) -> None:
        self.text = text
        self._is_for_a_level = is_for_a_level
        self.composing = ""  # This is unfinished text from an input method, such as for Chinese.
        self.language = language
        self._keys = KeyHandler(text)
        self._is_double_click = False  # The mouse button is down for the second of two clicks.
        # The view follows the caret only when something changes, so that the wheel can scroll
        # away from it. `_scroll` has the vertical position, and `_first_column` the sideways one.
        self._scroll = ScrollPosition()
        self._first_column = 0  # The columns before this one are scrolled out of view.
        self._cursor_and_text_at_last_scroll: tuple[int, str] | None = None
        self._page_rows = 1  # This many rows fitted in the editor when it was last drawn.

    @property
    def refusal(self) -> Remark | None:
        """Return a remark if the last edit was refused because the text would be too long."""
        words = Plural(
            "That does not fit: the editor holds {n} line.",
            "That does not fit: the editor holds {n} lines.",
            n=MAX_LINES,
        )
        return Remark(words, None, None) if self.text.has_overflowed else None

    @property
    def content(self) -> tuple[str, int, int]:
        """Return the text, the index at which the selection began, and the cursor's index."""
        return self.text.value, self.text.anchor, self.text.cursor

    def type(self, typed: str) -> None:
        self.composing = ""
        self.text.type(with_plain_spaces(typed) if self._is_for_a_level else typed)

    def select(self, anchor: int, cursor: int) -> None:
        self.text.select(anchor, cursor)

    def key(self, chord: str) -> bool:
        """Handle a key such as "ctrl+c". Return False if it may still be used as a shortcut."""
        if chord == "shift+delete":
            chord = "ctrl+x" if self.text.selected else "delete"
        if chord in ("ctrl+c", "ctrl+x"):
            if self.text.selected:
                was_copied = clipboard.write(self.text.selected)
                if was_copied and chord == "ctrl+x":
                    self.text.type("")
            return True
        if chord == "ctrl+v":
            if pasted := clipboard.read():
                self.type(pasted)
            return True
        if self._keys.use(chord, self._page_rows):
            return True
        may_be_shortcut = (
            chord == "esc" or chord.startswith("ctrl+") or _FUNCTION_KEY.fullmatch(chord)
        )
        return not may_be_shortcut

    def draw(
        self,
        kit: Kit,
        area: FRect,
        marked: int | None = None,
        running_line: int | None = None,
        waiting_lines: Collection[int] = (),
    ) -> None:
        """Draw the editor, and highlight the lines with the numbers `marked` and `running_line`.

        Each of `waiting_lines` is waiting for a call to return, and gets a pause icon.
        """
        layout = self._lay_out(kit, area, line_in_view=running_line or marked or self.text.row + 1)
        kit.box(area, kit.theme.listing, space.CONTROL_RADIUS)
        if kit.controls.focus == ID:
            kit.outline(area, kit.theme.faint, space.CONTROL_RADIUS, width=1.5)
        control = self._control(kit, area, layout)
        kit.add(control)
        if len(layout.lines) > self._page_rows:
            self._draw_scrollbar(kit, layout)
        control.caret = self._draw_lines(kit, layout, marked, running_line)
        _draw_pause_icons(kit, layout, waiting_lines, self._page_rows)

    def _lay_out(self, kit: Kit, area: FRect, line_in_view: int) -> _EditorLayout:
        """Choose a text size for the area, and scroll the text as far as is needed."""
        columns = COLUMNS_IN_A_LEVEL if self._is_for_a_level else COLUMNS_IN_A_PROGRAM
        fitting_size = area.w / columns / LETTER_WIDTH
        style = CODE.sized(min(max(fitting_size, SMALLEST_TEXT_SIZE), LARGEST_TEXT_SIZE))
        line_height = style.size * LINE_HEIGHT
        lines = self.text.value.split("\n")
        widest_number = str(max(len(lines), 10))  # The gutter always has room for two digits.
        gutter = kit.width(widest_number, style) + PAUSE_ICON_SIZE + space.SMALL
        body = inset(area, space.TINY, space.SMALL)
        page_rows = max(1, int(body.h // line_height))
        if page_rows != self._page_rows:  # The height has changed, which may have hidden the line.
            self._request_vertical_scroll()
        self._page_rows = page_rows
        text_width = body.w - gutter - BAR_WIDTH
        # Following the caret may request a vertical scroll, so it must come first.
        self._follow_the_caret(kit, lines[self.text.row], text_width, style)
        top_row = self._scroll_vertically(line_in_view - 1, len(lines))
        return _EditorLayout(lines, body, gutter, style, line_height, top_row)

    def _scroll_vertically(self, wanted_row: int, row_count: int) -> int:
        """Bring a row into view, unless it was the wanted row last time too. Return the top row."""
        top_row = self._scroll.first_visible_row(wanted_row, self._page_rows, row_count)
        self._scroll.top = top_row
        self._scroll.last_selected = wanted_row
        return top_row

    def _request_vertical_scroll(self) -> None:
        """Make the next `_scroll_vertically` show its row, even if that row has not changed."""
        self._scroll.last_selected = None

    def _control(self, kit: Kit, area: FRect, layout: _EditorLayout) -> Control:
        """Return the control that receives the editor's keys and mouse input."""

        def grab(point: Point, is_double_click: bool) -> None:
            shift_is_down = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
            self.text.move_to(self._index_at(kit, layout, point), selects=shift_is_down)
            self._is_double_click = is_double_click
            if is_double_click:
                self._keys.select_word()

        def drag(point: Point) -> None:
            if not self._is_double_click:  # An unsteady hand must not deselect the word.
                self.text.move_to(self._index_at(kit, layout, point), selects=True)

        def wheel(notches: int) -> None:
            self._scroll.top -= notches * ROWS_PER_NOTCH

        return Control(
            ID,
            Role.FIELD,
            tr("Your code"),
            area.copy(),
            grab=grab,
            drag=drag,
            key=self.key,
            wheel=wheel,
            entry=self,
        )

    def _index_at(self, kit: Kit, layout: _EditorLayout, point: Point) -> int:
        """Return the index in the text that is nearest to the point."""
        x = point[0] - layout.body.x - layout.gutter
        y = point[1] - layout.body.y
        row = layout.top_row + int(y // layout.line_height)
        row = max(0, min(row, len(layout.lines) - 1))
        visible = layout.lines[row][self._first_column : self._first_column + MOST_COLUMNS]
        edges = _character_edges(kit, visible, layout.style)
        middles = [(left + right) / 2 for left, right in pairwise(edges)]
        column = self._first_column + bisect_left(middles, x)
        if x < 0:  # Dragging into the gutter scrolls the text sideways.
            column -= 1
        return self.text.index_at(row, max(0, column))

    def _draw_scrollbar(self, kit: Kit, layout: _EditorLayout) -> None:
        def scroll_to(row: int) -> None:
            self._scroll.top = row

        bar = cut_right(layout.body.copy(), BAR_WIDTH)
        scrollbar(
            kit, f"{ID}:bar", bar, layout.top_row, self._page_rows, len(layout.lines), scroll_to
        )

    def _draw_lines(
        self, kit: Kit, layout: _EditorLayout, marked: int | None, running: int | None
    ) -> FRect | None:
        """Draw the visible lines and their numbers. Return the caret, if it was drawn."""
        body = layout.body
        number_style = layout.style.sized(layout.style.size * LINE_NUMBER_SIZE)
        visible_lines = layout.lines[layout.top_row : layout.top_row + self._page_rows]
        start = self.text.index_at(layout.top_row, 0)
        caret = None
        for offset, line in enumerate(visible_lines):
            number = layout.top_row + offset + 1
            y = body.y + offset * layout.line_height
            rect = FRect(body.x, y, body.w - BAR_WIDTH, layout.line_height)
            draw_background(kit, rect, is_running=number == running, is_marked=number == marked)
            number_cell = cut_left(rect, layout.gutter).move(-space.MEDIUM, 0)
            kit.text(str(number), number_cell, number_style, kit.theme.muted, RIGHT)
            if caret_in_line := self._draw_line(kit, rect, line, start, layout.style):
                caret = caret_in_line
            start += len(line) + 1
        return caret

    def _follow_the_caret(self, kit: Kit, line: str, width: float, style: TextStyle) -> None:
        """Scroll the caret into view, but only if the cursor or the text has changed."""
        current = (self.text.cursor, self.text.value)
        if current == self._cursor_and_text_at_last_scroll:
            return
        self._cursor_and_text_at_last_scroll = current
        self._request_vertical_scroll()
        column = self.text.column
        before_caret = line[max(0, column - MOST_COLUMNS) : column]
        # Measure leftwards from the caret, to count the characters that fit before it.
        distances_from_caret = _character_edges(kit, before_caret[::-1], style)
        columns_that_fit = bisect_left(distances_from_caret, width - style.size) - 1
        if column <= columns_that_fit:
            self._first_column = 0
        else:
            # Scroll left if the caret is near the left edge, or right if it is past the right edge.
            latest_first_column = column - COLUMNS_BESIDE_THE_CARET
            earliest_first_column = column - columns_that_fit
            first_column = min(self._first_column, latest_first_column)
            self._first_column = max(first_column, earliest_first_column)

    def _draw_line(
        self, kit: Kit, rect: FRect, line: str, start: int, style: TextStyle
    ) -> FRect | None:
        """Draw the line that begins at index `start`. Return the caret, if it is in this line."""
        caret_column = self.text.cursor - start
        has_caret = kit.controls.focus == ID and 0 <= caret_column <= len(line)
        composing = self.composing if has_caret else ""
        if composing:
            line = line[:caret_column] + composing + line[caret_column:]
        scrolled_line = line[self._first_column : self._first_column + MOST_COLUMNS]
        edges = [edge for edge in _character_edges(kit, scrolled_line, style) if edge <= rect.w]
        visible = _VisibleLine(rect, self._first_column, edges)

        _draw_boxes_behind_text(kit, line, visible)
        if not composing:
            self._draw_selection(kit, line, start, visible)
        for begin, end, ink in _colour_runs(line, self.language, visible.columns):
            cell = visible.box_around(begin, end)
            cell.w += 2  # Without this margin, rounding could make the text shrink.
            kit.text(_as_shown(line[begin:end]), cell, style, getattr(kit.theme, ink), LEFT)
        if not has_caret:
            return None
        # The unfinished text is underlined, and the caret follows it. Usually there is none.
        composed = visible.box_around(caret_column, caret_column + len(composing))
        kit.box(FRect(composed.x, composed.bottom, composed.w, CARET_WIDTH), kit.theme.accent)
        kit.box(FRect(composed.right - 1, composed.y, CARET_WIDTH, composed.h), kit.theme.accent)
        return FRect(composed.x, rect.y, CARET_WIDTH, rect.h)

    def _draw_selection(self, kit: Kit, line: str, start: int, visible: _VisibleLine) -> None:
        """Tint the selected part of the line that begins at index `start`."""
        selection = self.text.selection
        begin, end = selection.start - start, selection.stop - start
        touches_this_line = begin <= len(line) and end > 0
        if selection and touches_this_line:
            box = visible.box_around(begin, end).inflate(0, 2 * BOX_MARGIN)
            if end > len(line):  # The line break is selected too.
                box.w += space.SMALL
            kit.box(box, mix(kit.theme.listing, kit.theme.accent, SELECTION_TINT))


def _draw_boxes_behind_text(kit: Kit, line: str, visible: _VisibleLine) -> None:
    """Give each peg's name a coloured box, and each invisible character a red one."""
    # The search goes one character past the view, so that "sources" is not taken for "source".
    for name in _PEG_NAMES.finditer(line, 0, visible.columns.stop + 1):
        box = visible.box_around(name.start(), name.end())
        kit.box(box, tile_colour(kit, name.group()), space.TINY + 1)
    for column in visible.columns:
        if _is_invisible(line[column]):
            box = visible.box_around(column, column + 1)
            kit.box(box, kit.theme.bad_soft, space.TINY)
            kit.outline(box, kit.theme.bad, space.TINY, width=1.5)


def _draw_pause_icons(
    kit: Kit, layout: _EditorLayout, line_numbers: Collection[int], page_rows: int
) -> None:
    for offset in range(page_rows):
        if layout.top_row + offset + 1 in line_numbers:
            x = layout.body.x + PAUSE_ICON_SIZE / 2
            y = layout.body.y + (offset + 0.5) * layout.line_height
            kit.icon("pause", (x, y), PAUSE_ICON_SIZE, kit.theme.accent)


def _is_invisible(letter: str) -> bool:
    """Return whether a character cannot be seen. A plain space and a tab do not count."""
    return letter == _BLANK_BRAILLE or not (letter.isprintable() or letter == "\t")


def _as_shown(code: str) -> str:
    marked = "".join(_INVISIBLE_MARK if _is_invisible(letter) else letter for letter in code)
    return marked.replace("\t", _TAB)


def _character_edges(kit: Kit, line: str, style: TextStyle) -> list[float]:
    """Return where each character begins, and where the last one ends."""
    slack = kit.width("", style)  # `kit.width` adds this much to every text.
    widths = {letter: kit.width(_as_shown(letter), style) - slack for letter in set(line)}
    return list(accumulate((widths[letter] for letter in line), initial=0.0))


def _colour_runs(line: str, language: str, columns: range) -> list[tuple[int, int, str]]:
    """Split the columns into runs of one colour. Return each run's start, end and colour name."""
    names = _colour_names(line[:MOST_COLOURED], language)

    def colour_at(column: int) -> str:
        return names[column] if column < len(names) else "ink"

    runs = []
    for name, group in groupby(columns, colour_at):
        run = list(group)
        runs.append((run[0], run[-1] + 1, name))
    return runs


@lru_cache(maxsize=512)
def _colour_names(line: str, language: str) -> list[str]:
    """Return the name of each character's colour in the theme.

    Each line is coloured separately, so that typing recolours only one line.
    """
    spans = coloured(printable(line, len(line)), language)[0]
    return [span.ink for span in spans for _character in span.text]
