"""This module finds the report of a crash, such as a traceback, in a program's output.

The report is kept apart from the moves, so that the checker can judge those and then quote it:

    A -> C                                is the program's own output.
    Traceback (most recent call last):    begins the report.
      File "hanoi.py", line 7
    NameError: name 'n' is not defined    is the error that is quoted.

A bare error is a line such as "ValueError: bad peg" without a traceback. The program may have
printed it and gone on, so it counts as a crash only if nothing follows it.
"""

import re
from typing import NamedTuple

from hanoi.checking.report import Diagnosis
from hanoi.checking.text.tokens import LONGEST_MOVE, clean
from hanoi.core.message import printable

# This matches the start of a crash report.
_REPORT_BEGINS = re.compile(
    r"""
    # These may follow the program's own output on the same line.
      Traceback\ \(most\ recent\ call\ last\)              # Python
    | Exception\ in\ thread\ "                             # Java
    | Unhandled\ exception                                 # C sharp
    | terminate\ called | \*\*\*\ stack\ smashing          # C++ and C
    | ==\d+==\ ?ERROR                                      # AddressSanitizer
    | (?: (?:\S{0,80}sh|\S{1,80}\.sh): .{0,40} )?          # A shell's prefix, as in "bash: line 1:"
      (?: [Ss]egmentation\ fault | 段错误 | Bus\ error | Floating\ point\ exception
        | Aborted\ \(core | Abort\ trap | \bSIG(?:SEGV|ABRT)\b )

    # These count only at the start of a line.
    | ^ (?:
          File\ ".*",\ line\ \d+                           # Python's report of a syntax error
        | (?P<bare> [\w.$]* \w (?:Error|Exception) (?: :|$ ) )  # "ValueError: bad peg"
        | .* \bAssertion\b .* \bfailed\b
        | (?:Aborted|Killed) $
        | Process\ (?:finished\ with\ exit\ code|returned|exited\ .*value)\ -?  # An IDE says this
          (?: 134                                          # The exit code after SIGABRT
            | 139                                          # The exit code after SIGSEGV
            | \d{10} )                                     # A crash on Windows, such as 3221225477
      )
    """,
    re.VERBOSE,
)
# These lines belong to the report above them, although they are not indented.
_REPORT_GOES_ON = re.compile(r"Caused by:|During handling|The above exception|SUMMARY:|=+$")
_START_OF_TRACEBACK = re.compile(r'Traceback |File "')
# This matches the start of a Java report, which is left out when the error is quoted. Of
# `Exception in thread "main" java.lang.StackOverflowError`, only "StackOverflowError" remains.
_TEXT_BEFORE_JAVA_ERROR = re.compile(r'Exception in thread ".*?" (?:java\.\w+\.)?')
_ENDLESS_RECURSION = re.compile(r"RecursionError|StackOverflow|stack.overflow|call stack", re.I)


class Crash(NamedTuple):
    line: int  # The crash report begins on the line with this number.
    error: str  # An example is "NameError: name 'hanio' is not defined".

    @property
    def diagnosis(self) -> Diagnosis:
        """The kind of mistake. A recursion that never ends is blamed on its base case."""
        return Diagnosis.BASE_CASE if _ENDLESS_RECURSION.search(self.error) else Diagnosis.CRASH


class CrashDetector:
    """This class is shown an output's lines in order, and remembers the last crash among them.

    Each line either continues the current report, or is ordinary output, or is a bare error, or
    begins the report of a certain crash. `take_line` tests for these in that order.
    """

    def __init__(self) -> None:
        self.crash: Crash | None = None
        # This is True inside a Python traceback, which names the error only on its last line.
        self._awaits_error_line = False
        self._crash_is_a_bare_error = False  # If so, any further output cancels the crash.
        self._last_line_of_report = -1  # This is a line number.

    def take_line(self, number: int, text: str) -> str:
        """Record any crash in the next line, and return the part that is the program's own output.

        `number` is the line number. "A -> CSegmentation fault" sets `crash` and returns "A -> C".
        """
        if self._is_part_of_current_report(number, text):
            self._add_line_to_report(number, text)
            return ""

        plain = _plain(text)
        match = _REPORT_BEGINS.search(plain)
        if not match:
            if plain:
                self._forget_any_bare_error()  # The program went on, so it did not crash.
            return text

        report = plain[match.start() :]
        if match["bare"]:
            # A bare error may be harmless, so it never replaces a crash that is certain.
            if self.crash is None or self._crash_is_a_bare_error:
                self._begin_report(number, report, is_bare_error=True)
            return text  # For the same reason, the line still counts as output.
        self._begin_report(number, report, is_bare_error=False)
        return plain[: match.start()]

    def _is_part_of_current_report(self, number: int, text: str) -> bool:
        if not self.crash:
            return False
        # One blank line may separate two parts of a report, but a wider gap ends it.
        lines_between = number - self._last_line_of_report - 1
        if lines_between > 1:
            return False
        is_indented = text[:1].isspace()
        return self._awaits_error_line or is_indented or bool(_REPORT_GOES_ON.match(_plain(text)))

    def _add_line_to_report(self, number: int, text: str) -> None:
        """Extend the report. In a traceback, the first unindented line names the error."""
        assert self.crash
        self._last_line_of_report = number
        plain = _plain(text)
        is_unindented_text = plain and not text[0].isspace()
        if self._awaits_error_line and is_unindented_text:
            self.crash = self.crash._replace(error=printable(plain))
            self._awaits_error_line = False

    def _begin_report(self, number: int, report: str, *, is_bare_error: bool) -> None:
        self._crash_is_a_bare_error = is_bare_error
        self.crash = Crash(number, printable(_TEXT_BEFORE_JAVA_ERROR.sub("", report)))
        self._awaits_error_line = bool(_START_OF_TRACEBACK.match(report))
        self._last_line_of_report = number

    def _forget_any_bare_error(self) -> None:
        if self._crash_is_a_bare_error:
            self.crash = None
            self._crash_is_a_bare_error = False


def _plain(text: str) -> str:
    """Return a line without colour codes or indentation, shortened if it is very long."""
    return clean(text[:LONGEST_MOVE])


def crash_in(text: str) -> Crash | None:
    """Return the last crash that a text reports."""
    detector = CrashDetector()
    for number, line in enumerate(text.splitlines(), 1):
        detector.take_line(number, line)
    return detector.crash
