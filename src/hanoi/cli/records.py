"""Implements `hanoi records`, which prints the leaderboard of each puzzle.

It neither creates nor changes the user's database.
"""

import json
from argparse import Namespace
from collections import defaultdict
from textwrap import indent

from hanoi.cli.columns import format_table
from hanoi.cli.user_data import read_database
from hanoi.core import Puzzle
from hanoi.core.message import printable
from hanoi.language import formats
from hanoi.language.catalogue import tr
from hanoi.language.names import puzzle_name, puzzle_order
from hanoi.play.game import describe_assists
from hanoi.play.wins import Record
from hanoi.store.records import read_all_records


def run_records(options: Namespace) -> int:
    leaderboards = _read_leaderboards()
    if options.json:
        entries = [
            _json_entry(rank, record)
            for records in leaderboards.values()
            for rank, record in enumerate(records, 1)
        ]
        print(json.dumps(entries))
    elif leaderboards:
        tables = [
            f"{puzzle_name(puzzle)}\n{_format_table(records)}"
            for puzzle, records in leaderboards.items()
        ]
        print("\n\n".join(tables))
    else:
        print(tr("No records yet. Win a game by hand to make one."))
    return 0


def _read_leaderboards() -> dict[Puzzle, list[Record]]:
    """Return the records of each puzzle, best first."""
    by_puzzle = defaultdict(list)
    for record in read_database(read_all_records):
        by_puzzle[record.puzzle].append(record)
    return {puzzle: by_puzzle[puzzle] for puzzle in sorted(by_puzzle, key=puzzle_order)}


def _json_entry(rank: int, record: Record) -> dict[str, object]:
    """Return a record as JSON data. A win with assists, such as hints, has no rank."""
    return {
        "rank": None if record.assists else rank,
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


def _format_table(records: list[Record]) -> str:
    heading = ["#", tr("Name"), tr("Moves"), tr("Undos"), tr("Time"), tr("Date"), ""]
    rows = [heading]
    rows += [_cells(rank, record) for rank, record in enumerate(records, 1)]
    return indent(format_table(rows), "  ")


def _cells(rank: int, record: Record) -> list[str]:
    """Return one row of the table. A win with assists, such as hints, has no rank."""
    note = tr("perfect") if record.perfect else ""
    if record.assists:
        note = tr("Assisted by {what}", what=describe_assists(record.assists))
    return [
        "-" if record.assists else str(rank),
        printable(record.name) or "-",
        str(record.moves),
        str(record.undos),
        formats.clock(record.seconds),
        formats.day(record.date).isoformat(),
        note,
    ]
