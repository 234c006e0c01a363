"""The user's data file. Whatever is wrong with it, nothing is deleted and play goes on."""

import os
import threading
import time
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import TypeVar

from hanoi.core.message import Message
from hanoi.store.database import transactions
from hanoi.store.database.errors import (
    FILE_FAILURES,
    NEWER_VERSION,
    NO_LOCKS,
    NewerVersion,
    is_damage,
    is_locked,
)
from hanoi.store.database.salvage import salvage

T = TypeVar("T")
READ_SECONDS = 1
UNREADABLE = Message("Your saved data cannot be read just now.")


class DataFile:
    """Owns the file's path, and the news of any damage. With no path there is nothing to read."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.damage: Message | None = None
        self.times_replaced = 0
        self._replacing = threading.Lock()  # The writer's thread may meet the same damage.
        self.is_unreadable = False  # The last read failed, so what it returned means nothing.

    def read(self, query: Callable[[Connection], T], otherwise: T) -> T:
        """The result of `query`, or `otherwise` if the file cannot be read."""
        patience = 0 if self.is_unreadable else READ_SECONDS  # A lock holds up one read, not each.

        def attempt(path: Path) -> T:
            with transactions.reading(path, patience) as connection:
                return query(connection)

        try:
            result = self._replacing_damage(attempt) if self.path else otherwise
        except FILE_FAILURES:
            self.is_unreadable = True
            return otherwise
        self.is_unreadable = False
        return result

    def write(self, change: Callable[[Connection], object]) -> None:
        """Make a change in one transaction. Raises one of FILE_FAILURES."""

        def attempt(path: Path) -> None:
            with transactions.writing(path) as connection:
                change(connection)

        self._replacing_damage(attempt)

    def prepare(self) -> None:
        """Create the file, or migrate it, if it needs that. Raises one of FILE_FAILURES."""
        if self.path and not self._replacing_damage(transactions.is_up_to_date):
            self.write(lambda connection: None)

    def copy_aside(self, news: Message) -> None:
        """Keep a copy of a file that is sound but for a row. Raises one of FILE_FAILURES."""
        assert self.path
        transactions.copy(self.path, aside := _path_aside(self.path))
        self._tell(news, aside)

    def why_it_cannot_be_saved(self, error: Exception) -> Message:
        """Return the cause of one of FILE_FAILURES, in the user's terms."""
        if isinstance(error, NewerVersion):
            return NEWER_VERSION
        if is_locked(error) and self.path and transactions.lacks_locks(self.path.parent):
            return NO_LOCKS
        if is_locked(error):
            return Message(
                "Cannot save: another program has locked the data file. You can play on."
            )
        if is_damage(error):
            return Message("Cannot save: the data file is damaged. You can play on.")
        return Message(
            "Cannot save: the data folder is read-only, or the disk is full. You can play on."
        )

    def _replacing_damage(self, attempt: Callable[[Path], T]) -> T:
        """If the file turns out to be damaged, replace it by what can be saved, and try again."""
        path = self.path
        assert path
        file_before = path.stat() if path.exists() else None
        try:
            return attempt(path)
        except FILE_FAILURES as error:
            if not (file_before and is_damage(error)):
                raise
        with self._replacing, TemporaryDirectory(prefix=".hanoi-", dir=path.parent) as folder:
            news = salvage(path, new := Path(folder, path.name))
            if os.path.samestat(file_before, path.stat()):  # Or another window has been quicker.
                self._tell(news, path.rename(_path_aside(path)))
                new.replace(path)
                self.times_replaced += 1
        return attempt(path)

    def _tell(self, news: Message, aside: Path) -> None:
        self.damage = Message(
            "{news} The damaged file is set aside as {name}.", news=news, name=aside.name
        )


def _path_aside(path: Path) -> Path:
    return path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.sqlite3")
