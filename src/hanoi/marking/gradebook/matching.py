"""Finds each student's row in a gradebook. Where there is any doubt, the student gets no row.

A gradebook is a CSV file from a school system, such as Moodle or Canvas, with a row per student.
Students are matched by id if a column holds their ids, and otherwise by name. For example:

    Student             Row                 Outcome
    leeann, id 71       "Lee, Ann",71       She is matched by id.
    Bob Kim, no id      "Kim, Bob",72       He is matched by name.
    Li Wei, no id       two rows "Li Wei"   He is doubtful, and gets neither row.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.marking.classes.school_systems import SchoolSystem
from hanoi.marking.classes.students import Student
from hanoi.marking.gradebook.book import Gradebook
from hanoi.marking.gradebook.ids import Cohort, find_id_column, id_of
from hanoi.marking.gradebook.names import NameIndex


class Matching(NamedTuple):
    """The result of matching. Students, rows and columns are all given by their indexes."""

    rows: dict[int, int]  # This maps each matched student to their row.
    doubtful: set[int]  # A row may belong to each of these students, but that is not certain.
    columns: set[int]  # These columns hold the ids or names by which students were found.


def match_students(book: Gradebook, students: Sequence[Student]) -> Matching:
    rows: dict[int, int] = {}
    doubtful: set[int] = set()
    columns: set[int] = set()
    for cohort in _cohorts_of(students):
        matching = _match_cohort(book, cohort)
        rows |= matching.rows
        doubtful |= matching.doubtful
        columns |= matching.columns

    # If two students have been given the same row, neither keeps it.
    students_per_row = Counter(rows.values())
    sharing_a_row = {student for student, row in rows.items() if students_per_row[row] > 1}
    for student in sharing_a_row:
        del rows[student]
    return Matching(rows, doubtful | sharing_a_row, columns)


def _cohorts_of(students: Sequence[Student]) -> list[Cohort]:
    """Divide the students by the school system that named their files, and by having an id.

    Each such group is a cohort, and is matched by itself, because the ids of two school systems can
    be equal.
    """
    members: dict[tuple[SchoolSystem, bool], dict[int, Student]] = defaultdict(dict)
    for index, student in enumerate(students):
        if student.system is SchoolSystem.ANONYMOUS_CANVAS:
            continue  # No gradebook has these students' ids, and their names are unknown.
        has_an_id = bool(id_of(student))
        members[student.system, has_an_id][index] = student
    return [Cohort(system, found) for (system, _), found in members.items()]


def _match_cohort(book: Gradebook, cohort: Cohort) -> Matching:
    names = NameIndex(book, (student.name for student in cohort.students.values()))
    columns = set(names.columns)
    rows = {}
    if id_column := find_id_column(book, cohort, names):
        rows = id_column.rows
        columns.add(id_column.column)
    elif _may_match_by_name(book, cohort):
        rows = _rows_by_name(cohort, names)

    # A student is doubtful if they got no row, although their name is somewhere in the gradebook.
    doubtful = {
        index
        for index, student in cohort.students.items()
        if index not in rows and names.rows_in_any_reading(student.name)
    }
    return Matching(rows, doubtful, columns)


def _rows_by_name(cohort: Cohort, names: NameIndex) -> dict[int, int]:
    """Return the row of each student whose name is in the name columns, and in no second row."""
    rows = {}
    for index, student in cohort.students.items():
        rows_with_name = names.rows_in_best_reading(student.name)
        is_unique = len(names.rows_in_any_reading(student.name)) == 1
        if rows_with_name and is_unique:
            (only_row,) = rows_with_name
            rows[index] = only_row
    return rows


def _may_match_by_name(book: Gradebook, cohort: Cohort) -> bool:
    """Return whether names may be used, now that no column has the cohort's ids.

    They may not if the gradebook ought to have those ids. Suppose that Moodle's own gradebook has
    an Ann Lee, but not the Moodle id of our Ann Lee. Then that row is another person's.
    """
    if cohort.system is SchoolSystem.MOODLE:
        return not book.is_from_moodle
    if cohort.system is SchoolSystem.CANVAS:
        return book.canvas_id_column is None
    # Any gradebook ought to have user names or student numbers, so names serve only without those.
    return all(id_of(student) == "" for student in cohort.students.values())
