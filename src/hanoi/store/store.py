"""Everything that is stored, in one object."""

from pathlib import Path

from hanoi.play.settings import Settings
from hanoi.store.data_file import DataFile
from hanoi.store.errors import FILE_FAILURES, cannot_save
from hanoi.store.leaderboard import Leaderboard
from hanoi.store.saved_games import SavedGames
from hanoi.store.settings import read_settings
from hanoi.store.writer import Writer


class Store:
    """Owns the data file and its writer. With no path, it opens no database and keeps nothing."""

    def __init__(self, path: Path | None) -> None:
        self.file = DataFile(path)
        try:
            self.file.prepare()
            failure = None
        except FILE_FAILURES as error:
            failure = cannot_save(error)
            self.file.is_unreadable = True  # So that a lock is not waited for again.
        self.writer = Writer(self.file, failure)
        self.games = SavedGames(self.file, self.writer)
        self.leaderboard = Leaderboard(self.file)

    def read_settings(self) -> Settings:
        return self.file.read(read_settings, otherwise=Settings())

    def close(self) -> None:
        self.writer.close()
