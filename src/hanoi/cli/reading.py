"""For the commands that only read the user's data."""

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


def read_users_data(query: Callable[[Connection], T]) -> T:
    """It neither creates nor changes the file. Raises HanoiError."""
    try:
        with transactions.reading(default_path()) as connection:
            return query(connection)
    except NewerVersion:
        raise HanoiError(NEWER_VERSION) from None
    except FILE_FAILURES as error:
        if is_locked(error) and transactions.lacks_locks(default_path().parent):
            raise HanoiError(NO_LOCKS) from error
        raise HanoiError(cannot_read(default_path(), error)) from error
