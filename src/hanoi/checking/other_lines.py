"""Decides whether a line that is not a move can be passed over, or may be a damaged move."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from hanoi.checking.between import Asides, outline_of
from hanoi.checking.lines import (
    ARROW,
    FINAL_COLON,
    Line,
    Shape,
    assigns_roles,
    has_part,
    is_title,
    slots_and_directions,
)
from hanoi.checking.slots import meaning_of
from hanoi.checking.vocabulary import DIRECTIONS, SLOTS, SUMMARY_WORDS, Part

_OPENING_TOKENS = 2  # How many must agree for a line to begin like a move: "Move disk".
_COUNT_WORDS = frozenset({"moves", "steps"})  # "Solved from A to C in 7 moves".


class Other(Enum):
    """A line that is not a move."""

    ASIDE = auto()  # Printed with every move, such as a board.
    COMMENT = auto()  # May stand anywhere, and sets moves apart as a blank line does.
    EDGE = auto()  # A title or a footer. Among the moves, it can only stand between two runs.
    BROKEN = auto()  # Too like a move to be passed over.


@dataclass(frozen=True)
class OtherLines:
    """What is known about one list's moves, against which its other lines are compared."""

    move_shape: Shape
    worded: bool  # The moves have arrows, words such as "to", or a header.
    peg_names: frozenset[str]  # Every name in the list's way of naming the pegs.
    used_names: frozenset[str]  # Those that its first moves use.
    asides: Asides

    def classify(self, line: Line, *, follows_a_move: bool) -> Other:
        if line.text.lstrip().startswith(("# ", "// ")):
            return Other.COMMENT
        if line.shape in self.asides.shapes:
            return Other.ASIDE
        if self._is_move_with_more(line) or self._holds_a_move(line, follows_a_move):
            return Other.BROKEN
        comes_with_every_move = outline_of(line) in self.asides.outlines
        if is_title(line.shape) or assigns_roles(line, self.move_shape):
            return Other.ASIDE if comes_with_every_move else Other.EDGE
        if self._has_peg_beside_direction(line) or has_part(line.shape, Part.OVERLONG):
            return Other.BROKEN
        if comes_with_every_move:
            return Other.ASIDE
        return Other.BROKEN if self._resembles_a_move(line) else Other.EDGE

    def _is_move_with_more(self, line: Line) -> bool:
        """Whether it is a whole move with something glued on, other than a title's colon."""
        begins_with_move = line.shape[: len(self.move_shape)] == self.move_shape
        return begins_with_move and line.shape[-1] != FINAL_COLON

    def _holds_a_move(self, line: Line, follows_a_move: bool) -> bool:
        """Whether it reads as one move, and nothing in it speaks of the whole tower."""
        meaning = meaning_of([line])
        if not (meaning and meaning.worded and set(meaning.peg_names(line)) <= self.peg_names):
            return False
        if (
            follows_a_move
            and ":" in line.text
            and line.shape[-len(self.move_shape) :] == self.move_shape
        ):
            return not assigns_roles(line, self.move_shape)  # "3 disks: A -> C" may begin a run.
        is_a_summary = (
            line.shape[-1] == FINAL_COLON
            or not (SUMMARY_WORDS | _COUNT_WORDS).isdisjoint(token.word for token in line.shape)
            or assigns_roles(line, self.move_shape)
        )
        return not is_a_summary and (follows_a_move or meaning.disk is not None)

    def _has_peg_beside_direction(self, line: Line) -> bool:
        """Whether a peg follows an arrow, a "from" or a "to", or stands before an arrow."""
        for token, following in pairwise(line.tokens_without_filler()):
            if token.part in DIRECTIONS and following.word in self.peg_names:
                return True
            if token.word in self.peg_names and following.word == ARROW:
                return True
        return False

    def _resembles_a_move(self, line: Line) -> bool:
        if len(line.shape) < _OPENING_TOKENS:
            return False
        begins_alike = line.shape[:_OPENING_TOKENS] == self.move_shape[:_OPENING_TOKENS]
        is_bare_like_the_moves = not self.worded and slots_and_directions(line.shape) == line.shape
        return begins_alike or is_bare_like_the_moves or self._has_two_pegs(line)

    def _has_two_pegs(self, line: Line) -> bool:
        """Whether it names pegs as a move would: side by side, or in the same kinds of slot."""
        peg_places = [place for place, value in enumerate(line.values) if value in self.used_names]
        if len(peg_places) < 2:
            return False
        lists_every_peg = len(self.used_names) > 2 and self.used_names <= set(line.values)
        if lists_every_peg and self.worded:  # "Pegs A, B, C"
            return False
        side_by_side = any(place + 1 == following for place, following in pairwise(peg_places))
        return side_by_side or self._has_the_slots_of_a_move(line)

    def _has_the_slots_of_a_move(self, line: Line) -> bool:
        """Whether it has the same slots, and at most one more token: "Mxve disk 1 frxm A tx C"."""
        move_slots = _slot_parts(self.move_shape)
        if move_slots[-1] is Part.NUMBER:  # Any footer may have a few numbers in it.
            return False
        is_about_as_long = len(line.shape) <= len(self.move_shape) + 1
        return _slot_parts(line.shape) == move_slots and is_about_as_long


def _slot_parts(shape: Shape) -> list[Part]:
    return [token.part for token in shape if token.part in SLOTS]
