"""Looks up the records, which are the results of won games, in the `records` table.

The Records screen shows a grid with one group of records for each kind of puzzle and number of
disks. Indexes answer the queries here, so only the rows that are asked for are loaded.

A record is "assisted" if the player had help, such as a hint. Such a record has no rank.
A record is "damaged" if its row cannot be decoded.

RANKING lists the SQL values by which records are compared. A smaller value is better, and an
earlier one counts for more: `assists != '', length(moves), moves, undos, seconds, date`.
"""

from collections.abc import Sequence
from contextlib import closing
from sqlite3 import Connection
from typing import Any, NamedTuple

from hanoi.core import Puzzle
from hanoi.core.puzzle import MAX_DISKS
from hanoi.core.rules import RULES
from hanoi.play.wins import SCRAMBLED, Record
from hanoi.store.database.data_file import DataFile
from hanoi.store.database.record_rows import COLUMNS, decode_record, name_bytes
from hanoi.store.database.schema import RANKING

# The columns `start` and `goal` have one peg letter for each disk, so length(start) counts disks.
_IS_OF_PUZZLE = "rules = ? AND start = ? AND goal = ?"
# This means `assists = ''`. It repeats RANKING's first value, or SQLite would not use the index.
_IS_UNASSISTED = "(assists != '') = 0"
# Every win earns one to three stars. A row with any other number is neither counted nor listed.
_HAS_STARS = "stars IN (1, 2, 3)"


class RecordGroup(NamedTuple):
    """Identifies the records of one kind of puzzle with one number of disks."""

    kind: str  # This is the name of the rules, or SCRAMBLED for puzzles with a random start.
    disks: int

    @property
    def exists(self) -> bool:
        """Whether this kind of puzzle can be played with this many disks."""
        return self.kind == SCRAMBLED or self.disks <= RULES[self.kind].max_disks

    @property
    def tower(self) -> Puzzle:
        """The puzzle that the group's records solve. A SCRAMBLED group has no single puzzle."""
        return Puzzle.tower(self.disks, rules=RULES[self.kind])


class GroupSummary(NamedTuple):
    """The most stars that any record of a group has, and the number of its records."""

    stars: int
    records: int


class RecordRank(NamedTuple):
    """A record's rank among the unassisted records of its puzzle, such as 2nd out of 7."""

    place: int
    out_of: int


class Leaderboard:
    """Reads records from the file. If the file cannot be read, it finds no records."""

    def __init__(self, file: DataFile) -> None:
        self._file = file

    def grid(self) -> dict[RecordGroup, GroupSummary]:
        """Return a summary of each group that has any records."""
        rows = self._fetch_all(
            "SELECT kind, length(start), max(stars), count(*) FROM records"
            f" WHERE {_HAS_STARS} GROUP BY kind, length(start)"
        )
        return {
            RecordGroup(kind, disks): GroupSummary(stars, count)
            for kind, disks, stars, count in rows
            if disks in range(1, MAX_DISKS + 1)
        }

    def page(self, group: RecordGroup, first: int, size: int) -> list[Record | None]:
        """Return up to `size` of a group's records from index `first`, with None for a damaged one.

        The records of one puzzle are sorted best first, with the assisted ones last. A SCRAMBLED
        group mixes many puzzles, so it is sorted by stars and then newest first.
        """
        parameters: tuple[object, ...]
        if group.kind == SCRAMBLED:
            condition = "kind = ? AND length(start) = ?"
            parameters = (group.kind, group.disks)
            order = "stars DESC, date DESC"
        else:
            condition = _IS_OF_PUZZLE
            parameters = _puzzle_parameters(group.tower)
            order = RANKING
        query = (
            f"SELECT {COLUMNS} FROM records WHERE {condition} AND {_HAS_STARS}"
            f" ORDER BY {order} LIMIT ? OFFSET ?"
        )
        return [decode_record(row) for row in self._fetch_all(query, (*parameters, size, first))]

    def best(self, puzzle: Puzzle, name: str | None = None) -> Record | None:
        """Return the best record of a puzzle, or the best of one player if `name` is given.

        It is an assisted record only if there is no unassisted one.
        """
        condition = _IS_OF_PUZZLE
        parameters: list[object] = list(_puzzle_parameters(puzzle))
        if name is not None:
            # The name is passed as bytes, because sqlite3 refuses a str that is not valid Unicode.
            condition += " AND name = CAST(? AS TEXT)"
            parameters.append(name_bytes(name))
        query = f"SELECT {COLUMNS} FROM records WHERE {condition} ORDER BY {RANKING}"

        def first_undamaged(connection: Connection) -> Record | None:
            with closing(connection.execute(query, parameters)) as rows:
                return next((record for row in rows if (record := decode_record(row))), None)

        return self._file.read(first_undamaged, otherwise=None)

    def rank_of(self, record: Record) -> RecordRank | None:
        """Return the record's rank, or None if it was assisted or is not in the file."""
        if record.assists:
            return None
        rivals = f"FROM records WHERE {_IS_OF_PUZZLE} AND {_IS_UNASSISTED} AND {_HAS_STARS}"
        puzzle = _puzzle_parameters(record.puzzle)
        # SQL compares two lists in brackets as Python compares two tuples.
        is_at_least_as_good = f"({RANKING}) <= (SELECT {RANKING} FROM records WHERE id = ?)"
        place = self._count(f"{rivals} AND {is_at_least_as_good}", (*puzzle, record.id))
        return RecordRank(place, out_of=self._count(rivals, puzzle)) if place else None

    def timeline(self, record: Record) -> str | None:
        """Return the record's moves in their stored form, which `replay_of` decodes."""
        rows = self._fetch_all("SELECT timeline FROM records WHERE id = ?", (record.id,))
        return rows[0][0] if rows else None

    def _count(self, from_clause: str, values: Sequence[object]) -> int:
        rows = self._fetch_all(f"SELECT count(*) {from_clause}", values)
        return int(rows[0][0]) if rows else 0

    def _fetch_all(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self._file.read(
            lambda connection: connection.execute(query, values).fetchall(), otherwise=[]
        )


def _puzzle_parameters(puzzle: Puzzle) -> tuple[str, str, str]:
    return puzzle.rules.name, puzzle.start, puzzle.goal


def read_all_records(connection: Connection) -> list[Record]:
    """Return every record that is not damaged, best first."""
    rows = connection.execute(f"SELECT {COLUMNS} FROM records ORDER BY {RANKING}")
    return [record for row in rows if (record := decode_record(row))]
