"""Reads a gradebook, and finds its header, its students' rows and the columns that can take grades.

A gradebook is the CSV file that a teacher downloads from a school system such as Canvas or Moodle:

    Student,ID,Section,Homework 3 (4711)     the header
        Points Possible,,,10.00              an extra row of Canvas's, which is skipped
    "Lee, Ann",71,A,                         a student's row
"""

import re
import unicodedata
from collections import Counter
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import Message, printable, printable_path
from hanoi.marking.gradebook.sheet import (
    MOST_BYTES,
    MOST_CELLS,
    NOT_A_TABLE,
    TOO_LARGE,
    Row,
    Sheet,
    parse_sheet,
)

# A Moodle id is a word in the teacher's language and a number, such as "Teilnehmer/in123".
MOODLE_ID = re.compile(r"(?P<word>[^\d@]{3,40})(?P<number>[0-9]+)")

_NUMBER_GRADE = r"-?[0-9]*[.,]?[0-9]+ ?%?"  # Examples are "8", "7,5" and "80 %".
_LETTER_GRADE = r"[A-F][+-]?"
_PLACEHOLDER_GRADE = r"-|EX|N/A|Needs Grading"
_GRADE = re.compile(f"{_NUMBER_GRADE}|{_LETTER_GRADE}|{_PLACEHOLDER_GRADE}")
# This matches "7,5" and "7.25". It does not match "1,000", which may mean a thousand.
_DECIMAL = re.compile(r"-?[0-9]+(?P<mark>[.,])(?:[0-9]{1,2}|[0-9]{4,})")
_ID_HEADERS = {"id", "sisuserid", "sisloginid", "integrationid", "studentid", "idnumber"}
_CANVAS_POINTS_ROW = "Points Possible"
# A column of names is recognised by its texts being all different. That takes a few rows.
_FEWEST_ROWS_TO_RECOGNISE_NAMES = 3
_LONGEST_LIST_OF_COLUMNS = 600  # An error message cuts the list to this many characters.


class Gradebook(NamedTuple):
    sheet: Sheet
    column_names: list[str]
    rows: list[Row]  # These are the students' rows only.

    def cells_in(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.rows]

    @property
    def grade_columns(self) -> list[str]:
        """The names of the columns that are empty or hold mostly grades."""
        header_counts = Counter(_normalised_header(name) for name in self.column_names)
        names = []
        for column, name in enumerate(self.column_names):
            is_unique = header_counts[_normalised_header(name)] == 1
            if name and is_unique and self._can_take_grades(column):
                names.append(name)
        return names

    def column_named(self, name: str) -> int:
        """Return the index of the column that the teacher has chosen. Raises HanoiError."""
        wanted = _normalised_header(name)
        headers = self._normalised_headers()
        if not wanted or wanted not in headers:
            raise self._missing_column_error(name)
        if headers.count(wanted) > 1:
            raise HanoiError(
                Message("The gradebook has more than one column “{name}”", name=printable(name))
            )
        column = headers.index(wanted)
        if self._identifies_students(column):
            raise self.identifying_column_error(column)
        return column

    def _normalised_headers(self) -> list[str]:
        return [_normalised_header(name) for name in self.column_names]

    def _missing_column_error(self, name: str) -> HanoiError:
        choices = ", ".join(f"“{choice}”" for choice in self.grade_columns)
        problem = Message(
            "The gradebook has no column “{name}”. These could take grades: {names}",
            name=printable(name),
            names=printable(choices, _LONGEST_LIST_OF_COLUMNS) or "–",
        )
        return HanoiError(problem)

    def identifying_column_error(self, column: int) -> HanoiError:
        name = printable(self.column_names[column])
        return HanoiError(
            Message("The column “{name}” identifies students, so it cannot take grades", name=name)
        )

    @property
    def decimal_mark(self) -> str:
        """A comma if most of the file's decimals are written like "7,5", and otherwise a point."""
        cells = (cell for row in self.sheet.rows for cell in row.cells)
        marks = Counter(match["mark"] for cell in cells if (match := _DECIMAL.fullmatch(cell)))
        return "," if marks[","] > marks["."] else "."

    @property
    def canvas_id_column(self) -> int | None:
        """The index of the column "ID" if the gradebook is from Canvas, and otherwise None."""
        headers = self._normalised_headers()
        has_names = "student" in headers or "lastname" in headers
        is_from_canvas = has_names and "id" in headers and "section" in headers
        return headers.index("id") if is_from_canvas else None

    @property
    def is_from_moodle(self) -> bool:
        """Whether most rows begin with one of Moodle's ids, as those of its worksheet do."""
        # User names such as "alee12" fit the pattern too, but they do not share one word.
        matches = map(MOODLE_ID.fullmatch, set(self.cells_in(0)))
        ids_per_word = Counter(match["word"] for match in matches if match)
        return max(ids_per_word.values(), default=0) > len(self.rows) / 2

    def _can_take_grades(self, column: int) -> bool:
        filled = [cell for cell in self.cells_in(column) if cell]
        grades = [cell for cell in filled if _GRADE.fullmatch(cell)]
        is_mostly_grades = len(grades) >= len(filled) / 2  # This is true of an empty column too.
        return is_mostly_grades and not self._identifies_students(column)

    def _identifies_students(self, column: int) -> bool:
        """Return whether the column is headed as ids, or has a different text in every row."""
        if _normalised_header(self.column_names[column]) in _ID_HEADERS:
            return True
        if len(self.rows) < _FEWEST_ROWS_TO_RECOGNISE_NAMES:
            return False
        different_texts = {cell for cell in self.cells_in(column) if is_text(cell)}
        return len(different_texts) == len(self.rows)


