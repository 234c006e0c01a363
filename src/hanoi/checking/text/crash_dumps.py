"""Recognises a "dump", which is the text that a language or a shell prints about a crash.

A -> C                                <- This is the program's own output.
Traceback (most recent call last):    <- The dump begins.
  File "hanoi.py", line 7
NameError: name 'n' is not defined    <- This is the dump's error, which the checker quotes.
"""

import re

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
    r"Unhandled [Ee]xception",  # C sharp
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
# Of `Exception in thread "main" java.lang.StackOverflowError`, we quote "StackOverflowError".
_TEXT_BEFORE_JAVA_ERROR = re.compile(r'Exception in thread ".*?" (java\.\w+\.)?')


def start_of_dump(text: str) -> int | None:
    """Return the index in a line at which a dump begins, or None if none does."""
    match = _DUMP_BEGINS.search(text)
    return match.start() if match else None


class Dump:
    """Follows one dump line by line, to find its error and its end."""

    def __init__(self, line_number: int, first_line: str) -> None:
        self.first_line_number = line_number
        self.error = _TEXT_BEFORE_JAVA_ERROR.sub("", first_line)
        self._last_line_number = line_number
        # Most dumps name their error first. Python's name it last, on a line that is not indented.
        self._awaits_its_error = bool(_PYTHON_DUMP.match(first_line))

    def take(self, line_number: int, text: str, *, is_indented: bool) -> bool:
        """Add a line to the dump if it belongs there, and return whether it does."""
        # We are not shown empty lines, and a dump may have one of those in it.
        is_close_enough = line_number <= self._last_line_number + 2
        may_belong = self._awaits_its_error or is_indented or _DUMP_GOES_ON.match(text)
        if not (is_close_enough and may_belong):
            return False
        self._last_line_number = line_number
        if self._awaits_its_error and text and not is_indented:
            self.error = text
            self._awaits_its_error = bool(_PYTHON_DUMP.match(text))
        return True
