"""A CSV file that a spreadsheet opens as it was meant."""

import csv
import io
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryFile

from hanoi.core.errors import HanoiError, cannot_write
from hanoi.core.message import Message, quoted, quoted_path
from hanoi.store.whole_file import write_whole

_FORMULA_SIGNS = ("=", "+", "-", "@")
_LONGEST_CELL = 4000


def check_writable(path: Path) -> None:
    """Raises HanoiError before any work is done. It leaves what the file holds alone."""
    # After "--csv answers/*.py", the first answer stands where the table's name should.
    if path.is_file() and path.suffix.lower() != ".csv":
        raise HanoiError(
            Message(
                "--csv will not overwrite {path}, which is no .csv file",
                path=quoted_path(path),
            )
        )
    try:
        if path.exists():
            path.open("a").close()
        else:
            TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise HanoiError(cannot_write(path, error)) from error


def write(path: Path, rows: Sequence[Mapping[str, object]]) -> None:
    """Raises HanoiError. The byte order mark tells Excel that it is UTF-8."""
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(rows[0].keys())
    writer.writerows(map(_as_text, row.values()) for row in rows)
    write_whole(path, table.getvalue().encode("utf-8-sig"))


def _as_text(value: object) -> object:
    """An apostrophe in front keeps a text from being taken for a formula."""
    if not isinstance(value, str):
        return value
    text = quoted(value, _LONGEST_CELL)
    is_a_formula = unicodedata.normalize("NFKC", text).lstrip().startswith(_FORMULA_SIGNS)
    return f"'{text}" if is_a_formula else text
