"""The textbook function in each language that it can be shown in."""

from enum import IntEnum
from typing import NamedTuple


class Line(IntEnum):
    """The lines of the function that count as steps, by how far below its `if` they stand."""

    BASE_CASE = 1
    FIRST_CALL = 3
    MOVE = 4
    SECOND_CALL = 5
    RETURN = 6


class Source(NamedTuple):
    text: str

    def index_of(self, line: Line) -> int:
        """The return is on the last line, which in most languages follows a brace."""
        lines = self.text.split("\n")
        if line is Line.RETURN:
            return len(lines) - 1
        test = next(index for index, text in enumerate(lines) if "n == 1" in text)
        return test + line


_PYTHON = """\
def hanoi(n, src, via, dst):
    if n == 1:
        move(1, src, dst)
    else:
        hanoi(n - 1, src, dst, via)
        move(n, src, dst)
        hanoi(n - 1, via, src, dst)
    return"""

# The parameters have a line of their own, so that the code stays large on a projector.
_IN_BRACES = """\
VOID hanoi(int n,
    PEG src, PEG via, PEG dst) {
  if (n == 1) {
    move(1, src, dst);
  } else {
    hanoi(n - 1, src, dst, via);
    move(n, src, dst);
    hanoi(n - 1, via, src, dst);
  }
}"""


def _in_braces(void: str, peg_type: str) -> Source:
    return Source(_IN_BRACES.replace("VOID", void).replace("PEG", peg_type))


SOURCES = {
    "python": Source(_PYTHON),
    "java": _in_braces("static void", "char"),
    "c": _in_braces("void", "char"),
    "dart": _in_braces("void", "String"),
}
