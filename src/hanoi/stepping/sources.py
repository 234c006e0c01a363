"""Has the source code of the standard recursive solution, in each language that can be shown.

There is also the version that the player builds in the course, whose base case is zero disks.
"""

from enum import Enum
from typing import NamedTuple


class TextbookLine(Enum):
    """Names the lines at which stepping stops. Each value is a field of `LineIndexes`."""

    BASE_CASE = "base_case"
    FIRST_CALL = "first_call"
    MOVE = "move"
    SECOND_CALL = "second_call"
    RETURN = "end"


class LineIndexes(NamedTuple):
    """Says where each `TextbookLine` is in a text, counted from 0."""

    base_case: int
    first_call: int
    move: int
    second_call: int
    end: int


class TextbookSource(NamedTuple):
    """Holds one version of the function, and says where its lines are."""

    text: str
    language: str
    indexes: LineIndexes
    base_case_disks: int = 1  # The function stops calling itself at this number of disks.

    def index_of(self, line: TextbookLine) -> int:
        """Return the index of a line in `text`, counted from 0."""
        return int(getattr(self.indexes, line.value))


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
_C_LIKE_TEMPLATE = """\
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

_BUILT_IN_THE_COURSE = """\
def hanoi(n, source, spare, target):
    if n == 0: return
    hanoi(n - 1, source, target, spare)
    move(source, target)
    hanoi(n - 1, spare, source, target)"""


def _c_like_source(language: str, void: str, peg_type: str) -> TextbookSource:
    text = _C_LIKE_TEMPLATE.replace("VOID", void).replace("PEG", peg_type)
    indexes = LineIndexes(base_case=3, first_call=5, move=6, second_call=7, end=9)
    return TextbookSource(text, language, indexes)


SOURCES = {
    "python": TextbookSource(
        _PYTHON, "python", LineIndexes(base_case=2, first_call=4, move=5, second_call=6, end=7)
    ),
    "java": _c_like_source("java", "static void", "char"),
    "c": _c_like_source("c", "void", "char"),
    "dart": _c_like_source("dart", "void", "String"),
}
# The player builds this version from tiles. It has no `return` at its end, so the line of its
# second call also serves as its RETURN line.
FUNCTION_FROM_TILES = TextbookSource(
    _BUILT_IN_THE_COURSE,
    "python",
    LineIndexes(base_case=1, first_call=2, move=3, second_call=4, end=4),
    base_case_disks=0,
)
