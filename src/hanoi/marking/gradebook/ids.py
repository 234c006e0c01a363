"""Finds the column of a gradebook that holds the ids of a class.

Row numbers, old grades and another system's ids can all equal a student's id by chance. So an id
counts only if something else supports it, and what that is depends on the layout of the class:

    Moodle               The name in the row agrees.
    Canvas               The gradebook is Canvas's own, or the name in the row agrees.
    Blackboard, plain    There is no name, so the column must hold most of the class.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.marking.classes.layouts import Layout
from hanoi.marking.classes.students import Student
from hanoi.marking.gradebook.book import MOODLE_ID, Gradebook
from hanoi.marking.gradebook.names import NameIndex

_WHOLE_NUMBER = re.compile(r"(?P<digits>[0-9]+)(?:[.,]0{1,2})?")
_FEWEST_DIGITS_WITHOUT_A_NAME = 4  # A shorter number could be a grade or a seat.

RowOfStudent = dict[int, int]  # This maps the index of a student to the index of a row.


class IdColumn(NamedTuple):
    column: int
    rows: RowOfStudent


def id_of(student: Student) -> str:
    """Return the student's id, or "". A plain file such as "20261001.py" is named after one."""
    if student.layout is Layout.PLAIN and student.name.isdecimal():
        return student.name
    return student.number


def find_id_column(
    book: Gradebook, students: Sequence[Student], names: NameIndex
) -> IdColumn | None:
    """Return the first column of those that identify the most students, who have one layout."""
    layout = students[0].layout
    candidates = []
    for column in range(len(book.column_names)):
        rows_by_id = _rows_by_id(book.cells_in(column), layout)
        found = {
            index: rows_by_id[key]
            for index, student in enumerate(students)
            if (key := _id_key(id_of(student))) in rows_by_id
        }
        if not found:
            continue
        if layout is Layout.CANVAS and _is_canvas_own(book, column, students, found, names):
            rows = found
        elif layout is Layout.MOODLE or (layout is Layout.CANVAS and names.has_names):
            rows = _confirmed_by_names(students, found, names)
        else:
            rows = _convincing_without_names(students, found, rows_by_id)
        if rows:
            candidates.append(IdColumn(column, rows))
    return max(candidates, key=lambda candidate: len(candidate.rows), default=None)


def _rows_by_id(cells: list[str], layout: Layout) -> dict[str, int]:
    """Return the row of each value, or nothing if a value occurs twice."""
    if layout is Layout.MOODLE:
        cells = [match["number"] if (match := MOODLE_ID.fullmatch(c)) else c for c in cells]
    rows = {_id_key(cell): row for row, cell in enumerate(cells) if cell}
    return rows if len(rows) == sum(map(bool, cells)) else {}


def _id_key(text: str) -> str:
    """Return an id in a form that a spreadsheet does not change. "007" and "7.0" both give "7"."""
    if match := _WHOLE_NUMBER.fullmatch(text):
        return match["digits"].lstrip("0") or "0"
    return text


def _is_canvas_own(
    book: Gradebook, column: int, students: Sequence[Student], found: RowOfStudent, names: NameIndex
) -> bool:
    """Return whether Canvas's header is over the column, and no student is named in another row."""
    if column != book.canvas_id_column:
        return False
    for index, row in found.items():
        named = names.rows_named(students[index].name)
        if named and row not in named:
            return False
    return True


def _confirmed_by_names(
    students: Sequence[Student], found: RowOfStudent, names: NameIndex
) -> RowOfStudent:
    """Return the rows in which the name agrees, or nothing unless that is most of them."""
    rows = {i: row for i, row in found.items() if row in names.rows_named(students[i].name)}
    return rows if 2 * len(rows) > len(found) else {}


def _convincing_without_names(
    students: Sequence[Student], found: RowOfStudent, rows_by_id: dict[str, int]
) -> RowOfStudent:
    """Return the rows of the ids that are unlikely to be there by chance."""
    if set(rows_by_id) == {str(number + 1) for number in range(len(rows_by_id))}:
        return {}  # The column numbers the rows.
    # A user name such as "ann_lee" can be mistaken for "lee" in the name of Blackboard's file.
    endings = {key[match.end() :] for key in rows_by_id for match in re.finditer("_", key[:100])}
    rows = {}
    for index, row in found.items():
        own_id = id_of(students[index])
        is_short_number = own_id.isdecimal() and len(own_id) < _FEWEST_DIGITS_WITHOUT_A_NAME
        may_be_cut = len(students) == 1 and own_id in endings
        if not is_short_number and not may_be_cut:
            rows[index] = row
    return rows if 2 * len(rows) > min(len(students), len(rows_by_id)) else {}
