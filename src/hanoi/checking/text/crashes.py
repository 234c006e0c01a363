"""Recognises the report of a crash in a program's output, and source code given by mistake."""

import re
from typing import NamedTuple

from hanoi.checking.report import Diagnosis
from hanoi.checking.text.tokens import LONGEST_MOVE, clean
from hanoi.core.message import quoted

# These may be glued to a line that the program did not finish.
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

# This line defines a function or a class, or is a statement that prints.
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
    line: int  # Where its report begins.
    error: str  # Such as "NameError: name 'hanio' is not defined".

    @property
    def diagnosis(self) -> Diagnosis:
        return Diagnosis.BASE_CASE if _ENDLESS_RECURSION.search(self.error) else Diagnosis.CRASH


class CrashWatch:
    """Owns the last crash that the lines have reported. It is shown them in order."""

    def __init__(self) -> None:
        self.crash: Crash | None = None
        self._awaits_the_error = False  # Python names it after the traceback.
        self._may_be_handled = False  # An error with no traceback is a crash only at the very end.
        self._last_line_of_report = -1

    def output_in(self, number: int, text: str) -> str:
        """Return what the program itself printed on this line: all, its beginning, or nothing."""
        plain = clean(text[:LONGEST_MOVE])
        is_near = number <= self._last_line_of_report + 2  # A blank line may lie between.
        goes_on = self._awaits_the_error or text[:1].isspace() or _REPORT_GOES_ON.match(plain)
        if self.crash and is_near and goes_on:
            self._last_line_of_report = number
            if self._awaits_the_error and plain and not text[0].isspace():
                self.crash, self._awaits_the_error = self.crash._replace(error=quoted(plain)), False
            return ""
        begins = _REPORT_BEGINS.search(plain)
        if not begins:
            if self._may_be_handled and plain:
                self.crash, self._may_be_handled = None, False
            return text
        if begins["bare"] and self.crash and not self._may_be_handled:
            return text
        self._may_be_handled = bool(begins["bare"])
        report = plain[begins.start() :]
        self.crash = Crash(number, quoted(_JAVAS_PREAMBLE.sub("", report)))
        self._awaits_the_error = bool(_PYTHONS_PREAMBLE.match(report))
        self._last_line_of_report = number
        return text if self._may_be_handled else plain[: begins.start()]


def crash_in(text: str) -> Crash | None:
    """Return the last crash that a text reports."""
    watch = CrashWatch()
    for number, line in enumerate(text.splitlines(), 1):
        watch.output_in(number, line)
    return watch.crash
