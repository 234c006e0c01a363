"""This module decides whether a line that differs from the moves may be a damaged move.

The checker skips harmless lines of a program's output, such as titles. To skip a damaged move would
give a wrong verdict. So a line is searched for signs of a move, from the strongest to the weakest.
Harmless text may show the weaker signs too, so the weaker a sign is, the more lines are excused.

The examples are for a program that prints moves such as "Move disk 1 from A to C". Their "template"
is that line with its numbers and pegs left blank: "move disk _ from _ to _".
"""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

from hanoi.checking.text.move_layout import find_move_layout
from hanoi.checking.text.titles import explains_the_pegs
from hanoi.checking.text.tokens import ARROW, FINAL_COLON, ParsedLine, Template
from hanoi.checking.text.vocabulary import (
    DIRECTION_KINDS,
    PLURALS_OF_DISK,
    TASK_WORDS,
    VALUE_KINDS,
    TokenKind,
)

_WORDS_OF_A_SUMMARY = TASK_WORDS | PLURALS_OF_DISK | {"moves", "steps"}


@dataclass(frozen=True)
class DamagedMoveDetector:
    """This class compares lines with the undamaged moves that the same program has printed."""

    move_template: Template
    moves_are_bare: bool  # This is True for moves such as "1 3", and False for "1 -> 3".
    peg_names: Collection[str]  # An example is {"a", "b", "c"}.

    def is_damaged_move(self, line: ParsedLine, *, follows_a_move: bool, is_board: bool) -> bool:
        """Return whether a line that is not blank shows a sign of a move, and has no excuse."""
        if line.template[-1] == FINAL_COLON:  # "From A to C:"
            return False
        if line.template_starts_with(self.move_template):  # "Move disk 1 from A to C oops"
            return True
        if explains_the_pegs(line, self.move_template):  # "Source: A, target: C"
            return False
        if self._is_move_in_other_words(line, follows_a_move=follows_a_move):  # "Disk 1: A -> C"
            return True
        if line.has_title_word:  # "Moving 3 disks from A to C"
            return False
        line = line.without_questions()  # The pegs in "End on B or C?" are no sign of a move.
        if self._holds_part_of_a_move(line):  # "Move disk 1 from A"
            return True
        if is_board:  # "A: [3, 2]"
            return False
        return self._faintly_resembles_a_move(line)  # "Mxve disk 1 frxm A tx C"

    def _is_move_in_other_words(self, line: ParsedLine, *, follows_a_move: bool) -> bool:
        layout = find_move_layout([line])  # This tries to read the line by itself as a move.
        if not layout or not layout.states_direction:
            return False
        if any(name not in self.peg_names for name in layout.peg_names(line)):
            return False  # "From 1 to 8" is no move if the pegs are A, B and C.
        if follows_a_move and ":" in line.text and line.template_ends_with(self.move_template):
            return True  # This is a prompt, followed by the first move of a new solution.
        if any(word in _WORDS_OF_A_SUMMARY for word in line.words):
            return False  # "A to C in 7 moves" speaks of the whole task.
        # Titles stand above the first move and often name two pegs, so there a move needs a disk.
        return follows_a_move or layout.disk_index is not None

    def _holds_part_of_a_move(self, line: ParsedLine) -> bool:
        """Return whether the line has a fragment such as "from A", "-> C" or "A ->"."""
        if line.has(TokenKind.OVERLONG):
            return True  # The line was too long to parse, so it may hide any number of moves.
        for first, second in pairwise(line.tokens_without_filler()):
            if first.kind in DIRECTION_KINDS and second.word in self.peg_names:
                return True
            if first.word in self.peg_names and second.word == ARROW:
                return True
        return False

    def _faintly_resembles_a_move(self, line: ParsedLine) -> bool:
        if len(line.tokens) < 2:
            return False
        if line.template[:2] == self.move_template[:2]:  # "Move disk oops" begins like a move.
            return True
        has_no_words = all(token.kind in VALUE_KINDS | DIRECTION_KINDS for token in line.tokens)
        if self.moves_are_bare and has_no_words:  # "1 3 3", among moves such as "1 3"
            return True

        pegs = [word for word in line.words if word in self.peg_names]
        lists_the_pegs = len(pegs) > 2 and len(pegs) == len(set(pegs))  # "Pegs A, B, C"
        if len(pegs) < 2 or (lists_the_pegs and not self.moves_are_bare):
            return False
        return self._has_pegs_side_by_side(line) or self._has_the_blanks_of_a_move(line)

    def _has_pegs_side_by_side(self, line: ParsedLine) -> bool:
        """Return whether the line is like "Oops A C"."""
        return any(a in self.peg_names and b in self.peg_names for a, b in pairwise(line.words))

    def _has_the_blanks_of_a_move(self, line: ParsedLine) -> bool:
        """Return whether the line is like "Mxve disk 1 frxm A tx C", with at most a word more."""
        blanks = _kinds_of_blanks(line.template)
        if set(blanks) == {TokenKind.NUMBER}:
            return False  # If pegs are numbers, a footer such as "Level 1 score 3" fits by chance.
        is_short_enough = len(line.template) <= len(self.move_template) + 1
        return is_short_enough and blanks == _kinds_of_blanks(self.move_template)


def _kinds_of_blanks(template: Template) -> list[TokenKind]:
    """Return NUMBER, LETTER, LETTER for the template of "Move disk 1 from A to C"."""
    return [token.kind for token in template if token.kind in VALUE_KINDS]
