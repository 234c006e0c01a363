"""Transactions on the SQLite file.

Each opens a connection of its own, so a file that was out of reach is simply found again.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from hanoi.store.database import schema
from hanoi.store.database.errors import WrongTables, is_locked

LOCK_SECONDS = 2  # How long to wait for another window or program to let go of the file.


@contextmanager
def writing(path: Path) -> Iterator[Connection]:
    """One transaction, which first creates or migrates the file if it has to."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(connect(path)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        if schema.version_of(connection) < schema.VERSION:
            _check_pages(connection)
        schema.bring_up_to_date(connection)
        yield connection
        connection.execute("COMMIT")


@contextmanager
def reading(path: Path, lock_seconds: float = LOCK_SECONDS) -> Iterator[Connection]:
    """One view of the file, which changes nothing. An earlier format is migrated in memory."""
    with closing(connect(path if path.exists() else ":memory:", lock_seconds)) as connection:
        connection.execute("BEGIN")
        if schema.version_of(connection) == schema.VERSION:
            yield connection
            return
        with closing(connect(":memory:")) as copy:
            connection.backup(copy)
            schema.bring_up_to_date(copy)
            yield copy


def is_up_to_date(path: Path) -> bool:
    """Whether the file exists, and has the present format."""
    if not path.exists():
        return False
    with closing(connect(path)) as connection:
        connection.execute("BEGIN")
        return schema.version_of(connection) == schema.VERSION


def copy(path: Path, target: Path) -> None:
    """Copy it through SQLite. To close it as a plain file would drop this process's locks."""
    with reading(path) as connection, closing(connect(target)) as other:
        connection.backup(other)


def lacks_locks(folder: Path) -> bool:
    """Whether even a new file there seems locked, which is how SQLite reports ENOLCK."""
    try:
        with (
            TemporaryDirectory(prefix=".hanoi-", dir=folder, ignore_cleanup_errors=True) as name,
            closing(connect(Path(name, "probe"), lock_seconds=0)) as probe,
        ):
            probe.execute("BEGIN IMMEDIATE")
    except (sqlite3.Error, OSError) as error:
        return is_locked(error)
    return False


def connect(path: Path | str, lock_seconds: float = LOCK_SECONDS) -> Connection:
    connection = sqlite3.connect(path, timeout=lock_seconds, isolation_level=None)
    connection.text_factory = _decode_text
    return connection


def _check_pages(connection: Connection) -> None:
    """A migration would write over what can still be salvaged from a damaged file."""
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise WrongTables("damaged pages")


def _decode_text(data: bytes) -> str:
    """A name may hold half a surrogate pair, and a damaged text must not stop a whole query."""
    try:
        return data.decode(errors="surrogatepass")
    except UnicodeError:
        return data.decode(errors="replace")
