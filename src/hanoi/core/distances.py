"""Finds the fewest moves from any position on four pegs to a goal.

For example, `distance("AAA", "DDD")` is 5. A position has one peg letter per disk, smallest first.

No formula is known for disks that are scattered over four pegs. So a breadth-first search starts at
the goal, and fills a table with the distance of every position. Twelve disks have 16 million
positions, which is why the search works on whole sets of them at once.

A set of positions is too large for one operation, so it is cut into "rows". Each row is an integer
with one bit for each of its positions, and `&`, `|` and `^` act on those as they would on a `set`.
`position_sets.py` knows which bit stands for which position. It writes pegs as the digits 0 to 3.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from hanoi.core.position_sets import PositionGrid, PositionSet, RowMoves
from hanoi.core.puzzle import Puzzle

_MOST_DISKS_SEARCHED_IMMEDIATELY = 7  # Such a table takes less than one frame of the window.
_ROWS_PER_STEP = 256  # This many rows can be searched within one frame.


def distance(position: str, goal: str) -> int:
    """Return the fewest moves on four pegs. The first call for a goal can take a while."""
    digits = _peg_digits(goal)
    table = _shared_table(goal.translate(digits))
    table.finish()
    return table.look_up(position.translate(digits))


def table_for(puzzle: Puzzle) -> DistanceTable | None:
    """Return the table that `distance` will use, so that the caller can `advance` it beforehand.

    Return None if the puzzle has only three pegs, or has too many disks for a table.
    """
    if not puzzle.rules.has_four_pegs or puzzle.disks > puzzle.rules.max_disks:
        return None
    return _shared_table(puzzle.goal.translate(_peg_digits(puzzle.goal)))


def _peg_digits(goal: str) -> dict[int, int]:
    """Return a `str.translate` table in which the first peg in `goal` is 0, the next 1, and so on.

    The goals "CCA" and "DDB" then both become "001", so they can share their distances.
    """
    pegs_in_order = "".join(dict.fromkeys(goal + "ABCD"))
    return str.maketrans(pegs_in_order, "0123")


@lru_cache(maxsize=2)  # Few are kept, because a table for 12 disks takes many megabytes.
def _shared_table(goal_digits: str) -> DistanceTable:
    return DistanceTable(goal_digits)


class DistanceTable:
    """Finds the distance from every position to one goal, in steps that each fit in a frame."""

    def __init__(self, goal_digits: str) -> None:
        self._grid = PositionGrid(disks=len(goal_digits))
        # One set for each distance would take too much memory. So a distance is split into powers
        # of two, each of which has a set. A position at distance 5 is in the sets for 1 and for 4.
        self._set_for_power: dict[int, PositionSet] = {}
        self._steps = self._search(goal_digits)
        self.ready = False
        if len(goal_digits) <= _MOST_DISKS_SEARCHED_IMMEDIATELY:
            self.finish()

    def advance(self) -> None:
        """Do one short step of the search."""
        try:
            next(self._steps)
        except StopIteration:
            self.ready = True

    def finish(self) -> None:
        """Do the rest of the search."""
        while not self.ready:
            self.advance()

    def look_up(self, position_digits: str) -> int:
        """Return the fewest moves from a position to the goal. The table must be ready."""
        assert self.ready
        row, bit_number = self._grid.locate(position_digits)
        bit = 1 << bit_number
        sets = self._set_for_power.items()
        return sum(power for power, positions in sets if positions[row] & bit)

    def _store(self, row: int, bits: int, moves_to_goal: int) -> None:
        """Record the distance of some positions in one row."""
        if moves_to_goal.bit_count() == 1 and moves_to_goal not in self._set_for_power:
            self._set_for_power[moves_to_goal] = self._grid.empty_set()  # It is a new power of two.
        for power, positions in self._set_for_power.items():
            if moves_to_goal & power:
                positions[row] |= bits

    def _search(self, goal_digits: str) -> Iterator[None]:
        """Fill the table, yielding wherever the work can pause."""
        moves_by_row: list[RowMoves] = []  # Each knows which positions neighbour those of its row.
        for row in range(self._grid.row_count):
            if row % _ROWS_PER_STEP == 0:
                yield
            moves_by_row.append(self._grid.moves_of_row(row))

        moves_to_goal = 0
        frontier = self._grid.empty_set()  # This has the positions that are `moves_to_goal` away.
        unseen = self._grid.full_set()
        goal_row, goal_bit_number = self._grid.locate(goal_digits)
        frontier[goal_row] = 1 << goal_bit_number
        unseen[goal_row] ^= frontier[goal_row]  # Here `^=` removes positions from a set.

        while any(frontier):
            moves_to_goal += 1
            next_frontier = self._grid.empty_set()
            for row in range(self._grid.row_count):
                neighbours = moves_by_row[row].one_move_from(frontier)
                if reached := neighbours & unseen[row]:
                    next_frontier[row] = reached
                    unseen[row] ^= reached
                    self._store(row, reached, moves_to_goal)
                if row % _ROWS_PER_STEP == 0:
                    yield
            frontier = next_frontier
