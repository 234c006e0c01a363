"""Defines the errors that are shown to the user.

`str(error)` is in English, and `error.message` can be translated.
"""

from numbers import Integral
from types import UnionType

from hanoi.core.message import Message, printable, printable_path

# Decoding damaged stored data can raise any of these.
INVALID_DATA = (ValueError, TypeError, LookupError, ArithmeticError, AttributeError, RecursionError)
# `Integral` lets NumPy's integers in. `int` comes first, because it is much quicker to test.
_INTEGER = int | Integral


class HanoiError(ValueError):
    """This is the base class of every error that is meant for the user to read."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class PuzzleError(HanoiError):
    """This is raised for an invalid position, number of disks or move number."""


class IllegalMove(HanoiError):
    """This is raised for a forbidden move. `reason` is "empty", "larger", "same-peg" or "route"."""

    def __init__(self, message: Message, reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason


# The system's own words for an error are not translated, so the common causes have ours.
_CAUSES: dict[type, Message] = {
    IsADirectoryError: Message("it is a folder"),
    PermissionError: Message("permission is denied"),
}


def cannot_read(path: object, error: Exception) -> Message:
    causes = {**_CAUSES, FileNotFoundError: Message("there is no such file")}
    why = causes.get(type(error)) or printable(str(error))
    return Message("Cannot read {path}: {why}", path=printable_path(path), why=why)


def cannot_write(path: object, error: OSError) -> Message:
    # Only the system's errors have a `strerror`.
    why = _CAUSES.get(type(error)) or error.strerror or printable(str(error))
    return Message("Cannot write {path}: {why}", path=printable_path(path), why=why)


def check_type(name: str, value: object, wanted: type | UnionType, description: str) -> None:
    """Raise TypeError if an argument of the public API is not of the `wanted` type.

    Only a programmer can cause this error, so it is not translated.
    """
    if not isinstance(value, wanted):
        raise TypeError(f"{name} must be {description}, not {type(value).__name__}")


def check_integer(name: str, value: object) -> None:
    check_type(name, value, _INTEGER, "an integer")
