"""Opens the SQLite file for one transaction at a time.

Each transaction opens a new connection. So if the file was out of reach for a while, as on a
network drive, the next transaction finds it again.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory

from hanoi.store.database import schema
from hanoi.store.database.errors import DamagedFile, is_locked

LOCK_SECONDS = 2  # A connection waits this long for another program to unlock the file.


@contextmanager
def writing(path: Path) -> Iterator[Connection]:
    """Open a transaction for writing, after creating or migrating the file if necessary.

    If the caller raises an exception, the connection closes without a commit, which rolls back.
    """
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
    """Open a transaction for reading. A file of an earlier format is migrated only in memory."""
    with closing(connect(path if path.exists() else ":memory:", lock_seconds)) as connection:
        connection.execute("BEGIN")
        if schema.version_of(connection) == schema.VERSION:
            yield connection
            return
        with closing(connect(":memory:")) as in_memory:
            connection.backup(in_memory)
            schema.bring_up_to_date(in_memory)
            yield in_memory


def is_up_to_date(path: Path) -> bool:
    """Return whether the file exists and has the present format.

    Raise DamagedFile if the end of the file is missing.
    """
    if not path.exists():
        return False
    with closing(connect(path)) as connection:
        connection.execute("BEGIN")
        version = schema.version_of(connection)
        # The file is made of equal pages, and SQLite does not notice if the last is incomplete.
        (page_size,) = connection.execute("PRAGMA page_size").fetchone()
        if path.stat().st_size % page_size:
            raise DamagedFile("cut off in the middle of a page")
        return version == schema.VERSION


def copy(path: Path, target: Path) -> None:
    """Copy the database to `target`. The copy has the present format, even if the file is older.

    SQLite does the copying, because opening and closing the database as a plain file would release
    the locks that this process holds on it.
    """
    with reading(path) as connection, closing(connect(target)) as other:
        connection.backup(other)


def lacks_locks(folder: Path) -> bool:
    """Return whether the folder is on a drive that does not support file locks.

    SQLite reports that error (ENOLCK) as if the file were locked. So the test is whether even a
    newly made file seems to be locked.
    """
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
    """Raise DamagedFile if the file is damaged.

    This comes before a migration, which would overwrite rows that can still be salvaged.
    """
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise DamagedFile("damaged pages")


def _decode_text(data: bytes) -> str:
    """Decode a stored text without ever raising, so that one bad text cannot fail a whole query."""
    try:
        return data.decode(errors="surrogatepass")  # A name may hold half a surrogate pair.
    except UnicodeError:
        return data.decode(errors="replace")
