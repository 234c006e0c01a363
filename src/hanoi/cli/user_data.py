"""Reads the user's database for a command that only prints, and never creates or changes it."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import TypeVar

from hanoi.core.errors import HanoiError, cannot_read
from hanoi.store.database import transactions
from hanoi.store.database.errors import (
    FILE_FAILURES,
    NEWER_VERSION,
    NO_LOCKS,
    NewerVersion,
    is_locked,
)
from hanoi.store.database.location import default_path

T = TypeVar("T")


def read_database(query: Callable[[Connection], T]) -> T:
    """Return the result of the query. Raise HanoiError if the database cannot be read."""
    path = default_path()
    try:
        with transactions.reading(path) as connection:
            return query(connection)
    except NewerVersion:
        raise HanoiError(NEWER_VERSION) from None
    except FILE_FAILURES as error:
        # SQLite also says "locked" if the folder, such as a network drive, supports no locks.
        if is_locked(error) and transactions.lacks_locks(path.parent):
            raise HanoiError(NO_LOCKS) from error
        raise HanoiError(cannot_read(path, error)) from error
