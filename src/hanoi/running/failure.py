"""Describes why a program did not reach its end, and whether that is the program's own fault."""

import re
from enum import Enum, auto
from typing import NamedTuple

from hanoi.core.message import Message, printable, printable_path

_LONGEST_ERROR = 160
# This matches the errors that Python 3 gives for Python 2's `print "A"`, `raw_input` and `xrange`.
_PYTHON_2 = re.compile(r"Missing parentheses in call to|name '(?:raw_input|xrange)' is not defined")


class Cause(Enum):
    BUILD = auto()
    CRASH = auto()
    ENDLESS_RECURSION = auto()
    TIME = auto()
    OUTPUT = auto()  # It printed too much, or wrote too much to its files.
    INPUT = auto()  # It wanted other input than we gave it.
    COMPUTER = auto()  # It could not be tried here, which is not the program's fault.


class Failure(NamedTuple):
    """Why a program failed, with a sentence for the user, and the line to blame if it is known."""

    cause: Cause
    message: Message
    line: int | None = None


ENDLESS_RECURSION = Failure(Cause.ENDLESS_RECURSION, Message("The recursion never ends."))


class CannotRun(Exception):
    """The program cannot be built or started."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def not_the_students_fault(message: Message) -> Failure:
    """Return a failure for which the student is not to blame, so that the teacher must decide.

    Usually this computer lacks something, such as a compiler. Or else we cannot run such a program.
    """
    return Failure(Cause.COMPUTER, message)


def missing_dependency(name: str) -> Failure:
    return not_the_students_fault(
        Message(
            "It needs {name}, which is missing here. Install it, or put it beside the file.",
            name=printable(name),
        )
    )


def needs_a_newer(tool: str, error: str) -> Failure:
    """Describe an error that may only be due to this computer's Python or compiler being old."""
    return not_the_students_fault(
        Message(
            "It may need a newer {tool} than the one here ({error}).",
            tool=tool,
            error=shortened(error),
        )
    )


def cannot_start(name: str, error: OSError) -> CannotRun:
    is_absent = isinstance(error, FileNotFoundError)
    why = Message("there is no such program") if is_absent else printable(error.strerror or "")
    message = Message("Cannot run {name}: {why}.", name=printable_path(name), why=why)
    return CannotRun(not_the_students_fault(message))


def failure_from_error(error: str, cause: Cause = Cause.CRASH, line: int | None = None) -> Failure:
    """Put an error, in the words of Python or of a compiler, into a sentence."""
    error = shortened(error)
    if _PYTHON_2.search(error):
        message = Message("This is Python 2, and the program is run with Python 3.")
    elif "name 'move' is not defined" in error:
        message = Message(
            "Outside the Journey, move() is not given. Define it, to print each move."
        )
    elif cause is Cause.BUILD:
        message = Message("It does not compile ({error}).", error=error)
    elif cause is Cause.COMPUTER:
        message = Message("This computer could not run it ({error}).", error=error)
    else:
        message = Message("It ended with an error ({error}).", error=error)
    return Failure(cause, message, line)


def shortened(error: str) -> str:
    """Return an error's text so that it fits between brackets in a sentence."""
    return printable(error, _LONGEST_ERROR).rstrip(".")
