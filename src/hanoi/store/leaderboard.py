"""Questions about the records. Each reads only the rows that it returns, by an index."""

from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from hanoi.core import Puzzle
from hanoi.play.wins import Record
from hanoi.store import fields
from hanoi.store.data_file import DataFile
from hanoi.store.errors import INVALID_DATA
from hanoi.store.record_rows import COLUMNS, decode_record
from hanoi.store.schema import RANKING

OF_PUZZLE = "rules = ? AND start = ? AND goal = ?"


class Standing(NamedTuple):
    """A record's place among the ranked records of its puzzle."""

    place: int
    out_of: int


class Leaderboard:
    """Reads the records in the file. If the file cannot be read, there are none."""

    def __init__(self, file: DataFile) -> None:
        self._file = file

    def puzzles(self) -> list[Puzzle]:
        """Those that have a record."""
        puzzles = []
        query = "SELECT DISTINCT rules, start, goal FROM records"
        for key in self._rows(query):
            with suppress(*INVALID_DATA):
                puzzles.append(fields.puzzle(*key))
        return puzzles

    def count(self, puzzle: Puzzle) -> int:
        rows = self._rows(f"SELECT count(*) FROM records WHERE {OF_PUZZLE}", _key(puzzle))
        return rows[0][0] if rows else 0

    def page(self, puzzle: Puzzle, first: int, size: int) -> list[Record | None]:
        """Some records in their order, best first and the assisted last. None is a damaged one."""
        query = (
            f"SELECT {COLUMNS} FROM records WHERE {OF_PUZZLE} ORDER BY {RANKING} LIMIT ? OFFSET ?"
        )
        return [decode_record(row) for row in self._rows(query, (*_key(puzzle), size, first))]

    def standing(self, record: Record) -> Standing | None:
        """None unless the record is in the file, and ranked."""
        rows = self._rows(
            f"SELECT sum(({RANKING}) <= (SELECT {RANKING} FROM records WHERE id = ?)), count(*)"
            f" FROM records WHERE {OF_PUZZLE} AND (assists != '') = 0",
            (record.id, *_key(record.puzzle)),
        )
        return Standing(*rows[0]) if rows and rows[0][0] and not record.assists else None

    def timeline(self, record: Record) -> str | None:
        """The record's moves, as they are stored."""
        rows = self._rows("SELECT timeline FROM records WHERE id = ?", (record.id,))
        return rows[0][0] if rows else None

    def _rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self._file.read(lambda connection: connection.execute(query, values).fetchall(), [])


def _key(puzzle: Puzzle) -> tuple[str, str, str]:
    return puzzle.rules.name, puzzle.start, puzzle.goal


def read_all_records(connection: Connection) -> list[Record]:
    """Every record that is not damaged, each puzzle's in their order."""
    rows = connection.execute(f"SELECT {COLUMNS} FROM records ORDER BY {RANKING}")
    return [record for row in rows if (record := decode_record(row))]
