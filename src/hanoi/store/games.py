"""Saves, lists and opens the games that the player may come back to.

A game has one row in the table `games`. Its moves are in the table `segments`, where each row holds
a run of consecutive moves. The column `turn` is highest for the game that was played last.

Several windows can share the data file, so each row has a "stamp": a random text that is replaced
whenever moves are written. Suppose that two windows open one game, and both play on. The first to
save finds the stamp unchanged, and takes over the row. The second finds another stamp, and gets a
new row. So neither window's moves are lost.

`SaveGame`, `SaveClock` and `RestoreGame` are changes, which wait in the `Writer`'s queue until it
writes them. A new change replaces a waiting one that has the same `subject`.
"""

from collections.abc import Hashable
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from hanoi.core.errors import INVALID_DATA
from hanoi.core.message import Message
from hanoi.play.game import Game, Snapshot, new_id
from hanoi.store.database import fields
from hanoi.store.database.data_file import DataFile
from hanoi.store.database.errors import FILE_FAILURES
from hanoi.store.database.game_rows import (
    GameSummary,
    delete_game,
    encode_header,
    last_played_id,
    read_game,
    read_summaries,
)
from hanoi.store.database.writer import Writer

KEPT_GAMES = 5  # This many unfinished games are kept, besides the game that was played last.
_NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM games)"  # This makes a row the last played.


class SaveGame(NamedTuple):
    """Writes a game, and marks it as the last played."""

    player: str
    game: Snapshot
    unchanged_segments: int  # This many of its first segments are stored already.
    was_played: bool  # This is False if the game was only opened or put away.

    @property
    def subject(self) -> Hashable:
        return "game", self.game.id

    def write(self, connection: Connection) -> None:
        own_row = _own_row(connection, self.game)
        # `has_changed` covers all the time since the game was opened. If such a game has no row
        # to write to, its moves must be written even though this save brings no new ones.
        needs_a_new_row = own_row is None and self.game.has_changed
        if self.was_played or needs_a_new_row:
            self._write_moves(connection, own_row)
        else:
            self._mark_as_last_played(connection, own_row)
        _delete_old_games(connection, self.player)

    def _mark_as_last_played(self, connection: Connection, own_row: int | None) -> None:
        """Update the row, if any. Keep its stamp, so that another window can still save to it."""
        connection.execute(
            f"UPDATE games SET turn = {_NEXT_TURN}, unfinished = ?, header = ? WHERE row = ?",
            (self.game.unfinished, encode_header(self.game), own_row),
        )

    def _write_moves(self, connection: Connection, own_row: int | None) -> None:
        game = self.game
        row = connection.execute(
            "REPLACE INTO games (row, player, id, stamp, turn, unfinished, header)"
            f" VALUES (?, ?, ?, ?, {_NEXT_TURN}, ?, ?)",
            (own_row, self.player, game.id, new_id(), game.unfinished, encode_header(game)),
        ).lastrowid
        # Only the segments that have changed are written. A new row needs all of them.
        first_new = 0 if own_row is None else self.unchanged_segments
        connection.execute("DELETE FROM segments WHERE game = ? AND number >= ?", (row, first_new))
        connection.executemany(
            "INSERT INTO segments (game, number, moves) VALUES (?, ?, ?)",
            (
                (row, number, fields.segment_text(segment))
                for number, segment in enumerate(game.segments[first_new:], first_new)
            ),
        )


class SaveClock(NamedTuple):
    """Writes a game's elapsed time. No move was made, so the row keeps its id and stamp."""

    game: Snapshot

    @property
    def subject(self) -> Hashable:
        return "clock", self.game.id

    def write(self, connection: Connection) -> None:
        header = encode_header(self.game)
        row = _own_row(connection, self.game)
        connection.execute("UPDATE games SET header = ? WHERE row = ?", (header, row))


