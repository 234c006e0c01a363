"""This module classifies the lines of a program's output that are not moves, for `encoder`.

A harmless line is skipped. A line that may be a damaged move makes the checker refuse the list,
because skipping a move would give a wrong verdict. Among moves such as "Move disk 1 from A to C":

    Solving 3 disks          is a title, and is skipped.
    A: [3, 2]                is part of a printed board, and is skipped.
    hanoi(2, A, C, B)        is a trace of the recursive calls, and is skipped.
    Mxve disk 1 frxm A tx C  is a damaged move.
"""

from collections.abc import Collection, Sequence
from enum import Enum, auto

from hanoi.checking.text import prompts
from hanoi.checking.text.between_moves import LinesBetweenMoves
from hanoi.checking.text.damaged_moves import DamagedMoveDetector
from hanoi.checking.text.move_layout import MoveLayout
from hanoi.checking.text.titles import is_prompt
from hanoi.checking.text.tokens import ParsedLine, Template

_MOST_LINES_WITH_A_LONE_MOVE = 8


class OtherLineKind(Enum):
    """A line that is neither a move nor a comment is one of these."""

    BOARD_OR_TRACE = auto()  # It is printed regularly between the moves.
    TITLE = auto()  # It is any other harmless text, including a footer.
    DAMAGED_MOVE = auto()  # It is too much like a move to be skipped.


class OtherLineClassifier:
    """This class classifies the lines that are not moves. It learns from the start of the list."""

    def __init__(
        self, sample: Sequence[ParsedLine], move_template: Template, layout: MoveLayout
    ) -> None:
        """Learn from `sample`, which has the list's first lines. Raises Unreadable.

        The moves are the lines with `move_template`, such as "move disk _ from _ to _", and
        `layout` tells which blanks are the pegs and the disk.
        """
        self._move_template = move_template
        self._moves_have_words = layout.has_words  # This is False for bare moves such as "1 3".
        move_indexes = [i for i, line in enumerate(sample) if line.template == move_template]
        first = move_indexes[0]
        last = move_indexes[-1]
        # If the program asks for the number of disks, its prompt is the line above the first move.
        self._prompt_template = sample[first - 1].template if first > 0 else None
        self._between_moves = LinesBetweenMoves(sample[first : last + 1], layout)
        # This has the layout of the moves, and of any that a second print statement writes.
        self.move_layouts = self._between_moves.move_layouts
        # In a long text, a single line may look like a move by chance.
        is_long = len(sample) > _MOST_LINES_WITH_A_LONE_MOVE
        self.may_be_a_coincidence = len(move_indexes) == 1 and is_long

    def move_after_prompt(self, line: ParsedLine) -> ParsedLine | None:
        """Return the move in a line such as "How many disks? A -> C". Raises Unreadable."""
        if line.template != self._prompt_template:
            return None
        return prompts.move_after_prompt(line, self._move_template)

    def classify(
        self, line: ParsedLine, peg_names: Collection[str], *, follows_a_move: bool
    ) -> OtherLineKind:
        """Return the kind of a line in which `move_after_prompt` has found no move."""
        is_the_prompt = line.template == self._prompt_template and is_prompt(line)
        if is_the_prompt and not self._moves_have_words:
            return OtherLineKind.TITLE  # "Enter disks (1-8): 3" would resemble the move "1 3".
        if self._between_moves.is_trace(line):
            return OtherLineKind.BOARD_OR_TRACE
        is_board = self._between_moves.is_board(line)
        detector = DamagedMoveDetector(self._move_template, self._moves_have_words, peg_names)
        if detector.is_damaged_move(line, follows_a_move=follows_a_move, is_board=is_board):
            return OtherLineKind.DAMAGED_MOVE
        return OtherLineKind.BOARD_OR_TRACE if is_board else OtherLineKind.TITLE
