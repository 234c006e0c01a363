"""This module finds the report of a crash, such as a traceback, in a program's output.

A bare error is a line such as "ValueError: bad peg" without a traceback. The program may have
printed it and gone on, so it counts as a crash only if nothing follows it.

The module also recognises source code, which users sometimes give in place of the output.
"""

import re
from typing import NamedTuple

from hanoi.checking.report import Diagnosis
from hanoi.checking.text.tokens import LONGEST_MOVE, clean
from hanoi.core.message import printable

# This matches the start of a crash report, which may follow output on the same line.
_REPORT_BEGINS = re.compile(
    r"""
      Traceback\ \(most\ recent\ call\ last\)
    | Exception\ in\ thread\ "
    | Unhandled\ exception | terminate\ called | \*\*\*\ stack\ smashing | ==\d+==\ ?ERROR
    | (?: (?:\S{0,80}sh|\S{1,80}\.sh): .{0,40} )?          # What a shell says first
      (?: [Ss]egmentation\ fault | 段错误 | Bus\ error | Floating\ point\ exception
        | Aborted\ \(core | Abort\ trap | \bSIG(?:SEGV|ABRT)\b )
    | ^ (?:
          File\ ".*",\ line\ \d+                           # A syntax error has no traceback
        | (?P<bare> [\w.$]* \w (?:Error|Exception) (?: :|$ ) )
        | .* \bAssertion\b .* \bfailed\b
        | (?:Aborted|Killed) $
        | Process\ (?:finished\ with\ exit\ code|returned|exited\ .*value)\ -?(?:13[49]|\d{10})
      )
    """,
    re.VERBOSE,
)
_REPORT_GOES_ON = re.compile(r"Caused by:|During handling|The above exception|SUMMARY:|=+$")
_PYTHONS_PREAMBLE = re.compile(r'Traceback |File "')
_JAVAS_PREAMBLE = re.compile(r'Exception in thread ".*?" (?:java\.\w+\.)?')
_ENDLESS_RECURSION = re.compile(r"RecursionError|StackOverflow|stack.overflow|call stack", re.I)

# This matches a line that defines a function or a class, or a statement that prints.
SOURCE_CODE = re.compile(
    r"""\s* (?:
          def\ \w+ \s* \( .* \) .* :
        | \#include \s* [<"]
        | (?:public\ |private\ |static\ )* (?: class\ \w+ .* [{:] | (?:void|int)\ \w+\( )
        | function\ \w+ \s* \( .* \{
        | (?: print | printf | System\.out\.print\w* | console\.log ) \s* \(
        | (?:std::)? cout \s* <<
    )""",
    re.VERBOSE,
)


class Crash(NamedTuple):
    line: int  # The crash report begins on the line with this number.
    error: str  # An example is "NameError: name 'hanio' is not defined".

    @property
    def diagnosis(self) -> Diagnosis:
        return Diagnosis.BASE_CASE if _ENDLESS_RECURSION.search(self.error) else Diagnosis.CRASH


class CrashDetector:
    """This class is shown an output's lines in order, and remembers the last crash among them."""

    def __init__(self) -> None:
        self.crash: Crash | None = None
        self._awaits_error_line = False  # Python names the error only after the traceback.
        self._is_only_a_bare_error = False
        self._last_line_of_report = -1

    def output_in(self, number: int, text: str) -> str:
        """Return the part of a line that is not a crash report. `number` is its line number."""
        plain = clean(text[:LONGEST_MOVE])
        if self.crash and self._continues_the_report(number, text, plain):
            self._continue_report(number, text, plain)
            return ""
        match = _REPORT_BEGINS.search(plain)
        if not match:
            if self._is_only_a_bare_error and plain:  # The program went on, so it did not crash.
                self.crash = None
                self._is_only_a_bare_error = False
            return text

        output = plain[: match.start()]
        report = plain[match.start() :]
        if not match["bare"]:
            self._begin_report(number, report, is_bare_error=False)
            return output
        has_a_certain_crash = self.crash and not self._is_only_a_bare_error
        if not has_a_certain_crash:
            self._begin_report(number, report, is_bare_error=True)
        return text

    def _continue_report(self, number: int, text: str, plain: str) -> None:
        """Take in one more line of the report. `plain` is that text without colours or indent."""
        assert self.crash
        self._last_line_of_report = number
        is_unindented_text = plain and not text[0].isspace()
        if self._awaits_error_line and is_unindented_text:
            self.crash = self.crash._replace(error=printable(plain))
            self._awaits_error_line = False

    def _continues_the_report(self, number: int, text: str, plain: str) -> bool:
        if number > self._last_line_of_report + 2:  # One blank line may lie between.
            return False
        is_indented = text[:1].isspace()
        return self._awaits_error_line or is_indented or bool(_REPORT_GOES_ON.match(plain))

    def _begin_report(self, number: int, report: str, *, is_bare_error: bool) -> None:
        self._is_only_a_bare_error = is_bare_error
        self.crash = Crash(number, printable(_JAVAS_PREAMBLE.sub("", report)))
        self._awaits_error_line = bool(_PYTHONS_PREAMBLE.match(report))
        self._last_line_of_report = number


def crash_in(text: str) -> Crash | None:
    """Return the last crash that a text reports."""
    detector = CrashDetector()
    for number, line in enumerate(text.splitlines(), 1):
        detector.output_in(number, line)
    return detector.crash