def is_text(cell: str) -> bool:
    """Return whether the cell has letters, and is not a grade such as "B+"."""
    return any(map(str.isalpha, cell)) and not _GRADE.fullmatch(cell)


def read_gradebook(path: Path) -> Gradebook:
    """Read the file. Raises a HanoiError that names it."""
    try:
        with path.open("rb") as file:
            # The one extra byte lets the parser notice that the file is too large.
            return parse_gradebook(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise HanoiError(cannot_read(path, error)) from error
    except HanoiError as error:
        problem = Message("{path}: {why}", path=printable_path(path), why=error.message)
        raise HanoiError(problem) from error


def parse_gradebook(data: bytes) -> Gradebook:
    """Return the gradebook in these bytes. Raises HanoiError."""
    sheet = parse_sheet(data)
    header, rows = _header_and_later_rows(sheet)
    _check_size(header, rows)
    book = Gradebook(sheet, header.cells, rows)
    id_column = book.canvas_id_column
    if id_column is None:
        return book
    # Canvas puts more rows between the header and the first student. They have no id.
    student_rows = dropwhile(lambda row: not row.cell(id_column), rows)
    return book._replace(rows=list(student_rows))


def _header_and_later_rows(sheet: Sheet) -> tuple[Row, list[Row]]:
    """Return the header and the filled rows below it. Raises HanoiError if either is missing."""
    filled_rows = [row for row in sheet.rows if row.filled_cells]
    # A row with only one cell is a title above the header, so it is skipped.
    rows_from_header = list(dropwhile(lambda row: len(row.filled_cells) == 1, filled_rows))
    if not rows_from_header:
        raise HanoiError(NOT_A_TABLE)
    header, *later_rows = rows_from_header
    later_rows = [row for row in later_rows if _CANVAS_POINTS_ROW not in row.cells]
    if not later_rows:
        raise HanoiError(NOT_A_TABLE)
    return header, later_rows


def _check_size(header: Row, rows: list[Row]) -> None:
    """Raise HanoiError if there are too many cells, or if a row is wider than the header."""
    width = len(header.cells)
    if width * len(rows) > MOST_CELLS:
        raise HanoiError(TOO_LARGE)
    for row in rows:
        extra_cells = row.cells[width:]
        # An extra cell suggests a stray comma, which would shift cells into the wrong columns.
        if any(extra_cells):
            raise HanoiError(Message("Row {n:d} has more cells than the header", n=row.number))


def _normalised_header(name: str) -> str:
    """Return a header in the form in which it is compared, so "Last Name" gives "lastname"."""
    return "".join(unicodedata.normalize("NFC", name).casefold().split())
