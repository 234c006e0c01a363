"""This module adds encoded lines to the log of moves. It is the last stage of `reader`.

Each line arrives as a code of three bytes: the kind of line, and for a move its pegs and its disk.
Suppose that four lines have the kinds b"mggm": a move, two blank lines, and a move. Then two moves
are logged, and the gaps before them are recorded as 0 and 2 lines wide. The checker later uses wide
gaps to tell where a new solution begins.

A list may have millions of lines, so all this is done with methods of `bytes` instead of loops.
"""

import re
from array import array
from itertools import compress

from hanoi.checking.moves import MoveLog
from hanoi.checking.report import Unreadable
from hanoi.checking.text.batches import Batch
from hanoi.checking.text.line_codes import CODE_LENGTH, GAP, IGNORED, MOVE, TO_BE_COUNTED
from hanoi.checking.text.skipped import MOST_LINES_WITHOUT_A_MOVE, NO_MOVE_FOR_LONG, SkippedLines

# This table for `bytes.translate` turns the kind MOVE into 1, and any other kind into 0.
_MOVES_AS_ONES = bytes(1 if kind == ord(MOVE) else 0 for kind in range(256))
# After that translation, this row of zeros stands for too many lines without a move.
_TOO_LONG_WITHOUT_A_MOVE = b"\0" * (MOST_LINES_WITHOUT_A_MOVE + 1)
_WIDEST_GAP = 255  # A wider gap is shortened to this, so that its width fits in a byte.
_WIDE_GAP = re.compile(b"%b{%d,}" % (GAP, _WIDEST_GAP))


class Recorder:
    """This class takes the batches of one list in order, and fills in `log` and `skipped`."""

    def __init__(self, log: MoveLog, skipped: SkippedLines) -> None:
        self._log = log
        self._skipped = skipped
        self._kinds_since_last_move = b""  # These are carried over, as a gap may span two batches.

    def record(self, batch: Batch, codes: bytes) -> None:
        """Record a batch, given its lines' joined codes. Raises Unreadable if moves stop coming."""
        kinds = codes[::CODE_LENGTH]
        kinds_with_carried = self._kinds_since_last_move + kinds
        if _TOO_LONG_WITHOUT_A_MOVE in kinds_with_carried.translate(_MOVES_AS_ONES):
            raise Unreadable(NO_MOVE_FOR_LONG, batch.line_numbers[-1], batch.texts[-1])
        _, _, self._kinds_since_last_move = kinds_with_carried.rpartition(MOVE)
        self._skipped.gaps.extend(_gap_widths(kinds_with_carried))
        self._skipped.count += kinds.count(TO_BE_COUNTED)
        self._log_moves(batch, codes)

    def _log_moves(self, batch: Batch, codes: bytes) -> None:
        kinds = codes[0::CODE_LENGTH]
        routes = codes[1::CODE_LENGTH]  # A route is a move's pair of pegs.
        disks = codes[2::CODE_LENGTH]
        line_numbers = batch.line_numbers
        texts = batch.texts
        if kinds.count(MOVE) < len(kinds):  # Drop the lines that are not moves.
            is_move = kinds.translate(_MOVES_AS_ONES)
            routes = bytes(compress(routes, is_move))
            disks = bytes(compress(disks, is_move))
            line_numbers = array("I", compress(line_numbers, is_move))
            texts = list(compress(texts, is_move))
        if routes:
            self._log.add(routes, disks, line_numbers, texts)


def _gap_widths(kinds: bytes) -> bytes:
    """Return the number of GAP lines before each move, so b"mggmg" gives 0 and 2."""
    moves_and_gaps = kinds.translate(None, delete=TO_BE_COUNTED + IGNORED)
    moves_and_gaps = _WIDE_GAP.sub(GAP * _WIDEST_GAP, moves_and_gaps)
    *gaps_before_moves, _after_last_move = moves_and_gaps.split(MOVE)
    return bytes(map(len, gaps_before_moves))
