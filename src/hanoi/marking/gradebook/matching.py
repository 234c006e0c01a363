"""Finds each student's row in a gradebook. Where there is any doubt, the student gets no row."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.marking.classes.layouts import Layout
from hanoi.marking.classes.students import Student
from hanoi.marking.gradebook.book import Gradebook
from hanoi.marking.gradebook.ids import find_id_column, id_of
from hanoi.marking.gradebook.names import NameIndex


class Matching(NamedTuple):
    """Students and rows are given by their indexes."""

    rows: dict[int, int]  # This has the row of each student who was matched.
    doubtful: set[int]  # These students fit several rows, or share one, or differ in id or name.
    columns: set[int]  # The students were identified by these.


def match_students(book: Gradebook, students: Sequence[Student]) -> Matching:
    """Match each layout by itself, because the ids of two school systems can be equal."""
    indexes_by_kind = defaultdict(list)
    for index, student in enumerate(students):
        if student.layout is not Layout.ANONYMOUS_CANVAS:
            indexes_by_kind[student.layout, bool(id_of(student))].append(index)

    rows: dict[int, int] = {}
    doubtful: set[int] = set()
    columns: set[int] = set()
    for indexes in indexes_by_kind.values():
        part = _match_one_layout(book, [students[index] for index in indexes])
        rows |= {indexes[student]: row for student, row in part.rows.items()}
        doubtful |= {indexes[student] for student in part.doubtful}
        columns |= part.columns

    claims = Counter(rows.values())
    doubtful |= {student for student, row in rows.items() if claims[row] > 1}
    return Matching({i: row for i, row in rows.items() if i not in doubtful}, doubtful, columns)


def _match_one_layout(book: Gradebook, students: Sequence[Student]) -> Matching:
    names = NameIndex(book, (student.name for student in students))
    columns = set(names.columns)
    rows = {}
    if id_column := find_id_column(book, students, names):
        rows = id_column.rows
        columns.add(id_column.column)
    elif _may_match_by_name(book, students[0]):
        for index, student in enumerate(students):
            named = names.rows_named(student.name)
            if named and len(names.rows_mentioning(student.name)) == 1:
                (rows[index],) = named
    mentioned = {i for i, student in enumerate(students) if names.rows_mentioning(student.name)}
    return Matching(rows, mentioned - set(rows), columns)


def _may_match_by_name(book: Gradebook, student: Student) -> bool:
    """Return whether a name is enough for students of this kind.

    If the gradebook has other ids from the student's own system, then the name is a namesake's.
    """
    if student.layout is Layout.MOODLE:
        return not book.is_from_moodle
    if student.layout is Layout.CANVAS:
        return book.canvas_id_column is None
    return not id_of(student)
