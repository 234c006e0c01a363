"""This module records the lines of a program's output that were skipped because they are not moves.

All of them are counted, and the report lists the first line numbers. Lines of plain text are also
kept whole, because they may show where one solution ends and the next begins:

    With 1 disk:     is in `text_above[0]`, since it stands above the move with index 0.
    A -> C
    C: [1]           is part of a printed board, so only its line number is kept.
    With 2 disks:    is in `text_above[1]`.
    A -> B
"""

from hanoi.checking.report import DAMAGED_MOVE
from hanoi.checking.text.titles import disk_count_in
from hanoi.checking.text.tokens import ParsedLine

_MOST_LISTED_LINES = 1000
_MOST_PLACES_WITH_TEXT = 1000
_MOST_TEXT_LINES_IN_ONE_PLACE = 1000


class SkippedLines:
    def __init__(self) -> None:
        self.count = 0
        self.line_numbers: list[int] = []
        # The keys are in ascending order. Text after the last move has the next unused index.
        self.text_above: dict[int, list[ParsedLine]] = {}

    @property
    def lists_no_more_lines(self) -> bool:
        return self.count >= _MOST_LISTED_LINES

    def add(self, line_number: int) -> None:
        """Count a line, and list its number if there is still room."""
        if not self.lists_no_more_lines:
            self.line_numbers.append(line_number)
        self.count += 1

    def add_text(self, line: ParsedLine, next_move_index: int) -> None:
        """Count and keep a line of plain text. Raises Unreadable if text is in too many places."""
        self.add(line.number)
        text_here = self.text_above.setdefault(next_move_index, [])
        if len(text_here) < _MOST_TEXT_LINES_IN_ONE_PLACE:
            text_here.append(line)
        if len(self.text_above) > _MOST_PLACES_WITH_TEXT:
            # So much text between the moves is more likely to be moves that we cannot read.
            first_interruption = min(index for index in self.text_above if index > 0)
            raise self.text_above[first_interruption][0].refusal(DAMAGED_MOVE)

    def has_size_heading_above(self, move_index: int) -> bool:
        """Return whether a line such as "With 2 disks:" announces a new tower above this move."""
        if not self._sizes_named_above(move_index):
            return False
        # If "Solving 3 disks" and "Solving 2 disks" both stand above the very first move, then the
        # program prints such a line for each recursive call, and not for each tower.
        prints_its_calls = len(self._sizes_named_above(0)) > 1
        return not prints_its_calls

    def _sizes_named_above(self, move_index: int) -> set[int]:
        sizes = map(disk_count_in, self.text_above.get(move_index, ()))
        return {size for size in sizes if size is not None}
