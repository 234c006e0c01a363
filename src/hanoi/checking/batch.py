"""Moves in the compact form in which a list of millions is passed on: two bytes a move."""

from collections.abc import Sequence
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


def encode_move(route: Route, disk: int) -> bytes:
    """A move's code: the index of its route in ROUTES, then the list's number for its disk."""
    return bytes([ROUTES.index(route), disk])


class Batch(NamedTuple):
    """Consecutive moves. Each field has one item a move."""

    routes: bytes  # Indexes into ROUTES.
    named_disks: bytes  # As the list numbers them, or NO_DISK.
    line_numbers: Sequence[int]
    texts: Sequence[str]


def batch_of(codes: bytes, line_numbers: Sequence[int], texts: Sequence[str]) -> Batch:
    """`codes` is the moves' codes, joined."""
    return Batch(codes[::2], codes[1::2], line_numbers, texts)
