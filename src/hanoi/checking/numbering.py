"""Works out how a program numbers its disks, so that a move with a wrong number can be found.

We always call the smallest disk 1, but a program may not. These all solve two disks correctly:

    Smallest is 1         Smallest is 0         Largest is 1
    disk 1: A -> B        disk 0: A -> B        disk 2: A -> B
    disk 2: A -> C        disk 1: A -> C        disk 1: A -> C
    disk 1: B -> C        disk 0: B -> C        disk 2: B -> C

Two sequences are compared, each with one byte per move. `actual_disks` has the disk that the move
really takes, by our numbering: 1, 2, 1 in all three columns. `printed_numbers` has what the program
calls that disk, or NO_DISK if it does not say. A printed number is wrong if no numbering explains
both it and all the earlier ones.
"""

from statistics import median_high
from typing import NamedTuple

from hanoi.checking.moves import NO_DISK
from hanoi.core.puzzle import MAX_DISKS

_MOVES_THAT_SHOW_NUMBERING = 600


class Numbering(NamedTuple):
    """One way in which a program may number its disks."""

    number_of_smallest: int
    counts_from_largest: bool = False

    def printed_number_of(self, disk: int) -> int:
        """Return the program's number for one of our disks."""
        smaller_disks = disk - 1
        if self.counts_from_largest:
            return self.number_of_smallest - smaller_disks
        return self.number_of_smallest + smaller_disks


FROM_ONE = Numbering(number_of_smallest=1)
FROM_ZERO = Numbering(number_of_smallest=0)


class NumberingGuess:
    """Starts with every possible numbering, and drops those that the moves contradict."""

    def __init__(self, disks: int | None) -> None:
        """`disks` is the size of the tower, or None if that is unknown."""
        # If the largest of 5 disks is called 0 or 1, then the smallest is called 4 or 5.
        numbers_of_smallest = (disks - 1, disks) if disks else range(MAX_DISKS + 1)
        from_largest = [Numbering(n, counts_from_largest=True) for n in numbers_of_smallest]
        self._candidates = [FROM_ONE, FROM_ZERO, *from_largest]  # The likeliest is first.

    @property
    def likeliest(self) -> Numbering:
        return self._candidates[0]

    def narrow_by_opening_moves(self, printed_numbers: bytearray) -> None:
        """Drop the numberings from the largest disk, if the numbers clearly go the other way.

        Call this first. Otherwise a wrong first move, "disk 3 from A to C", would be explained by a
        numbering in which the smallest disk is called 3.
        """
        if _first_number_is_low(printed_numbers) or _last_number_is_low(printed_numbers):
            self._candidates = [FROM_ONE, FROM_ZERO]

    def narrow_and_count_right(self, actual_disks: bytearray, printed_numbers: bytearray) -> int:
        """Drop the numberings that do not fit, and count the moves before the first wrong number.

        `actual_disks` stops at the first illegal move, so it may be shorter than `printed_numbers`.
        """
        if printed_numbers.count(NO_DISK) == len(printed_numbers):
            return len(actual_disks)
        # Many moves repeat a few pairs of a disk and its number, so each pair is tried only once.
        distinct_pairs = dict.fromkeys(zip(actual_disks, printed_numbers, strict=False))
        for disk, number in distinct_pairs:
            if number == NO_DISK:
                continue
            fitting = [each for each in self._candidates if each.printed_number_of(disk) == number]
            if not fitting:
                pair_of_each_move = list(zip(actual_disks, printed_numbers, strict=False))
                return pair_of_each_move.index((disk, number))
            self._candidates = fitting
        return len(actual_disks)


def _first_number_is_low(printed_numbers: bytearray) -> bool:
    """Return whether the first number is below the median of the 2nd, 4th, 6th and so on.

    In a solution such as 1, 2, 1, 3, 1, 2, 1, the smallest disk moves first, and every second move
    is of a larger disk. The median is used so that a few wrong numbers do not change the answer.
    """
    of_larger_disks = printed_numbers[1:_MOVES_THAT_SHOW_NUMBERING:2]
    return bool(of_larger_disks) and printed_numbers[0] < median_high(of_larger_disks)


def _last_number_is_low(printed_numbers: bytearray) -> bool:
    """Return whether the last number is the lowest, in a list whose first number is no guide.

    A program that prints its move before both recursive calls gives 3, 2, 1, 1, 2, 1, 1. The first
    number never recurs, so it is not the smallest disk's. But the smallest disk still moves last.
    """
    first_never_recurs = len(printed_numbers) > 2 and printed_numbers.count(printed_numbers[0]) == 1
    return first_never_recurs and printed_numbers[-1] == min(printed_numbers)
