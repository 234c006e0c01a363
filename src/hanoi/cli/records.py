"""`hanoi records`. It only reads the data file."""

import json
from argparse import Namespace
from collections import defaultdict
from unicodedata import east_asian_width

from hanoi.cli.reading import read_users_data
from hanoi.core import Puzzle
from hanoi.core.message import quoted
from hanoi.language import formats
from hanoi.language.catalogue import tr
from hanoi.language.names import puzzle_name, puzzle_order
from hanoi.play.game import describe_assists
from hanoi.play.wins import Record
from hanoi.store.leaderboard import read_all_records


def run(options: Namespace) -> int:
    tables = _read_tables()
    if options.json:
        ranked = [pair for records in tables.values() for pair in enumerate(records, 1)]
        print(json.dumps([_json_entry(place, record) for place, record in ranked]))
    elif tables:
        print("\n\n".join(f"{puzzle_name(puzzle)}\n{_table(tables[puzzle])}" for puzzle in tables))
    else:
        print(tr("No records yet. Win a game by hand to make one."))
    return 0


def _read_tables() -> dict[Puzzle, list[Record]]:
    """Each puzzle's records, best first."""
    tables = defaultdict(list)
    for record in read_users_data(read_all_records):
        tables[record.puzzle].append(record)
    return {puzzle: tables[puzzle] for puzzle in sorted(tables, key=puzzle_order)}


def _json_entry(place: int, record: Record) -> dict[str, object]:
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
    heading = ["#", tr("Name"), tr("Moves"), tr("Undos"), tr("Time"), tr("Date"), ""]
    rows = [heading, *(_cells(place, record) for place, record in enumerate(records, 1))]
    widths = [max(map(_terminal_width, column)) for column in zip(*rows, strict=True)]
    return "\n".join(("  " + "  ".join(map(_padded, row, widths))).rstrip() for row in rows)


def _cells(place: int, record: Record) -> list[str]:
    note = tr("perfect") if record.perfect else ""
    if record.assists:
        note = tr("Assisted by {what}", what=describe_assists(record.assists))
    return [
        "-" if record.assists else str(place),
        quoted(record.name) or "-",
        str(record.moves),
        str(record.undos),
        formats.clock(record.seconds),
        formats.day(record.date).isoformat(),
        note,
    ]


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _terminal_width(text))


def _terminal_width(text: str) -> int:
    """Wide and full-width characters, such as Chinese ones, take two columns."""
    return sum(2 if east_asian_width(letter) in ("W", "F") else 1 for letter in text)
