"""Presents students' results as JSON fields, and as a CSV file for a spreadsheet."""

import csv
import io
import json
import unicodedata
from collections.abc import Sequence
from typing import Any

from hanoi.core.message import escape_invalid_bytes, printable
from hanoi.language.catalogue import translate
from hanoi.marking.classes.results import StudentResult

_FORMULA_SIGNS = ("=", "+", "-", "@")
_LONGEST_CELL = 4000


def fields_of(result: StudentResult) -> dict[str, Any]:
    """Return one student's row. Scripts rely on these names, and on their order."""
    student, mark = result.student, result.mark
    return {
        "file": escape_invalid_bytes(student.location_of_program(mark)),
        "verdict": mark.verdict,
        "diagnosis": mark.diagnosis,
        "disks": mark.smallest_failing_size,
        "line": mark.line.number if mark.line else None,
        "message": translate(result.message),
        "student": escape_invalid_bytes(student.name),
        "score": result.score,
        "checks": mark.checks,
        "id": escape_invalid_bytes(student.school_id) or None,
        "late": student.is_late,
        "group": mark.group,
        "comment": result.review.comment or None,
    }


def as_csv(results: Sequence[StudentResult]) -> bytes:
    """Return one or more results as CSV, with a byte order mark that tells Excel it is UTF-8."""
    rows = [_with_a_column_for_each_check(fields_of(result)) for result in results]
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(rows[0].keys())  # Every row has the same columns.
    writer.writerows(map(_as_cell, row.values()) for row in rows)
    return table.getvalue().encode("utf-8-sig")


def _with_a_column_for_each_check(fields: dict[str, Any]) -> dict[str, object]:
    row: dict[str, object] = {}
    for name, value in fields.items():
        if name == "checks":
            row.update(value)
        else:
            row[name] = value
    return row


def _as_cell(value: object) -> object:
    """Spell a truth value as JSON does. Put "'" before a text that Excel would run as a formula."""
    if isinstance(value, bool):
        return json.dumps(value)
    if not isinstance(value, str):
        return value
    text = printable(value, _LONGEST_CELL)
    is_a_formula = unicodedata.normalize("NFKC", text).lstrip().startswith(_FORMULA_SIGNS)
    return f"'{text}" if is_a_formula else text
