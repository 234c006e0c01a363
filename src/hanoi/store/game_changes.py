"""Writes a game to the data file, without overwriting what another window has saved.

Each class here describes one write, called a change. `Autosave` puts changes in the `Writer`'s
queue, and the `Writer` calls their `write` in the background. A game has one row in the table
`games`. Its moves are in the table `segments`, many to a row, and all the rest, such as its puzzle
and its clock, is in the JSON column `header`.

A game gets a new id each time that it is opened, so two windows never use the same id.

Each row of `games` has a stamp, which is a random text that is replaced whenever moves are written.
Suppose that two windows open the same saved game while its stamp is "x", and both play on:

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
# The column `turn` is highest for the game that was played last. This value is higher than any.
_NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM games)"


class SaveGame(NamedTuple):
    """Writes a game, and marks it as the last played."""

    player: str
    game: Snapshot
    unchanged_segments: int  # This many of the game's first segments need not be written again.
    # This is False if the player has only opened the game, or left it, since it was last saved.
    differs_from_last_save: bool

    @property
    def queue_key(self) -> Hashable:
        """In the `Writer`'s queue, a change replaces an earlier one with the same queue_key."""
        return "game", self.game.id

    def write(self, connection: Connection) -> None:
        row = _row_of(connection, self.game)
        # There is no row if the game is new, or if another window has overwritten or deleted it.
        was_played_since_opened = self.game.has_changed
        needs_a_new_row = row is None and was_played_since_opened
        if self.differs_from_last_save or needs_a_new_row:
            self._write_with_moves(connection, row)
        elif row is not None:
            self._mark_as_last_played(connection, row)
        _delete_old_games(connection, self.player)

    def _write_with_moves(self, connection: Connection, old_row: int | None) -> None:
        """Write the game over `old_row` with a new stamp. If `old_row` is None, add a row."""
        game = self.game
        stamp = new_id()
        row = connection.execute(
            "REPLACE INTO games (row, player, id, stamp, turn, unfinished, header)"
            f" VALUES (?, ?, ?, ?, {_NEXT_TURN}, ?, ?)",
            (old_row, self.player, game.id, stamp, game.unfinished, encode_header(game)),
        ).lastrowid
        # Only the segments that have changed are written. A new row needs all of them.
        first_new = 0 if old_row is None else self.unchanged_segments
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
            f"UPDATE games SET turn = {_NEXT_TURN}, unfinished = ?, header = ? WHERE row = ?",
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
            whole_save(self.player, self.game).write(connection)


def whole_save(player: str, game: Snapshot) -> SaveGame:
    """Return a change that writes all of a game, whatever has been saved before."""
    return SaveGame(player, game, unchanged_segments=0, differs_from_last_save=True)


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
