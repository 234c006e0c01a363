"""What can go wrong with the data file, and how to say it."""

import sqlite3

from hanoi.core.message import Message


class NewerVersion(Exception):
    """The file belongs to a later release, and must not be touched."""


class WrongTables(sqlite3.DatabaseError):
    """The file is a database, but lacks sound tables of its format."""


FILE_FAILURES = (sqlite3.Error, OSError, UnicodeError, NewerVersion)
# What decoding a damaged row can raise.
INVALID_DATA = (ValueError, TypeError, LookupError, ArithmeticError, AttributeError, RecursionError)
NEWER_VERSION = Message(
    "Your saved data is from a newer version. It is left as it is, so this one cannot save."
)
NO_LOCKS = Message(
    "The data folder has no file locks, as on some network drives, so nothing can be read or saved "
    "there. Set HANOI_DATA_DIR to a folder on this computer."
)


def is_damage(error: Exception) -> bool:
    """As opposed to a sound file that cannot be reached or written."""
    unreadable = result_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return unreadable or isinstance(error, (WrongTables, UnicodeError))


def is_locked(error: Exception) -> bool:
    return result_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def result_code(error: Exception) -> int:
    """SQLite's primary code, which is the lowest byte of its extended one; 0 for other errors."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
