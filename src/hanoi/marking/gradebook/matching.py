"""Finds each student's row in a gradebook. Where there is any doubt, the student gets no row.

Students are matched by id if a column holds their ids, and otherwise by name. A student's `layout`
says which school system named their files, and so which system their id is from.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.marking.classes.layouts import Layout
from hanoi.marking.classes.students import Student
from hanoi.marking.gradebook.book import Gradebook
from hanoi.marking.gradebook.ids import find_id_column, id_of
from hanoi.marking.gradebook.names import NameIndex


class Matching(NamedTuple):
    """The result of matching. Students, rows and columns are all given by their indexes."""

    rows: dict[int, int]  # This maps each matched student to their row.
    doubtful: set[int]  # These students fit several rows, or share one, or differ in id or name.
    columns: set[int]  # These columns hold the ids or names by which students were found.


def match_students(book: Gradebook, students: Sequence[Student]) -> Matching:
    rows: dict[int, int] = {}
    doubtful: set[int] = set()
    columns: set[int] = set()
    for group in _groups_of(students):
        matching = _match_group(book, [students[index] for index in group])
        # That matching counts the students within the group. Convert to indexes in the class.
        for place_in_group, student in enumerate(group):
            if place_in_group in matching.rows:
                rows[student] = matching.rows[place_in_group]
            if place_in_group in matching.doubtful:
                doubtful.add(student)
        columns |= matching.columns

    students_per_row = Counter(rows.values())
    sharing_a_row = {student for student, row in rows.items() if students_per_row[row] > 1}
    for student in sharing_a_row:
        del rows[student]
    return Matching(rows, doubtful | sharing_a_row, columns)


def _groups_of(students: Sequence[Student]) -> list[list[int]]:
    """Group the students' indexes by school system, and by whether the students have ids.

    Each group is matched by itself, because the ids of two school systems can be equal.
    """
    groups = defaultdict(list)
    for index, student in enumerate(students):
        if student.layout is Layout.ANONYMOUS_CANVAS:
            continue  # No gradebook has these students' ids, and their names are unknown.
        has_an_id = bool(id_of(student))
        groups[student.layout, has_an_id].append(index)
    return list(groups.values())


def _match_group(book: Gradebook, students: Sequence[Student]) -> Matching:
    names = NameIndex(book, (student.name for student in students))
    columns = set(names.columns)
    rows = {}
    if id_column := find_id_column(book, students, names):
        rows = id_column.rows
        columns.add(id_column.column)
    elif _may_match_by_name(book, students[0]):
        rows = _rows_by_name(students, names)

    # A student is doubtful if they got no row, although their name is somewhere in the gradebook.
    doubtful = {
        index
        for index, student in enumerate(students)
        if index not in rows and names.rows_mentioning(student.name)
    }
    return Matching(rows, doubtful, columns)


def _rows_by_name(students: Sequence[Student], names: NameIndex) -> dict[int, int]:
    """Return the row of each student whose name is in the name columns, and in no second row."""
    rows = {}
    for index, student in enumerate(students):
        rows_with_name = names.rows_named(student.name)
        is_unique = len(names.rows_mentioning(student.name)) == 1
        if rows_with_name and is_unique:
            (only_row,) = rows_with_name
            rows[index] = only_row
    return rows


def _may_match_by_name(book: Gradebook, student: Student) -> bool:
    """Return whether the student's group, whose ids were not found, may be matched by name.

    Suppose that Moodle's own gradebook has an Ann Lee, but not the Moodle id of our Ann Lee. Then
    that row belongs to another person of the same name. The same goes for Canvas.
    """
    if student.layout is Layout.MOODLE:
        return not book.is_from_moodle
    if student.layout is Layout.CANVAS:
        return book.canvas_id_column is None
    return not id_of(student)
