"""Works out how a program numbers its disks, so that a move with a wrong number can be found.

We always call the smallest disk 1, but a program may not. These all solve two disks correctly:

    disk 1: A -> B        disk 0: A -> B        disk 2: A -> B
    disk 2: A -> C        disk 1: A -> C        disk 1: A -> C
    disk 1: B -> C        disk 0: B -> C        disk 2: B -> C

`replay` knows which disk each move really takes. It passes those disks to a `NumberingGuess`, with
the numbers that the program printed. A number is wrong if it rules out every remaining numbering.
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

    def preview(self, printed_numbers: bytearray) -> None:
        """Look at the numbers of the first moves together, before any single move is checked.

        Otherwise a wrong first move, "disk 3 from A to C", would be accepted as a sign that the
        program calls its smallest disk 3.
        """
        if _smaller_disks_have_lower_numbers(printed_numbers):
            self._candidates = [FROM_ONE, FROM_ZERO]

    def accept(self, moved_disks: bytearray, printed_numbers: bytearray) -> int:
        """Learn from some moves, and return how many come before the first with a wrong number."""
        if printed_numbers.count(NO_DISK) == len(printed_numbers):
            return len(moved_disks)
        # A long list repeats a few pairs of a disk and its number, so each pair is tried only once.
        distinct_pairs = dict.fromkeys(zip(moved_disks, printed_numbers, strict=False))
        for disk, number in distinct_pairs:
            if number == NO_DISK:
                continue
            fitting = [each for each in self._candidates if each.printed_number_of(disk) == number]
            if not fitting:
                all_pairs = list(zip(moved_disks, printed_numbers, strict=False))
                return all_pairs.index((disk, number))
            self._candidates = fitting
        return len(moved_disks)


def _smaller_disks_have_lower_numbers(numbers: bytearray) -> bool:
    """Return whether the disk numbers of a list's first moves clearly count from the smallest.

    In a solution such as 1, 2, 1, 3, 1, 2, 1, the smallest disk makes the first move and the last,
    and the larger disks make moves 2, 4, 6 and so on.
    """
    numbers_of_larger_disks = numbers[1:_MOVES_THAT_SHOW_NUMBERING:2]
    # The median is used so that a few wrong numbers do not change the answer.
    if numbers_of_larger_disks and numbers[0] < median_high(numbers_of_larger_disks):
        return True
    # In a wrong list such as 3, 2, 1, 1, 2, 1, 1, a disk moves first and never again. That is the
    # largest disk, moved too early, so only the last move shows the smallest disk's number.
    starts_with_largest = len(numbers) > 2 and numbers.count(numbers[0]) == 1
    return starts_with_largest and numbers[-1] == min(numbers)
