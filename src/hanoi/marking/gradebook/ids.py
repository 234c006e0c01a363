"""Finds the column of a gradebook that holds the students' ids, and so each student's row.

A student's id comes from a file name, such as the 71 in "leeann_71_456_hanoi.py". A cell that holds
71 may be that id, but it may also be a row number or an old grade. So equal numbers are not enough.
What else we require depends on the school system that has named the files:

    Canvas    The column is the "ID" of Canvas's own gradebook, and no name contradicts it.
              Any other column is treated as for Moodle, or as below if the gradebook has no names.
    Moodle    The rows with the students' ids also have their names.
    others    The files have no names to compare. The ids are long, and most are in the column.

The entry point is `find_id_column`.
"""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from hanoi.marking.classes.school_systems import SchoolSystem
from hanoi.marking.classes.students import Student
from hanoi.marking.gradebook.book import MOODLE_ID, Gradebook
from hanoi.marking.gradebook.names import NameIndex

# This matches "7", and also "7.0" and "7,00", which a spreadsheet may have made of it.
_WHOLE_NUMBER = re.compile(r"(?P<digits>[0-9]+)(?:[.,]0{1,2})?")
_FEWEST_DIGITS_WITHOUT_A_NAME = 4  # A shorter number could be a grade or a seat.

RowByStudent = dict[int, int]  # This maps the index of a student to the index of a row.


class Cohort(NamedTuple):
    """Those students of a class whose files were named by one school system."""

    system: SchoolSystem
    students: dict[int, Student]  # The key is the student's index in the class.


class IdColumn(NamedTuple):
    """A column of ids, and the row in which each student's id was found."""

    column: int
    rows: RowByStudent


def id_of(student: Student) -> str:
    """Return the student's id, or "". For a file such as "20261001.py", the name is the id."""
    if student.system is SchoolSystem.PLAIN and student.name.isdecimal():
        return student.name
    return student.school_id


def find_id_column(book: Gradebook, cohort: Cohort, names: NameIndex) -> IdColumn | None:
    """Return the column that identifies the most students, or None if no column can be trusted."""
    candidates = []
    for column in range(len(book.column_names)):
        if rows := _trusted_rows(book, column, cohort, names):
            candidates.append(IdColumn(column, rows))
    return max(candidates, key=lambda candidate: len(candidate.rows), default=None)


def _trusted_rows(book: Gradebook, column: int, cohort: Cohort, names: NameIndex) -> RowByStudent:
    """Return the row of each student whose id is in this column, if there is evidence for it."""
    system, students = cohort.system, cohort.students
    rows_by_id = _rows_by_id(book.cells_in(column), system)
    found_ids: dict[int, str] = {}  # The key is the index of a student.
    for index, student in students.items():
        # A Blackboard user who was read as "lee" may really be "ann_lee". If the column has both,
        # we cannot tell which of them handed in the file.
        possible_ids = (id_of(student), *student.longer_ids)
        ids_in_column = [text for text in possible_ids if _normalised_id(text) in rows_by_id]
        if len(ids_in_column) == 1:
            found_ids[index] = ids_in_column[0]
    matches = {index: rows_by_id[_normalised_id(text)] for index, text in found_ids.items()}
    if not matches:
        return {}

    is_canvas_id_column = system is SchoolSystem.CANVAS and column == book.canvas_id_column
    if is_canvas_id_column and not _a_name_disagrees(students, matches, names):
        return matches
    if system is SchoolSystem.MOODLE or (system is SchoolSystem.CANVAS and names.may_have_names):
        return _matches_with_the_right_name(students, matches, names)

    # Only the ids are left as evidence. They convince us if they are long, and cover more than half
    # of the class (or of the column, if that is shorter).
    if _are_row_numbers(rows_by_id):
        return {}
    convincing = {index: row for index, row in matches.items() if _is_long(found_ids[index])}
    most_possible_matches = min(len(students), len(rows_by_id))
    return convincing if len(convincing) > most_possible_matches / 2 else {}


def _rows_by_id(cells: list[str], system: SchoolSystem) -> dict[str, int]:
    """Map each id in a column to its row. Return {} if a value repeats, since ids never do."""
    rows = {}
    for row, cell in enumerate(cells):
        if not cell:
            continue
        text = cell
        if system is SchoolSystem.MOODLE and (match := MOODLE_ID.fullmatch(cell)):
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


def _a_name_disagrees(
    students: Mapping[int, Student], matches: RowByStudent, names: NameIndex
) -> bool:
    """Return whether some student's id is in one row, while their name is only in other rows."""
    for index, row_with_id in matches.items():
        rows_with_name = names.rows_in_best_reading(students[index].name)
        if rows_with_name and row_with_id not in rows_with_name:
            return True
    return False


def _matches_with_the_right_name(
    students: Mapping[int, Student], matches: RowByStudent, names: NameIndex
) -> RowByStudent:
    """Keep the matches whose row also has the student's name.

    If that leaves half of them or fewer, the column matched by chance, and none is kept.
    """
    confirmed = {
        index: row
        for index, row in matches.items()
        if row in names.rows_in_best_reading(students[index].name)
    }
    return confirmed if len(confirmed) > len(matches) / 2 else {}


def _are_row_numbers(ids: Collection[str]) -> bool:
    """Return whether a column's ids are just 1, 2, 3 and so on."""
    return set(ids) == {str(number) for number in range(1, len(ids) + 1)}


def _is_long(student_id: str) -> bool:
    """Return False only for a short number, such as 71."""
    return not student_id.isdecimal() or len(student_id) >= _FEWEST_DIGITS_WITHOUT_A_NAME
