"""Reads, decodes and deletes saved games, and encodes their headers for `game_changes.py` to write.

A saved game is one row in the table `games`. Its moves are in the table `segments`, where each row
has a run of moves, such as "ACAB" for A to C, A to B. In memory, a game is a `Game`, or a
`Snapshot`, which is an immutable copy of a `Game` that is made for saving.

Three columns of `games` identify a game, each for its own purpose:

- `row` links the two tables. It never changes, and `segments` has it in the column `game`.
- `id` says which `Game` last wrote moves to the row. A `Game` gets a new id each time it is opened.
- `stamp` says which version of the moves the row has. It is a random text, which is replaced when
  moves are written. A `Game` keeps the stamp that it was opened from as its `opened_stamp`.

So a `Game` finds its row by `opened_stamp` until it first writes moves, and by `id` after that.

The other main columns are these:

- `turn` is highest for the game that was played last.
- `header` is JSON with everything but the moves: {"puzzle": "classic AAA CCC", "cursor": 2, ...}.
  The cursor is the number of moves made. Any later moves were undone, and can be redone.
"""

import json
from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from hanoi.core import Puzzle
from hanoi.core.errors import INVALID_DATA
from hanoi.play.game import Game, Snapshot
from hanoi.store.database import fields


class GameSummary(NamedTuple):
    """Describes a saved game without its moves, which are slow to read."""

    id: str
    stamp: str
    puzzle: Puzzle
    moves: int
    unfinished: bool

    @classmethod
    def of(cls, game: Snapshot) -> "GameSummary":
        """Summarise a game in memory. Its next stamp is not yet known, so use `opened_stamp`."""
        return cls(game.id, game.opened_stamp, game.puzzle, game.cursor, game.unfinished)

    def is_same_game_as(self, game: Game | Snapshot) -> bool:
        """Return whether `game` wrote this saved game, or was opened from it."""
        was_opened_from_this = self.stamp != "" and self.stamp == game.opened_stamp
        return self.id == game.id or was_opened_from_this


def delete_game(connection: Connection, id: str) -> None:
    connection.execute(
        "DELETE FROM segments WHERE game IN (SELECT row FROM games WHERE id = ?)", (id,)
    )
    connection.execute("DELETE FROM games WHERE id = ?", (id,))


def last_played_id(connection: Connection, player: str) -> str | None:
    query = "SELECT id FROM games WHERE player = ? ORDER BY turn DESC LIMIT 1"
    row = connection.execute(query, (player,)).fetchone()
    return row[0] if row else None


def read_summaries(connection: Connection, player: str) -> dict[str, GameSummary | None]:
    """Return each game's summary by id, the last played first. A damaged game has None."""
    summaries: dict[str, GameSummary | None] = {}
    query = "SELECT id, stamp, unfinished, header FROM games WHERE player = ? ORDER BY turn DESC"
    for id, stamp, unfinished, stored_header in connection.execute(query, (player,)):
        try:
            header = json.loads(stored_header)
            puzzle = fields.puzzle(*header["puzzle"].split())
            moves = fields.whole_number(header["cursor"])
            summaries[id] = GameSummary(id, stamp, puzzle, moves, bool(unfinished))
        except INVALID_DATA:
            summaries[id] = None
    return summaries


class StoredGame(NamedTuple):
    """Holds the texts of a game as they were read from the file, before they are checked."""

    stamp: str
    header: str
    segments: Iterable[str]

    def decode(self) -> Game:
        """Return the game. Raises one of INVALID_DATA if it is damaged or breaks the rules."""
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
    """Return the game whose row has that id or that stamp, or None if there is no such row.

    The stamp finds a game that was reopened, and so has a new id that is not yet in its row.
    """
    query = "SELECT row, stamp, header FROM games WHERE id = ? OR stamp = ?"
    found = connection.execute(query, (id, stamp)).fetchone()
    if found is None:
        return None
    row, stamp, header = found
    query = "SELECT moves FROM segments WHERE game = ? ORDER BY number"
    return StoredGame(stamp, header, [moves for (moves,) in connection.execute(query, (row,))])


def delete_games_that_are_not_legal(connection: Connection) -> bool:
    """Delete the games that cannot be decoded, and return whether any game was deleted."""
    ids = [id for (id,) in connection.execute("SELECT id FROM games")]
    illegal_ids = [id for id in ids if not _is_legal(read_game(connection, id))]
    for id in illegal_ids:
        delete_game(connection, id)
    connection.execute("DELETE FROM segments WHERE game NOT IN (SELECT row FROM games)")
    return bool(illegal_ids)


def _is_legal(stored: StoredGame | None) -> bool:
    if stored is None:
        return False
    try:
        stored.decode()
    except INVALID_DATA:
        return False
    return True


def encode_header(game: Snapshot) -> str:
    return json.dumps(
        {
            "puzzle": " ".join(fields.puzzle_words(game.puzzle)).rstrip(),
            "cursor": game.cursor,
            "length": game.segments[-1].last_move_number if game.segments else 0,
            "seconds": round(game.seconds, 3),
            "undos": game.undos,
            "assists": sorted(game.assists),
            "record": game.record_id,
        }
    )
