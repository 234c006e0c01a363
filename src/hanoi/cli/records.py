"""`hanoi records`."""

import json
from argparse import Namespace
from contextlib import closing
from unicodedata import east_asian_width

from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import quoted
from hanoi.language import formats
from hanoi.language.catalogue import tr
from hanoi.language.names import puzzle_name, puzzle_order
from hanoi.play.records import Record, Tables, describe_assists, ranked
from hanoi.store.database import Database, NewerVersion, default_path
from hanoi.store.recovery import FAILURES, NEWER


def run(options: Namespace) -> int:
    tables = _read()
    puzzles = sorted(tables, key=puzzle_order)
    if options.json:
        print(json.dumps([_entry(*pair) for p in puzzles for pair in enumerate(tables[p], 1)]))
    elif puzzles:
        print("\n\n".join(f"{puzzle_name(p)}\n{_table(tables[p])}" for p in puzzles))
    else:
        print(tr("No records yet. Win a game by hand to make one."))
    return 0


def _read() -> Tables:
    path = default_path()
    try:
        if not path.exists():
            return {}
        with closing(Database(path)) as database:
            return ranked(database.records())
    except NewerVersion:
        raise HanoiError(NEWER) from None
    except FAILURES as error:
        raise HanoiError(cannot_read(path, error)) from error


def _entry(place: int, record: Record) -> dict[str, object]:
    return {
        "rank": None if record.assists else place,
        "name": record.name,
        "rules": record.puzzle.rules.name,
        "disks": record.puzzle.disks,
        "start": record.puzzle.start,
        "goal": record.puzzle.goal,
        "seed": record.puzzle.seed,
        "moves": record.moves,
        "minimum": record.minimum,
        "undos": record.undos,
        "seconds": record.seconds,
        "date": record.date.isoformat(),
        "assisted": bool(record.assists),
        "assists": record.assists,
    }


def _table(records: list[Record]) -> str:
    rows = [["#", tr("Name"), tr("Moves"), tr("Undos"), tr("Time"), tr("Date"), ""]]
    for place, record in enumerate(records, 1):
        note = tr("perfect") if record.perfect else ""
        if record.assists:
            note = tr("Assisted by {what}", what=describe_assists(record.assists))
        rank, name = "-" if record.assists else str(place), quoted(record.name) or "-"
        time = formats.clock(record.seconds)
        rows.append([rank, name, str(record.moves), str(record.undos), time, record.day, note])
    widths = [max(map(_columns, column)) for column in zip(*rows, strict=True)]
    padded = (
        (cell + " " * (w - _columns(cell)) for cell, w in zip(row, widths, strict=True))
        for row in rows
    )
    return "\n".join(("  " + "  ".join(row)).rstrip() for row in padded)


def _columns(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)
