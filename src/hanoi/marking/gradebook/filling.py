"""Works out which grade goes into which row, so that the teacher can see that before saving.

`plan_filling` matches the students to the gradebook's rows, and converts each score to a grade on
the teacher's own scale: a score of 85 becomes the grade 8.5 out of 10. It returns a `Filling`,
which lists who gets which grade and who is left out, and can produce the filled CSV file.
"""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable
from hanoi.marking.classes.results import StudentResult
from hanoi.marking.classes.students import Student
from hanoi.marking.gradebook.book import Gradebook, is_text
from hanoi.marking.gradebook.matching import match_students
from hanoi.marking.gradebook.sheet import Row
from hanoi.marking.scoring import FULL_SCORE

_NO_GRADE = ("", "-", "Needs Grading")
_GRADE_PATTERN = re.compile(r"\d{1,6}(\.\d{1,2})?")  # A grade has up to 6 digits and 2 decimals.
_FEWEST_CELLS_IN_A_LABEL = 2


class GradeMatch(NamedTuple):
    """A student who has a score and a row, with the cell as it is and as it will be."""

    student: Student
    row: Row
    old: str
    new: str

    @property
    def replaces_a_grade(self) -> bool:
        """Whether the cell holds another grade. "8,50" and "8.5" are the same one."""
        return self.old not in _NO_GRADE and _plain_number(self.old) != _plain_number(self.new)


class Filling(NamedTuple):
    """The plan for one column.

    Each student is in exactly one of `matches`, `without_score`, `without_row` and `doubtful`.
    """

    book: Gradebook
    column: int
    matches: list[GradeMatch]
    without_score: list[Student]  # They have a row, whose cell stays as it was.
    without_row: list[Student]
    doubtful: list[Student]  # A row may be theirs, but that is not certain.
    rows_without_student: list[Row]

    @property
    def replaced_count(self) -> int:
        return sum(match.replaces_a_grade for match in self.matches)

    def as_bytes(self) -> bytes:
        """Return the filled copy of the gradebook. Raises HanoiError if no row matches."""
        students_with_a_row = len(self.matches) + len(self.without_score)
        if students_with_a_row == 0:
            raise HanoiError(Message("No row of the gradebook matches a student"))
        grades = {match.row: match.new for match in self.matches}
        return self.book.sheet.with_cells(self.column, grades)


def plan_filling(
    book: Gradebook,
    column: int,
    out_of: Decimal,
    students: Sequence[Student],
    results: Sequence[StudentResult],
) -> Filling:
    """Plan the grades for `column`. Raises HanoiError if it holds the students' names or ids.

    `students` includes those with no result yet. If there are two Ann Lees and only one has been
    marked, it is still not certain which of them the row "Ann Lee" belongs to.
    """
    matching = match_students(book, students)
    if column in matching.columns:  # These columns have the names or ids that were matched.
        raise book.identifying_column_error(column)
    # The keys are indexes in `students`.
    row_of_student = {index: book.rows[row_index] for index, row_index in matching.rows.items()}
    matched_rows = set(row_of_student.values())
    filling = Filling(
        book,
        column,
        matches=[],
        without_score=[],
        without_row=[],
        doubtful=[],
        rows_without_student=[row for row in book.rows if row not in matched_rows],
    )

    scores = {result.student.location: result.score for result in results}
    decimal_mark = book.decimal_mark
    for index, student in enumerate(students):
        score = scores.get(student.location)
        if index in matching.doubtful:
            filling.doubtful.append(student)
        elif index not in row_of_student:
            filling.without_row.append(student)
        elif score is None:
            filling.without_score.append(student)
        else:
            row = row_of_student[index]
            grade = _grade(score, out_of).replace(".", decimal_mark)
            filling.matches.append(GradeMatch(student, row, row.cell(column), grade))
    return filling


def parse_out_of(text: str) -> Decimal:
    """Parse the grade for a full score, such as "10" or "7,5". Raises HanoiError."""
    number = text.strip().replace(",", ".")
    if not _GRADE_PATTERN.fullmatch(number) or Decimal(number) == 0:
        problem = Message(
            "The highest grade must be a number above 0, such as 10 or 7.5, not “{text}”",
            text=printable(text),
        )
        raise HanoiError(problem)
    return Decimal(number)


def label_of(row: Row) -> str:
    """Return the row's first cells, such as "3 71 Ann Lee", so a teacher can tell whose it is."""
    cells = row.filled_cells
    # The label goes at least as far as the first cell with text, which is probably the name.
    name_index = next((index for index, cell in enumerate(cells) if is_text(cell)), 0)
    cell_count = max(_FEWEST_CELLS_IN_A_LABEL, name_index + 1)
    return printable(" ".join(cells[:cell_count]))


def _grade(score: int, out_of: Decimal) -> str:
    grade = (score * out_of / FULL_SCORE).quantize(Decimal("0.01"), ROUND_HALF_UP)
    return _plain_number(str(grade))


def _plain_number(text: str) -> str:
    """Return a number with a decimal point and no needless zeros, so "8,50" gives "8.5"."""
    text = text.replace(",", ".")
    return text.rstrip("0").removesuffix(".") if "." in text else text
