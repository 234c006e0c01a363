"""This module classifies the lines of a program's output that are not moves, for `encoder.py`.

A harmless line is skipped. But skipping a damaged move would give a wrong verdict, so such a line
makes the checker refuse the whole output. Among moves such as "Move disk 1 from A to C":

    Solving 3 disks          is a title, and is skipped.
    A: [3, 2]                is part of a printed board, and is skipped.
    hanoi(2, A, C, B)        is a trace of the recursive calls, and is skipped.
    Mxve disk 1 frxm A tx C  is a damaged move.

Lines are compared by their templates. A template is a line with its pegs and numbers left blank,
such as "move disk _ from _ to _".
"""

from collections.abc import Collection, Sequence
from enum import Enum, auto

from hanoi.checking.text import prompts
from hanoi.checking.text.between_moves import find_regular_lines
from hanoi.checking.text.boards import outline_of
from hanoi.checking.text.damaged_moves import DamagedMoveDetector
from hanoi.checking.text.move_layout import MoveLayout
from hanoi.checking.text.titles import is_prompt
from hanoi.checking.text.tokens import ParsedLine, Template

# In an output with more lines than this, a single line may look like a move by chance.
_MOST_LINES_IN_A_SHORT_OUTPUT = 8


class OtherLineKind(Enum):
    """A line that is neither a move nor a comment is one of these."""

    BOARD_OR_TRACE = auto()  # It is printed regularly between the moves.
    TITLE = auto()  # It is any other harmless text, including a footer.
    DAMAGED_MOVE = auto()  # It is too much like a move to be skipped.


class OtherLineClassifier:
    """This class learns from the start of an output, and then classifies any of its lines."""

    def __init__(
        self, first_lines: Sequence[ParsedLine], move_template: Template, layout: MoveLayout
    ) -> None:
        """Learn from `first_lines`, of which at least one has `move_template`. Raises Unreadable.

        `layout` tells which blanks of that template are the pegs and the disk.
        """
        self._move_template = move_template
        self._moves_are_bare = layout.is_bare  # This is True for moves such as "1 3".
        move_indexes = [i for i, line in enumerate(first_lines) if line.template == move_template]
        first = move_indexes[0]
        last = move_indexes[-1]
        # Only the line above the first move can be a prompt for the number of disks.
        self._template_above_moves = first_lines[first - 1].template if first > 0 else None
        self._regular_lines = find_regular_lines(first_lines[first : last + 1], layout)
        is_long = len(first_lines) > _MOST_LINES_IN_A_SHORT_OUTPUT
        self._has_a_lone_move = is_long and len(move_indexes) == 1

    @property
    def move_layouts(self) -> dict[Template, MoveLayout]:
        """The layout of the known moves, and of any other lines that turned out to be moves."""
        return self._regular_lines.move_layouts

    @property
    def has_a_lone_move(self) -> bool:
        """Whether only one of many lines looks like a move, and so perhaps is none."""
        return self._has_a_lone_move

    def move_after_prompt(self, line: ParsedLine) -> ParsedLine | None:
        """Return the move in a line such as "How many disks? A -> C". Raises Unreadable."""
        if line.template != self._template_above_moves:
            return None
        return prompts.move_after_prompt(line, self._move_template)

    def classify(
        self, line: ParsedLine, peg_names: Collection[str], *, follows_a_move: bool
    ) -> OtherLineKind:
        """Return the kind of a line. Call `move_after_prompt` first, as the line may end in a move.

        `follows_a_move` says whether any move comes earlier in the output.
        """
        is_the_prompt = line.template == self._template_above_moves and is_prompt(line)
        if is_the_prompt and self._moves_are_bare:
            # Among moves such as "1 3", "Enter disks (1-8): 3" would be taken for a damaged one.
            return OtherLineKind.TITLE
        if line.template in self._regular_lines.trace_templates:
            return OtherLineKind.BOARD_OR_TRACE
        is_board = outline_of(line) in self._regular_lines.board_outlines
        detector = DamagedMoveDetector(self._move_template, self._moves_are_bare, peg_names)
        if detector.is_damaged_move(line, follows_a_move=follows_a_move, is_board=is_board):
            return OtherLineKind.DAMAGED_MOVE
        return OtherLineKind.BOARD_OR_TRACE if is_board else OtherLineKind.TITLE
