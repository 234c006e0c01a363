"""This module looks for signs that `move_layout.py` has taken the wrong columns for pegs or disks.

The lines "1 3", "2 2", "1 2", "3 3" could be moves from peg to peg. But the first column goes 1, 2,
1, 3, as the disks of a solution do, so the lines may mean "disk 1 to peg 3". The checker refuses
such a list, because a guess could give a wrong verdict.

Each public function returns the message for the user, or None if there is no doubt. `source` and
`target` are the columns that were taken for the pegs. A column's `keyword` is the kind of word that
introduces it, such as "from", "to" or an arrow.
"""

from collections import Counter
from math import gcd

from hanoi.checking.text.columns import Column
from hanoi.checking.text.vocabulary import TokenKind
from hanoi.core.message import Message

_FEWEST_LINES_FOR_A_PATTERN = 3
_FEWEST_LINES_FOR_HEIGHTS = 4
_MOVES_FOR_TWO_DISKS = 3


def doubt_about_names(source: Column, target: Column, extra_pegs: list[Column]) -> Message | None:
    """Doubt a line such as "A B C", in which a third peg could be the source or the target."""
    if source.keyword and target.keyword:  # "from A to C" leaves no room for doubt.
        return None
    for extra in extra_pegs:
        follows_the_move = target.keyword and extra.index > target.index  # "A -> C (B)"
        if extra.varies and not follows_the_move:
            return Message("It is not clear which two of the names are “from” and “to”")
    return None


def doubt_about_numbers(
    source: Column, target: Column, possible_disks: list[Column]
) -> Message | None:
    """Doubt lines whose numbers do not behave like the disks and pegs that they were taken for."""
    if len(possible_disks) > 1:
        return Message("It is not clear which number is the disk")
    disks = possible_disks[0].numbers if possible_disks else []
    if _skip_numbers_evenly(disks):
        return Message("The disks are not numbered one by one, so these may be their widths")
    if source.keyword is TokenKind.FROM:
        return None  # A word such as "from" shows that the numbers are pegs.
    if _behave_unlike_pegs(source.numbers, target.numbers, disks):
        return Message("It is not clear which numbers are pegs and which are disks")
    return None


def _skip_numbers_evenly(disks: list[int]) -> bool:
    """Return whether the numbers go in steps larger than 1, as 1, 3, 5 and 10, 20, 40 do."""
    distances_from_first = [disk - disks[0] for disk in disks]  # 10, 20, 40 give 0, 10, 30.
    step = gcd(*distances_from_first)  # This is the largest step that reaches them all: 10.
    return step > 1


def _behave_unlike_pegs(sources: list[int], targets: list[int], disks: list[int]) -> bool:
    """Return whether the numbers taken for pegs behave like disks, or like the towers' heights.

    Each list has one number per line, but `disks` is empty if the lines have no third number.
    """
    if len(sources) < _FEWEST_LINES_FOR_A_PATTERN:
        return False
    moves = zip(sources, targets, strict=True)
    moves_to_same_peg = sum(source == target for source, target in moves)
    # One such move may be the student's mistake, which the checker will report as illegal. Several
    # suggest that the lines are not moves, but rows of a picture of the pegs, such as "0 0 0".
    if moves_to_same_peg > 1:
        return True
    if not disks:
        # The first of the two numbers may be a disk. But 1, 2, 1, 2 is too many moves for just two
        # disks, so it is taken for one disk that goes back and forth between two pegs.
        goes_back_and_forth = len(sources) > _MOVES_FOR_TWO_DISKS and len(set(sources)) == 2
        return _are_like_disks(sources) and not goes_back_and_forth
    if _are_like_heights(sources, targets, disks):
        return True
    # Of three numbers, the wrong one may have been taken for the disk.
    pegs_are_like_disks = _are_like_disks(sources) or _are_like_disks(targets)
    return pegs_are_like_disks and not _are_like_disks(disks)


def _are_like_disks(numbers: list[int]) -> bool:
    """Return whether the first number is on exactly every second line, as in 1, 2, 1, 3, 1.

    In a solution, the smallest disk makes every second move.
    """
    first = numbers[0]
    return set(numbers[::2]) == {first} and first not in numbers[1::2]


def _are_like_heights(*columns: list[int]) -> bool:
    """Return whether at least four lines have the same sum, and at most one line has another.

    The heights of the three towers always add up to the number of disks, as in "3 0 0", "2 0 1",
    "1 1 1", "1 2 0". Fewer lines could have the same sum by chance.
    """
    sums = [sum(row) for row in zip(*columns, strict=True)]
    lines_with_same_sum = max(Counter(sums).values())
    other_lines = len(sums) - lines_with_same_sum
    return lines_with_same_sum >= _FEWEST_LINES_FOR_HEIGHTS and other_lines <= 1
