"""Defines the errors that the data file can cause, and tells damage from other failures."""

import sqlite3

from hanoi.core.message import Message


class NewerVersion(Exception):
    """The file belongs to a later release, and must not be touched."""


class DamagedFile(sqlite3.DatabaseError):
    """SQLite can open the file, but it is cut off, has damaged pages or has the wrong tables."""


# Reading or writing the file can raise any of these.
FILE_FAILURES = (sqlite3.Error, OSError, UnicodeError, NewerVersion)
NEWER_VERSION = Message(
    "Your saved data is from a newer version. It is left as it is, so this one cannot save."
)
NO_LOCKS = Message(
    "The data folder has no file locks, as on some network drives, so nothing can be read or saved "
    "there. Set HANOI_DATA_DIR to a folder on this computer."
)
_PRIMARY_CODE_MASK = 0xFF  # The primary result code is the lowest byte of the extended one.


def is_damage(error: Exception) -> bool:
    """Return whether the file is damaged, and not merely locked, read-only or out of reach."""
    unreadable = result_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return unreadable or isinstance(error, (DamagedFile, UnicodeError))


def is_locked(error: Exception) -> bool:
    return result_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def result_code(error: Exception) -> int:
    """Return SQLite's primary result code, or 0 if the error did not come from SQLite."""
    return int(getattr(error, "sqlite_errorcode", 0)) & _PRIMARY_CODE_MASK
