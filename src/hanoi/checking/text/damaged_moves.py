"""This module decides whether a line that differs from the moves may be a damaged move.

`other_lines` asks, because such a line must not be skipped. There are three degrees of evidence.
The weaker the evidence, the more easily the line is excused as something harmless:

    Move disk 1 from A to C oops    It holds a whole move.       Only a summary is excused.
    Move disk 1 from A              It holds part of a move.     A title is excused too.
    Mxve disk 1 frxm A tx C         It merely resembles a move.  A printed board is excused too.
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
    VARIABLE_KINDS,
    TokenKind,
)

_OPENING_TOKENS = 2  # A line begins like a move if this many tokens agree, as in "Move disk".
_WORDS_OF_A_SUMMARY = TASK_WORDS | PLURALS_OF_DISK | {"moves", "steps"}


@dataclass(frozen=True)
class DamagedMoveDetector:
    """This class compares lines with the real moves of one list."""

    move_template: Template  # An example is "move disk _ from _ to _".
    moves_have_words: bool  # This is True for moves such as "1 -> 3", and False for "1 3".
    peg_names: Collection[str]  # An example is {"a", "b", "c"}.

    def is_damaged_move(self, line: ParsedLine, *, follows_a_move: bool, is_board: bool) -> bool:
        if self._holds_a_whole_move(line, follows_a_move=follows_a_move):
            return True
        if line.has_title_word or explains_the_pegs(line, self.move_template):
            return False
        line = line.without_questions()
        # A line that was too long to parse may hide any number of moves.
        if self._holds_part_of_a_move(line) or line.has(TokenKind.OVERLONG):
            return True
        return not is_board and self._resembles_a_move(line)

    def _holds_a_whole_move(self, line: ParsedLine, *, follows_a_move: bool) -> bool:
        if line.template[-1] == FINAL_COLON:
            return False  # "From A to C:" introduces the moves below it.
        if line.starts_with(self.move_template):
            return True
        layout = find_move_layout([line])
        if not layout or not layout.states_direction:
            return False
        if any(name not in self.peg_names for name in layout.peg_names(line)):
            return False
        if self._is_summary(line, follows_a_move=follows_a_move):
            return False
        # Above the first move, "From A to C" is taken for a title unless it names a disk.
        return follows_a_move or layout.disk_index is not None

    def _is_summary(self, line: ParsedLine, *, follows_a_move: bool) -> bool:
        """Return whether the line is like "Solved from A to C in 7 moves"."""
        if explains_the_pegs(line, self.move_template):
            return True
        if follows_a_move and ":" in line.text and line.ends_with(self.move_template):
            return False  # "Number of disks: A -> C" may hold the first move of a new solution.
        return not _WORDS_OF_A_SUMMARY.isdisjoint(line.words)

    def _holds_part_of_a_move(self, line: ParsedLine) -> bool:
        """Return whether the line has a fragment such as "from A", "-> C" or "A ->"."""
        for first, second in pairwise(line.tokens_without_filler()):
            if first.kind in DIRECTION_KINDS and second.word in self.peg_names:
                return True
            if first.word in self.peg_names and second.word == ARROW:
                return True
        return False

    def _resembles_a_move(self, line: ParsedLine) -> bool:
        if len(line.tokens) < 2:
            return False
        begins_like_a_move = line.template[:_OPENING_TOKENS] == self.move_template[:_OPENING_TOKENS]
        is_bare = all(token.kind in VARIABLE_KINDS | DIRECTION_KINDS for token in line.tokens)
        is_bare_like_the_moves = is_bare and not self.moves_have_words  # "1 3 3" among "1 3"
        return begins_like_a_move or is_bare_like_the_moves or self._names_pegs_like_a_move(line)

    def _names_pegs_like_a_move(self, line: ParsedLine) -> bool:
        pegs = [word for word in line.words if word in self.peg_names]
        if len(pegs) < 2:
            return False
        lists_all_pegs = len(pegs) > 2 and len(pegs) == len(set(pegs))  # "Pegs A, B, C"
        if lists_all_pegs and self.moves_have_words:
            return False
        if any(a in pegs and b in pegs for a, b in pairwise(line.words)):  # "Oops A C"
            return True
        return self._is_garbled_move(line)

    def _is_garbled_move(self, line: ParsedLine) -> bool:
        """Return whether the line has a move's numbers and letters, and about a move's length."""
        kinds = _variable_kinds(line.template)
        if kinds != _variable_kinds(self.move_template):
            return False
        if kinds[-1] is TokenKind.NUMBER:
            return False  # Any footer may have a few numbers.
        return len(line.template) <= len(self.move_template) + 1


def _variable_kinds(template: Template) -> list[TokenKind]:
    """Return the kinds of the blanks, so "disk _ from _ to _" may give NUMBER, LETTER, LETTER."""
    return [token.kind for token in template if token.kind in VARIABLE_KINDS]
