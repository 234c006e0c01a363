"""Everything that is stored, in one object."""

from pathlib import Path

from hanoi.core.message import Message
from hanoi.play.settings import Settings
from hanoi.store.database.data_file import DataFile
from hanoi.store.database.errors import FILE_FAILURES
from hanoi.store.database.writer import Writer
from hanoi.store.leaderboard import Leaderboard
from hanoi.store.progress import StoredProgress
from hanoi.store.saved_games import SavedGames
from hanoi.store.settings import read_settings


class Store:
    """Owns the data file and its writer. With no path, it opens no database and keeps nothing."""

    def __init__(self, path: Path | None) -> None:
        self.file = DataFile(path)
        try:
            self.file.prepare()
            failure = None
        except FILE_FAILURES as error:
            failure = self.file.why_it_cannot_be_saved(error)
            self.file.is_unreadable = True  # So that a lock is not waited for again.
        self.writer = Writer(self.file, failure)
        self.games = SavedGames(self.file, self.writer)
        self.games.summaries()  # It finds a damaged game before a new one can push that out.
        self.leaderboard = Leaderboard(self.file)
        self.progress = StoredProgress(self.file, self.writer)

    @property
    def troubles(self) -> list[Message]:
        """All that the user has to be told of the stored data."""
        return [trouble for trouble in (self.file.damage, self.writer.failure) if trouble]

    def read_settings(self) -> Settings:
        return self.file.read(read_settings, otherwise=Settings())

    def close(self) -> None:
        self.writer.close()