class RestoreGame(NamedTuple):
    """Writes a game again at exit, if another window has deleted or taken over its row."""

    player: str
    game: Snapshot

    @property
    def subject(self) -> Hashable:
        return "keep", self.game.id

    def write(self, connection: Connection) -> None:
        if _own_row(connection, self.game) is None:
            save = SaveGame(self.player, self.game, unchanged_segments=0, was_played=True)
            save.write(connection)


def _own_row(connection: Connection, game: Snapshot) -> int | None:
    """Return the number of the row that the game may write to, or None if it needs a new row.

    That is the row that this game has written before, which has its id. Or it is the row that the
    game was opened from, provided that its stamp has not changed since.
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


class SavedGames:
    """Lists and opens one player's saved games, including those that are waiting to be written."""

    def __init__(self, file: DataFile, writer: Writer, player: str) -> None:
        self._player = player
        self._file = file
        self._writer = writer

    def summaries(self) -> list[GameSummary]:
        """Return a summary of every saved game, the last played first."""
        # Look at the queue before the file, or a game that is written in between would be missed.
        waiting = [change.game for change in reversed(self._waiting_saves())]
        # The keys are the games' ids. A damaged game has None for its summary.
        stored: dict[str, GameSummary | None] = self._file.read(
            lambda connection: read_summaries(connection, self._player), otherwise={}
        )
        damaged_ids = [id for id, summary in stored.items() if summary is None]
        if damaged_ids:
            self._back_up_and_delete(damaged_ids)
        summaries = [GameSummary.of(game) for game in waiting]
        for summary in stored.values():
            if summary is None:
                continue
            has_a_newer_version = any(summary.is_same_game_as(game) for game in waiting)
            if not has_a_newer_version:
                summaries.append(summary)
        return summaries

    def unfinished_besides(self, game: Game) -> list[GameSummary]:
        """Return the unfinished games other than `game`, the last played first."""
        others = [saved for saved in self.summaries() if not saved.is_same_game_as(game)]
        return [saved for saved in others if saved.unfinished][:KEPT_GAMES]

    def open_last_played(self) -> Game | None:
        if waiting := self._waiting_saves():
            return Game.from_snapshot(waiting[-1].game)
        id = self._file.read(
            lambda connection: last_played_id(connection, self._player), otherwise=None
        )
        return None if id is None else self.open(id)

    def open(self, id: str, stamp: str = "") -> Game | None:
        """Return the game, or None if it is gone or damaged. A damaged game is deleted.

        The game is read from the row that has this id, or this stamp.
        """
        for change in self._waiting_saves():
            if change.game.id == id:
                return Game.from_snapshot(change.game)
        stored = self._file.read(
            lambda connection: read_game(connection, id, stamp), otherwise=None
        )
        try:
            return stored.decode() if stored else None
        except INVALID_DATA:
            self._back_up_and_delete([id])
            return None

    def merged_with_waiting(self, change: SaveGame) -> SaveGame:
        """Return a change that does the work of `change` and of any waiting save it replaces."""
        for waiting in self._waiting_saves():
            if waiting.game.id == change.game.id:
                unchanged = min(change.unchanged_segments, waiting.unchanged_segments)
                was_played = change.was_played or waiting.was_played
                return SaveGame(change.player, change.game, unchanged, was_played)
        return change

    def _back_up_and_delete(self, ids: list[str]) -> None:
        """Delete damaged games from the file, after making a backup of it.

        The file itself stays in use, because its records and settings are sound.
        """

        def delete(connection: Connection) -> None:
            for id in ids:
                delete_game(connection, id)

        with suppress(*FILE_FAILURES):
            self._file.make_backup(Message("A saved game was damaged, and cannot be opened."))
            self._file.write(delete)

    def _waiting_saves(self) -> list[SaveGame]:
        return [
            change
            for change in self._writer.waiting
            if isinstance(change, SaveGame) and change.player == self._player
        ]
