"""Draws a list that scrolls. Only the visible rows are drawn, so the list can be of any length.

`scroll_list` handles the scroll bar, the wheel and the keys, and the caller draws the rows:

    for index, row in scroll_list(kit, "names", "Names", rect, scroll, count=len(names), ...):
        kit.text(names[index], row, BODY, kit.theme.ink)
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import Point, inset, pop_right
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.slider import clamped_fraction

ROWS_PER_NOTCH = 3  # One notch of the mouse wheel scrolls this many rows.
ROWS_AROUND_SELECTION = 2  # This many rows are kept visible above and below the selected row.
BAR_WIDTH = 14
THUMB_WIDTH = 6
SHORTEST_THUMB = 32


@dataclass
class ScrollPosition:
    """The scroll position of a list, which its screen keeps from one frame to the next."""

    top: int = 0  # This is the index of the first visible row after the user's last input.
    last_selected: int | None = None  # This row was selected when `top` was last set.

    def first_visible_row(self, selected: int, visible_rows: int, count: int) -> int:
        """Return the first row to show. If the selection has changed, it is brought into view."""
        top = self.top
        if selected != self.last_selected:
            top = top_row_showing(selected, top, visible_rows)
        return max(0, min(top, count - visible_rows))


def top_row_showing(row: int, top: int, visible_rows: int) -> int:
    """Return the top row nearest to `top` at which `row` and its neighbours are in view."""
    # A short list has a smaller margin, so that there is room for one on both sides.
    margin = min(ROWS_AROUND_SELECTION, visible_rows // 3)
    top = min(top, row - margin)  # Scroll up if the row is too high.
    return max(top, row + margin + 1 - visible_rows)  # Scroll down if it is too low.


class _ListInput:
    """Handles the clicks, the keys and the mouse wheel for one list, as it is now laid out."""

    def __init__(
        self,
        scroll: ScrollPosition,
        count: int,
        visible_rows: int,
        selected: int,
        on_select: Callable[[int], object] | None,
        on_open: Callable[[int], object] | None,
    ) -> None:
        self._scroll = scroll
        self._count = count
        self._visible_rows = visible_rows
        self._selected = selected
        self._on_select = on_select
        self._on_open = on_open
        self.first_drawn_row = scroll.first_visible_row(selected, visible_rows, count)

    def scroll_to(self, top: int) -> None:
        """Make `top` the first visible row, even if that takes the selection out of view."""
        self._scroll.top = max(0, min(top, self._count - self._visible_rows))
        # The selection now counts as unchanged, so the next frame does not scroll back to it.
        self._scroll.last_selected = self._selected

    def press_row(self, index: int) -> None:
        self._select_row(index)
        if self._on_open:
            self._on_open(index)

    def scroll_by(self, rows: int) -> None:
        self.scroll_to(self.first_drawn_row + rows)

    def turn_wheel(self, notches: int) -> None:
        self.scroll_by(-notches * ROWS_PER_NOTCH)

    def handle_key(self, key: str) -> bool:
        """Move the selection or scroll, and return whether the key was used."""
        page = self._visible_rows
        steps = {"up": -1, "down": 1, "page up": -page, "page down": page}
        if self._on_select and key in steps:
            self._select_row(max(0, min(self._selected + steps[key], self._count - 1)))
            return True
        if key in ("up", "down"):
            self.scroll_to(self.first_drawn_row + steps[key])
            return True
        return False

    def _select_row(self, index: int) -> None:
        """Select a row, and scroll as little as is needed to bring it into view."""
        top = self.first_drawn_row
        if index != self._selected:
            top = top_row_showing(index, top, self._visible_rows)
        self.scroll_to(top)
        self._scroll.last_selected = index
        if self._on_select:
            self._on_select(index)


def scroll_list(
    kit: Kit,
    id: str,
    label: str,
    rect: FRect,
    scroll: ScrollPosition,
    *,
    count: int,
    row_height: float,
    selected: int,
    select: Callable[[int], object] | None = None,
    open_row: Callable[[int], object] | None = None,
    label_of: Callable[[int], str] | None = None,
    highlights_rows: bool = True,
) -> Iterator[tuple[int, FRect]]:
    """Lay out a list, and yield the index and rectangle of each visible row for the caller to draw.

    A click or an arrow key calls `select` with the index of a row. A click or Enter also calls
    `open_row`. Without `select`, the rows cannot be clicked, and the arrow keys only scroll.
    Whenever `selected` changes, the list scrolls to that row. It may be -1 for no row.

    `label_of` gives a row's text for a screen reader. If `highlights_rows` is true, the selected
    row and the row under the pointer are highlighted.

    The caller must draw each row inside its loop, and must run the loop to its end. A clickable row
    gets its screen reader label only after the caller has drawn the row.
    """
    visible_rows = max(1, int(rect.h // row_height))
    can_scroll = count > visible_rows
    handler = _ListInput(scroll, count, visible_rows, selected, select, open_row)
    first_row = handler.first_drawn_row

    if select or can_scroll:
        on_enter = partial(handler.press_row, max(0, selected)) if open_row else None
        kit.add(
            Control(
                id,
                Role.LIST,
                label,
                rect.copy(),
                on_enter,
                key=handler.handle_key,
                wheel=handler.turn_wheel,
                scroll_by=handler.scroll_by,
            )
        )
    body = rect.copy()
    if can_scroll:
        bar = pop_right(body, BAR_WIDTH)
        scrollbar(kit, f"{id}:bar", bar, first_row, visible_rows, count, handler.scroll_to)

    # A screen reader announces the selected row while the list has the keyboard focus. If the
    # rows can be opened, it announces the selected row wherever the focus is.
    has_focus = kit.controls.focused_id == id
    rows_can_be_opened = open_row is not None
    announces_selection = has_focus or rows_can_be_opened
    for index in range(first_row, min(first_row + visible_rows, count)):
        row = FRect(body.x, body.y + (index - first_row) * row_height, body.w, row_height)
        if not select:
            yield index, row
            continue
        press = partial(handler.press_row, index)
        control = Control(
            f"{id}:{index}", Role.ROW, label="", rect=row, press=press, focusable=False
        )
        control.is_chosen = index == selected
        control.announces_changes = index == selected and announces_selection
        if highlights_rows:
            _highlight_row(kit, control)
        # The row is added first, so that a button which the caller puts in it lies on top.
        kit.add(control)
        yield index, row.copy()
        # This runs after the body of the caller's loop has drawn the row. Only now can
        # `kit.words_in` find the row's text, which becomes the label of the control added above.
        words = label_of(index) if label_of else kit.words_in(row)
        control.label = words or tr("{list}, row {n}", list=label, n=index + 1)


def _highlight_row(kit: Kit, row: Control) -> None:
    if row.is_chosen:
        kit.box(inset(row.rect, 0, 1), kit.theme.accent_soft, space.INNER_RADIUS)
    elif kit.controls.hover == row.id:
        kit.box(inset(row.rect, 0, 1), kit.theme.control, space.INNER_RADIUS)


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
