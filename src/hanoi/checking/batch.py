"""Moves in the compact form in which a list of millions is passed on: a few bytes a move."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from hanoi.checking.blocks import Block, compact


class Route(NamedTuple):
    """The letters of a move's two pegs."""

    source: str
    target: str


ALL_PEGS = "ABCD"
ROUTES = [Route(source, target) for source in ALL_PEGS for target in ALL_PEGS]

# Values of the disk's byte that are no disk's number.
NO_DISK = 255  # The line names none.
STRANGE_DISK = 254  # The line has a negative number, or one too large for a byte.

# The codes of lines that are no moves.
BLANK = bytes([255, NO_DISK])
ASIDE = bytes([254, NO_DISK])

# A gap is how far a move stands from the last: 0 on the same line, 1 on the next, and one more for
# each blank line or comment between them. Asides do not count.
WIDEST_GAP = 254
GAP_WITH_A_TITLE = 255

_ONE_FOR_A_MOVE = bytes(first_byte < len(ROUTES) for first_byte in range(256))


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


class Batcher:
    """Collects moves into batches, and owns the gap that has opened since the last move."""

    def __init__(self) -> None:
        self.moves = 0  # In all batches so far.
        self._pending: list[tuple[bytes, int, int, str]] = []
        self._gap = 1
        self._last_line = 0

    def add_blank(self) -> None:
        self._widen_gap(1)

    def add_title(self) -> None:
        self._gap = GAP_WITH_A_TITLE

    def add_move(self, code: bytes, number: int, text: str) -> None:
        is_on_same_line = number == self._last_line and self._gap != GAP_WITH_A_TITLE
        self._pending.append((code, 0 if is_on_same_line else self._gap, number, text))
        self.moves += 1
        self._gap, self._last_line = 1, number

    def take(self) -> Batch:
        """The moves added since the last call."""
        if not self._pending:
            return Batch()
        codes, gaps, numbers, texts = zip(*self._pending, strict=True)
        self._pending = []
        joined = b"".join(codes)
        return Batch(joined[::2], joined[1::2], bytes(gaps), compact(numbers), texts)

    def batch_of(self, block: Block, codes: bytes) -> Batch | None:
        """A whole block's batch from its lines' joined codes, with no loop in Python.

        None if it has no move, or too many blank lines in a row.
        """
        kinds, disks, (numbers, texts) = codes[::2], codes[1::2], block
        is_move = kinds.translate(_ONE_FOR_A_MOVE)
        marks = kinds.translate(_ONE_FOR_A_MOVE, ASIDE[:1])  # 0 is left for blank lines alone.
        if 1 not in marks or bytes(WIDEST_GAP) in marks:
            return None
        if 0 in is_move:
            kinds, disks = bytes(compress(kinds, is_move)), bytes(compress(disks, is_move))
            numbers, texts = compact(compress(numbers, is_move)), list(compress(texts, is_move))
        *gaps, blanks_after = _gaps_in(marks)
        self._widen_gap(gaps[0] - 1)
        gaps[0] = 0 if numbers[0] == self._last_line else self._gap
        self.moves += len(kinds)
        self._gap, self._last_line = 1 + blanks_after, numbers[-1]
        return Batch(kinds, disks, bytes(gaps), numbers, texts)

    def _widen_gap(self, lines: int) -> None:
        self._gap = max(self._gap, min(self._gap + lines, WIDEST_GAP))


def _gaps_in(marks: bytes) -> list[int]:
    """With 1 for a move and 0 for a blank line, 1 0 0 1 0 gives gaps of 1 and 3, and 1 over."""
    if 0 not in marks:
        return [1] * len(marks) + [0]
    return list(map(len, marks.replace(b"\1", b"\0\1").split(b"\1")))  # Its own line counts too.
