"""Splits a CSV file into cells, and replaces some of them without changing any other byte.

The csv module cannot do that, because it forgets how each cell was quoted and how each line ended.

    sheet = parse_sheet(b'Name;Grade\\r\\n"Lee";\\r\\n')
    sheet.with_cells(1, {sheet.rows[1]: "8"})    # b'Name;Grade\\r\\n"Lee";8\\r\\n'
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
_LINE_END = r"(?:\r\n|\r|\n)"
# Excel lets a file declare its separator in a first line such as "sep=;".
_SEPARATOR_LINE = rf'"?sep=(?P<separator>[,;\t|])"?[,;\t]*{_LINE_END}'
# The preamble is what may come before the first row: a byte order mark, and then that line.
_PREAMBLE = re.compile(rf"\ufeff?(?:{_SEPARATOR_LINE})?")
# If two separators fit equally well, the earlier wins. Commas also occur in names and numbers.
_SEPARATORS = "\t;,"
_SAMPLE_ROWS = 30  # The separator is guessed from this many rows.
_SAMPLE_BYTES = 20_000  # The encoding is guessed from this many bytes.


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
        """Return the file's bytes, with each given row's cell in `column` set to its value."""
        parts = []
        copied_up_to = 0
        for row in sorted(values, key=lambda row: row.number):
            unchanged_text = self.text[copied_up_to : row.start]
            parts += [unchanged_text, self._row_with_cell(row, column, values[row])]
            old_row_text = self.separator.join(row.raw_cells)
            copied_up_to = row.start + len(old_row_text)
        parts.append(self.text[copied_up_to:])
        return "".join(parts).encode(self.encoding, "surrogateescape")

    def _row_with_cell(self, row: Row, column: int, value: str) -> str:
        cells = list(row.raw_cells)
        while len(cells) <= column:
            cells.append("")
        was_quoted = cells[column].lstrip().startswith('"')
        needs_quotes = was_quoted or self.separator in value
        cells[column] = f'"{value}"' if needs_quotes else value
        return self.separator.join(cells)


def parse_sheet(data: bytes) -> Sheet:
    """Return the rows of a CSV file. Raises HanoiError."""
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise HanoiError(Message("It is a spreadsheet's own file, so save it as CSV first"))
    if len(data) > MOST_BYTES:
        raise HanoiError(TOO_LARGE)
    encoding = _encoding_of(data)
    text = _decode(data, encoding)
    separator = _separator_of(text)
    line_count = max(text.count("\n"), text.count("\r"))  # Lines end in either, or in both.
    cell_count = text.count(separator) + line_count  # A cell ends at a separator or a line end.
    if cell_count > MOST_CELLS:
        raise HanoiError(TOO_LARGE)
    return Sheet(text, encoding, separator, list(split_rows(text, separator)))


def _decode(data: bytes, encoding: str) -> str:
    """Return the text. Raises HanoiError if it is binary, or would not encode to the same bytes."""
    try:
        # With "surrogateescape", bytes that are not valid in the encoding survive unchanged.
        text = data.decode(encoding, "surrogateescape")
        is_reversible = text.encode(encoding, "surrogateescape") == data
    except UnicodeError as error:
        raise HanoiError(NOT_A_TABLE) from error
    if not is_reversible or "\0" in text:
        raise HanoiError(NOT_A_TABLE)
    return text


def split_rows(text: str, separator: str) -> Iterator[Row]:
    """Yield the rows after any "sep=" line. Raises HanoiError at a quote that is out of place."""
    cell_pattern = _cell_pattern(separator)
    position = _preamble_of(text).end()
    row_start = position
    number = 1
    cells: list[str] = []
    # If the text ends in a separator, one more turn adds the empty last cell and ends the row.
    while position < len(text) or cells:
        match = cell_pattern.match(text, position)
        if not match:
            raise HanoiError(Message("Row {n:d} has a quotation mark out of place", n=number))
        cells.append(match["cell"])
        position = match.end()
        if len(cells) > MOST_CELLS:
            raise HanoiError(TOO_LARGE)
        is_end_of_row = match["end"] != separator
        if is_end_of_row:
            yield Row(number, row_start, tuple(cells))
            number += 1
            row_start = position
            cells = []


def _cell_pattern(separator: str) -> re.Pattern[str]:
    """Return a pattern for one `cell`, such as `71` or `"Lee, Ann"`, and the `end` after it."""
    # Between quotes, "" stands for one quote. `++` and `*+` never backtrack, which keeps this fast.
    quoted_cell = r' *"(?:[^"]++|"")*+" *'
    blanks = rf"[^\S\r\n{separator}]*"  # This is any white space but a line end or the separator.
    no_opening_quote = rf'(?!{blanks}")'  # `Row.cell` would take such a cell for a quoted one.
    plain_cell = rf"{no_opening_quote}[^{separator}\r\n]*"
    end = rf"[{separator}]|{_LINE_END}|\Z"
    return re.compile(f"(?P<cell>{quoted_cell}|{plain_cell})(?P<end>{end})")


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

    # chardet guesses the encoding of a sample. ASCII cells would mislead it, so they are left out.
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
                if len(row.raw_cells) > 1:
                    count += 1
        return count

    return _preamble_of(text)["separator"] or max(_SEPARATORS, key=rows_split_by)
