"""This module looks for signs that `move_layout.py` has taken the wrong columns for pegs or disks.

The lines "1 2", "2 3", "1 3" could mean "from peg 1 to peg 2", and so on. But the first column goes
1, 2, 1, as the disks of a solution do, so they could also mean "disk 1 to peg 2". The checker
refuses such a list, because a guess could give a wrong verdict.

Each public function returns the message for the user, or None if there is no doubt. A column has
one value from each line, and `source` and `target` are the columns that were taken for the pegs. A
column's `introduced_by` is the kind of word that introduces it, such as "from", "to" or an arrow.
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
    if source.introduced_by and target.introduced_by:  # "from A to C" leaves no room for doubt.
        return None
    for extra in extra_pegs:
        follows_the_move = target.introduced_by and extra.index > target.index  # "A -> C (B)"
        if extra.varies and not follows_the_move:
            return Message("It is not clear which two of the names are “from” and “to”")
    return None


def doubt_about_numbers(
    source: Column, target: Column, possible_disk_columns: list[Column]
) -> Message | None:
    """Doubt lines whose numbers do not behave like the disks and pegs that they were taken for."""
    if len(possible_disk_columns) > 1:
        return Message("It is not clear which number is the disk")
    disks = possible_disk_columns[0].numbers if possible_disk_columns else []
    if _are_spaced_like_widths(disks):
        return Message("The disks are not numbered one by one, so these may be their widths")

    sources, targets = source.numbers, target.numbers  # These are empty if the pegs are letters.
    if source.introduced_by is TokenKind.FROM or len(sources) < _FEWEST_LINES_FOR_A_PATTERN:
        return None
    if disks:
        columns = sources, targets, disks
        is_doubtful = _are_like_heights(*columns) or _disk_column_may_be_wrong(*columns)
    else:
        is_doubtful = _may_be_disks(sources)
    if is_doubtful or _several_moves_go_nowhere(sources, targets):
        return Message("It is not clear which numbers are pegs and which are disks")
    return None


def _are_spaced_like_widths(disks: list[int]) -> bool:
    """Return whether the numbers go in steps larger than 1, as 1, 3, 5 and 10, 20, 30 do."""
    distances_from_first = [disk - disks[0] for disk in disks]
    return gcd(*distances_from_first) > 1


def _several_moves_go_nowhere(sources: list[int], targets: list[int]) -> bool:
    """One "2 2" may be a student's mistake. Several suggest rows of a picture, such as "0 0 0"."""
    return sum(source == target for source, target in zip(sources, targets, strict=True)) > 1


def _may_be_disks(sources: list[int]) -> bool:
    """Return whether lines of two numbers may mean "this disk to that peg"."""
    # A solution that moves only two disks has three moves, so a longer 1, 2, 1, 2 must be pegs.
    is_too_long = len(set(sources)) == 2 and len(sources) > _MOVES_FOR_TWO_DISKS
    return _has_rhythm_of_disks(sources) and not is_too_long


def _disk_column_may_be_wrong(sources: list[int], targets: list[int], disks: list[int]) -> bool:
    """Return whether a peg column looks more like the disks than the chosen column does."""
    a_peg_column_fits = _has_rhythm_of_disks(sources) or _has_rhythm_of_disks(targets)
    return a_peg_column_fits and not _has_rhythm_of_disks(disks)


def _has_rhythm_of_disks(column: list[int]) -> bool:
    """Return whether the top value is on exactly every second line, as disk 1 is in 1, 2, 1, 3."""
    top = column[0]
    return set(column[::2]) == {top} and top not in column[1::2]


def _are_like_heights(*columns: list[int]) -> bool:
    """Return whether at least four lines have the same sum, and at most one line has another.

    The heights of the three towers always add up to the number of disks, as in "3 0 0", "2 0 1",
    "1 1 1", "1 2 0". Fewer lines could have the same sum by chance.
    """
    sums = [sum(row) for row in zip(*columns, strict=True)]
    lines_with_same_sum = max(Counter(sums).values())
    other_lines = len(sums) - lines_with_same_sum
    return lines_with_same_sum >= _FEWEST_LINES_FOR_HEIGHTS and other_lines <= 1
