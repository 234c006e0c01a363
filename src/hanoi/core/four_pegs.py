"""The solver for four pegs."""

from functools import lru_cache
from math import isqrt

from hanoi.core.board import Move, after, top_disk
from hanoi.core.distances import distance
from hanoi.core.plan import Step
from hanoi.core.puzzle import Puzzle


def steps(puzzle: Puzzle) -> Step:
    if puzzle.start == puzzle.goal:
        return Step((), "")
    if puzzle.is_tower:
        return _frame_stewart(puzzle.disks, puzzle.start[0], puzzle.goal[0])
    position, moves = puzzle.start, []
    for left in reversed(range(distance(position, puzzle.goal))):
        tries = (
            Move(top_disk(position, route[0]), route[0], route[1])
            for route in sorted(puzzle.rules.routes)
        )
        legal = (move for move in tries if move.disk and move.target not in position[: move.disk])
        moves.append(next(m for m in legal if distance(after(position, m), puzzle.goal) == left))
        position = after(position, moves[-1])
    return Step(tuple(moves), puzzle.goal)


@lru_cache(maxsize=1024)
def _frame_stewart(disks: int, source: str, target: str) -> Step:
    """Park the top disks using four pegs, carry the rest on three, and fetch the parked ones."""
    if not disks:
        return Step((), "")
    parking, via = (peg for peg in "ABCD" if peg not in (source, target))
    # The best split carries t disks on three pegs, for the largest t with t(t + 1)/2 ≤ disks.
    parked = disks - (isqrt(8 * disks + 1) - 1) // 2
    parts = (
        _frame_stewart(parked, source, parking),
        _on_three(parked, disks, source, via, target),
        _frame_stewart(parked, parking, target),
    )
    return Step(parts, target * disks)


@lru_cache(maxsize=8192)
def _on_three(parked: int, disk: int, source: str, via: str, target: str) -> Step:
    if disk == parked:
        return Step((), "")
    parts = (
        _on_three(parked, disk - 1, source, target, via),
        Move(disk, source, target),
        _on_three(parked, disk - 1, via, source, target),
    )
    return Step(parts, target * (disk - parked), skip=parked)
