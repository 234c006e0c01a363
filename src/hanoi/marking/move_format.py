"""Describes the way in which a student's program reports its moves.

Most programs print them, as in "Move disk 1 from A to C", but some only return them or move disks
between lists. `find_moves.py` works out a program's MoveFormat, and every run is then read with it.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from hanoi.checking import LineParser, Unreadable, Wording
from hanoi.stepping.call_tree import RecursiveFunction


class MoveSource(Enum):
    """A place where a program's moves may be. The places are searched in this order."""

    PRINTED = auto()  # print(a, "->", c)
    STDERR = auto()  # print(a, "->", c, file=sys.stderr)
    PEG_LISTS = auto()  # target.append(source.pop())
    RETURNED = auto()  # return hanoi(…) + [(a, c)] + hanoi(…)
    APPENDED = auto()  # moves.append((a, c))


class MoveFormat(NamedTuple):
    """Where a program's moves are, and how to read them."""

    function: RecursiveFunction | None  # This function moves the tower, if we found one that does.
    move_source: MoveSource | None = None  # This is None if we found no moves that we can read.
    # For moves that are text, the parser splits each line into words, and the wording knows which
    # of the words are the pegs.
    parser: LineParser | None = None
    wording: Wording | None = None
    # If we learnt the pegs' names from the program's calls, this is like {"left": "A", …}.
    peg_letters: Mapping[str, str] = {}
    # If the output seems to hold moves but we cannot read them, this error says why.
    read_error: Unreadable | None = None

    @property
    def has_readable_moves(self) -> bool:
        return self.move_source is not None

    @property
    def is_printed(self) -> bool:
        return self.move_source in (MoveSource.PRINTED, MoveSource.STDERR)
