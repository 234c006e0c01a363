"""This module classifies the lines of a program's output that are not moves, for `encoder.py`.

A harmless line is skipped. But skipping a damaged move would give a wrong verdict, so such a line
makes the checker refuse the whole output. Among moves such as "Move disk 1 from A to C":

    Solving 3 disks          is plain text, and is skipped.
    A: [3, 2]                is part of a printed board, and is skipped.
    hanoi(2, A, C, B)        is a trace of the recursive calls, and is skipped.
    Mxve disk 1 frxm A tx C  is a damaged move.

Lines are compared by their templates. A template is a line with its pegs and numbers left blank,
such as "move disk _ from _ to _". The lines of a board vary in length, so they are compared by a
rougher "outline", such as "has a letter and brackets".
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto

from hanoi.checking.text import prompts
from hanoi.checking.text.boards import Outline, outline_of
from hanoi.checking.text.damaged_moves import is_a_damaged_move
from hanoi.checking.text.resemblance import UsualMoves
from hanoi.checking.text.titles import is_prompt
from hanoi.checking.text.tokens import ParsedLine, Template


class OtherLineKind(Enum):
    """A line that is neither a move nor a comment is one of these."""

    BOARD_OR_TRACE = auto()  # It recurs between the moves.
    PLAIN_TEXT = auto()  # It is any other harmless line, such as a title or a footer.
    DAMAGED_MOVE = auto()  # It is too much like a move to be skipped.


@dataclass(frozen=True)
class OtherLineClassifier:
    """This class classifies lines by what `learning.py` has found at the start of the output."""

    move_template: Template
    moves_have_only_values: bool  # The moves are like "1 3" or "A C", with no word or arrow.
    # The last line before the plain moves may be a prompt, perhaps with the very first move on it.
    prompt_template: Template | None
    trace_templates: set[Template]
    board_outlines: set[Outline]
    # Of many lines, only one looks like a move. `misreadings.py` may refuse the list for that.
    only_move_may_be_chance: bool

    def move_after_prompt(self, line: ParsedLine) -> ParsedLine | None:
        """Return the move in a line such as "How many disks? A -> C". Raises Unreadable."""
        if line.template != self.prompt_template:
            return None
        return prompts.move_after_prompt(line, self.move_template)

    def classify(
        self, line: ParsedLine, peg_names: Collection[str], *, is_after_first_move: bool
    ) -> OtherLineKind:
        """Return the kind of a line that has tokens, and in which no move has been found."""
        is_the_prompt = line.template == self.prompt_template and is_prompt(line)
        if is_the_prompt and self.moves_have_only_values:
            # The numbers in "Enter n (1-3): 3" would otherwise be taken for a damaged "1 3".
            return OtherLineKind.PLAIN_TEXT
        if line.template in self.trace_templates:
            return OtherLineKind.BOARD_OR_TRACE
        # An outline is so rough that a damaged move may have a board's, so we still look for one.
        is_board = outline_of(line) in self.board_outlines
        moves = UsualMoves(self.move_template, self.moves_have_only_values, peg_names)
        if is_a_damaged_move(
            line, moves, is_after_first_move=is_after_first_move, is_board=is_board
        ):
            return OtherLineKind.DAMAGED_MOVE
        return OtherLineKind.BOARD_OR_TRACE if is_board else OtherLineKind.PLAIN_TEXT
