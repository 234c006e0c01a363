"""Implements `hanoi records` and `hanoi progress`, which print results from the user's database.

`records` prints the leaderboard of each puzzle. `progress` prints the stars earned in the Journey,
which is the course of levels. Neither command creates or changes the database.
"""

import json
from argparse import Namespace
from collections import defaultdict
from collections.abc import Callable
from sqlite3 import Connection
from typing import TypeVar
from unicodedata import east_asian_width

from hanoi.core import Puzzle
from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import quoted
from hanoi.journey.course import LEVELS
from hanoi.journey.levels import CHAPTERS
from hanoi.language import formats
from hanoi.language.catalogue import say, tr
from hanoi.language.names import puzzle_name, puzzle_order
from hanoi.play import daily
from hanoi.play.game import describe_assists
from hanoi.play.stars import MAX_STARS
from hanoi.play.wins import Record
from hanoi.store.database import transactions
from hanoi.store.database.errors import (
    FILE_FAILURES,
    NEWER_VERSION,
    NO_LOCKS,
    NewerVersion,
    is_locked,
)
from hanoi.store.database.location import default_path
from hanoi.store.progress import progress_of, read_rows
from hanoi.store.records import read_all_records

T = TypeVar("T")


def run_progress(options: Namespace) -> int:
    progress = progress_of(_read_database(lambda connection: read_rows(connection, "first")))
    if options.json:
        days = [day.isoformat() for day in sorted(progress.days_solved)]
        levels = {level.id: earned for level in LEVELS if (earned := progress.stars_of(level))}
        print(json.dumps({"levels": levels, "daily": days}))
        return 0
    for chapter in CHAPTERS:
        stars = " ".join(_stars_as_text(progress.stars_of(level)) for level in chapter.levels)
        print(f"{chapter.number:>2}  {stars}  {say(chapter.title)}")
    earned, most = progress.stars_earned_and_possible(LEVELS)
    print(tr("{n} of {most} stars.", n=earned, most=most))
    solved = len(progress.days_solved)
    streak = progress.days_in_a_row(daily.today())
    print(tr("Daily puzzles solved: {n}. Days in a row: {run}.", n=solved, run=streak))
    return 0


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


def _read_database(query: Callable[[Connection], T]) -> T:
    """Return the result of the query. Raise HanoiError if the database cannot be read."""
    path = default_path()
    try:
        with transactions.reading(path) as connection:
            return query(connection)
    except NewerVersion:
        raise HanoiError(NEWER_VERSION) from None
    except FILE_FAILURES as error:
        # SQLite also reports a lock in a folder that does not support locks at all.
        if is_locked(error) and transactions.lacks_locks(path.parent):
            raise HanoiError(NO_LOCKS) from error
        raise HanoiError(cannot_read(path, error)) from error


def _stars_as_text(earned: int) -> str:
    """Return "**." for two stars out of three."""
    return ("*" * earned).ljust(MAX_STARS, ".")


def _read_leaderboards() -> dict[Puzzle, list[Record]]:
    """Return the records of each puzzle, best first."""
    by_puzzle = defaultdict(list)
    for record in _read_database(read_all_records):
        by_puzzle[record.puzzle].append(record)
    return {puzzle: by_puzzle[puzzle] for puzzle in sorted(by_puzzle, key=puzzle_order)}


def _json_entry(rank: int, record: Record) -> dict[str, object]:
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
    widths = [max(map(_terminal_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = [_padded(cell, width) for cell, width in zip(row, widths, strict=True)]
        lines.append("  " + "  ".join(cells).rstrip())
    return "\n".join(lines)


def _cells(rank: int, record: Record) -> list[str]:
    """Return one row of the table. A win with assists, such as hints, has no rank."""
    note = tr("perfect") if record.perfect else ""
    if record.assists:
        note = tr("Assisted by {what}", what=describe_assists(record.assists))
    return [
        "-" if record.assists else str(rank),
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
    """Return the number of columns that the text takes. A Chinese character takes two."""
    return sum(2 if east_asian_width(letter) in ("W", "F") else 1 for letter in text)
