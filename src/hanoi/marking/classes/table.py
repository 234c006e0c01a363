"""Presents marks as the fields of JSON, as a CSV file for a spreadsheet, and as a summary."""

import csv
import io
import json
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Any

from hanoi.checking import Diagnosis, Outcome
from hanoi.core.message import Message, Plural, escaped, quoted
from hanoi.language.catalogue import say, tr
from hanoi.marking.classes.students import Student
from hanoi.marking.mark import Mark
from hanoi.marking.task import Check

_FORMULA_SIGNS = ("=", "+", "-", "@")
_LONGEST_CELL = 4000

Rows = Sequence[tuple[Student, Mark]]
Kind = Outcome | Diagnosis


def message_of(mark: Mark, required: Sequence[Check]) -> str:
    """Return the mark's message. An optimal program that fails a required check is told so."""
    failed = [check for check in required if not mark.checks[check]]
    if mark.verdict is not Outcome.OPTIMAL or not failed:
        return say(mark.message)
    advice = Message("It does not meet: {checks}.", checks=", ".join(failed))
    return tr("{what} {advice}", what=mark.message, advice=advice)


def fields_of(student: Student, mark: Mark, required: Sequence[Check]) -> dict[str, Any]:
    return {
        "file": escaped(student.location_of_program(mark)),
        "verdict": mark.verdict,
        "diagnosis": mark.diagnosis,
        "disks": mark.disks,
        "line": mark.line and mark.line.number,
        "message": message_of(mark, required),
        "student": escaped(student.name),
        "score": mark.score(required),
        "checks": mark.checks,
    }


def as_csv(rows: Rows, required: Sequence[Check]) -> bytes:
    """Return the table as a CSV file, with a byte order mark that tells Excel it is UTF-8."""
    records = [_flattened(fields_of(student, mark, required)) for student, mark in rows]
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(records[0].keys())
    writer.writerows(map(_as_text, record.values()) for record in records)
    return table.getvalue().encode("utf-8-sig")


def kind_of_mark(mark: Mark) -> Kind:
    return mark.diagnosis or mark.verdict


def kinds_among(rows: Rows) -> list[tuple[Kind, int]]:
    """Return how many there are of each: the optimal first, and then the commonest."""
    counts = Counter(kind_of_mark(mark) for _, mark in rows)
    return sorted(counts.items(), key=lambda item: (item[0] is not Outcome.OPTIMAL, -item[1]))


def count_in_words(kind: Kind, n: int) -> str:
    return {
        Outcome.OPTIMAL: tr("{n} optimal", n=n),
        Diagnosis.FIRST_CALL: say(
            Plural("{n} has the first call wrong", "{n} have the first call wrong", n=n)
        ),
        Diagnosis.SECOND_CALL: say(
            Plural("{n} has the second call wrong", "{n} have the second call wrong", n=n)
        ),
        Diagnosis.MOVE: say(Plural("{n} has the move wrong", "{n} have the move wrong", n=n)),
        Diagnosis.ORDER: say(
            Plural("{n} has the steps out of order", "{n} have the steps out of order", n=n)
        ),
        Diagnosis.MISSING_STEP: say(Plural("{n} lacks a step", "{n} lack a step", n=n)),
        Diagnosis.BASE_CASE: say(
            Plural("{n} has the base case wrong", "{n} have the base case wrong", n=n)
        ),
        Diagnosis.WRONG_PEG: say(
            Plural("{n} ends on the wrong peg", "{n} end on the wrong peg", n=n)
        ),
        Diagnosis.CRASH: tr("{n} crashed", n=n),
        Diagnosis.FIXED_SIZE: say(
            Plural("{n} is right at one size only", "{n} are right at one size only", n=n)
        ),
        Diagnosis.TOO_SLOW: tr("{n} did not end", n=n),
        Outcome.SOLVED: say(Plural("{n} takes extra moves", "{n} take extra moves", n=n)),
        Outcome.UNFINISHED: say(Plural("{n} stops short", "{n} stop short", n=n)),
        Outcome.ILLEGAL: say(Plural("{n} makes an illegal move", "{n} make an illegal move", n=n)),
        Outcome.UNREADABLE: say(Plural("{n} needs a look", "{n} need a look", n=n)),
    }[kind]


def _flattened(fields: dict[str, Any]) -> dict[str, object]:
    """Return the fields with a column for each check."""
    checks = {
        check: None if holds is None else json.dumps(holds)
        for check, holds in fields["checks"].items()
    }
    return {name: value for name, value in fields.items() if name != "checks"} | checks


def _as_text(value: object) -> object:
    """Put an apostrophe before any text that a spreadsheet would take for a formula."""
    if not isinstance(value, str):
        return value
    text = quoted(value, _LONGEST_CELL)
    is_a_formula = unicodedata.normalize("NFKC", text).lstrip().startswith(_FORMULA_SIGNS)
    return f"'{text}" if is_a_formula else text
