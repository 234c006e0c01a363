"""This module classifies the lines of a program's output that are not moves, for `encoder.py`.

A harmless line is skipped. But skipping a damaged move would give a wrong verdict, so such a line
makes the checker refuse the whole output. Among moves such as "Move disk 1 from A to C":

    Solving 3 disks          is plain text, and is skipped.
    A: [3, 2]                is part of a printed board, and is skipped.
    hanoi(2, A, C, B)        is a trace of the recursive calls, and is skipped.
    Mxve disk 1 frxm A tx C  is a damaged move.

Lines are compared by their templates. A template is a line with its pegs and numbers left blank,
such as "move disk _ from _ to _".
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto

from hanoi.checking.text import prompts
from hanoi.checking.text.between_moves import RegularLines
from hanoi.checking.text.boards import outline_of
from hanoi.checking.text.damaged_moves import DamagedMoveDetector
from hanoi.checking.text.titles import is_prompt
from hanoi.checking.text.tokens import ParsedLine, Template


class OtherLineKind(Enum):
    """A line that is neither a move nor a comment is one of these."""

    BOARD_OR_TRACE = auto()  # It is printed regularly between the moves.
    PLAIN_TEXT = auto()  # It is any other harmless line, such as a title or a footer.
    DAMAGED_MOVE = auto()  # It is too much like a move to be skipped.


@dataclass(frozen=True)
class OtherLineClassifier:
    """This class classifies lines by what `learning.py` has found at the start of the output."""

    move_template: Template
    moves_are_bare: bool  # This is True for moves such as "1 3", and False for "1 -> 3".
    # This is the template of the line above the first move. Only such a line can be a prompt.
    template_above_moves: Template | None
    regular_lines: RegularLines
    # This is True if only one of many lines looks like a move. Then it may well be none.
    has_a_lone_move: bool

    def move_after_prompt(self, line: ParsedLine) -> ParsedLine | None:
        """Return the move in a line such as "How many disks? A -> C". Raises Unreadable."""
        if line.template != self.template_above_moves:
            return None
        return prompts.move_after_prompt(line, self.move_template)

    def classify(
        self, line: ParsedLine, peg_names: Collection[str], *, follows_a_move: bool
    ) -> OtherLineKind:
        """Return the kind of a line. Call `move_after_prompt` first, as the line may end in a move.

        `follows_a_move` says whether any move comes earlier in the output.
        """
        if self.moves_are_bare and line.template == self.template_above_moves and is_prompt(line):
            # The numbers in "Enter n (1-3): 3" would otherwise be taken for a damaged "1 3".
            return OtherLineKind.PLAIN_TEXT
        if line.template in self.regular_lines.trace_templates:
            return OtherLineKind.BOARD_OR_TRACE
        is_board = outline_of(line) in self.regular_lines.board_outlines
        detector = DamagedMoveDetector(self.move_template, self.moves_are_bare, peg_names)
        if detector.is_damaged_move(line, follows_a_move=follows_a_move, is_board=is_board):
            return OtherLineKind.DAMAGED_MOVE
        return OtherLineKind.BOARD_OR_TRACE if is_board else OtherLineKind.PLAIN_TEXT
