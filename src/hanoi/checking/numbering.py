"""How a list numbers its disks: from 0 or from 1, and from the smallest or from the largest."""

from collections.abc import Iterable
from statistics import median_high
from typing import NamedTuple

from hanoi.checking.batch import NO_DISK

_MOVES_THAT_SHOW_DIRECTION = 600


class Numbering(NamedTuple):
    """One way to number the disks. A disk itself is its size: 1 is the smallest."""

    of_smallest: int  # The number that it gives to the smallest disk.
    from_largest: bool  # Larger disks have lower numbers.

    def number_of(self, disk: int) -> int:
        smaller_disks = disk - 1
        if self.from_largest:
            return self.of_smallest - smaller_disks
        return self.of_smallest + smaller_disks

    def fits(self, disk: int, named: int) -> bool:
        """Whether a line that moves `disk` may give it the number `named`."""
        return named in (self.number_of(disk), NO_DISK)


class Numberings:
    """The numberings that agree with all of a list's moves so far. One always remains."""

    def __init__(self, tower_sizes: Iterable[int]) -> None:
        """`tower_sizes` has each number of disks that the list may be for."""
        # Counted from the largest, the smallest of n disks is number n - 1 or number n.
        last_numbers = sorted({number for size in tower_sizes for number in (size - 1, size)})
        self._candidates = [
            Numbering(1, from_largest=False),
            Numbering(0, from_largest=False),
            *(Numbering(number, from_largest=True) for number in last_numbers),
        ]

    @property
    def likeliest(self) -> Numbering:
        return self._candidates[0]

    def learn_direction(self, first_named: bytearray) -> None:
        """Rule out counting from the largest disk, if the list's first numbers speak against it.

        The smallest disk makes the first move and the last, and larger ones every second move.
        """
        of_larger_disks = first_named[1:_MOVES_THAT_SHOW_DIRECTION:2]
        is_lowest = of_larger_disks and first_named[0] < median_high(of_larger_disks)
        never_again = len(first_named) > 2 and first_named.count(first_named[0]) == 1
        if is_lowest or (never_again and first_named[-1] == min(first_named)):
            self._candidates = [n for n in self._candidates if not n.from_largest]

    def narrow(self, moved: bytearray, named: bytearray) -> int:
        """Keep the numberings that give the `moved` disks the numbers that the list `named`.

        Returns how many moves fit: all of `moved`, or those before the first that fits none.
        """
        if named.count(NO_DISK) == len(named):
            return len(moved)
        # A long list has few different pairs, so try those before going move by move.
        if fitting := self._fitting(set(zip(moved, named, strict=False))):
            self._candidates = fitting
            return len(moved)
        for index, pair in enumerate(zip(moved, named, strict=False)):
            fitting = self._fitting({pair})
            if not fitting:
                return index
            self._candidates = fitting
        return len(moved)

    def _fitting(self, pairs: set[tuple[int, int]]) -> list[Numbering]:
        """The candidates that fit every pair of a disk and the list's number for it."""
        return [
            numbering
            for numbering in self._candidates
            if all(numbering.fits(disk, named) for disk, named in pairs)
        ]
