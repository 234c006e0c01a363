"""A parsed line: its shape, which all the move lines of a list share, and its values.

"Move disk 1 from A to C" has the shape `move disk NUMBER from LETTER to LETTER`. The places in
capitals are its slots, and "1", "a" and "c" are the values in them.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from hanoi.checking.vocabulary import DIRECTIONS, ROLES, SLOTS, Part

ARROW = "→"  # The word of every arrow, whichever way it points and however it is drawn.


class Token(NamedTuple):
    """A word, a number or a sign, in lower case, with the part that it plays."""

    part: Part
    word: str = ""


FINAL_COLON = Token(Part.TITLE, ":")

Shape = tuple[Token, ...]  # A line's tokens, with the words of its slots left empty.


class Line(NamedTuple):
    """One line of a list, or one of the moves on a line that holds several."""

    number: int  # Counted from 1.
    text: str
    shape: Shape
    values: tuple[str, ...]  # The word of every token, slots included.

    def tokens_without_filler(self) -> list[Token]:
        """The tokens with their values, leaving out words such as "the" and "peg"."""
        return [
            Token(token.part, value)
            for token, value in zip(self.shape, self.values, strict=True)
            if token.part is not Part.FILLER
        ]


def group_by_shape(lines: Iterable[Line]) -> dict[Shape, list[Line]]:
    groups = defaultdict(list)
    for line in lines:
        groups[line.shape].append(line)
    return dict(groups)


def has_part(tokens: Iterable[Token], *parts: Part) -> bool:
    """Whether some token plays one of these parts."""
    return any(token.part in parts for token in tokens)


def is_title(shape: Shape) -> bool:
    """Whether it has a sign of a title, such as "Hanoi" or a final colon."""
    return has_part(shape, Part.TITLE)


def slots_and_directions(shape: Shape) -> Shape:
    """Only the slots, the arrows, and words such as "from" and "to"."""
    return tuple(token for token in shape if token.part in SLOTS or token.part in DIRECTIONS)


def assigns_roles(line: Line, move_shape: Shape) -> bool:
    """Whether a line gives pegs their roles, as in "Goal: C", in words that no move uses."""
    return any(token.word in ROLES and token not in move_shape for token in line.shape)
