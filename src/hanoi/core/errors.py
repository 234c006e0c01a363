"""What the core raises. `str(error)` is English; `error.message` can be translated."""

from hanoi.core.message import Message, quoted, quoted_path


class HanoiError(ValueError):
    """Any error that is meant for the user to read."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class PuzzleError(HanoiError):
    """A position, a number of disks or a move number that makes no sense."""


class IllegalMove(HanoiError):
    """A move that the rules refuse. `reason` is "empty", "larger", "same-peg" or "route"."""

    def __init__(self, message: Message, reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason


def cannot_read(path: object, error: Exception) -> Message:
    """Why a file could not be opened, in the user's language where the cause is a common one."""
    causes: dict[type, Message] = {
        FileNotFoundError: Message("there is no such file"),
        IsADirectoryError: Message("it is a folder"),
        PermissionError: Message("permission is denied"),
    }
    why = causes.get(type(error)) or quoted(str(error))
    return Message("Cannot read {path}: {why}", path=quoted_path(path), why=why)


def cannot_write(path: object, error: OSError) -> Message:
    return Message("Cannot write {path}: {why}", path=quoted_path(path), why=error.strerror)
