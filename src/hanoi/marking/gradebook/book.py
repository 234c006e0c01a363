"""Reads a gradebook, and finds its header and its students' rows.

Student,ID,Section,Homework 3 (4711)     the header
    Points Possible,,,10.00              no student's row
"Lee, Ann",71,A,                         a student's row
"""

import re
import unicodedata
from collections import Counter
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import Message, quoted, quoted_path
from hanoi.marking.gradebook.sheet import (
    MOST_BYTES,
    MOST_CELLS,
    NOT_A_TABLE,
    TOO_LARGE,
    Row,
    Sheet,
    parse_sheet,
)

# Moodle writes a word in the teacher's language and a number, such as "Teilnehmer/in123".
MOODLE_ID = re.compile(r"[^\d@]{3,40}(?P<number>[0-9]+)")

_GRADE = re.compile(r"-?[0-9]*[.,]?[0-9]+ ?%?|[A-F][+-]?|-|EX|N/A|Needs Grading")
_DECIMAL = re.compile(r"-?[0-9]+(?P<mark>[.,])(?:[0-9]{1,2}|[0-9]{4,})")  # 1,000 says nothing.
_ID_HEADERS = {"id", "sisuserid", "sisloginid", "integrationid", "studentid", "idnumber"}
_CANVAS_POINTS_ROW = "Points Possible"
_FEWEST_ROWS_TO_TELL_NAMES = 3
_LONGEST_LIST = 600


class Gradebook(NamedTuple):
    sheet: Sheet
    column_names: list[str]
    rows: list[Row]  # These are the students' rows only.

    def cells_in(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.rows]

    @property
    def grade_columns(self) -> list[str]:
        """The names of the columns that are empty or hold mostly grades."""
        counts = Counter(map(_header_key, self.column_names))
        return [
            name
            for column, name in enumerate(self.column_names)
            if name and counts[_header_key(name)] == 1 and self._can_take_grades(column)
        ]

    def column_named(self, name: str) -> int:
        """Return the index of the column for the grades. Raises HanoiError."""
        key = _header_key(name)
        columns = [i for i, other in enumerate(self.column_names) if _header_key(other) == key]
        if not key or not columns:
            problem = Message(
                "The gradebook has no column “{name}”. These could take grades: {names}",
                name=quoted(name),
                names=quoted(", ".join(f"“{n}”" for n in self.grade_columns), _LONGEST_LIST) or "–",
            )
            raise HanoiError(problem)
        if len(columns) > 1:
            raise HanoiError(
                Message("The gradebook has more than one column “{name}”", name=quoted(name))
            )
        if self._identifies_students(columns[0]):
            raise self.identifying_column_error(columns[0])
        return columns[0]

    def identifying_column_error(self, column: int) -> HanoiError:
        name = quoted(self.column_names[column])
        return HanoiError(
            Message("The column “{name}” identifies students, so it cannot take grades", name=name)
        )

    @property
    def decimal_mark(self) -> str:
        """The mark that most of the file's numbers have, or else a point."""
        cells = (cell for row in self.sheet.rows for cell in row.cells)
        marks = Counter(match["mark"] for cell in cells if (match := _DECIMAL.fullmatch(cell)))
        return "," if marks[","] > marks["."] else "."

    @property
    def canvas_id_column(self) -> int | None:
        """The column of Canvas's own ids, if the header is Canvas's."""
        keys = list(map(_header_key, self.column_names))
        if {"id", "section"} <= set(keys) and {"student", "lastname"} & set(keys):
            return keys.index("id")
        return None

    @property
    def is_from_moodle(self) -> bool:
        """Whether most rows begin with one of Moodle's ids, as those of its worksheet do."""
        ids = {cell for cell in self.cells_in(0) if MOODLE_ID.fullmatch(cell)}
        return 2 * len(ids) > len(self.rows)

    def _can_take_grades(self, column: int) -> bool:
        filled = [cell for cell in self.cells_in(column) if cell]
        grades = [cell for cell in filled if _GRADE.fullmatch(cell)]
        return 2 * len(grades) >= len(filled) and not self._identifies_students(column)

    def _identifies_students(self, column: int) -> bool:
        """Return whether the column is headed as ids, or has a different text in every row."""
        if _header_key(self.column_names[column]) in _ID_HEADERS:
            return True
        texts = {cell for cell in self.cells_in(column) if is_text(cell)}
        return len(texts) == len(self.rows) >= _FEWEST_ROWS_TO_TELL_NAMES


def is_text(cell: str) -> bool:
    """Return whether the cell has letters, and is not a grade such as "B+"."""
    return any(map(str.isalpha, cell)) and not _GRADE.fullmatch(cell)


def read_gradebook(path: Path) -> Gradebook:
    """Read the file. Raises a HanoiError that names it."""
    try:
        with path.open("rb") as file:
            return parse_gradebook(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise HanoiError(cannot_read(path, error)) from error
    except HanoiError as error:
        problem = Message("{path}: {why}", path=quoted_path(path), why=error.message)
        raise HanoiError(problem) from error


def parse_gradebook(data: bytes) -> Gradebook:
    """Return the gradebook in these bytes. Raises HanoiError."""
    sheet = parse_sheet(data)
    filled_rows = (row for row in sheet.rows if row.filled_cells)
    # A title above the header has only one cell.
    header = next((row for row in filled_rows if len(row.filled_cells) > 1), None)
    rows = [row for row in filled_rows if _CANVAS_POINTS_ROW not in row.cells]
    if not header or not rows:
        raise HanoiError(NOT_A_TABLE)
    width = len(header.raw_cells)
    if width * len(rows) > MOST_CELLS:
        raise HanoiError(TOO_LARGE)
    for row in rows:
        if any(row.cells[width:]):  # Its cells may have slipped into the wrong columns.
            raise HanoiError(Message("Row {n:d} has more cells than the header", n=row.number))
    book = Gradebook(sheet, header.cells, rows)
    if (column := book.canvas_id_column) is not None:
        # Canvas's other header rows come first, and have no id.
        return book._replace(rows=list(dropwhile(lambda row: not row.cell(column), rows)))
    return book


def _header_key(name: str) -> str:
    return "".join(unicodedata.normalize("NFC", name).casefold().split())
