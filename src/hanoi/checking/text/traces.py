"""This module recognises a trace, which is a line that a program prints for each recursive call.

    Move disk 1 from A to B        is a move.
    Hanoi with 2 disks             is a title, which stands above a whole solution.
    Solving 2 disks from A to B    is a trace in the form of a sentence.
    hanoi(2, A, C, B)              is a trace in the form of a call.

Two things mark a trace. Unlike a move, it speaks of a whole tower, with a word such as "disks" or
"hanoi". And unlike a title, it changes its pegs from one line to the next, and not only its size.

Each function is given a group of lines that differ only in their pegs and numbers. The group has
only lines that stand between the first move and the last.
"""

from collections.abc import Sequence

from hanoi.checking.text.tokens import ParsedLine
from hanoi.checking.text.vocabulary import VALUE_KINDS

_FEWEST_ARGUMENTS = 4  # "hanoi(2, A, C, B)" has a size and three pegs.
_MOST_MOVES_PER_CALL = 3  # A trace has a line for at least every third move.


def is_trace(group: Sequence[ParsedLine]) -> bool:
    """Return whether the lines have both marks of a trace."""
    speaks_of_a_tower = group[0].has_title_word
    columns = zip(*(line.words for line in group), strict=True)
    changing_columns = [column for column in columns if len(set(column)) > 1]
    return speaks_of_a_tower and len(changing_columns) > 1


def is_trace_of_calls(group: Sequence[ParsedLine], move_count: int) -> bool:
    """Return whether the lines are like "hanoi(2, A, C, B)", and are frequent among the moves."""
    arguments = [token for token in group[0].tokens if token.kind in VALUE_KINDS]
    is_frequent = len(group) >= move_count // _MOST_MOVES_PER_CALL
    if len(arguments) < _FEWEST_ARGUMENTS or not is_frequent:
        return False
    if len(group) == 1:
        # Of the three calls for two disks, two come before the first move. The one that is left
        # cannot show that the pegs change, so the first mark has to do.
        return group[0].has_title_word
    return is_trace(group)
