"""Works out how a program numbers its disks, so that a move with a wrong number can be found.

We always call the smallest disk 1, but a program may not. These all solve two disks correctly:

    disk 1: A -> B        disk 0: A -> B        disk 2: A -> B
    disk 2: A -> C        disk 1: A -> C        disk 1: A -> C
    disk 1: B -> C        disk 0: B -> C        disk 2: B -> C

`replay.py` knows which disk each move really takes. It passes those disks to a `NumberingGuess`,
with the numbers that the program printed. A number is wrong if it rules out every remaining
numbering.

Disks and numbers are passed as bytearrays, with one byte for each move. A move that names no disk
has the number NO_DISK.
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
        # Counted from the largest, the smallest of n disks has the number n - 1 or the number n.
        numbers_of_smallest = (disks - 1, disks) if disks else range(MAX_DISKS + 1)
        from_largest = [Numbering(n, counts_from_largest=True) for n in numbers_of_smallest]
        self._candidates = [FROM_ONE, FROM_ZERO, *from_largest]  # The likeliest is first.

    @property
    def likeliest(self) -> Numbering:
        return self._candidates[0]

    def preview(self, numbers: bytearray) -> None:
        """Rule out counting from the largest disk, if the first printed numbers speak against it.

        Call this before `count_until_wrong_number`. On its own, that method would conclude from a
        wrong first move, "disk 3 from A to C", that the smallest disk is called 3.
        """
        if _first_disk_has_a_low_number(numbers) or _starts_with_largest_and_ends_low(numbers):
            self._candidates = [FROM_ONE, FROM_ZERO]

    def count_until_wrong_number(self, moved_disks: bytearray, named_disks: bytearray) -> int:
        """Drop the numberings that these moves contradict, and return how many moves are right.

        The count stops before the first move whose number fits no remaining numbering.
        `moved_disks` is the shorter argument if a move broke the rules, since it ends there.
        """
        names_no_disks = named_disks.count(NO_DISK) == len(named_disks)
        if names_no_disks:
            return len(moved_disks)
        # Many moves repeat a few pairs of a disk and its number, so each pair is tried only once.
        distinct_pairs = dict.fromkeys(zip(moved_disks, named_disks, strict=False))
        for disk, number in distinct_pairs:
            if number == NO_DISK:
                continue
            fitting = [each for each in self._candidates if each.printed_number_of(disk) == number]
            if not fitting:
                pair_of_each_move = list(zip(moved_disks, named_disks, strict=False))
                return pair_of_each_move.index((disk, number))
            self._candidates = fitting
        return len(moved_disks)


def _first_disk_has_a_low_number(numbers: bytearray) -> bool:
    """Return whether the first move's number is lower than is usual for moves 2, 4, 6 and so on.

    In a solution such as 1, 2, 1, 3, 1, 2, 1, the smallest disk moves first, and every second move
    is of a larger disk. So a low first number shows that the program counts from the smallest.
    """
    of_larger_disks = numbers[1:_MOVES_THAT_SHOW_NUMBERING:2]
    # The median is used so that a few wrong numbers do not change the answer.
    return bool(of_larger_disks) and numbers[0] < median_high(of_larger_disks)


def _starts_with_largest_and_ends_low(numbers: bytearray) -> bool:
    """Return whether the numbers are like 3, 2, 1, 1, 2, 1, 1, which a wrong program prints.

    A first number that never comes again is the largest disk's, which the program moved too early.
    So we look at the last move instead, which the smallest disk makes. If that has the lowest
    number, the program counts from the smallest.
    """
    first_number_is_unique = len(numbers) > 2 and numbers.count(numbers[0]) == 1
    return first_number_is_unique and numbers[-1] == min(numbers)
