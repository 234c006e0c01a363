"""This module records the lines of a program's output that are not moves, for the report.

    With 2 disks:    is a title, and also a heading, because it names a number of disks.
    A -> B           is a move.
    Done             is a title. Any line of plain text is called that, wherever it stands.

Titles and blank lines are recorded with their positions among the moves, because they show where
one solution ends and the next begins.
"""

from hanoi.checking.text.titles import disk_count_in
from hanoi.checking.text.tokens import ParsedLine
from hanoi.core.message import Message, Plural

MOST_KEPT_LINES = 1000  # Further skipped lines are only counted.
_MOST_PLACES_WITH_TITLES = 1000
DAMAGED_MOVE = Message("This line is not a move like the others. Mend it, or leave it out")
MOST_LINES_WITHOUT_A_MOVE = 20_000  # More in a row are refused, as the output may be endless.
NO_MOVE_FOR_LONG = Plural(
    "{n} line in a row holds no move",
    "{n} lines in a row hold no move",
    n=MOST_LINES_WITHOUT_A_MOVE,
)


class SkippedLines:
    """This class counts the lines that are not moves, and keeps up to MOST_KEPT_LINES of them."""

    def __init__(self) -> None:
        self.count = 0
        self.line_numbers: list[int] = []
        # The key is a number of moves. So `titles[0]` has the titles above the first move.
        self.titles: dict[int, list[ParsedLine]] = {}
        # `gaps[i]` is the number of blank lines, comments and titles just before the move with
        # index i. The module `recorder.py` fills it in.
        self.gaps = bytearray()

    @property
    def is_list_full(self) -> bool:
        return self.count >= MOST_KEPT_LINES

    def add(self, line_number: int) -> None:
        if not self.is_list_full:
            self.line_numbers.append(line_number)
        self.count += 1

    def add_unlisted(self, lines: int) -> None:
        """Count some lines that came after the list of line numbers was full."""
        self.count += lines

    def add_title(self, line: ParsedLine, moves_before: int) -> None:
        """Keep a title. Raises Unreadable if titles interrupt the moves in too many places."""
        titles_here = self.titles.setdefault(moves_before, [])
        if len(self.titles) > _MOST_PLACES_WITH_TITLES:
            # So many titles between the moves are more likely to be moves that we cannot read.
            raise self._first_title_between_moves().refusal(DAMAGED_MOVE)
        if len(titles_here) < MOST_KEPT_LINES:
            titles_here.append(line)

    def has_heading_above(self, move_index: int) -> bool:
        """Return whether a heading stands just above the move with this index."""
        if not self._disk_counts_above(move_index):
            return False
        # Lines such as "Solving 3 disks" and "Solving 2 disks" above the first move show that the
        # program prints a line for each recursive call. Then no such line is a heading.
        prints_its_calls = len(self._disk_counts_above(0)) > 1
        return not prints_its_calls

    def _first_title_between_moves(self) -> ParsedLine:
        moves_before = min(moves for moves in self.titles if moves > 0)
        return self.titles[moves_before][0]

    def _disk_counts_above(self, move_index: int) -> set[int]:
        """Return the numbers of disks that are named by the titles just above a move."""
        counts = map(disk_count_in, self.titles.get(move_index, ()))
        return {count for count in counts if count is not None}
