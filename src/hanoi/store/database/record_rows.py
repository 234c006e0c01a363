"""Converts between a `Record`, the result of a won game, and its row in the `records` table.

The `timeline` column holds the game's moves in groups, called segments, with spaces between them:
"ACABCB ACBABCAC". The module `fields` writes and reads each segment.

The three classes are changes that wait in the `Writer`'s queue. A change's `queue_key` says what it
alters, and a newer change replaces a waiting one that has the same queue_key.
"""

from collections.abc import Hashable, Sequence
from datetime import datetime
from sqlite3 import Connection
from typing import Any, NamedTuple

from hanoi.core.errors import INVALID_DATA
from hanoi.play.game import Assist, Game
from hanoi.play.settings import NAME_LENGTH
from hanoi.play.wins import Record, Win, kind_of
from hanoi.store.database import fields

COLUMNS = "id, name, rules, start, goal, seed, moves, minimum, undos, seconds, date, assists"
LARGEST_INTEGER = 2**63 - 1  # SQLite cannot store a larger one.
PLAUSIBLE_YEARS = range(1971, 3000)


def name_bytes(name: str) -> bytes:
    """Return a player's name as bytes, which a query turns back with CAST(? AS TEXT).

    An input method can send half a surrogate pair, and sqlite3 refuses a str that contains one.
    """
    return name.encode(errors="surrogatepass")


class AddRecord(NamedTuple):
    record: Record
    timeline: str

    @classmethod
    def of(cls, win: Win) -> "AddRecord":
        return cls(win.record, " ".join(map(fields.segment_text, win.segments)))

    @property
    def queue_key(self) -> Hashable:
        return "record", self.record.id

    def write(self, connection: Connection) -> None:
        record = self.record
        connection.execute(
            f"REPLACE INTO records ({COLUMNS}, kind, stars, timeline)"
            " VALUES (?, CAST(? AS TEXT), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                record.id,
                name_bytes(record.name),
                *fields.encode_puzzle(record.puzzle),
                # These two counts are stored as text, as they may exceed LARGEST_INTEGER.
                str(record.moves),
                str(record.minimum),
                min(record.undos, LARGEST_INTEGER),
                round(record.seconds, 3),
                record.date.isoformat(timespec="seconds"),
                " ".join(record.assists),
                kind_of(record.puzzle),
                record.stars,
                self.timeline,
            ),
        )


class DeleteRecord(NamedTuple):
    id: str

    @property
    def queue_key(self) -> Hashable:
        return "record", self.id

    def write(self, connection: Connection) -> None:
        connection.execute("DELETE FROM records WHERE id = ?", (self.id,))


class RenameRecord(NamedTuple):
    id: str
    name: str

    @property
    def queue_key(self) -> Hashable:
        return "name of record", self.id

    def write(self, connection: Connection) -> None:
        query = "UPDATE records SET name = CAST(? AS TEXT) WHERE id = ?"
        connection.execute(query, (name_bytes(self.name), self.id))


def decode_record(row: Sequence[Any]) -> Record | None:
    """Return the record in a row that has the COLUMNS, or None if the row is damaged."""
    try:
        id, name, rules, start, goal, seed, moves, minimum, undos, seconds, date, assists = row
        moment = datetime.fromisoformat(date)
        fields.require(moment.tzinfo is not None and moment.year in PLAUSIBLE_YEARS)
        return Record(
            id=fields.text(id),
            name=fields.text(name)[:NAME_LENGTH],
            puzzle=fields.decode_puzzle(rules, start, goal, seed),
            moves=fields.whole_number(int(moves)),
            minimum=fields.whole_number(int(minimum)),
            undos=fields.whole_number(undos),
            seconds=fields.seconds(seconds),
            date=moment,
            assists=fields.decode_assists(assists.split()),
        )
    except INVALID_DATA:
        return None


def replay_of(record: Record, timeline: str) -> Game | None:
    """Return the record's game, rewound to its start, or None if its moves are damaged."""
    try:
        game = Game(record.puzzle, fields.decode_segments(record.puzzle, timeline.split()))
    except INVALID_DATA:
        return None
    moves = game.timeline.length
    if moves != record.moves or game.timeline.position_after(moves) != record.puzzle.goal:
        return None
    game.clock.seconds = record.seconds
    game.assists = {Assist.REPLAY}
    game.record_id = record.id
    return game
