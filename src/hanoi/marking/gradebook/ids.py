"""Finds the column of a gradebook that holds the ids of a class's students.

The ids come from the names of the students' files, and a student's `layout` says which school
system named those files. Row numbers, old grades and another system's ids can all equal a student's
id by chance. So an id in a cell is trusted only if something else supports it:

    Layout               Support
    Moodle               The name in the same row is the student's.
    Canvas               The column is Canvas's own "ID", or the name in the row is the student's.
    Blackboard, plain    The files give no name, so the column must hold most of the class.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hanoi.marking.classes.layouts import Layout
from hanoi.marking.classes.students import Student
from hanoi.marking.gradebook.book import MOODLE_ID, Gradebook
from hanoi.marking.gradebook.names import NameIndex

# This matches "7", and also "7.0" and "7,00", which a spreadsheet may have made of it.
_WHOLE_NUMBER = re.compile(r"(?P<digits>[0-9]+)(?:[.,]0{1,2})?")
_FEWEST_DIGITS_WITHOUT_A_NAME = 4  # A shorter number could be a grade or a seat.
_LONGEST_PREFIX = 100  # No user name has this many characters before an underscore.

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
    """Return the column that identifies the most students. All must have the same layout."""
    candidates = []
    for column in range(len(book.column_names)):
        if rows := _trusted_rows(book, column, students, names):
            candidates.append(IdColumn(column, rows))
    return max(candidates, key=lambda candidate: len(candidate.rows), default=None)


def _trusted_rows(
    book: Gradebook, column: int, students: Sequence[Student], names: NameIndex
) -> RowOfStudent:
    """Return the row of each student whose id is in this column, and can be trusted there."""
    layout = students[0].layout
    rows_by_id = _rows_by_id(book.cells_in(column), layout)
    found: RowOfStudent = {}
    for index, student in enumerate(students):
        student_id = _normalised_id(id_of(student))
        if student_id in rows_by_id:
            found[index] = rows_by_id[student_id]
    if not found:
        return {}

    if layout is Layout.MOODLE:
        return _confirmed_by_names(students, found, names)
    if layout is Layout.CANVAS:
        if column == book.canvas_id_column and not _a_name_disagrees(students, found, names):
            return found
        if names.has_names:
            return _confirmed_by_names(students, found, names)
    return _convincing_without_names(students, found, rows_by_id)


def _rows_by_id(cells: list[str], layout: Layout) -> dict[str, int]:
    """Return the row of each id in a column. Return {} if one repeats, since ids are unique."""
    rows = {}
    for row, cell in enumerate(cells):
        if not cell:
            continue
        text = cell
        if layout is Layout.MOODLE and (match := MOODLE_ID.fullmatch(cell)):
            text = match["number"]  # The id in "Participant 71" is 71.
        cell_id = _normalised_id(text)
        if cell_id in rows:
            return {}
        rows[cell_id] = row
    return rows


def _normalised_id(text: str) -> str:
    """Return an id in a form that a spreadsheet does not change. "007" and "7.0" both give "7"."""
    if match := _WHOLE_NUMBER.fullmatch(text):
        return match["digits"].lstrip("0") or "0"
    return text


def _a_name_disagrees(students: Sequence[Student], found: RowOfStudent, names: NameIndex) -> bool:
    """Return whether some student's id is in one row, while their name is only in other rows."""
    for index, row_with_id in found.items():
        rows_with_name = names.rows_named(students[index].name)
        if rows_with_name and row_with_id not in rows_with_name:
            return True
    return False


def _confirmed_by_names(
    students: Sequence[Student], found: RowOfStudent, names: NameIndex
) -> RowOfStudent:
    """Return the found rows that also have the student's name, provided that most of them do."""
    confirmed = {
        index: row for index, row in found.items() if row in names.rows_named(students[index].name)
    }
    return confirmed if len(confirmed) > len(found) / 2 else {}


def _convincing_without_names(
    students: Sequence[Student], found: RowOfStudent, rows_by_id: dict[str, int]
) -> RowOfStudent:
    """Return the found rows whose ids are unlikely to match by chance, if there are enough."""
    row_numbers = {str(number) for number in range(1, len(rows_by_id) + 1)}
    if set(rows_by_id) == row_numbers:
        return {}
    # The user name in Blackboard's "lab_ann_lee_attempt_…" may be "ann_lee" or "lee". With only one
    # student there is no other file to compare, so "lee" may have been read by mistake.
    if len(students) == 1 and _is_the_end_of_another_id(id_of(students[0]), rows_by_id):
        return {}
    convincing = {
        index: row for index, row in found.items() if not _is_short_number(id_of(students[index]))
    }
    most_possible = min(len(students), len(rows_by_id))
    return convincing if len(convincing) > most_possible / 2 else {}


def _is_the_end_of_another_id(student_id: str, ids: Iterable[str]) -> bool:
    """Return whether one of the ids ends in this one, as "ann_lee" ends in "lee"."""
    ending = f"_{student_id}"
    return any(
        other.endswith(ending) and len(other.removesuffix(ending)) < _LONGEST_PREFIX
        for other in ids
    )


def _is_short_number(student_id: str) -> bool:
    return student_id.isdecimal() and len(student_id) < _FEWEST_DIGITS_WITHOUT_A_NAME
