"""Writes a game to the data file, without overwriting what another window has saved.

Each class here describes one write, called a change. `Autosave` puts changes in the `Writer`'s
queue, and the `Writer` calls their `write` in the background. A game has one row in the table
`games`. Its moves are in the table `segments`, many to a row, and all the rest, such as its puzzle
and its clock, is in the JSON column `header`.

Two windows may open the same game. Two random texts keep them from overwriting each other:

- The id stands for one opening of the game. Each opening gets a new id, which reaches the row when
  moves are next written.
- The stamp stands for one version of the row's moves. It is replaced whenever moves are written.

Suppose that two windows open a game while its stamp is "x", and both play on:

1. The first window to save still finds "x". It writes to that row, and the stamp becomes "y".
2. The second window no longer finds "x", so it adds a new row. Both games are kept.
"""

from collections.abc import Hashable
from sqlite3 import Connection
from typing import NamedTuple

from hanoi.play.game import Snapshot, new_id
from hanoi.store.database import fields
from hanoi.store.database.game_rows import delete_game, encode_header

KEPT_GAMES = 5  # This many unfinished games are kept, besides the game that was played last.
# The column `turn` holds the order in which the games were last played. This is its next value.
_NEXT_PLAY_ORDER = "(SELECT coalesce(max(turn), 0) + 1 FROM games)"


class SaveGame(NamedTuple):
    """Writes a game, and marks it as the last played."""

    player: str
    game: Snapshot
    first_segment_to_write: int  # The segments before this one are unchanged since the last save.
    must_write_moves: bool  # This is True if the game has been played since its last save.

    @property
    def queue_key(self) -> Hashable:
        """In the `Writer`'s queue, a change replaces an earlier one with the same queue_key."""
        return "game", self.game.id

    def merged_with(self, earlier: "SaveGame") -> "SaveGame":
        """Return a save that also writes whatever an earlier save of this game would write."""
        return self._replace(
            first_segment_to_write=min(self.first_segment_to_write, earlier.first_segment_to_write),
            must_write_moves=self.must_write_moves or earlier.must_write_moves,
        )

    def write(self, connection: Connection) -> None:
        row = _row_of(connection, self.game)
        if self.must_write_moves:
            self._write_with_moves(connection, row)
        elif row is not None:
            self._mark_as_last_played(connection, row)
        elif self.game.has_changed:  # It was played here, but another window has taken its row.
            self._write_with_moves(connection, old_row=None)
        # Otherwise the game has no row and was not played, so there is nothing to keep.
        _delete_old_games(connection, self.player)

    def _write_with_moves(self, connection: Connection, old_row: int | None) -> None:
        """Write the game over `old_row` with a new stamp. If `old_row` is None, add a row."""
        game = self.game
        stamp = new_id()
        row = connection.execute(
            "REPLACE INTO games (row, player, id, stamp, turn, unfinished, header)"
            f" VALUES (?, ?, ?, ?, {_NEXT_PLAY_ORDER}, ?, ?)",
            (old_row, self.player, game.id, stamp, game.unfinished, encode_header(game)),
        ).lastrowid
        # Only the segments that have changed are written. A new row needs all of them.
        first_new = 0 if old_row is None else self.first_segment_to_write
        connection.execute("DELETE FROM segments WHERE game = ? AND number >= ?", (row, first_new))
        connection.executemany(
            "INSERT INTO segments (game, number, moves) VALUES (?, ?, ?)",
            (
                (row, number, fields.segment_text(segment))
                for number, segment in enumerate(game.segments[first_new:], first_new)
            ),
        )

    def _mark_as_last_played(self, connection: Connection, row: int) -> None:
        """Update the row but keep its stamp, so that another window can still save to it."""
        connection.execute(
            f"UPDATE games SET turn = {_NEXT_PLAY_ORDER}, unfinished = ?, header = ? WHERE row = ?",
            (self.game.unfinished, encode_header(self.game), row),
        )


class SaveClock(NamedTuple):
    """Writes a game's elapsed time, which is a part of its header. The row keeps its stamp."""

    game: Snapshot

    @property
    def queue_key(self) -> Hashable:
        return "clock", self.game.id

    def write(self, connection: Connection) -> None:
        header = encode_header(self.game)
        row = _row_of(connection, self.game)
        connection.execute("UPDATE games SET header = ? WHERE row = ?", (header, row))


class SaveGameIfMissing(NamedTuple):
    """Writes a game only if another window has deleted or overwritten its row."""

    player: str
    game: Snapshot

    @property
    def queue_key(self) -> Hashable:
        return "missing game", self.game.id

    def write(self, connection: Connection) -> None:
        if _row_of(connection, self.game) is None:
            save_from_scratch(self.player, self.game).write(connection)


def save_from_scratch(player: str, game: Snapshot) -> SaveGame:
    """Return a change that writes all of a game, whatever has been saved before."""
    return SaveGame(player, game, first_segment_to_write=0, must_write_moves=True)


def _row_of(connection: Connection, game: Snapshot) -> int | None:
    """Return the number of the row that the game may write to, or None if there is no such row.

    It may write to a row in two cases:

    - The row has the game's id, so this window was the last to write moves to it.
    - The row still has the stamp with which the game was opened, so no window has written moves
      to it since.
    """
    query = "SELECT row FROM games WHERE id = ? OR stamp = ?"
    found = connection.execute(query, (game.id, game.opened_stamp)).fetchone()
    return found[0] if found else None


def _delete_old_games(connection: Connection, player: str) -> None:
    """Delete a player's games, except the last played and the KEPT_GAMES latest unfinished."""
    query = "SELECT id, unfinished FROM games WHERE player = ? ORDER BY turn DESC"
    games = connection.execute(query, (player,)).fetchall()
    earlier_games = games[1:]  # The first is the last played, which is always kept.
    kept_ids = [id for id, unfinished in earlier_games if unfinished][:KEPT_GAMES]
    for id, _ in earlier_games:
        if id not in kept_ids:
            delete_game(connection, id)
