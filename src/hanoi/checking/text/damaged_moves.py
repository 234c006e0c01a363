"""This module decides whether a line that differs from the moves may be a damaged move.

The checker skips harmless lines of a program's output, such as titles. To skip a damaged move would
give a wrong verdict. The first of these rules that applies decides. The examples are for a program
that prints moves such as "Move disk 1 from A to C".

    1. It ends in a colon.                  From A to C:                    harmless
    2. It is a move with more after it.     Move disk 1 from A to C oops    damaged
    3. It explains the pegs.                Source: A, target: C            harmless
    4. It is a move in other words.         Disk 1: A -> C                  damaged
    5. It has a word of a title.            Moving 3 disks from A to C      harmless
    6. It holds part of a move.             Move disk 1 from A              damaged
    7. It is a line of a printed board.     A: [3, 2]                       harmless
    8. It begins like a move.               Move disk oops                  damaged
    9. It is bare, and so are the moves.    1 3 3 (among moves like 1 3)    damaged
   10. It lists three or more pegs.         Pegs A, B, C                    harmless
   11. It has two pegs side by side.        Oops A C                        damaged
   12. It has the blanks of a move.         Mxve disk 1 frxm A tx C         damaged

Rules 3 to 5 tell three kinds of harmless text from a move. An explanation (rule 3) gives the pegs
their roles. A summary, such as "A to C in 7 moves", speaks of the whole task, so rule 4 does not
count it as a move. A title word (rule 5) is weaker evidence: it excuses only part of a move.

Any other line is harmless. A "template" is a line with its numbers and pegs left blank, such as
"move disk _ from _ to _".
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

_OPENING_TOKENS = 2  # A line begins like a move if this many tokens agree, as in "Move disk".
_WORDS_OF_A_SUMMARY = TASK_WORDS | PLURALS_OF_DISK | {"moves", "steps"}


@dataclass(frozen=True)
class DamagedMoveDetector:
    """This class compares lines with the undamaged moves that the same program has printed."""

    move_template: Template
    moves_are_bare: bool  # This is True for moves such as "1 3", and False for "1 -> 3".
    peg_names: Collection[str]  # An example is {"a", "b", "c"}.

    def is_damaged_move(self, line: ParsedLine, *, follows_a_move: bool, is_board: bool) -> bool:
        """Apply the rules above to a line that is not blank."""
        if line.template[-1] == FINAL_COLON:
            return False
        if line.template_starts_with(self.move_template):
            return True
        if explains_the_pegs(line, self.move_template):
            return False
        if self._is_move_in_other_words(line, follows_a_move=follows_a_move):
            return True
        if line.has_title_word:
            return False
        line = line.without_questions()  # The pegs in "End on B or C?" are no sign of a move.
        if self._holds_part_of_a_move(line):
            return True
        if is_board or len(line.tokens) < 2:  # One token is too little for the remaining rules.
            return False
        if self._begins_like_a_move(line) or self._is_bare_like_the_moves(line):
            return True
        if self._lists_the_pegs(line):
            return False
        return self._has_adjacent_pegs(line) or self._has_the_blanks_of_a_move(line)

    def _is_move_in_other_words(self, line: ParsedLine, *, follows_a_move: bool) -> bool:
        layout = find_move_layout([line])
        if not layout or not layout.states_direction:
            return False
        if any(name not in self.peg_names for name in layout.peg_names(line)):
            return False  # "From 1 to 8" is no move if the pegs are A, B and C.

        is_summary = any(word in _WORDS_OF_A_SUMMARY for word in line.words)  # "A to C in 7 moves"
        if not follows_a_move:
            # Titles stand above the first move and often name two pegs, so a move needs a disk too.
            return layout.disk_index is not None and not is_summary
        # "Number of disks: A -> C" is a prompt, followed by the first move of a new solution.
        is_prompt_and_move = ":" in line.text and line.template_ends_with(self.move_template)
        return is_prompt_and_move or not is_summary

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

    def _begins_like_a_move(self, line: ParsedLine) -> bool:
        """Return whether the line is like "Move disk oops"."""
        return line.template[:_OPENING_TOKENS] == self.move_template[:_OPENING_TOKENS]

    def _is_bare_like_the_moves(self, line: ParsedLine) -> bool:
        """Return whether the line is like "1 3 3", among moves such as "1 3"."""
        if not self.moves_are_bare:
            return False
        return all(token.kind in VALUE_KINDS | DIRECTION_KINDS for token in line.tokens)

    def _lists_the_pegs(self, line: ParsedLine) -> bool:
        """Return whether the line is like "Pegs A, B, C". Among bare moves, that may be a move."""
        pegs = self._pegs_in(line)
        return not self.moves_are_bare and len(pegs) > 2 and len(pegs) == len(set(pegs))

    def _has_adjacent_pegs(self, line: ParsedLine) -> bool:
        return any(a in self.peg_names and b in self.peg_names for a, b in pairwise(line.words))

    def _has_the_blanks_of_a_move(self, line: ParsedLine) -> bool:
        """Return whether the line has two pegs, a move's blanks, and at most one token more."""
        kinds = _value_kinds(line.template)
        if len(self._pegs_in(line)) < 2 or kinds != _value_kinds(self.move_template):
            return False
        if kinds[-1] is TokenKind.NUMBER:
            return False  # If pegs are numbers, a footer such as "Level 1 score 3" fits by chance.
        return len(line.template) <= len(self.move_template) + 1

    def _pegs_in(self, line: ParsedLine) -> list[str]:
        return [word for word in line.words if word in self.peg_names]


def _value_kinds(template: Template) -> list[TokenKind]:
    """Return the kinds of the blanks, so "disk _ from _ to _" may give NUMBER, LETTER, LETTER."""
    return [token.kind for token in template if token.kind in VALUE_KINDS]
