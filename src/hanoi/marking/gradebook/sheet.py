"""Splits a CSV file into cells, and replaces some of them without changing any other byte.

The csv module cannot do that, because it forgets how each cell was quoted and how each line ended.
"""

import codecs
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message

MOST_MEBIBYTES = 4
MOST_BYTES = MOST_MEBIBYTES * 1024**2
MOST_CELLS = 500_000
TOO_LARGE = Message(
    "A gradebook may have at most {size} MiB and {cells} cells",
    size=MOST_MEBIBYTES,
    cells=MOST_CELLS,
)
NOT_A_TABLE = Message("It is not a CSV file with a header and a row for each student")

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # These begin .xlsx, .ods and .xls.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_CODE_PAGES = ("cp1252", "cp1251", "cp1258", "gb18030")
_PREAMBLE = re.compile(r'\ufeff?(?:"?sep=(?P<separator>[,;\t|])"?[,;\t]*(?:\r\n|\r|\n))?')
_SEPARATORS = "\t;,"  # The comma is last, because names and numbers have commas too.
_SAMPLE_ROWS = 30
_SAMPLE_BYTES = 20_000


class Row(NamedTuple):
    number: int  # The first row has the number 1.
    start: int  # The row begins at this index of the file's text.
    raw_cells: tuple[str, ...]  # These still have their quotes and spaces.

    def cell(self, column: int) -> str:
        """Return a cell without its quotes and outer spaces, or "" if the row is too short."""
        text = self.raw_cells[column].strip() if column < len(self.raw_cells) else ""
        if text.startswith('"'):
            return text[1:-1].replace('""', '"').strip()
        return text

    @property
    def cells(self) -> list[str]:
        return [self.cell(column) for column in range(len(self.raw_cells))]

    @property
    def filled_cells(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    text: str  # This includes any byte order mark and "sep=" line.
    encoding: str
    separator: str
    rows: list[Row]

    def with_cells(self, column: int, values: Mapping[Row, str]) -> bytes:
        """Return the file with these numbers in one column."""
        parts = []
        position = 0
        for row in sorted(values):
            parts.append(self.text[position : row.start])
            parts.append(self._row_with_cell(row, column, values[row]))
            position = row.start + len(self.separator.join(row.raw_cells))
        parts.append(self.text[position:])
        return "".join(parts).encode(self.encoding, "surrogateescape")

    def _row_with_cell(self, row: Row, column: int, value: str) -> str:
        cells = list(row.raw_cells)
        cells += [""] * (column + 1 - len(cells))
        needs_quotes = cells[column].lstrip().startswith('"') or self.separator in value
        cells[column] = f'"{value}"' if needs_quotes else value
        return self.separator.join(cells)


def parse_sheet(data: bytes) -> Sheet:
    """Return the rows of a CSV file. Raises HanoiError."""
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise HanoiError(Message("It is a spreadsheet's own file, so save it as CSV first"))
    if len(data) > MOST_BYTES:
        raise HanoiError(TOO_LARGE)
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding, "surrogateescape")
        is_reversible = text.encode(encoding, "surrogateescape") == data
    except UnicodeError as error:
        raise HanoiError(NOT_A_TABLE) from error
    if not is_reversible or "\0" in text:
        raise HanoiError(NOT_A_TABLE)
    separator = _separator_of(text)
    if text.count(separator) + max(text.count("\n"), text.count("\r")) > MOST_CELLS:
        raise HanoiError(TOO_LARGE)
    return Sheet(text, encoding, separator, list(split_rows(text, separator)))


def split_rows(text: str, separator: str) -> Iterator[Row]:
    """Yield the rows after any "sep=" line. Raises HanoiError at a quote that is out of place."""
    cell_pattern = re.compile(
        rf'(?P<cell> *"(?:[^"]++|"")*+" *|(?![^\S\r\n{separator}]*")[^{separator}\r\n]*)'
        rf"(?P<end>[{separator}]|\r\n|\r|\n|\Z)"
    )
    start = position = _preamble_of(text).end()
    number = 1
    cells: list[str] = []
    while position < len(text) or cells:
        match = cell_pattern.match(text, position)
        if not match:
            raise HanoiError(Message("Row {n:d} has a quotation mark out of place", n=number))
        cells.append(match["cell"])
        position = match.end()
        if len(cells) > MOST_CELLS:
            raise HanoiError(TOO_LARGE)
        if match["end"] != separator:
            yield Row(number, start, tuple(cells))
            number += 1
            start = position
            cells = []


def _preamble_of(text: str) -> re.Match[str]:
    match = _PREAMBLE.match(text)
    assert match  # Every part of the pattern is optional.
    return match


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    with suppress(UnicodeError):
        data.decode("utf-8")
        return "utf-8"

    import chardet  # It is slow to load, and most gradebooks do not need it.

    # Whole rows would mislead chardet, since most of their characters are ASCII.
    cells = [cell for cell in re.split(rb'[,;"\t\r\n]+', data) if not cell.isascii()]
    sample = b" ".join(cells)[:_SAMPLE_BYTES]
    guess = chardet.detect(sample, include_encodings=_CODE_PAGES, no_match_encoding="cp1252")
    return guess["encoding"] or "cp1252"


def _separator_of(text: str) -> str:
    """Return the separator that the file declares, or else the one that splits the most rows."""

    def rows_split_by(separator: str) -> int:
        count = 0
        with suppress(HanoiError):
            for row in islice(split_rows(text, separator), _SAMPLE_ROWS):
                count += len(row.raw_cells) > 1
        return count

    return _preamble_of(text)["separator"] or max(_SEPARATORS, key=rows_split_by)
