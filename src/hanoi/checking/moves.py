"""Keeps moves in a compact form, a few bytes each, since a list may have millions."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple


class Route(NamedTuple):
    """A route has the letters of a move's two pegs."""

    source: str
    target: str


ALL_PEGS = "ABCD"
ROUTES = [Route(source, target) for source in ALL_PEGS for target in ALL_PEGS]

# These values of the disk's byte are no disk's number.
NO_DISK = 255  # The line names none.
STRANGE_DISK = 254  # The line has a negative number, or one too large for a byte.

_MOVES_WITH_TEXT = 20_000  # Later ones keep their text only until the next batch comes.


def disk_code(number: int) -> int:
    return number if 0 <= number < STRANGE_DISK else STRANGE_DISK


class Labels(NamedTuple):
    """The labels are what a program calls its pegs, and what that and its disk numbers tell."""

    peg_names: Mapping[str, str] = {}  # By the peg's letter, as the program writes them.
    fixes_goal: bool = False  # The names are roles, so the last peg is the goal.
    names_disks: bool = False  # The moves have disk numbers.

    def peg(self, letter: str) -> str:
        """Return the program's name for a peg, or for a whole position its letters."""
        return self.peg_names.get(letter, letter)


class MoveLog:
    """Owns each move's route, named disk and line. Moves are indexed from 0."""

    def __init__(self) -> None:
        self.routes = bytearray()  # Indexes into ROUTES.
        self.named_disks = bytearray()  # As the list numbers them, or NO_DISK.
        # Each batch has the index of its first move, and its moves' line numbers and texts.
        self._batches: list[tuple[int, Sequence[int], Sequence[str]]] = []

    def __len__(self) -> int:
        return len(self.routes)

    def add(self, routes: bytes, disks: bytes, lines: Sequence[int], texts: Sequence[str]) -> None:
        """Add a batch of moves. Each argument has one item a move, but `texts` may be empty."""
        if self._batches and self._batches[-1][0] > _MOVES_WITH_TEXT:
            first, numbers, _ = self._batches.pop()
            self._batches.append((first, numbers, ()))
        self._batches.append((len(self), lines, texts))
        self.routes += routes
        self.named_disks += disks

    def line_numbers(self) -> Iterator[int]:
        return chain.from_iterable(numbers for _, numbers, _ in self._batches)

    def line_of(self, index: int) -> tuple[int, str]:
        """Return a move's line number, and its text, or "" if that has not been kept."""
        batch = bisect_right(self._batches, index, key=lambda batch: batch[0]) - 1
        first, numbers, texts = self._batches[batch]
        return numbers[index - first], texts[index - first] if texts else ""
