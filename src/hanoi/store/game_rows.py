"""The `games` and `segments` tables.

A game has a new `id` each time it is opened. A row has the `id` of the game that last changed it, a
`stamp` that is new with each change, and a `turn` that is highest for the game last played.

A game may write to the row with its id, or take over the row that it was opened from if that still
has the same stamp. Otherwise another window has played on in it, and the game gets a new row, so
that neither window's moves are lost.
"""

import json
from collections.abc import Hashable, Iterable
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from hanoi.core import Puzzle
from hanoi.play.game import Game, Snapshot, new_id
from hanoi.store.database import fields
from hanoi.store.database.errors import INVALID_DATA

KEPT_GAMES = 5  # Unfinished ones, besides the game last played.
NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM games)"


class GameSummary(NamedTuple):
    """What can be said of a saved game without reading its moves."""

    id: str
    stamp: str
    puzzle: Puzzle
    moves: int
    unfinished: bool

    @classmethod
    def of(cls, game: Snapshot) -> "GameSummary":
        """Of a game that is not yet written. Its row, if it has one, still has the old stamp."""
        return cls(game.id, game.opened_stamp, game.puzzle, game.cursor, game.unfinished)

    def is_of(self, game: Game | Snapshot) -> bool:
        """Whether `game` wrote this, or was opened from it."""
        return self.id == game.id or (self.stamp != "" and self.stamp == game.opened_stamp)


class SaveGame(NamedTuple):
    """Write a game, and make it the last played."""

    game: Snapshot
    unchanged_segments: int  # So many are in its row already, if it has one.
    played: bool  # False if it has only come onto the board or left it.

    @property
    def subject(self) -> Hashable:
        return "game", self.game.id

    def write(self, connection: Connection) -> None:
        own_row = _own_row(connection, self.game)
        if self.played or (own_row is None and self.game.has_changed):
            self._write_moves(connection, own_row)
        else:  # The row keeps its id and its stamp, which another window may be relying on.
            connection.execute(
                f"UPDATE games SET turn = {NEXT_TURN}, unfinished = ?, header = ? WHERE row = ?",
                (self.game.unfinished, encode_header(self.game), own_row),
            )
        _delete_surplus(connection)

    def _write_moves(self, connection: Connection, own_row: int | None) -> None:
        game = self.game
        row = connection.execute(
            "REPLACE INTO games (row, id, stamp, turn, unfinished, header)"
            f" VALUES (?, ?, ?, {NEXT_TURN}, ?, ?)",
            (own_row, game.id, new_id(), game.unfinished, encode_header(game)),
        ).lastrowid
        first = 0 if own_row is None else self.unchanged_segments
        connection.execute("DELETE FROM segments WHERE game = ? AND number >= ?", (row, first))
        connection.executemany(
            "INSERT INTO segments (game, number, moves) VALUES (?, ?, ?)",
            (
                (row, number, fields.segment_text(segment))
                for number, segment in enumerate(game.segments[first:], first)
            ),
        )


class SaveClock(NamedTuple):
    """Time passing is no move, so it neither takes over a row nor makes a new one."""

    game: Snapshot

    @property
    def subject(self) -> Hashable:
        return "clock", self.game.id

    def write(self, connection: Connection) -> None:
        header, row = encode_header(self.game), _own_row(connection, self.game)
        connection.execute("UPDATE games SET header = ? WHERE row = ?", (header, row))


class KeepGame(NamedTuple):
    """On leaving the window: write the game again if another window has taken its row away."""

    game: Snapshot

    @property
    def subject(self) -> Hashable:
        return "keep", self.game.id

    def write(self, connection: Connection) -> None:
        if _own_row(connection, self.game) is None:
            SaveGame(self.game, unchanged_segments=0, played=True).write(connection)


def _own_row(connection: Connection, game: Snapshot) -> int | None:
    query = "SELECT row FROM games WHERE id = ? OR stamp = ?"
    found = connection.execute(query, (game.id, game.opened_stamp)).fetchone()
    return found[0] if found else None


