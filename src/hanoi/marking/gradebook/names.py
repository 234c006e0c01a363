"""Finds the rows of a gradebook that have a student's name.

The names may be in one column or in two that are side by side, and either part may come first.
Headers can be in any language, so every such reading is tried. The one that finds most of the
class is used for the whole file. "Lee, Ann" then matches "Ann Lee", "ann_lee" and "annlee".
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hanoi.marking.gradebook.book import Gradebook, is_text

_ROWS_FOR_EACH_NAMESAKE = 5


class _Reading(NamedTuple):
    """One way to read a name from every row."""

    columns: tuple[int, ...]
    names: list[str]


class NameIndex:
    """Looks up the names of one class. A row is given as its index among the students' rows."""

    def __init__(self, book: Gradebook, class_names: Iterable[str]) -> None:
        wanted = set(map(_key, class_names))
        self.columns: tuple[int, ...] = ()  # The class's names were found in these.
        self.has_names = False  # This is true even if they are the names of another class.
        self._rows: dict[str, set[int]] = {}
        self._rows_in_any_reading: dict[str, set[int]] = defaultdict(set)
        for reading in _readings_of(book):
            rows = _rows_by_name(reading, wanted)
            for key in rows:
                self._rows_in_any_reading[key] |= rows[key]
            if _has_few_repeats(reading.names):
                self.has_names = True
                if len(rows) > len(self._rows):
                    self.columns = reading.columns
                    self._rows = rows

    def rows_named(self, name: str) -> set[int]:
        return self._rows.get(_key(name), set())

    def rows_mentioning(self, name: str) -> set[int]:
        """Return the rows that have the name in any column, with its parts in either order."""
        return self._rows_in_any_reading.get(_key(name), set())


def _readings_of(book: Gradebook) -> Iterator[_Reading]:
    previous: list[str] = []
    for column in range(len(book.column_names)):
        cells = book.cells_in(column)
        if not any(map(is_text, cells)):
            previous = []
            continue
        words = list(map(_words, cells))
        yield _Reading((column,), list(map(_key, cells)))
        yield _Reading((column,), words)
        if previous:
            pairs = list(zip(previous, words, strict=True))
            yield _Reading((column - 1, column), [f"{a} {b}".strip() for a, b in pairs])
            yield _Reading((column - 1, column), [f"{b} {a}".strip() for a, b in pairs])
        previous = words


def _rows_by_name(reading: _Reading, wanted: set[str]) -> dict[str, set[int]]:
    rows = defaultdict(set)
    for row, name in enumerate(reading.names):
        for key in {name, name.replace(" ", "")} & wanted:
            if key:
                rows[key].add(row)
    return rows


def _has_few_repeats(names: list[str]) -> bool:
    """Return whether these can be people's names. Those of teams and sections repeat more often."""
    filled = [name for name in names if name]
    return len(filled) - len(set(filled)) <= 1 + len(filled) // _ROWS_FOR_EACH_NAMESAKE


def _key(name: str) -> str:
    """Return a name in the form in which it is compared, so "Lee, Ann" gives "ann lee"."""
    family_name, _, given_name = name.partition(",")
    return _words(f"{given_name} {family_name}")


def _words(name: str) -> str:
    """Return the name in lower case, and without the punctuation that a file's name may lose."""
    text = re.sub("['’]", "", unicodedata.normalize("NFKC", name).casefold())
    return re.sub(r"[\s_,.-]+", " ", text).strip()
