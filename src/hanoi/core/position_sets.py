"""Stores sets of four-peg positions as bits, so that a search can handle millions at once.

The module `distances.py` searches outwards from a position. In each round it needs all the
positions that are one move away from a set of positions, and this module makes that step quick.

Picture all the positions as the cells of a grid. The row says where the five smallest disks are,
and the column says where the larger disks are. Rows and columns are numbered in base 4, with one
digit for each disk. The digit is the disk's peg, from 0 to 3, and the smallest disk is the lowest
digit. So if disk 1 is on peg 3, disk 2 is on peg 1, and the rest are on peg 0, the row is 3 + 1*4.

A set of positions is a list with one integer for each row, whose bits mark the columns:
`positions[7] == 0b101` says that the set has the columns 0 and 2 of row 7.

A move can then be made in every column of a row with one operation. Moving a small disk copies the
row's bits to another row. Moving a large disk shifts the bits within their row.
"""

from itertools import combinations, permutations
from typing import NamedTuple

_PEGS = 4
_MOST_SMALL_DISKS = 5

PositionSet = list[int]


class _LargeMove(NamedTuple):
    """The move of one large disk from a peg to a peg with a higher number.

    For example, moving the second large disk from peg 1 to peg 3 raises the second digit of the
    column by 2. That adds 2*4 to the column, so the `shift` is 8.
    """

    legal_columns: int  # This has a bit for each column in which the move can be made.
    shift: int


class RowMoves(NamedTuple):
    """The moves out of one row's positions. Every move can be reversed, so they lead in too."""

    row: int
    neighbouring_rows: list[int]  # These rows are one move of a small disk away.
    large_moves: list[_LargeMove]

    def columns_one_move_from(self, positions: PositionSet) -> int:
        """Return a bit for each position in this row that is one move from any of `positions`."""
        reached = 0
        for neighbour in self.neighbouring_rows:
            reached |= positions[neighbour]
        if columns := positions[self.row]:
            for legal_columns, shift in self.large_moves:
                forwards = (columns & legal_columns) << shift
                # The opposite move shifts the other way, and has to end where this move can start.
                backwards = (columns >> shift) & legal_columns
                reached |= forwards | backwards
        return reached


class PositionGrid:
    """The grid of all the positions of some number of disks."""

    def __init__(self, disks: int) -> None:
        self._small_disks = min(disks, _MOST_SMALL_DISKS)
        large_disks = disks - self._small_disks
        self.rows: int = _PEGS**self._small_disks
        self._columns: int = _PEGS**large_disks
        self._large_moves_between = {
            (source, target): _large_moves(large_disks, source, target)
            for source, target in combinations(range(_PEGS), 2)
        }

    def empty_set(self) -> PositionSet:
        return [0] * self.rows

    def full_set(self) -> PositionSet:
        every_column = (1 << self._columns) - 1
        return [every_column] * self.rows

    def locate(self, position: str) -> tuple[int, int]:
        """Return the row and the column of a position such as "3100", smallest disk first."""
        largest_disk_first = position[::-1]
        column, row = divmod(int(largest_disk_first, base=_PEGS), self.rows)
        return row, column

    def moves_in(self, row: int) -> RowMoves:
        """Return the moves that are possible while the small disks lie as `row` says."""
        # Disks are counted from 0 here, so that disk d is the digit with the value 4**d.
        no_disk = self._small_disks  # This is larger than any small disk.
        top_disks = [no_disk] * _PEGS
        for disk in reversed(range(self._small_disks)):
            peg = (row // _PEGS**disk) % _PEGS
            top_disks[peg] = disk  # The smallest disk on a peg comes last, and so stays.

        neighbouring_rows = []
        for source, target in permutations(range(_PEGS), 2):
            disk = top_disks[source]
            if disk < top_disks[target]:
                # The move changes this disk's digit from `source` to `target`.
                neighbouring_rows.append(row + (target - source) * _PEGS**disk)

        # A large disk can only move between two pegs that hold no small disk.
        free_pegs = [peg for peg in range(_PEGS) if top_disks[peg] == no_disk]
        large_moves = []
        for source, target in combinations(free_pegs, 2):
            large_moves += self._large_moves_between[source, target]
        return RowMoves(row, neighbouring_rows, large_moves)


def _large_moves(large_disks: int, source: int, target: int) -> list[_LargeMove]:
    """Return the move of each large disk from `source` to the higher peg `target`."""
    any_peg = list(range(_PEGS))
    out_of_the_way = [peg for peg in any_peg if peg not in (source, target)]
    moves = []
    for disk in range(large_disks):
        # The disk must be on `source`, with the smaller disks out of the way.
        larger_disks = large_disks - disk - 1
        allowed_pegs = [out_of_the_way] * disk + [[source]] + [any_peg] * larger_disks
        shift = (target - source) * _PEGS**disk
        moves.append(_LargeMove(_columns_where(allowed_pegs), shift))
    return moves


def _columns_where(allowed_pegs: list[list[int]]) -> int:
    """Return a bit for each column in which every large disk d is on one of `allowed_pegs[d]`.

    For example, [[0], [2, 3]] gives the bits of the columns 0 + 2*4 and 0 + 3*4.
    """
    columns = 0b1  # Before any disk is placed, there is only column 0.
    for disk, pegs in enumerate(allowed_pegs):
        # Placing the disk on a peg adds peg * 4**disk to each column so far, which shifts its bit.
        columns = sum(columns << (peg * _PEGS**disk) for peg in pegs)
    return columns
