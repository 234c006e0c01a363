"""Finds the rows of a gradebook that have a student's name.

Headers can be in any language, so they cannot tell us where the names are. We therefore try every
way of reading a name from a row. The cells "Lee" and "Ann", side by side, can be read as "lee",
"ann", "lee ann" and "ann lee". We ignore a reading whose values often repeat, such as a column of
teams. Of the others, the best is the one that matches the most students.

Case and punctuation do not count, so the cell "Lee, Ann" matches the students "Ann Lee", "ann_lee"
and "annlee".
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hanoi.marking.gradebook.book import Gradebook, is_text

_NAMES_PER_REPEAT = 5  # A class may repeat one name, and one more for every five students.


class _Reading(NamedTuple):
    """One way to read a name from every row."""

    columns: tuple[int, ...]
    names: list[str]  # There is one for each row.


class NameIndex:
    """Finds the rows that have the names of a class. Row 0 is the first row with a student."""

    def __init__(self, book: Gradebook, student_names: Iterable[str]) -> None:
        self.may_have_names = False  # This is True if some text rarely repeats, as names do.
        self.columns: tuple[int, ...] = ()  # These are the columns of the best reading.
        # These two map each student's name, as `_first_name_first` gives it, to its rows.
        self._rows_in_best_reading: dict[str, set[int]] = {}
        self._rows_in_any_reading: dict[str, set[int]] = defaultdict(set)

        wanted_names = {_first_name_first(name) for name in student_names}
        for reading in _readings_of(book):
            rows_by_name = _rows_by_name(reading, wanted_names)
            for name, rows in rows_by_name.items():
                self._rows_in_any_reading[name] |= rows
            if _can_be_names_of_people(reading.names):
                self.may_have_names = True
                finds_more_students = len(rows_by_name) > len(self._rows_in_best_reading)
                if finds_more_students:
                    self.columns = reading.columns
                    self._rows_in_best_reading = rows_by_name

    def rows_in_best_reading(self, name: str) -> set[int]:
        """Return the rows that have the name in the gradebook's own columns for names."""
        return self._rows_in_best_reading.get(_first_name_first(name), set())

    def rows_in_any_reading(self, name: str) -> set[int]:
        """Return the rows that have the name anywhere, such as in a column of partners."""
        return self._rows_in_any_reading.get(_first_name_first(name), set())


def _readings_of(book: Gradebook) -> Iterator[_Reading]:
    """Yield the readings of each column of text, alone and together with the one on its left."""
    left_texts: list[str] = []  # This is empty if the column on the left has no text.
    for column in range(len(book.column_names)):
        cells = book.cells_in(column)
        if not any(is_text(cell) for cell in cells):
            left_texts = []
            continue
        texts = [_plain_text(cell) for cell in cells]
        # The cell "Lee, Ann" is read first as "ann lee", and then as "lee ann".
        yield _Reading((column,), [_first_name_first(cell) for cell in cells])
        yield _Reading((column,), texts)
        if left_texts:
            both_columns = (column - 1, column)
            yield _Reading(both_columns, _joined_by_row(left_texts, texts))
            yield _Reading(both_columns, _joined_by_row(texts, left_texts))
        left_texts = texts


def _joined_by_row(firsts: list[str], seconds: list[str]) -> list[str]:
    return [f"{first} {second}".strip() for first, second in zip(firsts, seconds, strict=True)]


def _rows_by_name(reading: _Reading, wanted_names: set[str]) -> dict[str, set[int]]:
    """Return the rows of each wanted name that the reading has, with or without its spaces."""
    rows = defaultdict(set)
    for row, name in enumerate(reading.names):
        for spelling in (name, name.replace(" ", "")):
            if spelling and spelling in wanted_names:
                rows[spelling].add(row)
    return rows


def _can_be_names_of_people(names: list[str]) -> bool:
    """Return whether few of the names repeat. The names of teams and sections repeat often."""
    filled = [name for name in names if name]
    repeats = len(filled) - len(set(filled))
    allowed_repeats = 1 + len(filled) // _NAMES_PER_REPEAT
    return repeats <= allowed_repeats


def _first_name_first(name: str) -> str:
    """Return a name in the form in which it is compared, so "Lee, Ann" gives "ann lee"."""
    before_comma, _, after_comma = name.partition(",")
    return _plain_text(f"{after_comma} {before_comma}")


def _plain_text(name: str) -> str:
    """Return "ann marie oneil" for "Ann-Marie O'Neil".

    A student's name often comes from the name of their file, which may lack such punctuation.
    """
    text = re.sub("['’]", "", unicodedata.normalize("NFKC", name).casefold())
    return re.sub(r"[\s_,.-]+", " ", text).strip()
