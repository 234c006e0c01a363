"""Finds the column of a gradebook that holds the ids of a class's students.

A student's id comes from a file name, such as the 71 in "leeann_71_456_hanoi.py". A cell that holds
71 may be that id, but it may also be a row number or an old grade. So a match needs more evidence,
which depends on the school system that named the files (the student's `layout`):

- With Moodle, the row must also have the student's name.
- With Canvas, the column that Canvas heads "ID" is trusted, unless a name contradicts it. Otherwise
  the row must also have the student's name, if the gradebook has names at all.
- In every other case there are no names to compare, so the column must match most of the class.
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
# A cell that ends in "_lee" may be a user name such as "ann_lee". If this many characters come
# before that ending, the cell is some other text.
_TOO_LONG_FOR_A_FIRST_NAME = 100

RowOfStudent = dict[int, int]  # This maps the index of a student to the index of a row.


class IdColumn(NamedTuple):
    """A column of ids, and the row in which each student's id was found."""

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
    """Return the column that identifies the most students. The students must share one layout."""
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
    matches: RowOfStudent = {}
    for index, student in enumerate(students):
        student_id = _normalised_id(id_of(student))
        if student_id in rows_by_id:
            matches[index] = rows_by_id[student_id]
    if not matches:
        return {}

    if layout is Layout.MOODLE:
        return _confirmed_by_names(students, matches, names)
    if layout is Layout.CANVAS:
        is_headed_id = column == book.canvas_id_column
        if is_headed_id and not _a_name_disagrees(students, matches, names):
            return matches
        if names.has_names:
            return _confirmed_by_names(students, matches, names)
    return _convincing_without_names(students, matches, rows_by_id)


def _rows_by_id(cells: list[str], layout: Layout) -> dict[str, int]:
    """Map each id in a column to its row. Return {} if a value repeats, since ids never do."""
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


def _a_name_disagrees(students: Sequence[Student], matches: RowOfStudent, names: NameIndex) -> bool:
    """Return whether some student's id is in one row, while their name is only in other rows."""
    for index, row_with_id in matches.items():
        rows_with_name = names.rows_named(students[index].name)
        if rows_with_name and row_with_id not in rows_with_name:
            return True
    return False


def _confirmed_by_names(
    students: Sequence[Student], matches: RowOfStudent, names: NameIndex
) -> RowOfStudent:
    """Keep the matches whose row also has the student's name.

    If that leaves half of them or fewer, the column matched by chance, and none is kept.
    """
    confirmed = {
        index: row
        for index, row in matches.items()
        if row in names.rows_named(students[index].name)
    }
    return confirmed if len(confirmed) > len(matches) / 2 else {}


def _convincing_without_names(
    students: Sequence[Student], matches: RowOfStudent, rows_by_id: dict[str, int]
) -> RowOfStudent:
    """Keep the matches that are unlikely to be chance, judging by the ids alone.

    A short number such as 71 is dropped. If the remaining matches cover no more than half of the
    class (or of the column, if that is shorter), none is kept.
    """
    row_numbers = {str(number) for number in range(1, len(rows_by_id) + 1)}
    if set(rows_by_id) == row_numbers:
        return {}  # The column only numbers the rows 1, 2, 3 and so on.
    # Blackboard names a file "TASK_USER_attempt_…". In a class of one, we cannot tell where TASK
    # ends, and take "lee" for the user in "lab_ann_lee_attempt_…". If the column also has a user
    # "ann_lee", the file could be either student's.
    if len(students) == 1 and _is_the_end_of_another_id(id_of(students[0]), rows_by_id):
        return {}
    convincing = {
        index: row for index, row in matches.items() if not _is_short_number(id_of(students[index]))
    }
    most_possible_matches = min(len(students), len(rows_by_id))
    return convincing if len(convincing) > most_possible_matches / 2 else {}


def _is_the_end_of_another_id(student_id: str, ids: Iterable[str]) -> bool:
    """Return whether one of the ids ends in this one, as "ann_lee" ends in "lee"."""
    ending = f"_{student_id}"
    return any(
        other.endswith(ending) and len(other.removesuffix(ending)) < _TOO_LONG_FOR_A_FIRST_NAME
        for other in ids
    )


def _is_short_number(student_id: str) -> bool:
    return student_id.isdecimal() and len(student_id) < _FEWEST_DIGITS_WITHOUT_A_NAME
