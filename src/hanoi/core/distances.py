"""Finds the fewest moves from any position on four pegs to a goal.

For example, `distance("AAA", "DDD")` is 5. A position has one peg letter per disk, smallest first.

No formula is known for disks that are scattered over four pegs. So a breadth-first search starts at
the goal, and fills a table with the distance of every position. Twelve disks have 16 million
positions, which is why the search works on whole sets of them at once.

`position_sets.py` lays all the positions out as the cells of a grid. A `PositionSet` is a list with
one integer for each row of that grid, whose bits say which of the row's columns are in the set.
"""

from collections.abc import Iterator
from functools import lru_cache

from hanoi.core.position_sets import PositionGrid, PositionSet, RowMoves
from hanoi.core.puzzle import Puzzle

_MOST_DISKS_SEARCHED_IMMEDIATELY = 7  # Such a table takes less than one frame of the window.
_ROWS_PER_STEP = 256  # This many rows of the grid can be searched within one frame.


class DistanceTable:
    """Finds and stores the distance from every position to one goal.

    The search runs in short steps, so that the window can keep responding. Within this class, the
    pegs are the digits 0 to 3, so a position looks like "0031".
    """

    def __init__(self, goal: str) -> None:
        self._grid = PositionGrid(disks=len(goal))
        # One set for each distance would take too much memory, so there is one for each binary
        # digit of the distance. A position at distance 5 = 2**0 + 2**2 is in the sets 0 and 2.
        self._positions_with_bit: list[PositionSet] = []
        self._steps = self._search(goal)
        self.ready = False
        if len(goal) <= _MOST_DISKS_SEARCHED_IMMEDIATELY:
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

    def distance(self, position: str) -> int:
        """Return the fewest moves from `position` to the goal. The table must be ready."""
        assert self.ready
        row, column = self._grid.locate(position)
        column_mask = 1 << column
        sets = enumerate(self._positions_with_bit)
        return sum(2**bit for bit, positions in sets if positions[row] & column_mask)

    def _search(self, goal: str) -> Iterator[None]:
        """Fill the table, yielding wherever the work can pause."""
        moves_by_row: list[RowMoves] = []
        for row in range(self._grid.rows):
            if row % _ROWS_PER_STEP == 0:
                yield
            moves_by_row.append(self._grid.moves_in(row))

        distance = 0
        frontier = self._grid.empty_set()  # This has the positions at the present distance.
        unseen = self._grid.full_set()
        goal_row, goal_column = self._grid.locate(goal)
        frontier[goal_row] = 1 << goal_column
        unseen[goal_row] ^= frontier[goal_row]  # Here `^=` removes positions from a set.

        while any(frontier):
            distance += 1
            sets_for_distance = self._sets_to_hold(distance)
            previous_frontier = frontier
            frontier = self._grid.empty_set()
            for row, moves in enumerate(moves_by_row):
                reached = moves.columns_one_move_from(previous_frontier) & unseen[row]
                if reached:
                    frontier[row] = reached
                    unseen[row] ^= reached
                    for positions in sets_for_distance:
                        positions[row] |= reached
                if row % _ROWS_PER_STEP == 0:
                    yield

    def _sets_to_hold(self, distance: int) -> list[PositionSet]:
        """Return the sets to which a position at this distance belongs, creating any new one."""
        if distance.bit_length() > len(self._positions_with_bit):
            self._positions_with_bit.append(self._grid.empty_set())
        sets = enumerate(self._positions_with_bit)
        return [positions for bit, positions in sets if distance & 2**bit]


def _peg_digits(goal: str) -> dict[int, int]:
    """Return a `str.translate` table that numbers the pegs in the order of their use in `goal`.

    The goals "CCC" and "DDD" then both become "000", so they can share their distances.
    """
    pegs_in_order = "".join(dict.fromkeys(goal + "ABCD"))
    return str.maketrans(pegs_in_order, "0123")


@lru_cache(maxsize=2)  # Few are kept, because a table for 12 disks takes many megabytes.
def _shared_table(goal_digits: str) -> DistanceTable:
    return DistanceTable(goal_digits)


def table_for(puzzle: Puzzle) -> DistanceTable | None:
    """Return the puzzle's table, which may not be ready yet.

    Return None if the puzzle has only three pegs, or has too many disks for a table.
    """
    if not puzzle.rules.has_four_pegs or puzzle.disks > puzzle.rules.max_disks:
        return None
    return _shared_table(puzzle.goal.translate(_peg_digits(puzzle.goal)))


def distance(position: str, goal: str) -> int:
    """Return the fewest moves on four pegs. The first call for a goal can take a while."""
    digits = _peg_digits(goal)
    table = _shared_table(goal.translate(digits))
    table.finish()
    return table.distance(position.translate(digits))
