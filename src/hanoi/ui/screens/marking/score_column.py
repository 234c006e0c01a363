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
from hanoi.ui.toolkit.widgets.kit import Kit

Item = TypeVar("Item")  # This is what a row stands for: a group, a check or a student's index.
HEADING_HEIGHT = 24
STEP_OF_KEY = {"up": -1, "down": 1}  # An arrow key moves the focus by this many rows.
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

    def id_of(self, item: Item) -> str:
        return f"{self._name}:{item}"

    def field_of(self, item: Item) -> ScoreField:
        if item not in self._fields:
            self._fields[item] = ScoreField(self._navigator.banner, partial(self._set_score, item))
        return self._fields[item]

    def move_focus(self, list_id: str, items: Sequence[Item], step: int) -> None:
        """Focus the field `step` rows further on, and scroll to it. `items` are in row order."""
        controls = self._navigator.controls
        ids = [self.id_of(item) for item in items]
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
    cell = pop_right(row, max(SCORE_WIDTH, kit.width(right, TAG)))
    kit.text(left, inset(row, space.SMALL), TAG, kit.theme.muted, LEFT)
    kit.text(right, cell, TAG, kit.theme.muted)
