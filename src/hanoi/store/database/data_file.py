"""Reads and writes the user's SQLite file, and replaces it if it turns out to be damaged.

Whatever is wrong with the file, nothing is thrown away and the user can play on. A damaged file is
kept under another name, beside a new file that holds all the rows that could still be read.
"""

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
READ_SECONDS = 1  # A read waits this long for a locked file.
UNREADABLE = Message("Your saved data cannot be read just now.")


class DataFile:
    """Runs queries and changes on the file at `path`. If `path` is None, nothing may be written."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.damage: Message | None = None  # This tells the user of any damage that was found.
        self.times_replaced = 0
        self.is_unreadable = False  # This is True if the last read failed.
        # The main thread and the writer's thread may both find the same damage.
        self._replacement_lock = threading.Lock()

    def read(self, query: Callable[[Connection], T], otherwise: T) -> T:
        """Return the result of `query`, or `otherwise` if the file cannot be read."""
        # After a failure, do not wait again, or a locked file would delay every read.
        lock_seconds = 0 if self.is_unreadable else READ_SECONDS

        def run_query(path: Path) -> T:
            with transactions.reading(path, lock_seconds) as connection:
                return query(connection)

        try:
            result = self._run_with_repair(run_query) if self.path else otherwise
        except FILE_FAILURES:
            self.is_unreadable = True
            return otherwise
        self.is_unreadable = False
        return result

    def write(self, change: Callable[[Connection], object]) -> None:
        """Make a change in one transaction. Raises one of FILE_FAILURES."""

        def run_change(path: Path) -> None:
            with transactions.writing(path) as connection:
                change(connection)

        self._run_with_repair(run_change)

    def prepare(self) -> None:
        """Create the file or migrate it, if necessary. Raises one of FILE_FAILURES."""
        if self.path and not self._run_with_repair(transactions.is_up_to_date):
            self.write(lambda connection: None)  # Every write first brings the file up to date.

    def make_backup(self, explanation: Message) -> None:
        """Back up the file before a damaged row is deleted. Raises one of FILE_FAILURES."""
        assert self.path
        backup = _backup_path(self.path)
        transactions.copy(self.path, backup)
        self._report_damage(explanation, backup)

    def describe_save_failure(self, error: Exception) -> Message:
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

    def _run_with_repair(self, operation: Callable[[Path], T]) -> T:
        """Run `operation`. If it finds the file damaged, replace the file and run it again."""
        path = self.path
        assert path
        stat_before = path.stat() if path.exists() else None
        try:
            return operation(path)
        except FILE_FAILURES as error:
            if stat_before is None or not is_damage(error):
                raise
        # We get here only if the file is damaged.
        self._replace_damaged_file(path, stat_before)
        return operation(path)

    def _replace_damaged_file(self, path: Path, stat_of_damaged_file: os.stat_result) -> None:
        """Put a new file with the readable rows at `path`, and keep the damaged one beside it.

        Only the file that `stat_of_damaged_file` identifies is replaced.
        """
        with (
            self._replacement_lock,
            TemporaryDirectory(prefix=".hanoi-", dir=path.parent) as folder,
        ):
            new_file = Path(folder, path.name)
            explanation = salvage(path, new_file)  # This copies the rows that can still be read.
            if not os.path.samestat(stat_of_damaged_file, path.stat()):
                return  # Another window has replaced the file already.
            backup = path.rename(_backup_path(path))
            self._report_damage(explanation, backup)
            new_file.replace(path)
            self.times_replaced += 1

    def _report_damage(self, explanation: Message, backup: Path) -> None:
        self.damage = Message(
            "{news} The damaged file is set aside as {name}.", news=explanation, name=backup.name
        )


def _backup_path(path: Path) -> Path:
    """Return a new name beside `path`, such as "damaged-20261225-093000-1f3a.sqlite3"."""
    return path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.sqlite3")
