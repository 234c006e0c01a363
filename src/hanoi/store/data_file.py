"""The user's data file. Whatever is wrong with it, nothing is deleted and play goes on."""

import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from hanoi.core.message import Message
from hanoi.store import database
from hanoi.store.errors import FILE_FAILURES, is_damage

T = TypeVar("T")
READ_SECONDS = 1
UNREADABLE = Message("Your saved data cannot be read just now.")


class DataFile:
    """Owns the file's path, and the news of any damage. With no path there is nothing to read."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.damage: Message | None = None
        self.times_replaced = 0
        self.is_unreadable = False  # The last read failed, so what it returned means nothing.

    def read(self, query: Callable[[Connection], T], otherwise: T) -> T:
        """The result of `query`, or `otherwise` if the file cannot be read."""
        patience = 0 if self.is_unreadable else READ_SECONDS  # A lock holds up one read, not each.

        def attempt(path: Path) -> T:
            with database.reading(path, patience) as connection:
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
            with database.writing(path) as connection:
                change(connection)

        self._replacing_damage(attempt)

    def prepare(self) -> None:
        """Create the file, or migrate it, if it needs that. Raises one of FILE_FAILURES."""
        if self.path and not self._replacing_damage(database.is_up_to_date):
            self.write(lambda connection: None)

    def copy_aside(self) -> None:
        """Keep a copy of a file that is sound but for a row. Raises OSError."""
        assert self.path
        aside = _path_aside(self.path)
        shutil.copy(self.path, aside)
        self.damage = _set_aside_as(aside)

    def _replacing_damage(self, attempt: Callable[[Path], T]) -> T:
        """If the file turns out to be damaged, rename it, and try again without it."""
        path = self.path
        assert path
        file_before = path.stat() if path.exists() else None
        try:
            return attempt(path)
        except FILE_FAILURES as error:
            if not is_damage(error):
                raise
        # A second window may have replaced the file already.
        if file_before and path.exists() and os.path.samestat(file_before, path.stat()):
            self.damage = _set_aside_as(path.rename(_path_aside(path)))
            self.times_replaced += 1
        return attempt(path)


def _path_aside(path: Path) -> Path:
    return path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.sqlite3")


def _set_aside_as(path: Path) -> Message:
    return Message("Some saved data was damaged. It is set aside as {name}.", name=path.name)
