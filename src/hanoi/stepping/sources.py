"""The textbook function in each language that it can be shown in, and as the Journey builds it."""

from enum import Enum, auto
from typing import NamedTuple


class TextbookLine(Enum):
    """The lines of the function that count as steps."""

    BASE_CASE = auto()
    FIRST_CALL = auto()
    MOVE = auto()
    SECOND_CALL = auto()
    RETURN = auto()


class TextbookSource(NamedTuple):
    text: str
    language: str
    indexes: tuple[int, ...]  # Of each Line in the text.
    smallest: int = 1  # The number of disks at which it stops calling itself.

    def index_of(self, line: TextbookLine) -> int:
        return self.indexes[line.value - 1]


_PYTHON = """\
def hanoi(n, source, spare, target):
    if n == 1:
        move(source, target)
    else:
        hanoi(n - 1, source, target, spare)
        move(source, target)
        hanoi(n - 1, spare, source, target)
    return"""

# The parameters have lines of their own, so that the code stays large on a projector.
_IN_BRACES = """\
VOID hanoi(int n, PEG source,
    PEG spare, PEG target) {
  if (n == 1) {
    move(source, target);
  } else {
    hanoi(n - 1, source, target, spare);
    move(source, target);
    hanoi(n - 1, spare, source, target);
  }
}"""

_BUILT = """\
def hanoi(n, source, spare, target):
    if n == 0: return
    hanoi(n - 1, source, target, spare)
    move(source, target)
    hanoi(n - 1, spare, source, target)"""


def _in_braces(language: str, void: str, peg_type: str) -> TextbookSource:
    text = _IN_BRACES.replace("VOID", void).replace("PEG", peg_type)
    return TextbookSource(text, language, (3, 5, 6, 7, 9))


SOURCES = {
    "python": TextbookSource(_PYTHON, "python", (2, 4, 5, 6, 7)),
    "java": _in_braces("java", "static void", "char"),
    "c": _in_braces("c", "void", "char"),
    "dart": _in_braces("dart", "void", "String"),
}
BUILT = TextbookSource(_BUILT, "python", (1, 2, 3, 4, 4), smallest=0)
