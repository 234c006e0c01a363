"""Holds the state of level 8.1, in which a move that is made on the board types its line.

While no run is shown, the board stands where the typed lines leave it, so that the player's next
move follows on from them.
"""

import re
from collections.abc import Callable
from contextlib import suppress

from hanoi.core import Board, IllegalMove, Move
from hanoi.core.board import apply_move, empty_peg, top_disk
from hanoi.core.message import Message
from hanoi.journey.level import Level
from hanoi.journey.writing.session import WritingSession
from hanoi.play.events import BoardEvent, BoardEventKind, Notice
from hanoi.play.settings import Settings

# This matches `move("A", "C")`, with either kind of quotes, and captures the two pegs.
_MOVE_LINE = re.compile(r"""move\s*\(\s*["']([ABC])["']\s*,\s*["']([ABC])["']\s*\)\s*""")


class TypedMovesSession(WritingSession):
    """Keeps the board and the typed `move` lines in step with each other."""

    def __init__(self, level: Level, settings: Settings, earn: Callable[[int], None]) -> None:
        super().__init__(level, settings, earn)
        self._code_on_board: str | None = None  # The board shows the end of this code's moves.

    def react_to_edit(self) -> None:
        super().react_to_edit()
        if self.shown or self.is_waiting_for_result:
            self._code_on_board = None
        elif self._code_on_board != self.text.value:
            self._show_typed_moves()

    def tap(self, peg: str) -> None:
        """Pick up the top disk of `peg`, or put the held disk there and type that move."""
        if peg not in self.puzzle.rules.pegs:
            return
        if self.held_peg is None:
            self._pick_up(peg)
        elif self.held_peg == peg:
            self.put_back()
        else:
            self._put_down(self.held_peg, peg)

    def _pick_up(self, peg: str) -> None:
        if self._code_on_board != self.text.value:
            self._clear_the_board()
            self._show_typed_moves()
        disk = top_disk(self.timeline.position, peg)
        if self.timeline.length < len(self._lines()):
            self.notice = Notice(Message("First mend the lines that you have typed. Press Run."))
        elif not disk:
            self.warn(empty_peg(peg).message)
        else:
            self.notice = None
            self.held_peg = peg
            self._events.append(BoardEvent(BoardEventKind.LIFTED, disk))

    def _put_down(self, source: str, target: str) -> None:
        try:
            move = self.board.validate(source, target)
        except IllegalMove as refusal:
            self._refuse(refusal.message, target)
            return
        end = len(self.text.value.rstrip())
        line_break = "\n" if end else ""
        self.text.replace(end, len(self.text.value), f'{line_break}move("{source}", "{target}")\n')
        self.timeline.branch([move])
        self.redo()
        self._code_on_board = self.text.value

    def _clear_the_board(self) -> None:
        super()._clear_the_board()
        self._code_on_board = None

    def _show_typed_moves(self) -> None:
        notice = self.notice  # A hint stays while the player types.
        self._show_puzzle(self.level.puzzle)
        self.timeline.branch(self._typed_moves())
        self.timeline.seek(self.timeline.length)
        self.notice = notice
        self._code_on_board = self.text.value

    def _lines(self) -> list[str]:
        lines = (line.partition("#")[0] for line in self.text.value.split("\n"))
        return [line for line in lines if line.strip()]

    def _typed_moves(self) -> list[Move]:
        """Return the moves of the lines, up to the first line that is not a legal move."""
        position = self.level.puzzle.start
        moves: list[Move] = []
        with suppress(IllegalMove):
            for line in self._lines():
                match = _MOVE_LINE.fullmatch(line)
                if not match:
                    break
                moves.append(Board(position, self.puzzle.rules).validate(match[1], match[2]))
                position = apply_move(position, moves[-1])
        return moves
