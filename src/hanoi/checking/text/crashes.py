"""Finds a crash in a program's output, and separates its text from the moves.

A crash shows in one of two ways. Usually there is a "dump", such as a Python traceback, which
`crash_dumps.py` recognises. Or there is a "lone error", which is one line such as "ValueError: bad
peg". The program may have printed that and gone on, so it counts only if nothing follows it.
"""

import re
from typing import NamedTuple

from hanoi.checking.report import Diagnosis
from hanoi.checking.text.crash_dumps import Dump, start_of_dump
from hanoi.checking.text.tokens import LONGEST_MOVE_LINE, clean
from hanoi.core.message import printable

_LONE_ERROR = re.compile(r"[\w.$]*\w(Error|Exception)(:|$)")
# These may follow a lone error without coming from the program: a stack such as "at Main.move(…)",
# the version that Node.js prints last, and an IDE's note that the program has failed.
_AFTER_A_LONE_ERROR = re.compile(
    r"at |Caused by:|\.\.\. \d+ more|Node\.js v\d|Process finished with exit code 1$"
)
_ENDLESS_RECURSION = re.compile(r"RecursionError|StackOverflow|stack.overflow|call stack", re.I)


class Crash(NamedTuple):
    line: int  # The crash's text begins on the line with this number.
    error: str  # An example is "NameError: name 'hanio' is not defined".

    @property
    def diagnosis(self) -> Diagnosis:
        """The kind of mistake. A recursion that never ends is blamed on its base case."""
        return Diagnosis.BASE_CASE if _ENDLESS_RECURSION.search(self.error) else Diagnosis.CRASH


class CrashDetector:
    """Takes the lines of an output in order. The caller may leave out empty lines and moves."""

    def __init__(self) -> None:
        self._dump: Dump | None = None
        self._lone_error: Crash | None = None

    @property
    def crash(self) -> Crash | None:
        """The crash in the latest dump, or else a lone error at the end of the output."""
        if self._dump:
            return Crash(self._dump.first_line_number, printable(self._dump.error))
        return self._lone_error

    def strip_crash_text(self, line_number: int, text: str) -> str:
        """Record any crash in the next line, and return what the program may have printed itself.

        For example, "A -> CSegmentation fault" sets `crash` and returns "A -> C".
        """
        plain = clean(text[:LONGEST_MOVE_LINE])  # This is short, and has no colours or indentation.
        if self._continues_a_crash(line_number, plain, is_indented=text[:1].isspace()):
            return ""
        if _LONE_ERROR.match(plain):
            self._lone_error = Crash(line_number, printable(plain))
        elif (start := start_of_dump(plain)) is not None:
            self._dump = Dump(line_number, plain[start:])
            return plain[:start]
        elif plain:
            self._lone_error = None  # The program went on, so that error was no crash.
        return text

    def _continues_a_crash(self, line_number: int, plain: str, *, is_indented: bool) -> bool:
        if self._dump and self._dump.take(line_number, plain, is_indented=is_indented):
            return True
        return bool(self._lone_error and _AFTER_A_LONE_ERROR.match(plain))


def crash_in(text: str) -> Crash | None:
    """Return the crash that a text tells of, if any."""
    detector = CrashDetector()
    for number, line in enumerate(text.splitlines(), 1):
        detector.strip_crash_text(number, line)
    return detector.crash
