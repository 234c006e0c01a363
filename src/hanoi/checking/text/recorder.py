"""Picks the moves out of a program's parsed lines, and adds them to the log of moves.

The other lines are dropped, but each move gets a "gap", which is the number of separators, such as
blank lines and titles, since the last move. A large gap later shows where a new solution may begin.

    Line               Its kind           What is recorded
    A -> C             b"m" (move)        a move, with the gap 0
    C: [1]             b"d" (display)
    (a blank line)     b"s" (separator)
    Solving 2 disks    b"s" (separator)
    A -> B             b"m" (move)        a move, with the gap 2

There may be millions of lines, so they come in batches, and are "packed" into three bytes each: the
line's kind, a code for its two pegs (its route), and its disk.
"""

from array import array
from itertools import compress

from hanoi.checking.moves import LARGEST_GAP, MoveLog
from hanoi.checking.report import Unreadable
from hanoi.checking.text.batches import Batch
from hanoi.checking.text.packed_lines import MOVE, SEPARATOR, disks_in, kinds_in, routes_in
from hanoi.core.message import Plural

MOST_LINES_WITHOUT_A_MOVE = 20_000  # More in a row are refused, as the output may be endless.
NO_MOVE_FOR_LONG = Plural(
    "{n} line in a row holds no move",
    "{n} lines in a row hold no move",
    n=MOST_LINES_WITHOUT_A_MOVE,
)
# This table for `bytes.translate` turns the kind MOVE into 1, and any other kind into 0.
_MOVES_AS_ONES = bytes(1 if kind == ord(MOVE) else 0 for kind in range(256))


class Recorder:
    """This class takes the batches of lines in order, and adds their moves to the log."""

    def __init__(self, log: MoveLog) -> None:
        self._log = log
        self._kinds_left_over = b""  # These are the kinds of the lines since the last move.

    def record(self, batch: Batch, packed: bytes) -> None:
        """Record a batch, given its packed lines. Raises Unreadable."""
        # In the example, b"mdssm" is split into b"" and b"dss", with b"" left over.
        pieces = (self._kinds_left_over + kinds_in(packed)).split(MOVE)
        if max(map(len, pieces)) > MOST_LINES_WITHOUT_A_MOVE:
            raise Unreadable(NO_MOVE_FOR_LONG, batch.line_numbers[-1], batch.texts[-1])
        kinds_above_each_move = pieces[:-1]
        self._kinds_left_over = pieces[-1]
        if kinds_above_each_move:
            self._add_moves(batch, packed, _gaps_of(kinds_above_each_move))

    def _add_moves(self, batch: Batch, packed: bytes, gaps: bytes) -> None:
        routes, disks = routes_in(packed), disks_in(packed)
        line_numbers, texts = batch.line_numbers, batch.texts
        move_count = len(gaps)
        if move_count < len(texts):  # Some lines are not moves, and have to be dropped.
            is_move = kinds_in(packed).translate(_MOVES_AS_ONES)
            routes = bytes(compress(routes, is_move))
            disks = bytes(compress(disks, is_move))
            line_numbers = array("I", compress(line_numbers, is_move))
            texts = list(compress(texts, is_move))
        self._log.add(routes, disks, line_numbers, texts, gaps)


def _gaps_of(kinds_above_each_move: list[bytes]) -> bytes:
    """Return the number of separators above each move, as one byte each."""
    # Thousands of moves have the same few kinds of line above them, so each is counted only once.
    different = set(kinds_above_each_move)
    gap_by_kinds = {kinds: min(kinds.count(SEPARATOR), LARGEST_GAP) for kinds in different}
    return bytes([gap_by_kinds[kinds] for kinds in kinds_above_each_move])
