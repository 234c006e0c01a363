"""Finds the column of a gradebook that holds the students' ids, and so each student's row.

A student's id comes from a file name, such as the 71 in "leeann_71_456_hanoi.py". A cell that holds
71 may be that id, but it may also be a row number or an old grade. So equal numbers are not enough.
We also require one of three kinds of evidence, which are tried in this order:

1. The files and the gradebook both come from Canvas (a school system, like Moodle and Blackboard),
   the column is the one that Canvas heads "ID", and no student's name contradicts it.
2. The rows with the students' ids also have their names.
3. There are no names to compare, but the ids are long and most of them are in the column.

The entry point is `find_id_column`.
"""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from hanoi.marking.classes.layouts import Layout
from hanoi.marking.classes.students import Student
from hanoi.marking.gradebook.book import MOODLE_ID, Gradebook
from hanoi.marking.gradebook.names import NameIndex

# This matches "7", and also "7.0" and "7,00", which a spreadsheet may have made of it.
_WHOLE_NUMBER = re.compile(r"(?P<digits>[0-9]+)(?:[.,]0{1,2})?")
_FEWEST_DIGITS_WITHOUT_A_NAME = 4  # A shorter number could be a grade or a seat.

RowOfStudent = dict[int, int]  # This maps the index of a student to the index of a row.


class Cohort(NamedTuple):
    """Those students of a class whose files were named by one school system."""

    layout: Layout  # This is the school system, such as Moodle.
    students: dict[int, Student]  # The key is the student's index in the class.


class IdColumn(NamedTuple):
    """A column of ids, and the row in which each student's id was found."""

    column: int
    rows: RowOfStudent


def id_of(student: Student) -> str:
    """Return the student's id, or "". For a file such as "20261001.py", the name is the id."""
    if student.layout is Layout.PLAIN and student.name.isdecimal():
        return student.name
    return student.school_id


def find_id_column(book: Gradebook, cohort: Cohort, names: NameIndex) -> IdColumn | None:
    """Return the column that identifies the most students, or None if no column can be trusted."""
    candidates = []
    for column in range(len(book.column_names)):
        if rows := _trusted_rows(book, column, cohort, names):
            candidates.append(IdColumn(column, rows))
    return max(candidates, key=lambda candidate: len(candidate.rows), default=None)


def _trusted_rows(book: Gradebook, column: int, cohort: Cohort, names: NameIndex) -> RowOfStudent:
    """Return the row of each student whose id is in this column, if there is evidence for it."""
    layout, students = cohort.layout, cohort.students
    rows_by_id = _rows_by_id(book.cells_in(column), layout)
    matches: RowOfStudent = {}
    for index, student in students.items():
        student_id = _normalised_id(id_of(student))
        if student_id in rows_by_id:
            matches[index] = rows_by_id[student_id]
    if not matches:
        return {}

    is_canvas_id_column = layout is Layout.CANVAS and column == book.canvas_id_column
    if is_canvas_id_column and not _a_name_disagrees(students, matches, names):
        return matches
    # Only Moodle and Canvas put a name as well as an id into a file name.
    if layout is Layout.MOODLE:
        return _confirmed_by_names(students, matches, names)
    if layout is Layout.CANVAS and names.has_names:
        return _confirmed_by_names(students, matches, names)
    return _convincing_without_names(students, matches, ids_in_column=rows_by_id.keys())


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


def _a_name_disagrees(
    students: Mapping[int, Student], matches: RowOfStudent, names: NameIndex
) -> bool:
    """Return whether some student's id is in one row, while their name is only in other rows."""
    for index, row_with_id in matches.items():
        rows_with_name = names.rows_in_name_columns(students[index].name)
        if rows_with_name and row_with_id not in rows_with_name:
            return True
    return False


def _confirmed_by_names(
    students: Mapping[int, Student], matches: RowOfStudent, names: NameIndex
) -> RowOfStudent:
    """Keep the matches whose row also has the student's name.

    If that leaves half of them or fewer, the column matched by chance, and none is kept.
    """
    confirmed = {
        index: row
        for index, row in matches.items()
        if row in names.rows_in_name_columns(students[index].name)
    }
    return confirmed if len(confirmed) > len(matches) / 2 else {}


def _convincing_without_names(
    students: Mapping[int, Student], matches: RowOfStudent, ids_in_column: Collection[str]
) -> RowOfStudent:
    """Keep the matches that are unlikely to be chance, judging by the ids alone.

    A short number such as 71 is dropped. If the remaining matches cover no more than half of the
    class (or of the column, if that is shorter), none is kept.
    """
    if _are_row_numbers(ids_in_column) or _id_may_be_cut_short(students, ids_in_column):
        return {}
    convincing = {
        index: row for index, row in matches.items() if not _is_short_number(id_of(students[index]))
    }
    most_possible_matches = min(len(students), len(ids_in_column))
    return convincing if len(convincing) > most_possible_matches / 2 else {}


def _are_row_numbers(ids: Collection[str]) -> bool:
    """Return whether a column's ids are just 1, 2, 3 and so on."""
    return set(ids) == {str(number) for number in range(1, len(ids) + 1)}


def _id_may_be_cut_short(students: Mapping[int, Student], ids_in_column: Collection[str]) -> bool:
    """Return whether there is only one student, whose id is the end of a longer one in the column.

    Blackboard names a file "TASK_USER_attempt_…", and both TASK and USER may contain "_". Only by
    comparing several students' files can we see where TASK ends. So a lone "lab_ann_lee_attempt_…"
    is read as the user "lee", although it may belong to "ann_lee".
    """
    if len(students) != 1:
        return False
    (student,) = students.values()
    return any(other_id.endswith(f"_{id_of(student)}") for other_id in ids_in_column)


def _is_short_number(student_id: str) -> bool:
    return student_id.isdecimal() and len(student_id) < _FEWEST_DIGITS_WITHOUT_A_NAME
