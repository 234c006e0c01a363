"""Stores sets of four-peg positions as bits, so that a search can handle millions at once.

The module `distances.py` searches outwards from a position. In each round it needs all the
positions that are one move away from a set of positions, and this module makes that step quick.

Picture all the positions as the cells of a grid. The row says where the five smallest disks are,
and the column says where the larger disks are. Rows and columns are numbered in base 4, with one
digit for each disk. The digit is the disk's peg, from 0 to 3. Its "weight" is 1 for the smallest
disk of the row or column, 4 for the next, then 16, and so on. So if the smallest disk is on peg 3,
the next is on peg 1, and the rest are on peg 0, the row is 3*1 + 1*4 = 7.

A set of positions is a list with one integer for each row, whose bits mark the columns:
`positions[7] == 0b101` says that the set has the columns 0 and 2 of row 7.

A move can then be made in every column of a row with one operation. Moving a small disk copies the
row's bits to another row. Moving a large disk adds the same amount to each column number, and that
is a shift of the bits: adding 1 to the columns 0 and 2 turns 0b101 into 0b1010.
"""

from itertools import combinations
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
        # The top disk of a peg is its smallest, which is the first one that we find there.
        top_weight_of_peg: dict[int, int] = {}
        for weight in _weights(self._small_disks):
            peg = (row // weight) % _PEGS
            top_weight_of_peg.setdefault(peg, weight)
        free_pegs = [peg for peg in range(_PEGS) if peg not in top_weight_of_peg]

        neighbouring_rows = []
        for source, weight in top_weight_of_peg.items():
            for target in range(_PEGS):
                if target in free_pegs or weight < top_weight_of_peg[target]:
                    # The move changes this disk's digit from `source` to `target`.
                    neighbouring_rows.append(row + (target - source) * weight)

        # A large disk can only move between two pegs that hold no small disk.
        large_moves = []
        for source, target in combinations(free_pegs, 2):
            large_moves += self._large_moves_between[source, target]
        return RowMoves(row, neighbouring_rows, large_moves)


def _weights(disks: int) -> list[int]:
    """Return the weight of each disk's digit, smallest disk first: [1, 4, 16] for three disks."""
    return [_PEGS**power for power in range(disks)]


def _large_moves(large_disks: int, source: int, target: int) -> list[_LargeMove]:
    """Return the move of each large disk from `source` to the higher peg `target`."""
    weights = _weights(large_disks)
    other_pegs = [peg for peg in range(_PEGS) if peg not in (source, target)]
    moves = []
    for moving_weight in weights:
        # Start with only column 0, and place the disks one by one wherever they allow the move.
        legal_columns = 0b1
        for weight in weights:
            if weight < moving_weight:  # A smaller disk has to be out of the way.
                pegs = other_pegs
            elif weight == moving_weight:
                pegs = [source]
            else:
                pegs = list(range(_PEGS))
            legal_columns = _with_disk_placed(legal_columns, weight, pegs)
        moves.append(_LargeMove(legal_columns, shift=(target - source) * moving_weight))
    return moves


def _with_disk_placed(columns: int, weight: int, pegs: list[int]) -> int:
    """Return the bits of the columns that result from placing one more disk on any of `pegs`.

    For example, a disk of weight 4 on peg 2 or 3 turns column 1 into the columns 9 and 13.
    """
    result = 0
    for peg in pegs:
        result |= columns << (peg * weight)
    return result
