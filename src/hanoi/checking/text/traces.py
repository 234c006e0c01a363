"""This module recognises a trace, which is a line that a program prints for each recursive call.

    Solving 2 disks from A to B    is a trace in the form of a sentence.
    hanoi(2, A, C, B)              is a trace in the form of a call.

Both forms have a "title word", which speaks of a whole tower, as "disks" and "hanoi" do. That tells
them from moves. A title has such a word too, but from one title to the next only the size changes,
while in a trace the pegs change as well.

Each function is given a group of lines that differ only in their pegs and numbers.
"""

from collections.abc import Sequence

from hanoi.checking.text.tokens import ParsedLine
from hanoi.checking.text.vocabulary import DIRECTION_KINDS, VALUE_KINDS

_FEWEST_ARGUMENTS = 4  # "hanoi(2, A, C, B)" has a size and three pegs.
_MOST_MOVES_PER_CALL = 3  # A trace has a line for at least every third move.


def is_trace_of_sentences(group: Sequence[ParsedLine]) -> bool:
    """Return whether lines that have a "from", a "to" or an arrow are a trace."""
    return group[0].has_title_word and _differ_in_several_places(group)


def is_trace_of_calls(group: Sequence[ParsedLine], move_count: int) -> bool:
    """Return whether the lines are like "hanoi(2, A, C, B)", and are frequent among the moves."""
    line = group[0]
    arguments = [token for token in line.tokens if token.kind in VALUE_KINDS | DIRECTION_KINDS]
    looks_like_a_call = line.has_title_word and len(arguments) >= _FEWEST_ARGUMENTS
    is_frequent = len(group) >= move_count // _MOST_MOVES_PER_CALL
    is_only_call = len(group) == 1  # A tower of two disks may have just one call between its moves.
    return looks_like_a_call and is_frequent and (is_only_call or _differ_in_several_places(group))


def _differ_in_several_places(group: Sequence[ParsedLine]) -> bool:
    """Return False for titles such as "Hanoi with 2 disks" and "Hanoi with 3 disks"."""
    columns = zip(*(line.words for line in group), strict=True)
    changing_columns = [column for column in columns if len(set(column)) > 1]
    return len(changing_columns) > 1
