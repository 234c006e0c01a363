"""Works out which part of the code editor's text is in view, and where each line is drawn.

`Editor` makes a new `EditorLayout` for each frame, and keeps one `EditorScroll` between frames.
The text scrolls to the cursor only after a change, such as a key press. At other times, the mouse
wheel is free to scroll away from the cursor. Rows and columns count from 0.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect

from hanoi.editing.text import Text
from hanoi.ui.screens.parts.editor_characters import character_edges
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import Point, inset
from hanoi.ui.toolkit.drawing.styles import CODE
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import ROWS_PER_NOTCH
from hanoi.ui.toolkit.widgets.scrolling import BAR_WIDTH, top_row_showing

LARGEST_TEXT_SIZE = 22
SMALLEST_TEXT_SIZE = 14
# These two are multiples of the text size.
LETTER_WIDTH = 0.6
LINE_HEIGHT = 1.55
MOST_COLUMNS = 200  # No more columns than this are ever in view, so no more are measured.
COLUMNS_BEFORE_CURSOR = 4  # This many columns to the left of the cursor are kept in view.
PAUSE_ICON_SIZE = 14


@dataclass
class EditorScroll:
    """Says how far the text has been scrolled."""

    top_row: int = 0
    first_column: int = 0
    page_rows: int = 1  # This many rows fit in the editor.
    # `scroll_to_show` compares these two with the present state, to notice what has changed.
    last_cursor: object = None
    last_surroundings: object = None

    def go_to(self, top_row: int) -> None:
        self.top_row = top_row

    def turn_wheel(self, notches: int) -> None:
        self.top_row -= notches * ROWS_PER_NOTCH


class EditorLayout:
    """Holds the measurements of the editor for one frame."""

    def __init__(
        self, kit: Kit, area: FRect, text: Text, columns: int, scroll: EditorScroll
    ) -> None:
        """Choose a text size at which about `columns` letters fit across `area`."""
        self.text = text
        self.scroll = scroll
        self.lines = text.value.split("\n")
        fitting_size = area.w / columns / LETTER_WIDTH
        self.style = CODE.sized(min(max(fitting_size, SMALLEST_TEXT_SIZE), LARGEST_TEXT_SIZE))
        self.line_height = self.style.size * LINE_HEIGHT
        self.body = inset(area, space.TINY, space.SMALL)
        # The gutter, at the left, has room for a line number of at least two digits and an icon.
        widest_number = str(max(len(self.lines), 10))
        self.gutter_width = kit.width(widest_number, self.style) + PAUSE_ICON_SIZE + space.SMALL

    def scroll_to_show(self, kit: Kit, highlighted_row: int | None) -> None:
        """Scroll to a row that has just been highlighted, or else follow the cursor as it moves.

        This changes `self.scroll`, so call it before `visible_rows`.
        """
        scroll = self.scroll
        scroll.page_rows = max(1, int(self.body.h // self.line_height))
        cursor = self.text.value, self.text.cursor
        surroundings = highlighted_row, scroll.page_rows, self.body.w
        have_surroundings_changed = surroundings != scroll.last_surroundings
        if have_surroundings_changed or cursor != scroll.last_cursor:
            scroll.last_cursor, scroll.last_surroundings = cursor, surroundings
            wanted_row = self.text.row
            if highlighted_row is not None and have_surroundings_changed:
                wanted_row = highlighted_row
            scroll.first_column = self._first_column_showing_cursor(kit)
            scroll.top_row = top_row_showing(wanted_row, scroll.top_row, scroll.page_rows)
        scroll.top_row = max(0, min(scroll.top_row, len(self.lines) - scroll.page_rows))

    def _first_column_showing_cursor(self, kit: Kit) -> int:
        """Return how many columns to hide at the left: 0 if possible, or else about as before."""
        fewest_to_hide = self.text.column - self._columns_that_fit_before_cursor(kit)
        most_to_hide = self.text.column - COLUMNS_BEFORE_CURSOR
        if fewest_to_hide <= 0:
            return 0
        return max(fewest_to_hide, min(self.scroll.first_column, most_to_hide))

    def _columns_that_fit_before_cursor(self, kit: Kit) -> int:
        """Return how many characters are in view before the cursor, if it is at the right edge."""
        column = self.text.column
        before_cursor = self.lines[self.text.row][max(0, column - MOST_COLUMNS) : column]
        edges = character_edges(kit, before_cursor, self.style)
        cursor_x = edges[-1]
        room = self.body.w - self.gutter_width - BAR_WIDTH - self.style.size
        return sum(cursor_x - left_edge < room for left_edge in edges[:-1])

    def visible_rows(self) -> Iterator[tuple[int, FRect]]:
        """Yield each row that is in view, and its rectangle, which includes the gutter."""
        top_row = self.scroll.top_row
        for row in range(top_row, min(top_row + self.scroll.page_rows, len(self.lines))):
            y = self.body.y + (row - top_row) * self.line_height
            yield row, FRect(self.body.x, y, self.body.w - BAR_WIDTH, self.line_height)

    def edges_in_view(self, kit: Kit, line: str) -> list[float]:
        """Return the x of each character's edge, counted from the first column that is in view."""
        first = self.scroll.first_column
        return character_edges(kit, line[first : first + MOST_COLUMNS], self.style)

    def index_at(self, kit: Kit, point: Point) -> int:
        """Return the index in the text that is nearest to the mouse pointer."""
        x = point[0] - self.body.x - self.gutter_width
        y = point[1] - self.body.y
        row = self.scroll.top_row + int(y // self.line_height)
        row = max(0, min(row, len(self.lines) - 1))
        edges = self.edges_in_view(kit, self.lines[row])
        middles = [(left + right) / 2 for left, right in pairwise(edges)]
        column = self.scroll.first_column + bisect_left(middles, x)
        if x < 0:  # In the gutter, take a column just out of view, so that a drag scrolls left.
            column -= 1
        return self.text.index_at(row, max(0, column))
