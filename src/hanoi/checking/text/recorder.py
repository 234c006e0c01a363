"""This module adds encoded lines to the log of moves. It is the last stage of `reader.py`.

Each line of a program's output arrives as a code of three bytes (see `line_codes.py`). The first
byte is the line's kind, and a move's other two bytes are its pegs and its disk.

    line               kind   what is recorded
    A -> C             b"m"   a move, with a gap of 0 lines before it
    C: [1]             b"i"
    (a blank line)     b"g"
    Solving 2 disks    b"g"
    A -> B             b"m"   a move, with a gap of 2 lines before it

A wide gap later tells the checker where a new solution begins. Blank lines and titles suggest that,
so they make up gaps. A picture of the pegs, such as "C: [1]", follows every move and so does not.

There may be millions of lines, so all this is done with methods of `bytes` instead of loops.
"""

from array import array
from itertools import compress

from hanoi.checking.moves import MoveLog
from hanoi.checking.report import Unreadable
from hanoi.checking.text.batches import Batch
from hanoi.checking.text.line_codes import (
    CODE_LENGTH,
    MOVE,
    kinds_in,
    ones_for_moves,
    only_moves_and_gaps,
)
from hanoi.checking.text.skipped import MOST_LINES_WITHOUT_A_MOVE, NO_MOVE_FOR_LONG, SkippedLines

_WIDEST_GAP = 255  # A wider gap is recorded as this, so that its width fits in a byte.


class Recorder:
    """This class takes the batches of lines in order, and fills in `log` and `skipped.gaps`."""

    def __init__(self, log: MoveLog, skipped: SkippedLines) -> None:
        self._log = log
        self._skipped = skipped
        # A gap may span two batches, so the kinds after a batch's last move are kept for the next.
        self._kinds_after_last_move = b""

    def record(self, batch: Batch, codes: bytes) -> None:
        """Record a batch. `codes` has the codes of its lines, one after another.

        Raises Unreadable if too many lines in a row are not moves.
        """
        self._record_gaps(batch, codes)
        self._log_moves(batch, codes)

    def _record_gaps(self, batch: Batch, codes: bytes) -> None:
        kinds = self._kinds_after_last_move + kinds_in(codes)
        if _goes_too_long_without_a_move(kinds):
            raise Unreadable(NO_MOVE_FOR_LONG, batch.line_numbers[-1], batch.texts[-1])
        self._skipped.gaps.extend(_gap_widths(kinds))
        _, _, self._kinds_after_last_move = kinds.rpartition(MOVE)

    def _log_moves(self, batch: Batch, codes: bytes) -> None:
        kinds = kinds_in(codes)
        routes = codes[1::CODE_LENGTH]  # A route is a move's pair of pegs.
        disks = codes[2::CODE_LENGTH]
        line_numbers = batch.line_numbers
        texts = batch.texts
        if kinds.count(MOVE) < len(kinds):  # Drop the lines that are not moves.
            is_move = ones_for_moves(kinds)
            routes = bytes(compress(routes, is_move))
            disks = bytes(compress(disks, is_move))
            line_numbers = array("I", compress(line_numbers, is_move))
            texts = list(compress(texts, is_move))
        if routes:
            self._log.add(routes, disks, line_numbers, texts)


def _goes_too_long_without_a_move(kinds: bytes) -> bool:
    too_many_zeros = b"\0" * (MOST_LINES_WITHOUT_A_MOVE + 1)
    return too_many_zeros in ones_for_moves(kinds)


def _gap_widths(kinds: bytes) -> list[int]:
    """Return the width of the gap before each move, so b"miggmg" gives [0, 2]."""
    *gaps, _after_last_move = only_moves_and_gaps(kinds).split(MOVE)
    widths = list(map(len, gaps))
    if max(widths, default=0) > _WIDEST_GAP:  # This is rare, and the test spares a slow loop.
        return [min(width, _WIDEST_GAP) for width in widths]
    return widths
