"""Measures how much an odd line of output resembles the moves that the same program has printed.

The examples are for a program that prints moves such as "Move disk 1 from A to C". A line is held
as tokens, each with a word and a kind. Its "template" keeps only the kind of each number and peg,
so all these moves have the template: move disk NUMBER from LETTER to LETTER.
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise

from hanoi.checking.text.move_layout import find_move_layout
from hanoi.checking.text.tokens import ARROW, LOWERCASE_A, ParsedLine, Template
from hanoi.checking.text.vocabulary import (
    DIRECTION_KINDS,
    PLURALS_OF_DISK,
    TASK_WORDS,
    VALUE_KINDS,
    TokenKind,
)

_WORDS_OF_A_SUMMARY = TASK_WORDS | PLURALS_OF_DISK | {"moves", "steps"}
_VALUES_AND_DIRECTIONS = VALUE_KINDS | DIRECTION_KINDS


class Resemblance(IntEnum):
    NONE = 0  # "Have a nice day"
    GARBLED = 1  # "Mxve disk 1 frxm A tx C"
    CUT_SHORT = 2  # "Disk 1 from A"
    REWORDED = 3  # "Disk 1: A -> C"
    EXTENDED = 4  # "Move disk 1 from A to C oops"


@dataclass(frozen=True)
class UsualMoves:
    """Says how the program writes its moves."""

    template: Template
    have_only_values: bool  # The moves are like "1 3" or "A C", with no word or arrow.
    peg_names: Collection[str]  # These are in lower case, as in {"a", "b", "c"}.

    def resemblance_of(self, line: ParsedLine, *, is_after_first_move: bool) -> Resemblance:
        if line.template_starts_with(self.template):
            return Resemblance.EXTENDED
        if self._is_reworded(line, is_after_first_move=is_after_first_move):
            return Resemblance.REWORDED
        statement = line.without_questions()  # This blanks out the pegs in "End on B or C?".
        if self._is_cut_short(statement):
            return Resemblance.CUT_SHORT
        return Resemblance.GARBLED if self._is_garbled(statement) else Resemblance.NONE

    def _is_reworded(self, line: ParsedLine, *, is_after_first_move: bool) -> bool:
        layout = find_move_layout([line])  # This looks for a source and a target in the line.
        if not layout or not layout.has_direction:
            return False
        if any(name not in self.peg_names for name in layout.peg_names(line)):
            return False  # "From 1 to 8" is no move if the pegs are A, B and C.
        if is_after_first_move and ":" in line.text and line.template_ends_with(self.template):
            return True  # In "Disks: Move disk 1 from A to C", a move follows a prompt.
        if any(word in _WORDS_OF_A_SUMMARY for word in line.words):
            return False  # "A to C in 7 moves" is a summary.
        # Above the first move, "From A to C" is probably a title, but "Disk 1: A -> C" is not.
        names_a_disk = layout.disk_index is not None
        return is_after_first_move or names_a_disk

    def _is_cut_short(self, line: ParsedLine) -> bool:
        """Return whether the line has a fragment such as "from A", "-> C" or "A ->"."""
        if line.has(TokenKind.OVERLONG):
            return True  # The line was too long to parse, so it may hide any number of moves.
        if self._is_a_sentence_with_an_article(line):
            return False
        for first, second in pairwise(line.tokens_without_filler()):
            if first.kind in DIRECTION_KINDS and second.word in self.peg_names:
                return True
            if first.word in self.peg_names and second.word == ARROW:
                return True
        return False

    def _is_a_sentence_with_an_article(self, line: ParsedLine) -> bool:
        """Return whether the line is like "Welcome to a game", where "a" only looks like a peg."""
        # A token remembers whether it had a capital, so "a" and "A" are different tokens.
        pegs = {token for token in line.tokens if token.word in self.peg_names}
        ends_in_a_word = line.tokens[-1].kind not in _VALUES_AND_DIRECTIONS
        return pegs == {LOWERCASE_A} and ends_in_a_word and ARROW not in line.words

    def _is_garbled(self, line: ParsedLine) -> bool:
        if len(line.tokens) < 2:
            return False
        if line.template[:2] == self.template[:2]:
            return True  # "Move disk oops" begins like a move.
        has_no_words = all(token.kind in _VALUES_AND_DIRECTIONS for token in line.tokens)
        if self.have_only_values and has_no_words:
            return True  # "1 3 3" and "1 -> 9" are too close to moves such as "1 3".
        pegs = [word for word in line.words if word in self.peg_names]
        lists_the_pegs = len(pegs) > 2 and len(pegs) == len(set(pegs))
        if lists_the_pegs and not self.have_only_values:
            return False  # "Pegs A, B, C" is nothing like a move with words or arrows.
        if any(a in self.peg_names and b in self.peg_names for a, b in pairwise(line.words)):
            return True  # "Oops A C" has two pegs side by side.
        return len(pegs) >= 2 and self._has_the_usual_values(line)

    def _has_the_usual_values(self, line: ParsedLine) -> bool:
        """Return whether the line is like "Mxve disk 1 frxm A tx C", with at most a word more."""
        kinds = _kinds_of_values(line.template)
        if set(kinds) == {TokenKind.NUMBER}:
            return False  # If pegs are numbers, a footer such as "Level 1 score 3" fits by chance.
        is_short_enough = len(line.template) <= len(self.template) + 1
        return is_short_enough and kinds == _kinds_of_values(self.template)


def _kinds_of_values(template: Template) -> list[TokenKind]:
    """Return NUMBER, LETTER, LETTER for the template of "Move disk 1 from A to C"."""
    return [token.kind for token in template if token.kind in VALUE_KINDS]
