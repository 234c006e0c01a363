"""Picks the error out of a compiler's output, and recognises typos, for Java, C and C++ alike.

`c_errors.py` and `java_errors.py` build on this to decide whether the student is to blame.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from hanoi.core.message import Message, printable
from hanoi.running.failure import Cause, Failure, failure_from_error, not_the_students_fault

# This matches "hanoi.c:7:5: error: expected ';'". The column may be missing, as it is with javac.
_ERROR = re.compile(
    r"^(?P<file>.+?):(?P<line>\d+):(?:\d+:)? (?:fatal )?error: +(?P<text>\S.*)", re.MULTILINE
)


class CompilerError(NamedTuple):
    """Holds an error such as "source/towers.c:6:20: error: expected ';' before 'c'"."""

    file: str
    line: int
    text: str

    def blame_student(self, main_file: str) -> Failure:
        """Return this as the student's failure. Only a line of the main file can be shown."""
        line = self.line if self.file == main_file else None
        return failure_from_error(self.text, Cause.BUILD, line)


def first_error(output: str) -> CompilerError | None:
    """Return the first error that names a line, or None if no line of the program is blamed."""
    found = _ERROR.search(output)
    if not found:
        return None
    return CompilerError(found["file"].replace("\\", "/"), int(found["line"]), found["text"])


def blame_compiler(output: str) -> Failure:
    """Blame the compiler, quoting its first line that mentions an error, or else its first line."""
    lines = output.strip().splitlines() or [""]
    line = next((line for line in lines if "error" in line.lower()), lines[0])
    return not_the_students_fault(Message("The compiler failed ({error}).", error=printable(line)))


def equals_or_resembles(name: str, known_names: Iterable[str]) -> bool:
    """Return whether a name is at most one typo away from a known name, ignoring case."""
    return any(_is_one_typo_apart(name.lower(), known.lower()) for known in known_names)


def _is_one_typo_apart(first: str, second: str) -> bool:
    """A typo adds, drops or changes one letter, or swaps two that stand side by side."""
    # We drop the beginning that both share, so that any typo is at the front.
    while first and second and first[0] == second[0]:
        first, second = first[1:], second[1:]
    is_added_or_dropped = first[1:] == second or first == second[1:]
    is_changed = first[1:] == second[1:]
    is_swapped = first[:2] == second[:2][::-1] and first[2:] == second[2:]
    return is_added_or_dropped or is_changed or is_swapped
