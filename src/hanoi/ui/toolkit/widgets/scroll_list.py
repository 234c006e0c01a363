"""A list that scrolls. Only the rows in view are drawn, so it can have any number."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import Point, cut_right, inset
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.slider import share_of

ROWS_PER_NOTCH = 3
ROWS_BEYOND_SELECTED = 2
BAR_WIDTH, THUMB_WIDTH, SHORTEST_THUMB = 14, 6, 32


@dataclass
class Scroll:
    """Where the user last left a list."""

    top: int = 0
    selected_then: int | None = None  # When another row is selected, the list moves to show it.

    def top_for(self, selected: int, shown: int, count: int) -> int:
        """The first of the `shown` rows in view."""
        top = self.top
        if selected != self.selected_then:
            margin = min(ROWS_BEYOND_SELECTED, shown // 3)
            top = max(min(top, selected - margin), selected + margin + 1 - shown)
        return max(0, min(top, count - shown))


def scroll_list(
    kit: Kit,
    id: str,
    label: str,
    rect: FRect,
    scroll: Scroll,
    *,
    count: int,
    row_height: float,
    selected: int,
    select: Callable[[int], object] | None = None,
    open_row: Callable[[int], object] | None = None,
    label_of: Callable[[int], str] | None = None,
    lights_rows: bool = True,
) -> Iterator[tuple[int, FRect]]:
    """Yields the index and the rectangle of each row in view, for the caller to fill.

    Without `select`, the selected row is only kept in view, and the arrow keys scroll. A click or
    Enter goes on to `open_row`.
    """
    shown = max(1, int(rect.h // row_height))
    top, last_top = scroll.top_for(selected, shown, count), max(0, count - shown)

    def scroll_to(row: int) -> None:
        scroll.top, scroll.selected_then = max(0, min(row, last_top)), selected

    def choose(index: int) -> None:
        scroll_to(top)
        scroll.top, scroll.selected_then = scroll.top_for(index, shown, count), index
        if select:
            select(index)

    def press(index: int) -> None:
        choose(index)
        if open_row:
            open_row(index)

    def wheel(notches: int) -> None:
        scroll_to(top - notches * ROWS_PER_NOTCH)

    def key(chord: str) -> bool:
        steps = {"up": -1, "down": 1, "page up": -shown, "page down": shown}
        if select and chord in steps:
            choose(max(0, min(selected + steps[chord], count - 1)))
        elif chord in ("up", "down"):
            scroll_to(top + steps[chord])
        else:
            return False
        return True

    if select or last_top:
        enter = partial(press, max(0, selected)) if open_row else None
        kit.add(Control(id, Role.LIST, label, rect.copy(), enter, key=key, wheel=wheel))
    body, is_in_use = rect.copy(), kit.controls.focus == id or open_row is not None
    if last_top:
        scrollbar(kit, f"{id}:bar", cut_right(body, BAR_WIDTH), top, shown, count, scroll_to)
    for index in range(top, min(top + shown, count)):
        row = FRect(body.x, body.y + (index - top) * row_height, body.w, row_height)
        if not select:
            yield index, row
            continue
        row_id = f"{id}:{index}"
        if lights_rows and index == selected:
            kit.box(inset(row, 0, 1), kit.theme.accent_soft, space.INNER_RADIUS)
        elif lights_rows and kit.controls.hover == row_id:
            kit.box(inset(row, 0, 1), kit.theme.control, space.INNER_RADIUS)
        control = Control(row_id, Role.ROW, "", row, partial(press, index), focusable=False)
        control.is_chosen, control.is_news = index == selected, index == selected and is_in_use
        kit.add(control)  # Before what the caller puts in the row, which must take its own clicks.
        yield index, row.copy()
        words = label_of(index) if label_of else kit.words_in(row)
        control.label = words or tr("{list}, row {n}", list=label, n=index + 1)


def scrollbar(
    kit: Kit,
    id: str,
    rect: FRect,
    top: int,
    shown: int,
    count: int,
    scroll_to: Callable[[int], None],
) -> None:
    length = max(SHORTEST_THUMB, rect.h * (shown / count))
    travel, last_top = rect.h - length, count - shown
    thumb = FRect(rect.right - THUMB_WIDTH, rect.y + travel * (top / last_top), THUMB_WIDTH, length)
    kit.box(thumb, kit.tinted(id, kit.theme.peg), THUMB_WIDTH / 2)

    def drag(point: Point) -> None:
        scroll_to(round(share_of(point[1] - rect.y - length / 2, travel) * last_top))

    kit.add(Control(id, Role.SLIDER, tr("Scroll bar"), rect, drag=drag, focusable=False))
