"""Tests whether a program has printed exactly the moves that a model of a solver would print.

A `RecursiveSolver` models the textbook function, perhaps with a mistake in it. A `RunReplay` has
the moves that the program printed for one tower.
"""

from functools import lru_cache

from hanoi.checking.moves import NO_DISK
from hanoi.checking.replay import RunReplay
from hanoi.checking.solver_models import Pegs, RecursiveSolver

_PREVIEW_LENGTH = 32  # This many moves are compared before a solver's whole output is generated.


def output_matches(
    solver: RecursiveSolver, disk_count: int, pegs: Pegs, run: RunReplay | None
) -> bool:
    """Return whether the solver prints exactly the run's moves, or nothing if `run` is None."""
    if run is None:
        return solver.move_count(disk_count) == 0
    if solver.move_count(disk_count) != run.total_moves:
        return False
    if _first_routes(solver, disk_count, pegs) != run.routes[:_PREVIEW_LENGTH]:
        return False
    output = solver.output(disk_count, pegs, run.total_moves)
    if output.routes != run.routes:
        return False
    return _disk_numbers_agree(output.moved_disks, run.printed_numbers, disk_count)


@lru_cache(maxsize=4096)
def _first_routes(solver: RecursiveSolver, disk_count: int, pegs: Pegs) -> bytes:
    """Return the routes of the solver's first moves. A route is a pair of pegs, in one byte."""
    return solver.output(disk_count, pegs, _PREVIEW_LENGTH).routes


def _disk_numbers_agree(moved_disks: bytes, printed_numbers: bytearray, disk_count: int) -> bool:
    """Return whether the printed numbers name the moved disks, under one way of numbering them.

    Both sequences have one item per move. A move that was printed without a number is skipped.
    """
    pairs = set(zip(moved_disks, printed_numbers, strict=True))
    pairs = {(disk, printed) for disk, printed in pairs if printed != NO_DISK}
    # Programs number their disks in several ways. With three disks, from the smallest up, we allow
    # 0 1 2, 1 2 3 and 2 3 4, whose differences from the true numbers are -1, 0 or 1. We also allow
    # 2 1 0 and 3 2 1, whose sums with the true numbers are 3 or 4.
    differences = {printed - disk for disk, printed in pairs}
    sums = {printed + disk for disk, printed in pairs}
    counts_from_smallest = differences in ({-1}, {0}, {1})
    counts_from_largest = sums in ({disk_count}, {disk_count + 1})
    return not pairs or counts_from_smallest or counts_from_largest
