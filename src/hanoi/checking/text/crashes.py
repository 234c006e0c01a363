"""This module finds a crash in a program's output, and separates its text from the moves.

A "dump" is the text that a language or a shell prints about a crash:

    A -> C                                <- This is the program's own output.
    Traceback (most recent call last):    <- The dump begins.
      File "hanoi.py", line 7
    NameError: name 'n' is not defined    <- This error is what the checker quotes.

A "lone error" is a line such as "ValueError: bad peg" outside any dump. The program may have
printed it and gone on, so it counts as a crash only if the program prints nothing after it.
"""

import re
from typing import NamedTuple

from hanoi.checking.report import Diagnosis
from hanoi.checking.text.tokens import LONGEST_MOVE_LINE, clean
from hanoi.core.message import printable

_SHELL_PREFIX = r"\S{0,80}sh: .{0,40}"  # An example is "bash: line 1: 4242 ".
_SIGNAL = (
    r"[Ss]egmentation fault|段错误|Bus error|Floating point exception"
    r"|Aborted \(core|Abort trap|\bSIGSEGV\b|\bSIGABRT\b"
)
# These are the exit codes after SIGABRT, after SIGSEGV, and after a crash on Windows.
_EXIT_CODE_OF_A_CRASH = r"134|139|\d{10}"
# Each of these begins a dump. One without a "^" may follow the program's output on the same line.
_FIRST_LINES_OF_DUMPS = [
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
_DUMP_BEGINS = re.compile("|".join(_FIRST_LINES_OF_DUMPS))
# These lines belong to the dump above them, although they are not indented.
_DUMP_GOES_ON = re.compile(r"Caused by:|During handling|The above exception|SUMMARY:|=+$")
_PYTHON_DUMP = re.compile(r'Traceback |File "')
_LONE_ERROR = re.compile(r"[\w.$]*\w(Error|Exception)(:|$)")
# These may follow a lone error without coming from the program: a stack such as "at Main.move(…)",
# the version that Node.js prints last, and an IDE's note that the program has failed.
_AFTER_A_LONE_ERROR = re.compile(
    r"at |Caused by:|\.\.\. \d+ more|Node\.js v\d|Process finished with exit code 1$"
)
# Of `Exception in thread "main" java.lang.StackOverflowError`, we quote "StackOverflowError".
_TEXT_BEFORE_JAVA_ERROR = re.compile(r'Exception in thread ".*?" (java\.\w+\.)?')
_ENDLESS_RECURSION = re.compile(r"RecursionError|StackOverflow|stack.overflow|call stack", re.I)


class Crash(NamedTuple):
    line: int  # The crash's text begins on the line with this number.
    error: str  # An example is "NameError: name 'hanio' is not defined".

    @property
    def diagnosis(self) -> Diagnosis:
        """The kind of mistake. A recursion that never ends is blamed on its base case."""
        return Diagnosis.BASE_CASE if _ENDLESS_RECURSION.search(self.error) else Diagnosis.CRASH


class CrashDetector:
    """This class is shown an output's lines in order. Empty lines and moves may be left out."""

    def __init__(self) -> None:
        self._dumped_crash: Crash | None = None
        self._last_line_of_dump = 0  # This is a line number.
        self._lone_error: Crash | None = None

    @property
    def crash(self) -> Crash | None:
        """The crash in the latest dump, or else a lone error at the end of the output."""
        return self._dumped_crash or self._lone_error

    def strip_crash_text(self, line_number: int, text: str) -> str:
        """Record any crash in the next line, and return what the program may have printed itself.

        For example, "A -> CSegmentation fault" sets `crash` and returns "A -> C".
        """
        plain = clean(text[:LONGEST_MOVE_LINE])  # This is short, and has no colours or indentation.
        if self._extend_dump(line_number, plain, is_indented=text[:1].isspace()):
            return ""
        if self._lone_error and _AFTER_A_LONE_ERROR.match(plain):
            return ""
        if _LONE_ERROR.match(plain):
            self._lone_error = Crash(line_number, printable(plain))
            return text
        if start := _DUMP_BEGINS.search(plain):
            error = _TEXT_BEFORE_JAVA_ERROR.sub("", plain[start.start() :])
            self._dumped_crash = Crash(line_number, printable(error))
            self._last_line_of_dump = line_number
            return plain[: start.start()]
        if plain:
            self._lone_error = None  # The program went on, so that error was no crash.
        return text

    def _extend_dump(self, line_number: int, plain: str, *, is_indented: bool) -> bool:
        """Add the line to the latest dump if it belongs there, and return whether it does."""
        crash = self._dumped_crash
        lines_left_out = line_number - self._last_line_of_dump - 1
        if not crash or lines_left_out > 1:  # A dump may have an empty line in it.
            return False
        # Python names its error last. Until then, `crash.error` holds the dump's first line.
        awaits_error = bool(_PYTHON_DUMP.match(crash.error))
        if not (awaits_error or is_indented or _DUMP_GOES_ON.match(plain)):
            return False
        if awaits_error and plain and not is_indented:
            self._dumped_crash = Crash(crash.line, printable(plain))
        self._last_line_of_dump = line_number
        return True


def crash_in(text: str) -> Crash | None:
    """Return the crash that a text tells of, if any."""
    detector = CrashDetector()
    for number, line in enumerate(text.splitlines(), 1):
        detector.strip_crash_text(number, line)
    return detector.crash
