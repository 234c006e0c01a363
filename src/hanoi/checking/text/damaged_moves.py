"""This module decides whether a line that is not written like the other moves may still be one.

Such a "damaged move" is garbled, cut short, or worded differently. Skipping it would give a wrong
verdict, so it makes the checker refuse the list. A harmless line, such as a title, is skipped.

The examples are for a program that prints moves such as "Move disk 1 from A to C". A line is held
as a tuple of tokens, each with a word and a kind. Its "template" is the same tuple with the values
(numbers and pegs) left blank, so all these moves have the template (move, disk, _, from, _, to, _).
"""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

from hanoi.checking.text.move_layout import find_move_layout
from hanoi.checking.text.titles import LOWERCASE_A, explains_the_pegs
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
    moves_have_only_values: bool  # The moves are like "1 3" or "A C", with no word or arrow.
    peg_names: Collection[str]  # These are in lower case, as in {"a", "b", "c"}.

    def is_damaged(self, line: ParsedLine, *, is_after_first_move: bool, is_board: bool) -> bool:
        """Judge a line that has tokens. The tests go from the surest to the least sure."""
        if line.template[-1] == FINAL_COLON:
            return False  # "From A to C:" is a heading.
        if line.template_starts_with(self.move_template):
            return True  # "Move disk 1 from A to C oops" is a move with something extra.
        if explains_the_pegs(line, self.move_template):
            return False  # "Source: A, target: C" is a legend.
        if self._reads_as_a_move(line, is_after_first_move=is_after_first_move):
            return True  # "Disk 1: A -> C" is a move in other words.
        if line.looks_like_a_title:
            return False  # "Moving 3 disks from A to C" is a title, as "disks" shows.
        statement = line.without_questions()  # The pegs in "End on B or C?" are no sign of a move.
        if self._has_part_of_a_move(statement):
            return True  # "Disk 1 from A" is a move that was cut short.
        if is_board:
            return False  # "A: [3, 2]" shows the disks on a peg.
        return self._is_shaped_like_a_move(statement)  # "Mxve disk 1 frxm A tx C" is garbled.

    def _reads_as_a_move(self, line: ParsedLine, *, is_after_first_move: bool) -> bool:
        layout = find_move_layout([line])  # This looks for a source and a target in the line.
        if not layout or not layout.has_direction:
            return False
        if any(name not in self.peg_names for name in layout.peg_names(line)):
            return False  # "From 1 to 8" is no move if the pegs are A, B and C.
        if is_after_first_move and self._is_prompt_joined_to_a_move(line):
            return True
        if any(word in _WORDS_OF_A_SUMMARY for word in line.words):
            return False  # "A to C in 7 moves" is a summary.
        # Above the first move, "From A to C" is probably a title, but "Disk 1: A -> C" is not.
        names_a_disk = layout.disk_index is not None
        return is_after_first_move or names_a_disk

    def _is_prompt_joined_to_a_move(self, line: ParsedLine) -> bool:
        """Return whether the line is like "Disks: Move disk 1 from A to C"."""
        return ":" in line.text and line.template_ends_with(self.move_template)

    def _has_part_of_a_move(self, line: ParsedLine) -> bool:
        """Return whether the line has a fragment such as "from A", "-> C" or "A ->"."""
        if line.has(TokenKind.OVERLONG):
            return True  # The line was too long to parse, so it may hide any number of moves.
        if self._is_plain_english(line):
            return False
        for first, second in pairwise(line.tokens_without_filler()):
            if first.kind in DIRECTION_KINDS and second.word in self.peg_names:
                return True
            if first.word in self.peg_names and second.word == ARROW:
                return True
        return False

    def _is_plain_english(self, line: ParsedLine) -> bool:
        """Return whether the line is like "Welcome to a game", where "a" only looks like a peg."""
        if ARROW in line.words or line.tokens[-1].kind in VALUE_KINDS | DIRECTION_KINDS:
            return False  # A sentence has no arrow, and ends in an ordinary word.
        peg_tokens = {token for token in line.tokens if token.word in self.peg_names}
        return peg_tokens == {LOWERCASE_A}

    def _is_shaped_like_a_move(self, line: ParsedLine) -> bool:
        if len(line.tokens) < 2:
            return False
        if line.template[:2] == self.move_template[:2]:
            return True  # "Move disk oops" begins like a move.
        if self.moves_have_only_values and _has_only_values_and_directions(line):
            return True  # "1 3 3" and "1 -> 9" are too close to moves such as "1 3".
        pegs = [word for word in line.words if word in self.peg_names]
        lists_the_pegs = len(pegs) > 2 and len(pegs) == len(set(pegs))
        if lists_the_pegs and not self.moves_have_only_values:
            return False  # "Pegs A, B, C" is nothing like a move with words or arrows.
        return len(pegs) >= 2 and (
            self._has_adjacent_pegs(line) or self._has_values_of_a_move(line)
        )

    def _has_adjacent_pegs(self, line: ParsedLine) -> bool:
        """Return whether the line is like "Oops A C"."""
        return any(a in self.peg_names and b in self.peg_names for a, b in pairwise(line.words))

    def _has_values_of_a_move(self, line: ParsedLine) -> bool:
        """Return whether the line is like "Mxve disk 1 frxm A tx C", with at most a word more."""
        kinds = _kinds_of_values(line.template)
        if set(kinds) == {TokenKind.NUMBER}:
            return False  # If pegs are numbers, a footer such as "Level 1 score 3" fits by chance.
        is_short_enough = len(line.template) <= len(self.move_template) + 1
        return is_short_enough and kinds == _kinds_of_values(self.move_template)


def _has_only_values_and_directions(line: ParsedLine) -> bool:
    return all(token.kind in VALUE_KINDS | DIRECTION_KINDS for token in line.tokens)


def _kinds_of_values(template: Template) -> list[TokenKind]:
    """Return NUMBER, LETTER, LETTER for the template of "Move disk 1 from A to C"."""
    return [token.kind for token in template if token.kind in VALUE_KINDS]
