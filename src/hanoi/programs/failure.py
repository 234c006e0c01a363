"""Tells why a program did not come to its end, from its status and its standard error."""

import re
import signal
from enum import Enum, auto
from typing import NamedTuple

from hanoi.checking import Diagnosis, crash_in
from hanoi.core.message import Message, Plural, quoted, quoted_path
from hanoi.programs.process import Ending

_FIRST_WINDOWS_CRASH_CODE = 0xC0000000
_LONGEST_ERROR = 160
_PYTHON_2 = re.compile(r"Missing parentheses in call to|name '(?:raw_input|xrange)' is not defined")
_NO_MODULE = re.compile(r"No module named '(?P<name>.*?)'")
_NO_FILE = re.compile(r"FileNotFound(?:Error: .*?'|Exception: )(?P<name>[^'(]+)")
_NO_DISPLAY = re.compile(
    r"TclError: .*display|HeadlessException|AWTError|pygame.error: .*video|awt_x"
)
# The ways in which programs choke on an empty line, or on the end of their input.
_STUMBLE = re.compile(
    r"""EOFError | ValueError: .* (?: '(?:\\n)?'$ | not\ enough\ values ) | string\ index\ out\ of
      | File\ "<string>",\ line\ \d+$    # What it gave to `eval` does not compile.
      | java\.util\.Scanner | NumberFormatException | StringIndexOutOfBounds""",
    re.VERBOSE | re.MULTILINE,
)


class Cause(Enum):
    BUILD = auto()
    CRASH = auto()
    ENDLESS_RECURSION = auto()
    TIME = auto()
    OUTPUT = auto()
    INPUT = auto()  # It wanted other input than we gave it.
    MISSING = auto()  # This computer lacks something.


class Failure(NamedTuple):
    cause: Cause
    words: Message
    line: int | None = None


ENDLESS_RECURSION = Failure(Cause.ENDLESS_RECURSION, Message("The recursion never ends."))


class CannotRun(Exception):
    """The file cannot be built or started."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def missing(words: Message) -> CannotRun:
    return CannotRun(Failure(Cause.MISSING, words))


def cannot_start(name: str, error: OSError) -> CannotRun:
    is_absent = isinstance(error, FileNotFoundError)
    why = Message("there is no such program") if is_absent else quoted(error.strerror or "")
    return missing(Message("Cannot run {name}: {why}.", name=quoted_path(name), why=why))


def limit_reached(ending: Ending, seconds: float) -> Failure:
    if ending.printed_too_much:
        return Failure(Cause.OUTPUT, Message("It went on printing, past the limit."))
    words = Plural(
        "It was still running after {n:g} second.",
        "It was still running after {n:g} seconds.",
        n=seconds,
    )
    return Failure(Cause.TIME, words)


def crash_of(ending: Ending) -> Failure | None:
    """Return an uncaught exception or a signal. A status alone is none: `void main` leaves any."""
    errors, status = ending.complaints, ending.status or 0
    # A report with status 0 is that of an exception which was caught, unless a thread died of it.
    crash = crash_in(errors) if status or "Exception in thread" in errors else None
    if not crash:
        if status < 0:
            return error_in_words(signal.strsignal(-status) or str(status))
        return error_in_words(f"0x{status:X}") if status >= _FIRST_WINDOWS_CRASH_CODE else None
    if crash.diagnosis is Diagnosis.BASE_CASE:
        return ENDLESS_RECURSION
    if found := _NO_MODULE.search(crash.error) or _NO_FILE.search(errors):
        return lacks(found["name"].strip())
    if _NO_DISPLAY.search(errors):
        return Failure(
            Cause.MISSING, Message("It needs a display for its window. Mark it on a desktop.")
        )
    failure = error_in_words(crash.error)
    has_stumbled = ending.input_read and _STUMBLE.search(errors)
    return failure._replace(cause=Cause.INPUT) if has_stumbled else failure


def lacks(name: str) -> Failure:
    words = Message(
        "It needs {name}, which is missing here. Install it, or put it beside the file.",
        name=quoted(name),
    )
    return Failure(Cause.MISSING, words)


def error_in_words(error: str, cause: Cause = Cause.CRASH, line: int | None = None) -> Failure:
    error = quoted(error, _LONGEST_ERROR).rstrip(".")
    if _PYTHON_2.search(error):
        words = Message("This is Python 2, and the program is run with Python 3.")
    elif "name 'move' is not defined" in error:
        words = Message("Outside the Journey, move() is not given. Define it, to print each move.")
    elif cause is Cause.BUILD:
        words = Message("It does not compile ({error}).", error=error)
    else:
        words = Message("It ended with an error ({error}).", error=error)
    return Failure(cause, words, line)
