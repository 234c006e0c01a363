"""This module records the lines of a program's output that were skipped because they are not moves.

All of them are counted, and the report lists the first line numbers. Lines of plain text are also
kept whole, because they may show where one solution ends and the next begins:

    With 1 disk:     <- This is kept in `text_before_move[0]`.
    A -> C           <- This is the move with index 0.
    C: [1]           <- This is part of a printed board, so only its line number is kept.
    With 2 disks:    <- This is kept in `text_before_move[1]`.
    A -> B           <- This is the move with index 1.
"""

from hanoi.checking.report import DAMAGED_MOVE
from hanoi.checking.text.titles import disk_count_in
from hanoi.checking.text.tokens import ParsedLine

_MOST_LISTED_LINES = 1000
_MOST_MOVES_WITH_TEXT = 1000
_MOST_TEXT_LINES_BEFORE_A_MOVE = 1000


class SkippedLines:
    """This class collects the skipped lines of one output, while that is read from the top."""

    def __init__(self) -> None:
        self.count = 0
        self.line_numbers: list[int] = []
        # The keys are in ascending order. If there are 7 moves, text at the end has the key 7.
        self.text_before_move: dict[int, list[ParsedLine]] = {}

    @property
    def has_room_for_line_numbers(self) -> bool:
        return len(self.line_numbers) < _MOST_LISTED_LINES

    def add(self, line_number: int) -> None:
        self.count += 1
        if self.has_room_for_line_numbers:
            self.line_numbers.append(line_number)

    def add_text(self, line: ParsedLine, next_move_index: int) -> None:
        """Count and keep a line of plain text. Raises Unreadable if too many moves have text."""
        self.add(line.number)
        text_here = self.text_before_move.setdefault(next_move_index, [])
        if len(text_here) < _MOST_TEXT_LINES_BEFORE_A_MOVE:
            text_here.append(line)
        if len(self.text_before_move) > _MOST_MOVES_WITH_TEXT:
            # So much text is likely to be moves that we cannot read. We blame the first line of it
            # that follows a move, since whatever is above the first move may be a title.
            first_interruption = min(index for index in self.text_before_move if index > 0)
            raise self.text_before_move[first_interruption][0].refusal(DAMAGED_MOVE)

    def has_size_heading_before(self, move_index: int) -> bool:
        """Return whether a line such as "With 2 disks:" announces a new tower before this move."""
        return bool(self._sizes_named_before(move_index)) and not self._prints_a_heading_per_call()

    def _prints_a_heading_per_call(self) -> bool:
        """With "Solving 3 disks" and "Solving 2 disks" before move 0, headings only mark calls."""
        return len(self._sizes_named_before(0)) > 1

    def _sizes_named_before(self, move_index: int) -> set[int]:
        sizes = map(disk_count_in, self.text_before_move.get(move_index, ()))
        return {size for size in sizes if size is not None}