def _delete_surplus(connection: Connection) -> None:
    """Keep the game last played, and the last few unfinished ones before it."""
    earlier = connection.execute("SELECT id, unfinished FROM games ORDER BY turn DESC").fetchall()[
        1:
    ]
    kept = [id for id, unfinished in earlier if unfinished][:KEPT_GAMES]
    for id, _ in earlier:
        if id not in kept:
            delete_game(connection, id)


def delete_game(connection: Connection, id: str) -> None:
    connection.execute(
        "DELETE FROM segments WHERE game IN (SELECT row FROM games WHERE id = ?)", (id,)
    )
    connection.execute("DELETE FROM games WHERE id = ?", (id,))


def last_played_id(connection: Connection) -> str | None:
    row = connection.execute("SELECT id FROM games ORDER BY turn DESC LIMIT 1").fetchone()
    return row[0] if row else None


def read_summaries(connection: Connection) -> dict[str, GameSummary | None]:
    """Return them by id, the last played first. None is a game whose header is damaged."""
    summaries: dict[str, GameSummary | None] = {}
    query = "SELECT id, stamp, unfinished, header FROM games ORDER BY turn DESC"
    for id, stamp, unfinished, stored_header in connection.execute(query):
        summaries[id] = None
        with suppress(*INVALID_DATA):
            header = json.loads(stored_header)
            puzzle = fields.puzzle(*header["puzzle"].split())
            moves = fields.whole_number(header["cursor"])
            summaries[id] = GameSummary(id, stamp, puzzle, moves, bool(unfinished))
    return summaries


class StoredGame(NamedTuple):
    """A game as the file has it, not yet checked."""

    stamp: str
    header: str
    segments: Iterable[str]

    def decode(self) -> Game:
        """Raises one of INVALID_DATA unless it is a legal game."""
        header = json.loads(self.header)
        puzzle = fields.puzzle(*header["puzzle"].split())
        game = Game(puzzle, fields.segments(puzzle, self.segments))
        fields.require(header["length"] == game.timeline.length)
        game.opened_stamp = self.stamp
        game.undos = fields.whole_number(header["undos"])
        game.assists = set(fields.assists(header["assists"]))
        game.record_id = fields.text(header["record"])
        cursor = fields.whole_number(header["cursor"], game.timeline.length)
        game.resume_at(cursor, fields.seconds(header["seconds"]))
        return game


def read_game(connection: Connection, id: str, stamp: str = "") -> StoredGame | None:
    """The game whose row has that id, or else that stamp."""
    query = "SELECT row, stamp, header FROM games WHERE id = ? OR stamp = ?"
    if not (found := connection.execute(query, (id, stamp)).fetchone()):
        return None
    row, stamp, header = found
    query = "SELECT moves FROM segments WHERE game = ? ORDER BY number"
    return StoredGame(stamp, header, [moves for (moves,) in connection.execute(query, (row,))])


def delete_games_that_are_not_legal(connection: Connection) -> bool:
    """Return whether there were any."""
    ids = list(read_summaries(connection))
    for id in ids:
        stored = read_game(connection, id)
        try:
            fields.require(stored is not None and stored.decode() is not None)
        except INVALID_DATA:
            delete_game(connection, id)
    connection.execute("DELETE FROM segments WHERE game NOT IN (SELECT row FROM games)")
    return len(read_summaries(connection)) < len(ids)


def encode_header(game: Snapshot) -> str:
    return json.dumps(
        {
            "puzzle": " ".join(fields.puzzle_words(game.puzzle)).rstrip(),
            "cursor": game.cursor,
            "length": game.segments[-1].end if game.segments else 0,
            "seconds": round(game.seconds, 3),
            "undos": game.undos,
            "assists": sorted(game.assists),
            "record": game.record_id,
        }
    )
