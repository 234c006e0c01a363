"""Provides a column of score fields, for the lists of groups, of checks and of students."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from hanoi.ui.screens.marking.score_field import SCORE_HEIGHT, SCORE_WIDTH, ScoreField
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_right
from hanoi.ui.toolkit.drawing.styles import LEFT, TAG
from hanoi.ui.toolkit.widgets.controls import Command
from hanoi.ui.toolkit.widgets.kit import Kit

Item = TypeVar("Item")  # This is what a row stands for: a group, a check or a student's index.
HEADING_HEIGHT = 24
ROWS_PER_SCROLL = 3  # The list scrolls this far when the focus leaves the visible rows.


class ScoreColumn(Generic[Item]):
    """Keeps a field for each row of a list, and moves the focus from one field to the next."""

    def __init__(
        self, navigator: Navigator, name: str, set_score: Callable[[Item, int | None], None]
    ) -> None:
        self._navigator = navigator
        self._name = name
        self._set_score = set_score
        self._fields: dict[Item, ScoreField] = {}

    @property
    def has_focus(self) -> bool:
        return self._navigator.controls.focused_id.startswith(f"{self._name}:")

    def draw(
        self,
        kit: Kit,
        item: Item,
        cell: FRect,
        label: str,
        *,
        score: int | None,
        default: int | None,
        submit: Command,
    ) -> None:
        """Draw the field of one row. It shows `default` while it is empty. Enter calls `submit`."""
        if item not in self._fields:
            self._fields[item] = ScoreField(self._navigator.banner, partial(self._set_score, item))
        id = f"{self._name}:{item}"
        self._fields[item].draw(kit, id, cell, label, score=score, default=default, submit=submit)

    def use_key(self, chord: str, list_id: str, items: Sequence[Item]) -> bool:
        """Let Up and Down go from one field to the next. Return whether the key was used."""
        if not (self.has_focus and chord in ("up", "down")):
            return False
        self.move_focus(list_id, items, step=1 if chord == "down" else -1)
        return True

    def move_focus(self, list_id: str, items: Sequence[Item], step: int) -> None:
        """Focus the field `step` rows further on, and scroll to it. `items` are in row order."""
        controls = self._navigator.controls
        ids = [f"{self._name}:{item}" for item in items]
        if controls.focused_id not in ids:
            return
        row = ids.index(controls.focused_id)
        if not 0 <= row + step < len(ids):
            return
        controls.focused_id = ids[row + step]
        is_out_of_view = controls.focused is None  # Only the visible rows have controls.
        scrolling_list = controls.find(list_id)
        if is_out_of_view and scrolling_list and scrolling_list.scroll_by:
            scrolling_list.scroll_by(step * ROWS_PER_SCROLL)


def split_off_score(row: FRect) -> tuple[FRect, FRect]:
    """Return the left part of a row, and the rectangle for a score field at the row's right end."""
    left_part = row.copy()
    cell = pop_right(left_part, SCORE_WIDTH, space.SMALL)
    return left_part, around(cell.center, SCORE_WIDTH, SCORE_HEIGHT)


def draw_headings(kit: Kit, row: FRect, left: str, right: str) -> None:
    """Draw the heading of a list's labels on the left, and that of its scores on the right."""
    left_part = row.copy()
    cell = pop_right(left_part, max(SCORE_WIDTH, kit.width(right, TAG)))
    kit.text(left, inset(left_part, space.SMALL), TAG, kit.theme.muted, LEFT)
    kit.text(right, cell, TAG, kit.theme.muted)
