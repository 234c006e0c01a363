"""Keeps moves in a compact form, a few bytes each, since a list may have millions."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Route(NamedTuple):
    """The letters of a move's two pegs."""

    source: str
    target: str


ALL_PEGS = "ABCD"
ROUTES = [Route(source, target) for source in ALL_PEGS for target in ALL_PEGS]

# Values of the disk's byte that are no disk's number.
NO_DISK = 255  # The line names none.
STRANGE_DISK = 254  # The line has a negative number, or one too large for a byte.

# A gap is how far a move stands from the last: 0 on the same line, 1 on the next, and one more for
# each blank line or comment between them. Asides do not count.
WIDEST_GAP = 254
GAP_WITH_A_TITLE = 255


def disk_code(number: int) -> int:
    return number if 0 <= number < STRANGE_DISK else STRANGE_DISK


def encode_move(route: Route, disk: int) -> bytes:
    """A move's code: the index of its route in ROUTES, then the list's number for its disk."""
    return bytes([ROUTES.index(route), disk])


class Batch(NamedTuple):
    """Consecutive moves. Each field has one item a move."""

    routes: bytes = b""  # Indexes into ROUTES.
    named_disks: bytes = b""  # As the list numbers them, or NO_DISK.
    gaps: bytes = b""
    line_numbers: Sequence[int] = ()
    texts: Sequence[str] = ()


LONGEST_PEG_NAME = 24  # In a message.


class Labels(NamedTuple):
    """What a program calls its pegs, and what that and its disk numbers tell."""

    peg_names: Mapping[str, str] = {}  # By the peg's letter, as the program writes them.
    fixes_goal: bool = False  # The names are roles, so the last peg is the goal.
    names_disks: bool = False  # The moves have disk numbers.

    def peg(self, letter: str) -> str:
        """The program's name for a peg, or for a whole position its letters."""
        return self.peg_names.get(letter, letter)

    @property
    def are_the_games_own(self) -> bool:
        return all(name.upper() == letter for letter, name in self.peg_names.items())


_MOVES_WITH_TEXT = 20_000  # Later ones keep their text only until the next batch comes.


class _Lines(NamedTuple):
    """Where the moves of one batch stood."""

    moves_before: int
    numbers: Sequence[int]
    texts: Sequence[str]


class MoveLog:
    """Owns each move's route, named disk, gap and line. Moves are indexed from 0."""

    def __init__(self) -> None:
        self.routes = bytearray()
        self.named_disks = bytearray()
        self.gaps = bytearray()
        self._lines: list[_Lines] = []

    def __len__(self) -> int:
        return len(self.routes)

    def add(self, batch: Batch) -> None:
        if not batch.routes:
            return
        if self._lines and self._lines[-1].moves_before > _MOVES_WITH_TEXT:
            self._lines[-1] = self._lines[-1]._replace(texts=())
        self._lines.append(_Lines(len(self), batch.line_numbers, batch.texts))
        self.routes += batch.routes
        self.named_disks += batch.named_disks
        self.gaps += batch.gaps

    def line_of(self, index: int) -> int:
        lines = self._lines_with(index)
        return lines.numbers[index - lines.moves_before]

    def text_of(self, index: int) -> str:
        """The move as it was written, or "" if that has not been kept."""
        lines = self._lines_with(index)
        return lines.texts[index - lines.moves_before] if lines.texts else ""

    def _lines_with(self, index: int) -> _Lines:
        return self._lines[bisect_right(self._lines, index, key=lambda x: x.moves_before) - 1]
