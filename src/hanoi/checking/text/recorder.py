"""This module adds packed lines to the log of moves. It is the last stage of `reader.py`.

Each line arrives as three bytes, of which the first is its kind (see `packed_lines.py`). Only moves
are recorded. But each move gets a "gap", which is the number of separators since the last move. An
unusually large gap later shows where a new solution may begin.

    Line               Kind               What is recorded
    A -> C             b"m" (move)        a move, with the gap 0
    C: [1]             b"d" (display)
    (a blank line)     b"s" (separator)
    Solving 2 disks    b"s" (separator)
    A -> B             b"m" (move)        a move, with the gap 2

There may be millions of lines, so the work is done on whole batches, with methods of `bytes`.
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
        # A gap may span two batches, so the kinds after a batch's last move are kept for the next.
        self._kinds_after_last_move = b""

    def record(self, batch: Batch, packed: bytes) -> None:
        """Record a batch, given its packed lines. Raises Unreadable."""
        kinds = kinds_in(packed)
        # A stretch is what lies between two moves: b"mdssm" has the stretches b"", b"dss" and b"".
        stretches = (self._kinds_after_last_move + kinds).split(MOVE)
        # A batch has thousands of stretches but few different ones, so each is measured only once.
        gap_of = {each: min(each.count(SEPARATOR), LARGEST_GAP) for each in set(stretches)}
        if max(map(len, gap_of.keys())) > MOST_LINES_WITHOUT_A_MOVE:
            raise Unreadable(NO_MOVE_FOR_LONG, batch.line_numbers[-1], batch.texts[-1])
        *stretch_before_each_move, self._kinds_after_last_move = stretches
        if gaps := bytes([gap_of[stretch] for stretch in stretch_before_each_move]):
            self._add_moves(batch, packed, gaps)

    def _add_moves(self, batch: Batch, packed: bytes, gaps: bytes) -> None:
        routes, disks = routes_in(packed), disks_in(packed)
        line_numbers, texts = batch.line_numbers, batch.texts
        if len(gaps) < len(texts):  # Some lines are not moves, and have to be dropped.
            is_move = kinds_in(packed).translate(_MOVES_AS_ONES)
            routes = bytes(compress(routes, is_move))
            disks = bytes(compress(disks, is_move))
            line_numbers = array("I", compress(line_numbers, is_move))
            texts = list(compress(texts, is_move))
        self._log.add(routes, disks, line_numbers, texts, gaps)
