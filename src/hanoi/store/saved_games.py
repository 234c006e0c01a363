"""The saved games of every window: those in the file, and those still on their way there."""

from contextlib import suppress
from sqlite3 import Connection

from hanoi.core.message import Message
from hanoi.play.game import Game
from hanoi.store import game_rows
from hanoi.store.database.data_file import DataFile
from hanoi.store.database.errors import FILE_FAILURES, INVALID_DATA
from hanoi.store.database.writer import Writer
from hanoi.store.game_rows import KEPT_GAMES, GameSummary, SaveGame


class SavedGames:
    """Lists and opens saved games. A game's moves are read only when it is opened."""

    def __init__(self, file: DataFile, writer: Writer) -> None:
        self._file = file
        self._writer = writer

    def summaries(self) -> list[GameSummary]:
        """Every saved game, the last played first."""
        # Asked first, so that a game which is being written is seen in one place or in both.
        unwritten = [change.game for change in reversed(self._unwritten())]
        by_id: dict[str, GameSummary | None] = self._file.read(game_rows.read_summaries, {})
        if damaged := [id for id, summary in by_id.items() if not summary]:
            self._set_aside(damaged)
        stored = filter(None, by_id.values())
        return [
            *map(GameSummary.of, unwritten),
            *(row for row in stored if not any(row.is_of(game) for game in unwritten)),
        ]

    def unfinished_besides(self, game: Game) -> list[GameSummary]:
        """The games that can be brought back while `game` is on the board."""
        others = [saved for saved in self.summaries() if not saved.is_of(game)]
        return [saved for saved in others if saved.unfinished][:KEPT_GAMES]

    def open_last_played(self) -> Game | None:
        id = self._file.read(game_rows.last_played_id, otherwise=None)
        return None if id is None else self.open(id)

    def open(self, id: str, stamp: str = "") -> Game | None:
        """None if it is gone or damaged. A damaged game is set aside."""
        for change in self._unwritten():
            if change.game.id == id:
                return Game.from_snapshot(change.game)
        stored = self._file.read(
            lambda connection: game_rows.read_game(connection, id, stamp), None
        )
        try:
            return stored.decode() if stored else None
        except INVALID_DATA:
            self._set_aside([id])
            return None

    def merged_with_waiting(self, change: SaveGame) -> SaveGame:
        """`change`, widened to do the work of a waiting change that it will replace."""
        for waiting in self._unwritten():
            if waiting.game.id == change.game.id:
                unchanged = min(change.unchanged_segments, waiting.unchanged_segments)
                return SaveGame(change.game, unchanged, change.played or waiting.played)
        return change

    def _set_aside(self, ids: list[str]) -> None:
        """The records and the settings are sound, so the file stays and a copy goes aside."""

        def delete(connection: Connection) -> None:
            for id in ids:
                game_rows.delete_game(connection, id)

        with suppress(*FILE_FAILURES):
            self._file.copy_aside(Message("A saved game was damaged, and cannot be opened."))
            self._file.write(delete)

    def _unwritten(self) -> list[SaveGame]:
        return [change for change in self._writer.waiting if isinstance(change, SaveGame)]
