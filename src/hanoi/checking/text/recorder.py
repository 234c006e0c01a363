"""This module adds encoded lines to the log of moves. It is the last stage of `reader.py`.

Each line of a program's output arrives as a code of three bytes (see `line_codes.py`). The first
byte is the line's kind, and a move's other two bytes are its pegs and its disk.

    line               kind             what is recorded
    A -> C             b"m" (move)      a move, with a gap of 0 lines above it
    C: [1]             b"i" (ignored)
    (a blank line)     b"g" (gap)
    Solving 2 disks    b"g" (gap)
    A -> B             b"m" (move)      a move, with a gap of 2 lines above it

A wide gap later tells the checker where a new solution begins. There may be millions of lines, so
the work is done on whole batches of them, mostly with methods of `bytes`.
"""

from array import array
from itertools import compress

from hanoi.checking.moves import WIDEST_GAP, MoveLog
from hanoi.checking.report import Unreadable
from hanoi.checking.text.batches import Batch
from hanoi.checking.text.line_codes import CODE_LENGTH, GAP, MOVE, kinds_in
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

    def record(self, batch: Batch, codes: bytes) -> None:
        """Record a batch. `codes` has the codes of its lines, one after another.

        Raises Unreadable if too many lines in a row are not moves.
        """
        kinds = kinds_in(codes)
        gaps = self._gaps_above_moves(batch, kinds)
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
            self._log.add(routes, disks, line_numbers, texts, gaps)

    def _gaps_above_moves(self, batch: Batch, kinds: bytes) -> bytes:
        """Return the width of the gap above each move, so the kinds b"miggm" give 0 and 2."""
        stretches = (self._kinds_after_last_move + kinds).split(MOVE)  # [b"", b"igg", b""]
        # A batch has thousands of stretches but few different ones, so each is measured only once.
        gap_in = {stretch: min(stretch.count(GAP), WIDEST_GAP) for stretch in set(stretches)}
        if any(len(stretch) > MOST_LINES_WITHOUT_A_MOVE for stretch in gap_in):
            raise Unreadable(NO_MOVE_FOR_LONG, batch.line_numbers[-1], batch.texts[-1])
        self._kinds_after_last_move = stretches.pop()
        return bytes([gap_in[stretch] for stretch in stretches])
