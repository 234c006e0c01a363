"""What can go wrong with the data file, and how to say it."""

import sqlite3

from hanoi.core.message import Message


class NewerVersion(Exception):
    """The file belongs to a later release, and must not be touched."""


class WrongTables(sqlite3.DatabaseError):
    """The file is a database, but lacks the tables of its format."""


FILE_FAILURES = (sqlite3.Error, OSError, UnicodeError, NewerVersion)
# What decoding a damaged row can raise.
INVALID_DATA = (ValueError, TypeError, LookupError, ArithmeticError, AttributeError, RecursionError)
NEWER_VERSION = Message(
    "Your saved data is from a newer version. It is left as it is, so this one cannot save."
)


def is_damage(error: Exception) -> bool:
    """As opposed to a sound file that cannot be reached or written."""
    unreadable = _result_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return unreadable or isinstance(error, (WrongTables, UnicodeError))


def cannot_save(error: Exception) -> Message:
    """The cause of one of FILE_FAILURES, in the user's terms."""
    if isinstance(error, NewerVersion):
        return NEWER_VERSION
    if _result_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return Message("Cannot save: another program has locked the data file. You can play on.")
    if is_damage(error):
        return Message("Cannot save: the data file is damaged. You can play on.")
    return Message(
        "Cannot save: the data folder is read-only, or the disk is full. You can play on."
    )


def _result_code(error: Exception) -> int:
    """SQLite's primary code, which is the lowest byte of its extended one; 0 for other errors."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
