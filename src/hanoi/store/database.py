"""Transactions on the SQLite file.

Each opens a connection of its own, so a file that was out of reach is simply found again.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from hanoi.store import schema

LOCK_SECONDS = 2  # How long to wait for another window or program to let go of the file.


@contextmanager
def writing(path: Path) -> Iterator[Connection]:
    """One transaction, which first creates or migrates the file if it has to."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(_connect(path)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        schema.bring_up_to_date(connection)
        yield connection
        connection.execute("COMMIT")


@contextmanager
def reading(path: Path, lock_seconds: float = LOCK_SECONDS) -> Iterator[Connection]:
    """One view of the file, which changes nothing. An earlier format is migrated in memory."""
    with closing(_connect(path if path.exists() else ":memory:", lock_seconds)) as connection:
        connection.execute("BEGIN")
        if schema.version_of(connection) == schema.VERSION:
            yield connection
            return
        with closing(_connect(":memory:")) as copy:
            connection.backup(copy)
            schema.bring_up_to_date(copy)
            yield copy


def is_up_to_date(path: Path) -> bool:
    """Whether the file exists, and has the present format."""
    if not path.exists():
        return False
    with closing(_connect(path)) as connection:
        connection.execute("BEGIN")
        return schema.version_of(connection) == schema.VERSION


def _connect(path: Path | str, lock_seconds: float = LOCK_SECONDS) -> Connection:
    connection = sqlite3.connect(path, timeout=lock_seconds, isolation_level=None)
    connection.text_factory = _decode_text
    return connection


def _decode_text(data: bytes) -> str:
    """A name may hold half a surrogate pair, and a damaged text must not stop a whole query."""
    try:
        return data.decode(errors="surrogatepass")
    except UnicodeError:
        return data.decode(errors="replace")
