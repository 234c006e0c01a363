"""Learns what stands between a list's moves: a second wording of a move, or an aside.

An aside is something that a program prints along with its moves, such as a board or a trace of its
calls. The main shape is the one that most moves have.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from hanoi.checking.errors import UNCLEAR, doubt_about
from hanoi.checking.lines import (
    FINAL_COLON,
    Line,
    Shape,
    group_by_shape,
    has_part,
    is_title,
    slots_and_directions,
)
from hanoi.checking.slots import Meaning, meaning_of
from hanoi.checking.vocabulary import Part

_FEWEST_TRACE_VALUES = 4  # "hanoi(2, A, C, B)" has a size and three pegs.
_MOST_MOVES_PER_TRACE = 3  # A trace comes less regularly than a board.


class Outline(NamedTuple):
    """What the lines of a printed board have in common, however many disks they list."""

    words: tuple[str, ...]
    has_bracket: bool
    has_letter: bool
    has_unknown_word: bool


def outline_of(line: Line) -> Outline:
    return Outline(
        words=tuple(token.word for token in line.shape if token.word and token != FINAL_COLON),
        has_bracket="[" in line.text,
        has_letter=has_part(line.shape, Part.LETTER),
        has_unknown_word=has_part(line.shape, Part.UNKNOWN),
    )


class Asides(NamedTuple):
    """How to recognise a list's asides: some by their exact shape, others by their outline."""

    shapes: set[Shape]
    outlines: set[Outline]


class Between:
    """The lines from a sample's first move of the main shape to its last, grouped by shape."""

    def __init__(self, lines: Sequence[Line], main: Shape, meaning: Meaning) -> None:
        self._lines = lines
        self._main = main
        self._main_meaning = meaning
        self._groups = group_by_shape(lines)  # Those of every shape but the main one.
        self._move_count = len(self._groups.pop(main))
        # The shapes that read as a move, with an arrow or a word such as "to".
        self._movelike = {
            shape: found
            for shape, group in self._groups.items()
            if (found := meaning_of(group)) and found.worded
        }

    def second_wordings(self) -> dict[Shape, Meaning]:
        """The further shapes that are moves too. Raises Unreadable where that is in doubt."""
        wordings = {}
        for shape, meaning in self._movelike.items():
            if not self._is_second_wording(shape):
                continue
            if meaning.doubt or self._echoes_main(shape):
                raise doubt_about(self._groups[shape][0], meaning.doubt or UNCLEAR)
            wordings[shape] = meaning
        return wordings

    def asides(self) -> Asides:
        traces = {shape for shape in self._groups if self._is_trace(shape)}
        return Asides(shapes=traces, outlines=self._outlines_with_every_move())

    def _is_second_wording(self, shape: Shape) -> bool:
        """Whether a shape that reads as a move is close enough to the main one to be one."""
        if is_title(shape) or _unknown_words(shape) != _unknown_words(self._main):
            return False
        has_same_layout = slots_and_directions(shape) == slots_and_directions(self._main)
        return has_same_layout or self._takes_turns_with_main(shape)

    def _takes_turns_with_main(self, shape: Shape) -> bool:
        """Whether the two alternate, as the base case's print line and the other one do."""
        return all(a.shape != b.shape for a, b in pairwise(self._with_main(shape)))

    def _echoes_main(self, shape: Shape) -> bool:
        """Whether half of a shape's lines repeat a move, as when each is printed in two ways."""
        meanings = {self._main: self._main_meaning, shape: self._movelike[shape]}
        moves = [meanings[line.shape].peg_names(line) for line in self._with_main(shape)]
        repeats = [move for move, following in pairwise(moves) if move == following]
        return len(repeats) >= len(self._groups[shape]) / 2

    def _with_main(self, shape: Shape) -> list[Line]:
        """The lines of this shape and of the main one, in their order."""
        return [line for line in self._lines if line.shape in (shape, self._main)]

    def _is_trace(self, shape: Shape) -> bool:
        """Whether it logs the calls, as "hanoi(2, A, C, B)" or "Solving 2 from A to B" does."""
        if not is_title(shape):
            return False
        count = len(self._groups[shape])
        columns = zip(*(line.values for line in self._groups[shape]), strict=True)
        if count > 1 and sum(len(set(column)) > 1 for column in columns) <= 1:
            return False  # Only the size changes, so these are the headings of several runs.
        if shape in self._movelike:
            return count > 1 and not self._takes_turns_with_main(shape)
        has_arguments = len(slots_and_directions(shape)) >= _FEWEST_TRACE_VALUES
        return has_arguments and count >= self._move_count // _MOST_MOVES_PER_TRACE

    def _outlines_with_every_move(self) -> set[Outline]:
        """The outlines that come again and again, and as often as there are gaps between moves."""
        counts = Counter(
            outline_of(line)
            for shape, group in self._groups.items()
            if shape not in self._movelike
            for line in group
        )
        gaps = self._move_count - 1
        regular = {outline for outline, count in counts.items() if count > 1 and count >= gaps}
        outline_of_a_move = outline_of(self._lines[0])
        return regular - {outline_of_a_move}


def _unknown_words(shape: Shape) -> set[str]:
    return {token.word for token in shape if token.part is Part.UNKNOWN}
