"""Keeps the scroll position of a list, and draws its scroll bar.

The selected row is kept in view. The user may scroll away from it, and the list then stays where
they put it until another row is selected.
"""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.slider import clamped_fraction

ROWS_AROUND_SELECTION = 2  # This many rows are kept visible above and below the selected row.
BAR_WIDTH = 14
THUMB_WIDTH = 6
SHORTEST_THUMB = 32


@dataclass
class ScrollPosition:
    """The scroll position of a list, which its screen keeps from one frame to the next."""

    top: int = 0  # This is the index of the first visible row.
    # If the user has scrolled by hand, this is the row that was selected at that time.
    selection_left_behind: int | None = None

    def first_visible_row(self, selected: int, visible_rows: int, count: int) -> int:
        """Return the value that `top` should have for this selection."""
        has_scrolled_away = selected == self.selection_left_behind
        top = self.top if has_scrolled_away else top_row_showing(selected, self.top, visible_rows)
        return max(0, min(top, count - visible_rows))

    def follow(self, selected: int, visible_rows: int, count: int) -> None:
        """Scroll to the selected row, unless the user has scrolled away since it was selected."""
        self.top = self.first_visible_row(selected, visible_rows, count)
        if selected != self.selection_left_behind:  # The selection has moved on since then.
            self.selection_left_behind = None


def top_row_showing(row: int, top: int, visible_rows: int) -> int:
    """Return the top row nearest to `top` at which `row` and its neighbours are in view."""
    # A short list has a smaller margin, so that there is room for one on both sides.
    margin = min(ROWS_AROUND_SELECTION, visible_rows // 3)
    top = min(top, row - margin)  # Scroll up if the row is too high.
    return max(top, row + margin + 1 - visible_rows)  # Scroll down if it is too low.


def scrollbar(
    kit: Kit,
    id: str,
    rect: FRect,
    top: int,
    visible_rows: int,
    count: int,
    scroll_to: Callable[[int], None],
) -> None:
    """Draw a vertical scroll bar. Dragging it calls `scroll_to` with the new first row."""
    thumb_length = max(SHORTEST_THUMB, rect.h * (visible_rows / count))
    travel = rect.h - thumb_length
    max_top = count - visible_rows
    thumb_y = rect.y + travel * (top / max_top)
    thumb = FRect(rect.right - THUMB_WIDTH, thumb_y, THUMB_WIDTH, thumb_length)
    kit.box(thumb, kit.with_hover_tint(id, kit.theme.faint), THUMB_WIDTH / 2)

    def drag(point: Point) -> None:
        fraction = clamped_fraction(point[1] - rect.y - thumb_length / 2, travel)
        scroll_to(round(fraction * max_top))

    kit.add(Control(id, Role.SLIDER, tr("Scroll bar"), rect, drag=drag, focusable=False))
