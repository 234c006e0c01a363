"""Draws one line of the code editor.

From back to front, a line has coloured boxes behind some words, the tint of the selection, the
code in its syntax colours, and the cursor. Columns count from 0 at the start of the line.
"""

import re
from functools import lru_cache
from itertools import groupby

from pygame import FRect

from hanoi.core.message import printable
from hanoi.ui.screens.parts.editor_characters import as_shown, is_invisible
from hanoi.ui.screens.parts.editor_layout import EditorLayout
from hanoi.ui.screens.parts.listing import coloured
from hanoi.ui.screens.parts.tiles import tile_colour
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.styles import LEFT
from hanoi.ui.toolkit.drawing.theme import mix
from hanoi.ui.toolkit.widgets.kit import Kit

MOST_COLOURED = 500  # Only this many characters of a line get syntax colours.
CURSOR_WIDTH = 2
SELECTION_TINT = 0.3
BOX_MARGIN = 2  # A box around some characters leaves this much room above and below it.
_PEG_NAMES = re.compile(r"\b(?:source|spare|target)\b")


class EditorLine:
    def __init__(
        self, kit: Kit, rect: FRect, layout: EditorLayout, row: int, composing: str
    ) -> None:
        """Measure the line in this row of the text, which is to be drawn in `rect`.

        `composing` is an input method's unfinished text, which is shown at the cursor. It is
        usually empty.
        """
        self._kit = kit
        self._rect = rect
        self._layout = layout
        self._row = row
        self._composing = composing
        self._line = layout.lines[row]
        if composing:
            cursor = layout.text.column
            self._line = self._line[:cursor] + composing + self._line[cursor:]
        # `_edges` has the left edge of each visible column, and then the right edge of the last.
        self._edges = [x for x in layout.edges_in_view(kit, self._line) if x <= rect.w]
        first_column = layout.scroll.first_column
        self._visible_columns = range(first_column, first_column + len(self._edges) - 1)

    def draw(self, language: str) -> None:
        self._draw_boxes_behind_peg_names()
        self._draw_boxes_behind_invisible_characters()
        if not self._composing:
            self._draw_selection()
        self._draw_code(language)

    def draw_cursor(self) -> FRect:
        """Underline any unfinished text, and draw the cursor after it.

        Return the place at which an input method should show its suggestions.
        """
        kit = self._kit
        column = self._layout.text.column
        box = self._box_around(column, column + len(self._composing))
        kit.box(FRect(box.x, box.bottom, box.w, CURSOR_WIDTH), kit.theme.accent)
        kit.box(FRect(box.right - 1, box.y, CURSOR_WIDTH, box.h), kit.theme.accent)
        return FRect(box.x, self._rect.y, CURSOR_WIDTH, self._rect.h)

    def _draw_boxes_behind_peg_names(self) -> None:
        # The search goes one character past the view, so that "sources" is not taken for "source".
        for name in _PEG_NAMES.finditer(self._line, 0, self._visible_columns.stop + 1):
            box = self._box_around(name.start(), name.end())
            self._kit.box(box, tile_colour(self._kit, name.group()), space.TINY + 1)

    def _draw_boxes_behind_invisible_characters(self) -> None:
        kit = self._kit
        for column in self._visible_columns:
            if is_invisible(self._line[column]):
                box = self._box_around(column, column + 1)
                kit.box(box, kit.theme.bad_soft, space.TINY)
                kit.outline(box, kit.theme.bad, space.TINY, width=1.5)

    def _draw_selection(self) -> None:
        text = self._layout.text
        if not text.selection:
            return
        # The selection's ends are indexes in the whole text. These are columns of this line.
        line_start = text.index_at(self._row, 0)
        begin = text.selection.start - line_start
        end = text.selection.stop - line_start
        touches_this_line = begin <= len(self._line) and end > 0
        if touches_this_line:
            box = self._box_around(begin, end).inflate(0, 2 * BOX_MARGIN)
            if end > len(self._line):  # The line break is selected too.
                box.w += space.SMALL
            theme = self._kit.theme
            self._kit.box(box, mix(theme.listing, theme.accent, SELECTION_TINT))

    def _draw_code(self, language: str) -> None:
        """Draw each stretch of characters that have the same colour."""
        kit = self._kit
        colour_names = _colour_names(self._line[:MOST_COLOURED], language)

        def colour_name_at(column: int) -> str:
            return colour_names[column] if column < len(colour_names) else "ink"

        for colour_name, group in groupby(self._visible_columns, colour_name_at):
            columns = list(group)
            begin, end = columns[0], columns[-1] + 1
            cell = self._box_around(begin, end)
            cell.w += 2  # Without this margin, rounding could make the text shrink.
            colour = getattr(kit.theme, colour_name)
            kit.text(as_shown(self._line[begin:end]), cell, self._layout.style, colour, LEFT)

    def _box_around(self, begin: int, end: int) -> FRect:
        """Return the rectangle around the visible characters between two columns."""
        left, right = self._left_edge_of(begin), self._left_edge_of(end)
        rect = self._rect
        return FRect(rect.x + left, rect.y + BOX_MARGIN, right - left, rect.h - 2 * BOX_MARGIN)

    def _left_edge_of(self, column: int) -> float:
        """Return a column's left edge, or the nearest visible edge if it is out of view."""
        index = column - self._visible_columns.start
        return self._edges[max(0, min(index, len(self._edges) - 1))]


@lru_cache(maxsize=512)
def _colour_names(line: str, language: str) -> list[str]:
    """Return the name of each character's colour in the theme.

    Each line is coloured separately, so that typing recolours only one line.
    """
    spans, *_ = coloured(printable(line, limit=len(line)), language)
    return [span.ink for span in spans for _character in span.text]
