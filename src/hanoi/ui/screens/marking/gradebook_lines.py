"""Puts into words what filling a gradebook would do, for the teacher to check before saving.

A gradebook is the school's CSV file, with a row for each student. We fill one column with grades.
"""

from typing import NamedTuple

from hanoi.core.message import printable
from hanoi.language.catalogue import tr
from hanoi.marking.classes.students import Student
from hanoi.marking.gradebook.filling import Filling, label_of
from hanoi.marking.gradebook.sheet import Row
from hanoi.ui.screens.marking.classroom import Classroom


class GradebookLine(NamedTuple):
    student: str
    row: str  # This is the label of the matching row of the gradebook.
    outcome: str  # This is the new grade, or the reason why there is none.
    needs_attention: bool = True


def lines_of(filling: Filling, classroom: Classroom) -> list[GradebookLine]:
    """Return a line for each student and each unmatched row, with the problems first."""
    students = classroom.homework.students
    indexes = {student.location: index for index, student in enumerate(students)}

    def name_of(student: Student) -> str:
        return classroom.name_of(indexes[student.location])

    def row_label(row: Row) -> str:
        return "…" if classroom.hides_names else label_of(row)

    def lines_for(left_out: list[Student], why: str) -> list[GradebookLine]:
        return sorted(
            GradebookLine(student=name_of(student), row="", outcome=why) for student in left_out
        )

    lines = [
        *lines_for(filling.without_row, tr("Not in the gradebook")),
        *lines_for(filling.doubtful, tr("No certain match")),
        *lines_for(filling.without_score, tr("No score yet")),
    ]
    for row in filling.rows_without_student:
        lines.append(GradebookLine(student="", row=row_label(row), outcome=tr("No work found")))
    matches = []
    for match in filling.matches:
        replaces = match.replaces_a_grade
        grade = f"{printable(match.old)} → {match.new}" if replaces else match.new
        name, label = name_of(match.student), row_label(match.row)
        matches.append(GradebookLine(name, label, grade, needs_attention=replaces))
    matches.sort(key=lambda line: (not line.needs_attention, line.student))
    return lines + matches


def counts_of(filling: Filling) -> str:
    """Return a summary such as "To fill in: 28 · Replacing a grade: 2"."""
    warnings = [
        (tr("Replacing a grade"), filling.replaced_count),
        (tr("Not in the gradebook"), len(filling.without_row)),
        (tr("No certain match"), len(filling.doubtful)),
        (tr("No score yet"), len(filling.without_score)),
        (tr("No work found"), len(filling.rows_without_student)),
    ]
    counts = [(tr("To fill in"), len(filling.matches))]
    counts += [(label, count) for label, count in warnings if count > 0]
    return " · ".join(tr("{label}: {text}", label=label, text=count) for label, count in counts)
