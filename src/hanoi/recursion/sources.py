"""The textbook function in each language that it can be shown in."""

from enum import IntEnum
from typing import NamedTuple


class Line(IntEnum):
    """The lines of the function that count as steps."""

    BASE_CASE = 2
    FIRST_CALL = 4
    MOVE = 5
    SECOND_CALL = 6
    RETURN = 7


class Source(NamedTuple):
    text: str

    def index_of(self, line: Line) -> int:
        """The return is on the last line, which in most languages follows a brace."""
        return self.text.count("\n") if line is Line.RETURN else line


_PYTHON = """\
def hanoi(n, src, via, dst):
    if n == 1:
        move(1, src, dst)
    else:
        hanoi(n - 1, src, dst, via)
        move(n, src, dst)
        hanoi(n - 1, via, src, dst)
    return"""

_BODY_IN_BRACES = """ {
  if (n == 1) {
    move(1, src, dst);
  } else {
    hanoi(n - 1, src, dst, via);
    move(n, src, dst);
    hanoi(n - 1, via, src, dst);
  }
}"""

SOURCES = {
    "python": Source(_PYTHON),
    "java": Source("static void hanoi(int n, char src, char via, char dst)" + _BODY_IN_BRACES),
    "c": Source("void hanoi(int n, char src, char via, char dst)" + _BODY_IN_BRACES),
    "dart": Source("void hanoi(int n, String src, String via, String dst)" + _BODY_IN_BRACES),
}
