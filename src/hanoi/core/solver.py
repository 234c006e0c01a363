"""The recursive solver: shortest from any position to any other."""

from collections.abc import Callable
from functools import lru_cache

from hanoi.core import four_pegs
from hanoi.core.board import Move
from hanoi.core.distances import distance
from hanoi.core.plan import Plan, Step
from hanoi.core.puzzle import MAX_DISKS, Puzzle, check_disks, is_tower
from hanoi.core.rules import CLASSIC, Rules

_NOTHING = Step((), "")


def solve(puzzle: Puzzle | int) -> Plan:
    """A shortest solution of a puzzle, or of a classic tower of that many disks (1 to 64)."""
    check_disks(puzzle if isinstance(puzzle, int) else puzzle.disks)
    puzzle = _as_puzzle(puzzle)
    return Plan(puzzle.start, _steps(puzzle))


def count(puzzle: Puzzle | int) -> int:
    """The fewest moves: 2^n − 1 for a classic tower. A whole tower may have 1,000 disks."""
    puzzle = _as_puzzle(puzzle)
    if puzzle.rules.is_classic and is_tower(puzzle.goal):
        return _moves_to_gather(puzzle.start, puzzle.goal[0])
    if puzzle.rules.needs_table and not puzzle.is_tower:
        return distance(puzzle.start, puzzle.goal)
    # A very tall tower is worked out from the small end, so the recursion never runs deep.
    for disks in range(MAX_DISKS, puzzle.disks, MAX_DISKS):
        _steps(puzzle.resized(disks))
    return _steps(puzzle).length


def _moves_to_gather(position: str, peg: str) -> int:
    """A disk that is out of place costs 2^(size − 1) moves, and sends the smaller ones aside."""
    moves = 0
    for smaller in reversed(range(len(position))):
        if position[smaller] != peg:
            moves += 1 << smaller
            peg = CLASSIC.spare(peg, position[smaller])
    return moves


def _steps(puzzle: Puzzle) -> Step:
    if puzzle.rules.needs_table:
        return four_pegs.steps(puzzle)
    return _carry(puzzle.rules, puzzle.start, puzzle.goal)


def last_unwasted(wasted: Callable[[int], int], moves: int) -> int:
    """How many of `moves` moves come before the first that costs extra.

    `wasted(k)` is the extra cost of the first k moves. It never falls, so it can be bisected;
    by hand, because the numbers can be too large for the `bisect` module.
    """
    low, high = 0, moves
    while low < high:
        middle = (low + high + 1) // 2
        if wasted(middle):
            high = middle - 1
        else:
            low = middle
    return low


def _as_puzzle(puzzle: Puzzle | int) -> Puzzle:
    return Puzzle.tower(puzzle) if isinstance(puzzle, int) else puzzle


# One 64-disk puzzle has about 800 distinct sub-problems.
@lru_cache(maxsize=4096)
def _carry(rules: Rules, start: str, goal: str) -> Step:
    """Bring the smallest `len(start)` disks from `start` to `goal` on three pegs."""
    if start == goal:
        return _NOTHING
    disk, smaller = len(start), len(start) - 1
    source, target = start[-1], goal[-1]
    if source == target:
        return _carry(rules, start[:-1], goal[:-1])
    spare = rules.spare(source, target)

    ways: list[tuple[Step | Move, ...]] = []
    if rules.allows(source, target):
        # The textbook's three steps: clear the way, move the largest disk, cover it again.
        ways.append(
            (
                _carry(rules, start[:-1], spare * smaller),
                Move(disk, source, target),
                _carry(rules, spare * smaller, goal[:-1]),
            )
        )
    if rules.allows(source, spare) and rules.allows(spare, target):
        # Between scattered positions it can pay to move the largest disk twice.
        ways.append(
            (
                _carry(rules, start[:-1], target * smaller),
                Move(disk, source, spare),
                _carry(rules, target * smaller, source * smaller),
                Move(disk, spare, target),
                _carry(rules, source * smaller, goal[:-1]),
            )
        )
    # A tie goes to the first way. That must never change: saved games refer to this plan.
    return min((Step(way, goal) for way in ways), key=lambda step: step.length)
