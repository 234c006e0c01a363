"""Opens the data file, and gives the rest of the program one object for all stored data."""

from pathlib import Path

from hanoi.core.message import Message
from hanoi.play.game import new_id
from hanoi.play.settings import Settings
from hanoi.store.database.data_file import DataFile
from hanoi.store.database.errors import FILE_FAILURES
from hanoi.store.database.player_rows import (
    FIRST_PLAYER,
    AddPlayer,
    MarkAsLastPlayer,
    last_played_key,
)
from hanoi.store.database.writer import Writer
from hanoi.store.games import SavedGames
from hanoi.store.players import Players
from hanoi.store.progress import ProgressStore
from hanoi.store.records import Leaderboard
from hanoi.store.settings import read_settings


class Store:
    """Holds the data file, its background writer, and the objects that read its tables.

    Games, stars, drafts and settings are those of one player, whose key is `player_key`. At first
    that is the player who played last.

    If `path` is None, no database is opened and nothing is kept after the program ends.
    """

    def __init__(self, path: Path | None) -> None:
        self.file = DataFile(path)
        try:
            self.file.prepare()
            failure = None
        except FILE_FAILURES as error:
            failure = self.file.describe_save_failure(error)
            # Another program may have locked the file. This flag tells later reads not to wait for
            # the lock, so that the game starts without more delay.
            self.file.is_unreadable = True
        self.writer = Writer(self.file, failure)
        self.leaderboard = Leaderboard(self.file)
        self.players = Players(self.writer)
        key = self.file.read(last_played_key, otherwise=FIRST_PLAYER)
        if not key:  # The file could be read, but every player in it has been removed.
            key = new_id()
            # The key names the player in this data file. The id names them in Journey files.
            self.writer.submit(AddPlayer(key=key, id=new_id()))
        self._open_player(key)

    def switch_to(self, key: str) -> None:
        """Read and save another player's work from now on, and remember that they played last.

        An `Autosave` or a `Draft` that was made earlier still saves for the earlier player.
        """
        self.writer.submit(MarkAsLastPlayer(key))
        self._open_player(key)

    def _open_player(self, key: str) -> None:
        self.player_key = key
        self.games = SavedGames(self.file, self.writer, key)
        # Only the latest games are kept, so a new one might push out a damaged one unnoticed.
        self.games.set_damaged_games_aside()
        self.progress = ProgressStore(self.file, self.writer, key)

    @property
    def error_messages(self) -> list[Message]:
        """The messages for the user about a damaged file or a failed write."""
        return [message for message in (self.file.damage, self.writer.failure) if message]

    def read_settings(self) -> Settings:
        return self.writer.read_including_queued(
            lambda connection: read_settings(connection, self.player_key), otherwise=Settings()
        )

    def close(self) -> None:
        self.writer.close()
