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
from hanoi.ui.toolkit.drawing.layout import inset, pop_right
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scrolling import BAR_WIDTH, ScrollPosition, scrollbar

ROWS_PER_NOTCH = 3  # One notch of the mouse wheel scrolls this many rows.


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

    `selected` is the index of the selected row, or -1 for none. A click or an arrow key calls
    `select` with the index of a row. A click or Enter also calls `open_row`. Without `select`, the
    rows cannot be clicked, and the arrow keys only scroll.

    `label_of` gives a row's text for a screen reader. Without it, the label is whatever text the
    caller draws in the row. So draw each row inside the loop, and run the loop to its end.

    With `highlights_rows`, the selected row and the row under the pointer are highlighted.
    """
    visible_rows = max(1, int(rect.h // row_height))
    can_scroll = count > visible_rows
    scroll.follow(selected, visible_rows, count)
    top = scroll.top
    handler = _ListInput(scroll, count, visible_rows, selected, select, open_row)

    if select is not None or can_scroll:
        on_enter = partial(handler.press_row, max(0, selected)) if open_row and count else None
        kit.add(
            Control(
                id,
                Role.LIST,
                label,
                rect.copy(),
                on_enter,
                on_key=handler.handle_key,
                wheel=handler.turn_wheel,
                scroll_by=handler.scroll_by,
            )
        )
    body = rect.copy()
    if can_scroll:
        bar = pop_right(body, BAR_WIDTH)
        scrollbar(kit, f"{id}:bar", bar, top, visible_rows, count, handler.scroll_to)

    # A screen reader says which row is selected while the list has the focus. If rows can be
    # opened, it always does, because the screen may then work the list without focusing it.
    announces_selection = kit.controls.focused_id == id or open_row is not None
    for index in range(top, min(top + visible_rows, count)):
        row = FRect(body.x, body.y + (index - top) * row_height, body.w, row_height)
        if select is None:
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
        # The caller has drawn the row by now, so `kit.words_in` can find its text.
        words = label_of(index) if label_of else kit.words_in(row)
        control.label = words or tr("{list}, row {n}", list=label, n=index + 1)


@dataclass
class _ListInput:
    """Handles the clicks, the keys and the mouse wheel for one list, as it is now laid out."""

    scroll: ScrollPosition
    count: int
    visible_rows: int
    selected: int
    select: Callable[[int], object] | None
    open_row: Callable[[int], object] | None

    def scroll_to(self, top: int) -> None:
        """Make `top` the first visible row, even if that takes the selection out of view."""
        self.scroll.top = max(0, min(top, self.count - self.visible_rows))
        self.scroll.selection_left_behind = self.selected

    def scroll_by(self, rows: int) -> None:
        self.scroll_to(self.scroll.top + rows)

    def turn_wheel(self, notches: int) -> None:
        self.scroll_by(-notches * ROWS_PER_NOTCH)

    def press_row(self, index: int) -> None:
        if self.select:
            self.select(index)
        if self.open_row:
            self.open_row(index)

    def handle_key(self, key: str) -> bool:
        """Move the selection or scroll, and return whether the key was used."""
        page = self.visible_rows
        steps = {"up": -1, "down": 1, "page up": -page, "page down": page}
        if self.select and self.count and key in steps:
            self.select(max(0, min(self.selected + steps[key], self.count - 1)))
            return True
        if key in ("up", "down"):
            self.scroll_by(steps[key])
            return True
        return False


def _highlight_row(kit: Kit, row: Control) -> None:
    if row.is_chosen:
        kit.box(inset(row.rect, 0, 1), kit.theme.accent_soft, space.INNER_RADIUS)
    elif kit.controls.hover == row.id:
        kit.box(inset(row.rect, 0, 1), kit.theme.control, space.INNER_RADIUS)
