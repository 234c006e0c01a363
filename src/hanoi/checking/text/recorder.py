"""This module adds encoded lines to the log of moves. It is the last stage of `reader.py`.

Each line of a program's output arrives as a code of three bytes (see `line_codes.py`). The first
byte is the line's kind. It is b"m" for a move, and b"g" for a line such as a blank one or a title,
which makes a gap between two moves. Lines such as boards make no gap: they are TO_BE_COUNTED as
skipped, or IGNORED if `encoder.py` has counted them. A move's other two bytes are its pegs and its
disk.

Suppose that four lines have the kinds b"mggm". Then two moves are logged, and the gaps before them
are recorded as 0 and 2 lines wide. A wide gap later tells the checker where a new solution begins.

There may be millions of lines, so all this is done with methods of `bytes` instead of loops.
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
_WIDE_GAP = re.compile(b"%b{%d,}" % (GAP, _WIDEST_GAP))  # This is b"g{255,}".


class Recorder:
    """This class takes the batches of lines in order, and fills in `log` and `skipped`."""

    def __init__(self, log: MoveLog, skipped: SkippedLines) -> None:
        self._log = log
        self._skipped = skipped
        # A gap may span two batches, so the kinds after a batch's last move are kept for the next.
        self._kinds_after_last_move = b""

    def record(self, batch: Batch, codes: bytes) -> None:
        """Record a batch. `codes` has the codes of its lines, one after another.

        Raises Unreadable if too many lines in a row are not moves.
        """
        kinds = codes[::CODE_LENGTH]
        self._record_gaps(batch, kinds)
        self._skipped.count += kinds.count(TO_BE_COUNTED)
        self._log_moves(batch, codes)

    def _record_gaps(self, batch: Batch, kinds_in_batch: bytes) -> None:
        kinds = self._kinds_after_last_move + kinds_in_batch
        if _TOO_LONG_WITHOUT_A_MOVE in kinds.translate(_MOVES_AS_ONES):
            raise Unreadable(NO_MOVE_FOR_LONG, batch.line_numbers[-1], batch.texts[-1])
        self._skipped.gaps.extend(_gap_widths(kinds))
        _, _, self._kinds_after_last_move = kinds.rpartition(MOVE)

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
