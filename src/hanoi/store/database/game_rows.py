"""Reads, decodes and deletes saved games, and encodes their headers for `game_changes.py` to write.

A saved game is one row in the table `games`, with these columns:

    row         The game's rows in the table `segments` have this number in their column `game`.
                Each of them holds a run of moves, such as "ACAB" for A to C, A to B.
    header      It is JSON with all but the moves: {"puzzle": "classic AAA CCC", "cursor": 2, ...}.
                The cursor is the number of moves made. Any later moves can be redone.
    player      It is the key of the player whose game this is.
    unfinished  It is 1 if the player can go on with the game.
    turn        It gives the order in which the games were last played. The latest is highest.
    id          It is a random text, by which the functions here find the game.
    stamp       It is only passed on here. `game_changes.py` uses it to notice that another window
                has saved the same game.

The file may be damaged, so each value that is read goes through a function of `fields`. Those check
the value, and raise one of INVALID_DATA if it makes no sense.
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
            puzzle = fields.decode_puzzle(*header["puzzle"].split())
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
        puzzle = fields.decode_puzzle(*header["puzzle"].split())
        game = Game(puzzle, fields.decode_segments(puzzle, self.segments))
        fields.require(header["length"] == game.timeline.length)
        game.opened_stamp = self.stamp
        game.undos = fields.whole_number(header["undos"])
        game.assists = set(fields.decode_assists(header["assists"]))
        game.record_id = fields.text(header["record"])
        cursor = fields.whole_number(header["cursor"], game.timeline.length)
        game.resume_at(cursor, fields.seconds(header["seconds"]))
        return game


def read_game(connection: Connection, id: str) -> StoredGame | None:
    """Return the game with this id, or None if there is no such game."""
    query = "SELECT row, stamp, header FROM games WHERE id = ?"
    found = connection.execute(query, (id,)).fetchone()
    if found is None:
        return None
    row, stamp, header = found
    query = "SELECT moves FROM segments WHERE game = ? ORDER BY number"
    return StoredGame(stamp, header, [moves for (moves,) in connection.execute(query, (row,))])


def delete_damaged_games(connection: Connection) -> bool:
    """Delete the games that cannot be decoded, and return whether any game was deleted."""
    ids = [id for (id,) in connection.execute("SELECT id FROM games")]
    damaged_ids = [id for id in ids if not _can_be_decoded(read_game(connection, id))]
    for id in damaged_ids:
        delete_game(connection, id)
    # Damage may also have left segments whose game is lost.
    connection.execute("DELETE FROM segments WHERE game NOT IN (SELECT row FROM games)")
    return bool(damaged_ids)


def _can_be_decoded(stored: StoredGame | None) -> bool:
    if stored is None:
        return False
    try:
        stored.decode()
    except INVALID_DATA:
        return False
    return True


def encode_header(game: Snapshot) -> str:
    """Return the header for a snapshot, which is a copy of a `Game` that is made for saving."""
    return json.dumps(
        {
            "puzzle": " ".join(fields.encode_puzzle(game.puzzle)).rstrip(),
            "cursor": game.cursor,
            "length": game.segments[-1].last_move_number if game.segments else 0,
            "seconds": round(game.seconds, 3),
            "undos": game.undos,
            "assists": sorted(game.assists),
            "record": game.record_id,
        }
    )
