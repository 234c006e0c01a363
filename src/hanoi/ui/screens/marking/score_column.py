"""Provides a column of score fields, as the lists of groups, checks and students each have."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from hanoi.ui.screens.marking.score_field import SCORE_HEIGHT, SCORE_WIDTH, ScoreField
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, cut_right

Key = TypeVar("Key")
STEP_OF_KEY = {"up": -1, "down": 1}


class ScoreColumn(Generic[Key]):
    """Keeps a field for each row of a list, and moves the focus from one field to the next."""

    def __init__(
        self, navigator: Navigator, name: str, set_score: Callable[[Key, int | None], None]
    ) -> None:
        self._navigator = navigator
        self._name = name
        self._set_score = set_score
        self._fields: dict[Key, ScoreField] = {}

    @property
    def has_focus(self) -> bool:
        return self._navigator.controls.focus.startswith(f"{self._name}:")

    def id_of(self, key: Key) -> str:
        return f"{self._name}:{key}"

    def field_of(self, key: Key) -> ScoreField:
        if key not in self._fields:
            self._fields[key] = ScoreField(self._navigator.banner, partial(self._set_score, key))
        return self._fields[key]

    def move_focus(self, list_id: str, keys: Sequence[Key], step: int) -> None:
        """Focus the field `step` rows further on, and scroll to it. `keys` are the list's rows."""
        controls = self._navigator.controls
        ids = [self.id_of(key) for key in keys]
        if controls.focus not in ids:
            return
        row = ids.index(controls.focus)
        if not 0 <= row + step < len(ids):
            return
        controls.focus = ids[row + step]
        # A field that is scrolled out of view has no control, so turn the list's wheel to reach it.
        is_out_of_view = not controls.focused
        scrolling_list = controls.find(list_id)
        if is_out_of_view and scrolling_list and scrolling_list.wheel:
            scrolling_list.wheel(-step)


def split_off_score(row: FRect) -> tuple[FRect, FRect]:
    """Return the left part of a row, and the rectangle for a score field at the row's right end."""
    left_part = row.copy()
    cell = cut_right(left_part, SCORE_WIDTH, space.SMALL)
    return left_part, around(cell.center, SCORE_WIDTH, SCORE_HEIGHT)
