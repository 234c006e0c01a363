"""This module stores moves in a few bytes each, since a program may print millions of them.

A move's two pegs are called its route. "Move disk 1 from A to C" is stored as two bytes: the index
of Route("A", "C") in ROUTES, and the disk number 1.
"""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple


class Route(NamedTuple):
    """A route is the letter of the peg that a move leaves, and of the peg that it goes to."""

    source: str
    target: str


ALL_PEGS = "ABCD"
ROUTES = [Route(source, target) for source in ALL_PEGS for target in ALL_PEGS]

# These two values of a move's disk byte do not stand for a disk number.
NO_DISK = 255  # The line names no disk.
OUT_OF_RANGE_DISK = 254  # The line has a negative number, or one too large for a byte.

# A move's "gap" is the number of blank or text lines just before it. It has to fit in a byte.
LARGEST_GAP = 255

# A report quotes the line of an illegal move. To save memory, the log keeps that text only for
# about this many moves at the start, and for the latest batch, which is the one being checked.
_MOVES_WITH_TEXT = 20_000


def disk_code(number: int) -> int:
    """Return the byte in which a disk number is stored."""
    return number if 0 <= number < OUT_OF_RANGE_DISK else OUT_OF_RANGE_DISK


class ProgramLabels(NamedTuple):
    """The labels say what a program calls its pegs, and whether it numbers its disks."""

    peg_names: Mapping[str, str] = {}  # This maps each peg's letter to the program's name for it.
    # This is True if the names are roles, such as "source" and "target". They show that the program
    # means to end on the last peg.
    names_are_roles: bool = False
    has_disk_numbers: bool = False

    def peg(self, letter: str) -> str:
        """Return the program's name for a peg. Any other text comes back as it is."""
        return self.peg_names.get(letter, letter)


class _Batch(NamedTuple):
    """A batch tells which lines held some moves that were added to the log together."""

    first_move: int  # This is an index into the log.
    line_numbers: Sequence[int]
    texts: Sequence[str]  # This is empty if the texts were not kept.


class MoveLog:
    """The log stores each move's route, disk number and line. Moves are indexed from 0."""

    def __init__(self) -> None:
        self.routes = bytearray()  # Each byte is an index into ROUTES.
        self.printed_numbers = bytearray()  # Each byte is the line's disk number, or NO_DISK.
        self.gaps = bytearray()  # This stays empty if the moves did not come from a text.
        self._batches: list[_Batch] = []

    def __len__(self) -> int:
        return len(self.routes)

    def add(
        self,
        routes: bytes,
        disks: bytes,
        line_numbers: Sequence[int],
        texts: Sequence[str] = (),
        gaps: bytes = b"",
    ) -> None:
        """Add a batch of moves. Each argument that is given has one item per move."""
        if self._batches and self._batches[-1].first_move > _MOVES_WITH_TEXT:
            self._batches[-1] = self._batches[-1]._replace(texts=())
        self._batches.append(_Batch(len(self), line_numbers, texts))
        self.routes += routes
        self.printed_numbers += disks
        self.gaps += gaps

    def line_numbers(self) -> Iterator[int]:
        return chain.from_iterable(batch.line_numbers for batch in self._batches)

    def line_of(self, index: int) -> tuple[int, str]:
        """Return a move's line number, and its text, or "" if that has not been kept."""
        batches_begun = bisect_right(self._batches, index, key=lambda batch: batch.first_move)
        batch = self._batches[batches_begun - 1]
        offset = index - batch.first_move
        text = batch.texts[offset] if batch.texts else ""
        return batch.line_numbers[offset], text
