"""Holds the state of level 8.1, where the player can write code by moving disks on the board.

The code in this level is only a list of lines such as `move("A", "C")`. Moving a disk by hand adds
its line to the code. In turn, typing or deleting a line updates the board, so that the next move by
hand follows on from the code. The exception is while the board is showing a run of the code.
"""

import re
from functools import lru_cache

from hanoi.core import Board, IllegalMove, Move, Puzzle
from hanoi.core.board import apply_move
from hanoi.core.message import Message
from hanoi.journey.writing.session import WritingSession
from hanoi.play.events import Notice

# This matches `move("A", "C")`, with either kind of quotes, and captures the two pegs.
_MOVE_LINE = re.compile(r"""move\s*\(\s*["']([ABC])["']\s*,\s*["']([ABC])["']\s*\)\s*""")


class TypedMovesSession(WritingSession):
    """Keeps the board and the typed `move` lines in step with each other.

    It inherits `text` (the code in the editor), `shown` (the outcome of the case on the board),
    `timeline` (the moves, with a cursor after those made), `held_peg` (the peg whose top disk is
    lifted) and `notice` (the message above the board). When the player clicks a peg, the base class
    calls `_pick_up`, and then `_move_by_hand` once the disk is put down.
    """

    @property
    def _has_a_run(self) -> bool:
        """Whether the board is showing a run of the code, or is waiting for one to finish."""
        return self.shown is not None or self.is_waiting_for_result

    @property
    def _typed_moves(self) -> tuple[Move, ...]:
        return _legal_moves_in(self.text.value, self.level.puzzle)

    @property
    def _has_a_faulty_line(self) -> bool:
        """Whether some line of the code is not a legal move."""
        return len(self._typed_moves) < len(_lines_without_comments(self.text.value))

    # From the code to the board

    def react_to_edit(self) -> None:
        super().react_to_edit()
        if not self._has_a_run:
            self._show_typed_moves()

    def _show_typed_moves(self) -> None:
        """Bring the board to the position that the typed moves lead to, unless it is there."""
        if self._has_a_faulty_line:
            self.held_peg = None  # No move can be added until the line is mended.
        if tuple(self.timeline.moves_made()) == self._typed_moves:
            return
        notice = self.notice  # `_show_puzzle` would remove a hint that the player is following.
        self._show_puzzle(self.level.puzzle)
        self.timeline.replace_moves_ahead(self._typed_moves)
        self.timeline.seek(self.timeline.length)
        self.notice = notice

    # From the board to the code

    def _pick_up(self, peg: str) -> None:
        if self._has_a_run:
            self._discard_the_test()
        self._show_typed_moves()
        if self._has_a_faulty_line:
            self.notice = Notice(Message("First mend the lines that you have typed. Press Run."))
        else:
            self.notice = None
            self._lift_top_disk(peg)

    def _move_by_hand(self, move: Move) -> None:
        """Add the move's line at the end of the code, and make the move on the board."""
        end_of_code = len(self.text.value.rstrip())
        line_break = "\n" if end_of_code else ""
        new_line = f'{line_break}move("{move.source}", "{move.target}")\n'
        self.text.replace(end_of_code, len(self.text.value), new_line)
        self.timeline.replace_moves_ahead([move])
        self.seek(self.timeline.length)


@lru_cache(maxsize=1)  # Every frame asks about the same code again.
def _legal_moves_in(code: str, puzzle: Puzzle) -> tuple[Move, ...]:
    """Return the moves of the code's lines, up to the first line that is not a legal move."""
    position = puzzle.start
    moves = []
    for line in _lines_without_comments(code):
        match = _MOVE_LINE.fullmatch(line)
        if not match:
            break
        try:
            move = Board(position, puzzle.rules).validate(match[1], match[2])
        except IllegalMove:
            break
        moves.append(move)
        position = apply_move(position, move)
    return tuple(moves)


def _lines_without_comments(code: str) -> list[str]:
    lines = (line.partition("#")[0] for line in code.split("\n"))
    return [line for line in lines if line.strip()]
