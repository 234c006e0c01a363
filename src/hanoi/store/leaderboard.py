"""Questions about the records. Indexes answer them, so only the rows asked for are loaded."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from hanoi.core import Puzzle
from hanoi.core.puzzle import MAX_DISKS
from hanoi.core.rules import RULES
from hanoi.play.wins import SCRAMBLED, Record
from hanoi.store.database.data_file import DataFile
from hanoi.store.database.schema import RANKING
from hanoi.store.record_rows import COLUMNS, decode_record, name_bytes

OF_PUZZLE = "rules = ? AND start = ? AND goal = ?"


class RecordGroup(NamedTuple):
    """A place in the grid of records: a kind of puzzle, and a size."""

    kind: str  # The name of the rules, or SCRAMBLED.
    disks: int

    @property
    def exists(self) -> bool:
        """Whether its rules allow that many disks."""
        return self.kind == SCRAMBLED or self.disks <= RULES[self.kind].most_disks

    @property
    def tower(self) -> Puzzle:
        """The puzzle of a cell that is not SCRAMBLED."""
        return Puzzle.tower(self.disks, rules=RULES[self.kind])


class Tally(NamedTuple):
    """The most stars that a cell's records have, and how many records it has."""

    stars: int
    records: int


class Standing(NamedTuple):
    """A record's place among the ranked records of its puzzle."""

    place: int
    out_of: int


class Leaderboard:
    """Reads the records in the file. If the file cannot be read, there are none."""

    def __init__(self, file: DataFile) -> None:
        self._file = file

    def grid(self) -> dict[RecordGroup, Tally]:
        """The cells that have records."""
        rows = self._rows(
            "SELECT kind, length(start), max(stars), count(*) FROM records"
            " WHERE stars IN (1, 2, 3) GROUP BY kind, length(start)"
        )
        return {
            RecordGroup(kind, disks): Tally(stars, count)
            for kind, disks, stars, count in rows
            if disks in range(1, MAX_DISKS + 1)
        }

    def page(self, cell: RecordGroup, first: int, size: int) -> list[Record | None]:
        """Some of a cell's records. None is a damaged one.

        One puzzle's are in their ranking, with the assisted last. Scrambles are many puzzles, so
        they go by stars and then newest first.
        """
        values: tuple[object, ...]
        if cell.kind == SCRAMBLED:
            which, values = "kind = ? AND length(start) = ? ORDER BY stars DESC, date DESC", cell
        else:
            which, values = f"{OF_PUZZLE} AND stars ORDER BY {RANKING}", _key(cell.tower)
        query = f"SELECT {COLUMNS} FROM records WHERE {which} LIMIT ? OFFSET ?"
        return [decode_record(row) for row in self._rows(query, (*values, size, first))]

    def best(self, puzzle: Puzzle, name: str | None = None) -> Record | None:
        """The best record of a puzzle: anybody's, or the best under one name."""
        which, values = OF_PUZZLE, list[object](_key(puzzle))
        if name is not None:
            which, values = f"{which} AND name = CAST(? AS TEXT)", [*values, name_bytes(name)]
        query = f"SELECT {COLUMNS} FROM records WHERE {which} ORDER BY {RANKING} LIMIT 1"
        rows = self._rows(query, values)
        return decode_record(rows[0]) if rows else None

    def standing(self, record: Record) -> Standing | None:
        """None unless the record is in the file, and ranked."""
        # The test for being unassisted is written as in RANKING, so that its index is used.
        rows = self._rows(
            f"SELECT sum(({RANKING}) <= (SELECT {RANKING} FROM records WHERE id = ?)), count(*)"
            f" FROM records WHERE {OF_PUZZLE} AND (assists != '') = 0",
            (record.id, *_key(record.puzzle)),
        )
        place, out_of = rows[0] if rows else (None, 0)
        return Standing(place, out_of) if place and not record.assists else None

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
