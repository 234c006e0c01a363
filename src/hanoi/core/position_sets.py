"""Stores sets of four-peg positions as bits, so that a search can handle millions at once.

The module `distances.py` searches outwards from a position. In each round it needs all the
positions that are one move away from a set of positions, and this module makes that step quick.

Picture all the positions as the cells of a grid. The row says where the five smallest disks are,
and the column says where the larger disks are. Rows and columns are numbered in base 4, with one
digit for each disk. The digit is the disk's peg, from 0 to 3. Its place value is 1 for the smallest
disk of the row or column, 4 for the next, then 16, and so on. So if the smallest disk is on peg 3,
the next is on peg 1, and the rest are on peg 0, the row is 3*1 + 1*4 = 7.

A set of positions is a list with one integer for each row. Bit number c of that integer stands for
column c, so `positions[7] == 0b101` says that the set has the columns 0 and 2 of row 7.

A move can then be made in every column of a row with one operation. Moving a small disk copies the
row's bits to another row. Moving a large disk adds the same amount to each column number, and that
is a shift of the bits: adding 1 to the columns 0 and 2 turns 0b101 into 0b1010.
"""

from itertools import combinations
from typing import NamedTuple

_PEGS = 4
_MOST_SMALL_DISKS = 5

PositionSet = list[int]


class _LargeDiskMove(NamedTuple):
    """The move of one large disk from a peg to a peg with a higher number.

    For example, moving the second large disk from peg 1 to peg 3 raises the second digit of the
    column by 2. That adds 2*4 to the column, so the `shift` is 8.
    """

    legal_column_bits: int  # This has a bit for each column in which the move can be made.
    shift: int


class RowMoves(NamedTuple):
    """The moves out of one row. Moves are reversible, so these are also the moves into that row."""

    row: int
    neighbouring_rows: list[int]  # These rows are one move of a small disk away.
    large_disk_moves: list[_LargeDiskMove]

    def one_move_from(self, positions: PositionSet) -> int:
        """Return a bit for each position in this row that is one move from any of `positions`."""
        reached = 0
        for neighbour in self.neighbouring_rows:
            reached |= positions[neighbour]
        if column_bits := positions[self.row]:
            for legal_column_bits, shift in self.large_disk_moves:
                forwards = (column_bits & legal_column_bits) << shift
                # The opposite move shifts the other way, and has to end where this move can start.
                backwards = (column_bits >> shift) & legal_column_bits
                reached |= forwards | backwards
        return reached


class PositionGrid:
    """The grid of all the positions of some number of disks."""

    def __init__(self, disks: int) -> None:
        self._small_disk_count = min(disks, _MOST_SMALL_DISKS)
        large_disk_count = disks - self._small_disk_count
        self.row_count: int = _PEGS**self._small_disk_count
        self._column_count: int = _PEGS**large_disk_count
        self._large_disk_moves_between = {
            (source, target): [
                _large_disk_move(disk, large_disk_count, source, target)
                for disk in range(large_disk_count)
            ]
            for source, target in combinations(range(_PEGS), 2)
        }

    def empty_set(self) -> PositionSet:
        return [0] * self.row_count

    def full_set(self) -> PositionSet:
        every_column = (1 << self._column_count) - 1
        return [every_column] * self.row_count

    def locate(self, digits: str) -> tuple[int, int]:
        """Return the row and the column of a position with a digit per disk, smallest first."""
        largest_disk_first = digits[::-1]
        column, row = divmod(int(largest_disk_first, base=_PEGS), self.row_count)
        return row, column

    def moves_of_row(self, row: int) -> RowMoves:
        """Return the moves that are possible while the small disks lie as `row` says."""
        # Disks are counted from 0 here. A peg's top disk is the first one that we find on it.
        top_disk_of_peg: dict[int, int] = {}
        for disk in range(self._small_disk_count):
            peg = (row // _place_value(disk)) % _PEGS
            top_disk_of_peg.setdefault(peg, disk)
        free_pegs = [peg for peg in range(_PEGS) if peg not in top_disk_of_peg]

        neighbouring_rows = []
        for source, disk in top_disk_of_peg.items():
            for target in range(_PEGS):
                if target in free_pegs or disk < top_disk_of_peg[target]:
                    # The move changes this disk's digit from `source` to `target`.
                    neighbouring_rows.append(row + (target - source) * _place_value(disk))

        # A large disk can only move between two pegs that hold no small disk.
        large_disk_moves = []
        for source, target in combinations(free_pegs, 2):
            large_disk_moves += self._large_disk_moves_between[source, target]
        return RowMoves(row, neighbouring_rows, large_disk_moves)


def _place_value(disk: int) -> int:
    """Return the place value of a disk's digit. The smallest disk of a row or column is disk 0."""
    return int(_PEGS**disk)


def _large_disk_move(moving_disk: int, disk_count: int, source: int, target: int) -> _LargeDiskMove:
    """Return the move of one of the `disk_count` large disks, from `source` to a higher peg."""
    # Build every column in which the move is legal, one digit at a time.
    column_bits = 0b1  # A column without any digits yet has the number 0.
    for disk in range(disk_count):
        if disk < moving_disk:  # A smaller disk has to be out of the way.
            pegs = [peg for peg in range(_PEGS) if peg not in (source, target)]
        elif disk == moving_disk:
            pegs = [source]
        else:  # A larger disk may be anywhere.
            pegs = list(range(_PEGS))
        column_bits = _with_digit_added(column_bits, _place_value(disk), pegs)
    return _LargeDiskMove(column_bits, shift=(target - source) * _place_value(moving_disk))


def _with_digit_added(column_bits: int, place_value: int, pegs: list[int]) -> int:
    """Return the bits of the columns that result from adding any one of `pegs` as a new digit.

    For example, the digit 2 or 3 with the place value 4 turns column 1 into the columns 9 and 13.
    """
    result = 0
    for peg in pegs:
        result |= column_bits << (peg * place_value)
    return result
