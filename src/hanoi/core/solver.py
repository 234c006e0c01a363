"""Finds a shortest solution from any position to any other, and counts its moves.

A position is a string with one peg letter per disk, smallest disk first. Puzzles on three pegs are
solved here by recursion, and those on four pegs are passed on to `four_pegs`. The module also finds
the move at which a game stops being a shortest solution.
"""

from collections.abc import Callable
from functools import lru_cache

from hanoi.core import four_pegs
from hanoi.core.board import Move
from hanoi.core.distances import distance
from hanoi.core.errors import check_type
from hanoi.core.plan import Plan, PlanNode
from hanoi.core.puzzle import MAX_COUNTED_DISKS, MAX_DISKS, Puzzle, check_disks, is_tower
from hanoi.core.rules import CLASSIC, Rules

_NO_MOVES = PlanNode(parts=(), end="")


def solve(puzzle: Puzzle | int) -> Plan:
    """Return a shortest solution of a puzzle, or of a classic tower of 1 to 64 disks."""
    puzzle = _as_puzzle(puzzle, MAX_DISKS)
    return Plan(puzzle.start, _solution_tree(puzzle))


def count(puzzle: Puzzle | int) -> int:
    """Return the fewest moves that solve a puzzle, or a classic tower of that many disks.

    For a classic tower that is 2^n − 1. A whole tower may have up to 1,000 disks.
    """
    puzzle = _as_puzzle(puzzle, MAX_COUNTED_DISKS)
    if puzzle.rules.is_classic and is_tower(puzzle.goal):
        return _moves_to_gather(puzzle.start, puzzle.goal[0])
    if puzzle.rules.has_four_pegs and not puzzle.moves_a_whole_tower:
        return distance(puzzle.start, puzzle.goal)  # Scattered disks on four pegs are looked up.
    # 1,000 disks would overflow Python's stack. So solve 64, 128, ... disks first, only to fill the
    # cache. The recursion then stops early at a cached result.
    for disks in range(MAX_DISKS, puzzle.disks, MAX_DISKS):
        _solution_tree(puzzle.resized(disks))
    return _solution_tree(puzzle).length


def moves_before_first_waste(wasted: Callable[[int], int], moves: int) -> int:
    """Return how many of a game's moves come before the first one that was not optimal.

    The game has `moves` moves, and `wasted(k)` is the number of extra moves that the first k have
    cost. That number never falls as k grows, so a binary search works.
    """
    # The `bisect` module cannot be used, because `moves` can be too large for it.
    low, high = 0, moves
    while low < high:
        middle = (low + high + 1) // 2
        if wasted(middle):
            high = middle - 1
        else:
            low = middle
    return low


def _moves_to_gather(position: str, peg: str) -> int:
    """Return the fewest moves that bring all the disks to `peg` under the classic rules."""
    moves = 0
    target = peg  # The disks that are left to look at must gather here.
    for disk in range(len(position), 0, -1):
        source = position[disk - 1]
        if source != target:
            # Moving this disk, and then the tower of smaller disks onto it, takes 2^(disk - 1)
            # moves. Before that, the smaller disks must gather on the third peg.
            moves += 2 ** (disk - 1)
            target = CLASSIC.spare(source, target)
    return moves


def _solution_tree(puzzle: Puzzle) -> PlanNode:
    if puzzle.rules.has_four_pegs:
        return four_pegs.solution_tree(puzzle)
    return _solve_on_three_pegs(puzzle.rules, puzzle.start, puzzle.goal)


def _as_puzzle(puzzle: Puzzle | int, most_disks: int) -> Puzzle:
    """Return the puzzle, or a classic tower of that many disks. Raise if it is not valid."""
    if isinstance(puzzle, Puzzle):
        check_disks(puzzle.disks, most_disks)
        return puzzle
    check_type("puzzle", puzzle, int, "a Puzzle or a number of disks")
    check_disks(puzzle, most_disks)
    return Puzzle.tower(puzzle)


# One 64-disk puzzle has about 800 distinct sub-problems.
@lru_cache(maxsize=4096)
def _solve_on_three_pegs(rules: Rules, start: str, goal: str) -> PlanNode:
    """Return the shortest way to bring the smallest `len(start)` disks from `start` to `goal`."""
    if start == goal:
        return _NO_MOVES
    disk = len(start)  # This is the largest disk.
    smaller = disk - 1
    source = start[-1]
    target = goal[-1]
    if source == target:  # The largest disk is in place already.
        return _solve_on_three_pegs(rules, start[:-1], goal[:-1])
    spare = rules.spare(source, target)

    ways: list[tuple[PlanNode | Move, ...]] = []
    if rules.allows(source, target):
        # Clear the way, move the largest disk, and then bring the smaller disks to their goal.
        ways.append(
            (
                _solve_on_three_pegs(rules, start[:-1], spare * smaller),
                Move(disk, source, target),
                _solve_on_three_pegs(rules, spare * smaller, goal[:-1]),
            )
        )
    if rules.allows(source, spare) and rules.allows(spare, target):
        # Take the largest disk there in two moves, by way of the spare peg. The rules may allow
        # nothing else, and between scattered positions this can be the shorter way.
        ways.append(
            (
                _solve_on_three_pegs(rules, start[:-1], target * smaller),
                Move(disk, source, spare),
                _solve_on_three_pegs(rules, target * smaller, source * smaller),
                Move(disk, spare, target),
                _solve_on_three_pegs(rules, source * smaller, goal[:-1]),
            )
        )
    # A tie goes to the first way. That must never change: saved games refer to this plan.
    return min((PlanNode(way, goal) for way in ways), key=lambda node: node.length)
