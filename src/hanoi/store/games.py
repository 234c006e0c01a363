"""Lists and opens the saved games of one player, so that the player can go on with one.

Games are written in the background, so a game is in one of two places. Its latest save is either
still waiting in the `Writer`'s queue, or it is in the data file. We always look in the queue first.

Two windows may open the same saved game, and go on differently. So each opening gets a new `id`,
and the file's row has a `stamp`, which changes whenever moves are written to it:

    What happens             The row has            The game in memory has
    The game is opened.      id "a", stamp "x"      id "b", opened_stamp "x"
    Its new move is saved.   id "b", stamp "y"      id "b", opened_stamp "x"

A row therefore belongs to a game if it has either the game's id or its `opened_stamp`.

A game that turns out to be damaged when it is read is set aside: the file is backed up, and the
game is then deleted from it.
"""

from contextlib import suppress
from sqlite3 import Connection

from hanoi.core.errors import INVALID_DATA
from hanoi.core.message import Message
from hanoi.play.game import Game, Snapshot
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
        only_in_file = [
            summary
            for summary in self._read_summaries_and_delete_damaged()
            if not any(is_same_game(summary, game) for game in waiting_games)
        ]
        return [_summary_of(game) for game in waiting_games] + only_in_file

    def set_damaged_games_aside(self) -> None:
        """Read all the games, only so that any damaged one is set aside."""
        self._read_summaries_and_delete_damaged()

    def unfinished_besides(self, game: Game) -> list[GameSummary]:
        """Return the latest unfinished games other than `game`, in the order of `summaries`."""
        others = [saved for saved in self.summaries() if not is_same_game(saved, game)]
        return [saved for saved in others if saved.unfinished][:KEPT_GAMES]

    def open_last_played(self) -> Game | None:
        if waiting := self._waiting_saves():
            return Game.from_snapshot(waiting[-1].game)
        id = self._file.read(
            lambda connection: last_played_id(connection, self._player), otherwise=None
        )
        return self._open_from_file(id) if id else None

    def open(self, id: str, stamp: str = "") -> Game | None:
        """Return the game listed with this id and stamp, or None if it is gone or damaged."""
        if waiting := self.waiting_save_of(id):
            return Game.from_snapshot(waiting.game)
        query = "SELECT id FROM games WHERE id = ? OR stamp = ?"
        found = self._file.read(
            lambda connection: connection.execute(query, (id, stamp)).fetchone(), otherwise=None
        )
        return self._open_from_file(found[0]) if found else None

    # The queue

    def waiting_save_of(self, id: str) -> SaveGame | None:
        return next((save for save in self._waiting_saves() if save.game.id == id), None)

    def _waiting_saves(self) -> list[SaveGame]:
        """Return this player's saves that have not been written yet, oldest first."""
        return [
            change
            for change in self._writer.waiting
            if isinstance(change, SaveGame) and change.player == self._player
        ]

    # The file

    def _open_from_file(self, id: str) -> Game | None:
        """Return the game that has this id in the file. If it is damaged, delete it instead."""
        stored = self._file.read(lambda connection: read_game(connection, id), otherwise=None)
        if stored is None:
            return None
        try:
            return stored.decode()
        except INVALID_DATA:
            self._back_up_and_delete([id])
            return None

    def _read_summaries_and_delete_damaged(self) -> list[GameSummary]:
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


def is_same_game(saved: GameSummary, game: Game | Snapshot) -> bool:
    """Return whether a row of the file belongs to the game in memory, as in the table above."""
    # A new game has the stamp "" until it is written, and two new games are not the same.
    was_opened_from_it = saved.stamp != "" and saved.stamp == game.opened_stamp
    return saved.id == game.id or was_opened_from_it


def _summary_of(waiting: Snapshot) -> GameSummary:
    """Summarise a game in the queue. Until it is written, it has the stamp it was opened with."""
    stamp = waiting.opened_stamp
    return GameSummary(waiting.id, stamp, waiting.puzzle, waiting.cursor, waiting.unfinished)
