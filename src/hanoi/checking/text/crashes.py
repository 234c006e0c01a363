"""This module finds the report of a crash, such as a traceback, in a program's output.

The report is kept apart from the moves, so that the checker can judge those and then quote it:

    A -> C                                is the program's own output.
    Traceback (most recent call last):    begins the report.
      File "hanoi.py", line 7
    NameError: name 'n' is not defined    is the error that is quoted.

A "lone error" is a line such as "ValueError: bad peg" outside any report. The program may have
printed it and gone on, so it counts as a crash only if no more output follows it.
"""

import re
from typing import NamedTuple

from hanoi.checking.report import Diagnosis
from hanoi.checking.text.tokens import LONGEST_MOVE, clean
from hanoi.core.message import printable

_SHELL_PREFIX = r"\S{0,80}sh: .{0,40}"  # An example is "bash: line 1: 4242 ".
_SIGNAL = (
    r"[Ss]egmentation fault|段错误|Bus error|Floating point exception"
    r"|Aborted \(core|Abort trap|\bSIGSEGV\b|\bSIGABRT\b"
)
# These are the exit codes after SIGABRT, after SIGSEGV, and after a crash on Windows.
_EXIT_CODE_OF_A_CRASH = r"134|139|\d{10}"
# Each of these begins a report. One without a "^" may follow the program's output on the same line.
_STARTS_OF_A_REPORT = [
    r"Traceback \(most recent call last\)",  # Python
    r'^File ".*", line \d+',  # Python, for a syntax error
    r'Exception in thread "',  # Java
    r"Unhandled exception",  # C sharp
    r"terminate called",  # C++
    r"\*\*\* stack smashing",  # C
    r"^.*\bAssertion\b.*\bfailed\b",  # C
    r"==\d+== ?ERROR",  # AddressSanitizer
    rf"({_SHELL_PREFIX})?({_SIGNAL})",  # A shell
    r"^(Aborted|Killed)$",  # A shell
    # An IDE says how the program has ended.
    rf"^Process (finished with exit code|returned|exited .*value) -?({_EXIT_CODE_OF_A_CRASH})",
]
_REPORT_BEGINS = re.compile("|".join(_STARTS_OF_A_REPORT))
# These lines belong to the report above them, although they are not indented.
_REPORT_GOES_ON = re.compile(r"Caused by:|During handling|The above exception|SUMMARY:|=+$")
_START_OF_TRACEBACK = re.compile(r'Traceback |File "')
_LONE_ERROR = re.compile(r"[\w.$]*\w(Error|Exception)(:|$)")
# Java and JavaScript may print lines such as "at Main.move(Main.java:7)" below a lone error.
_STACK_BELOW_AN_ERROR = re.compile(r"at |Caused by:|\.\.\. \d+ more")
# Of `Exception in thread "main" java.lang.StackOverflowError`, only the last word is quoted.
_TEXT_BEFORE_JAVA_ERROR = re.compile(r'Exception in thread ".*?" (java\.\w+\.)?')
_ENDLESS_RECURSION = re.compile(r"RecursionError|StackOverflow|stack.overflow|call stack", re.I)


class Crash(NamedTuple):
    line: int  # The crash report begins on the line with this number.
    error: str  # An example is "NameError: name 'hanio' is not defined".

    @property
    def diagnosis(self) -> Diagnosis:
        """The kind of mistake. A recursion that never ends is blamed on its base case."""
        return Diagnosis.BASE_CASE if _ENDLESS_RECURSION.search(self.error) else Diagnosis.CRASH


class CrashDetector:
    """This class is shown an output's lines in order, and remembers the last crash among them."""

    def __init__(self) -> None:
        self._reported_crash: Crash | None = None
        self._last_line_of_report = 0  # This is a line number.
        self._lone_error: Crash | None = None

    @property
    def crash(self) -> Crash | None:
        return self._reported_crash or self._lone_error

    def take_line(self, number: int, text: str) -> str:
        """Record any crash in the next line, and return the part that is the program's own output.

        `number` is the line number. "A -> CSegmentation fault" sets `crash` and returns "A -> C".
        """
        plain = clean(text[:LONGEST_MOVE])  # This has no colour codes and no indentation.
        if self._extend_report(number, plain, is_indented=text[:1].isspace()):
            return ""
        if self._lone_error and _STACK_BELOW_AN_ERROR.match(plain):
            return ""
        if _LONE_ERROR.match(plain):
            self._lone_error = Crash(number, printable(plain))
            return text
        if start := _REPORT_BEGINS.search(plain):
            error = _TEXT_BEFORE_JAVA_ERROR.sub("", plain[start.start() :])
            self._reported_crash = Crash(number, printable(error))
            self._last_line_of_report = number
            return plain[: start.start()]
        if plain:
            self._lone_error = None  # The program went on, so that error was no crash.
        return text

    def _extend_report(self, number: int, plain: str, *, is_indented: bool) -> bool:
        """Add the line to the last report if it belongs there, and return whether it does."""
        crash = self._reported_crash
        # The line must follow the report directly, or after a single blank line.
        if not crash or number > self._last_line_of_report + 2:
            return False
        if _START_OF_TRACEBACK.match(crash.error):
            # The traceback has not named its error yet. Its first unindented line does that.
            if plain and not is_indented:
                self._reported_crash = Crash(crash.line, printable(plain))
        elif not is_indented and not _REPORT_GOES_ON.match(plain):
            return False
        self._last_line_of_report = number
        return True


def crash_in(text: str) -> Crash | None:
    """Return the last crash that a text reports."""
    detector = CrashDetector()
    for number, line in enumerate(text.splitlines(), 1):
        detector.take_line(number, line)
    return detector.crash
