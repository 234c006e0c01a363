"""Lists and opens the saved games of one player, so that the player can go on with one.

Games are written in the background (see `game_changes.py`), so the newest version of a game may
still be waiting in the `Writer`'s queue. Every method here therefore looks in the queue as well as
in the data file. A game that turns out to be damaged is deleted, after a backup of the file is
made.
"""

from contextlib import suppress
from sqlite3 import Connection

from hanoi.core.errors import INVALID_DATA
from hanoi.core.message import Message
from hanoi.play.game import Game
from hanoi.store.database.data_file import DataFile
from hanoi.store.database.errors import FILE_FAILURES
from hanoi.store.database.game_rows import (
    GameSummary,
    delete_game,
    last_played_id,
    read_game,
    read_summaries,
)
from hanoi.store.database.writer import Writer
from hanoi.store.game_changes import KEPT_GAMES, SaveGame


class SavedGames:
    """Lists and opens one player's saved games, including those that are waiting to be written."""

    def __init__(self, file: DataFile, writer: Writer, player: str) -> None:
        self._player = player
        self._file = file
        self._writer = writer

    def summaries(self) -> list[GameSummary]:
        """Return a summary of every saved game, starting with the one that was played last."""
        # Look at the queue before the file, or a game that is written in between would be missed.
        waiting_games = [save.game for save in reversed(self._waiting_saves())]
        summaries = [GameSummary.of(game) for game in waiting_games]
        for summary in self._summaries_in_file():
            has_a_newer_version = any(summary.is_same_game_as(game) for game in waiting_games)
            if not has_a_newer_version:
                summaries.append(summary)
        return summaries

    def unfinished_besides(self, game: Game) -> list[GameSummary]:
        """Return the latest unfinished games other than `game`, in the order of `summaries`."""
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
        """Return the game that has this id or this stamp, or None if it is gone or damaged.

        A stamp is a random text that identifies one saved version of a game. The id is not always
        enough, because a game gets a new id each time it is opened. If it is then closed without a
        change, the file still has it under the old id, and only the stamp leads to it.
        """
        for save in self._waiting_saves():
            if save.game.id == id:
                return Game.from_snapshot(save.game)
        stored = self._file.read(
            lambda connection: read_game(connection, id, stamp), otherwise=None
        )
        if stored is None:
            return None
        try:
            return stored.decode()
        except INVALID_DATA:
            self._back_up_and_delete(self._ids_in_file(id, stamp))
            return None

    def merged_with_waiting(self, save: SaveGame) -> SaveGame:
        """Return a save that also does the work of any waiting save of the same game.

        A save writes only the segments (batches of moves) that have changed since the save before.
        But the `Writer` keeps only the latest save of a game, so the earlier one is never written.
        """
        for earlier in self._waiting_saves():
            if earlier.game.id == save.game.id:
                unchanged_segments = min(save.unchanged_segments, earlier.unchanged_segments)
                differs = save.differs_from_last_save or earlier.differs_from_last_save
                return SaveGame(save.player, save.game, unchanged_segments, differs)
        return save

    def _waiting_saves(self) -> list[SaveGame]:
        """Return this player's saves that have not been written yet, oldest first."""
        return [
            change
            for change in self._writer.waiting
            if isinstance(change, SaveGame) and change.player == self._player
        ]

    def _summaries_in_file(self) -> list[GameSummary]:
        """Return the summaries of the games in the file, and delete the games that are damaged."""
        summary_by_id: dict[str, GameSummary | None] = self._file.read(
            lambda connection: read_summaries(connection, self._player), otherwise={}
        )
        if damaged_ids := [id for id, summary in summary_by_id.items() if summary is None]:
            self._back_up_and_delete(damaged_ids)
        return [summary for summary in summary_by_id.values() if summary is not None]

    def _back_up_and_delete(self, ids: list[str]) -> None:
        """Delete damaged games from the file, after making a backup of it.

        The file itself stays in use, because its records and settings are sound. The message given
        to `make_backup` tells the user why there is a backup.
        """

        def delete(connection: Connection) -> None:
            for id in ids:
                delete_game(connection, id)

        with suppress(*FILE_FAILURES):
            self._file.make_backup(Message("A saved game was damaged, and cannot be opened."))
            self._file.write(delete)

    def _ids_in_file(self, id: str, stamp: str) -> list[str]:
        """Return the ids under which the file has the game with this id or this stamp."""
        query = "SELECT id FROM games WHERE id = ? OR stamp = ?"
        return self._file.read(
            lambda connection: [row[0] for row in connection.execute(query, (id, stamp))],
            otherwise=[],
        )
