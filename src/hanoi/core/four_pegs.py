"""Finds shortest solutions on four pegs.

A whole tower is moved by the Frame–Stewart recursion. Any other puzzle is solved by following a
table of distances to the goal. A position is a string with one peg letter per disk, smallest disk
first.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations
from math import isqrt

from hanoi.core.board import Move, apply_move, top_disk
from hanoi.core.distances import distance
from hanoi.core.plan import PlanNode
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Rules

_NO_MOVES = PlanNode(parts=(), end="")


def solution_tree(puzzle: Puzzle) -> PlanNode:
    """Return a shortest solution, as a tree of moves."""
    if puzzle.start == puzzle.goal:
        return _NO_MOVES
    if puzzle.moves_a_whole_tower:
        return _frame_stewart(puzzle.disks, source=puzzle.start[0], target=puzzle.goal[0])
    return _follow_distances(puzzle)


def _follow_distances(puzzle: Puzzle) -> PlanNode:
    """Build a solution by always making the first move that brings the goal one move nearer."""
    position = puzzle.start
    moves = []
    for distance_after_move in reversed(range(distance(position, puzzle.goal))):
        nearer = next(
            move
            for move in _possible_moves(position, puzzle.rules)
            if distance(apply_move(position, move), puzzle.goal) == distance_after_move
        )
        moves.append(nearer)
        position = apply_move(position, nearer)
    return PlanNode(tuple(moves), end=puzzle.goal)


def shortest_moves_up_to(
    puzzle: Puzzle, last_move: Move, smaller_disks_position: str
) -> list[Move]:
    """Return the first moves of a shortest solution, ending with `last_move`.

    A hint uses this to explain how to prepare a move. Only smaller disks move before `last_move`,
    and they must end in `smaller_disks_position`. For example, if `last_move` takes disk 3 from A
    to D, "BC" means that disk 1 waits on B and disk 2 on C.

    Return an empty list if no shortest solution begins like that.
    """
    # This is a depth-first search, which makes only the moves that bring the goal nearer.
    # `moves_to` has each position that it has found, with the moves that lead there.
    moves_to: dict[str, list[Move]] = {puzzle.start: []}
    unexplored = [puzzle.start]
    while unexplored:
        here = unexplored.pop()
        for move in _possible_moves(here, puzzle.rules):
            there = apply_move(here, move)
            if there in moves_to:
                continue
            is_nearer = distance(there, puzzle.goal) < distance(here, puzzle.goal)
            if not is_nearer:
                continue
            if move == last_move and here.startswith(smaller_disks_position):
                return [*moves_to[here], move]
            if move.disk < last_move.disk:
                moves_to[there] = [*moves_to[here], move]
                unexplored.append(there)
    return []


def _possible_moves(position: str, rules: Rules) -> Iterator[Move]:
    """Yield the legal moves in alphabetical order, so that a puzzle's solution never varies."""
    for source, target in permutations(rules.pegs, 2):
        disk = top_disk(position, source)
        if not disk:
            continue  # The source peg is empty.
        target_has_smaller_disk = target in position[: disk - 1]
        if rules.allows(source, target) and not target_has_smaller_disk:
            yield Move(disk, source, target)


@lru_cache(maxsize=1024)
def _frame_stewart(disks: int, source: str, target: str) -> PlanNode:
    """Park the top disks on a spare peg, move the others on three pegs, then fetch the top ones."""
    if not disks:
        return _NO_MOVES
    parking, via = (peg for peg in "ABCD" if peg not in (source, target))
    # It is known that the fewest moves are needed if t disks are left unparked, for the largest t
    # with t(t + 1)/2 ≤ disks. Solving that for t gives this formula.
    unparked = (isqrt(8 * disks + 1) - 1) // 2
    parked = disks - unparked
    parts = (
        _frame_stewart(parked, source, parking),
        _on_three_pegs(parked, disks, source, via, target),
        _frame_stewart(parked, parking, target),
    )
    return PlanNode(parts, end=target * disks)  # `end` is the position after the moves, as "DDD".


@lru_cache(maxsize=8192)
def _on_three_pegs(parked: int, largest: int, source: str, via: str, target: str) -> PlanNode:
    """Move the disks from `parked + 1` to `largest` by the usual three-peg recursion."""
    if largest == parked:
        return _NO_MOVES
    parts = (
        _on_three_pegs(parked, largest - 1, source, target, via),
        Move(largest, source, target),
        _on_three_pegs(parked, largest - 1, via, source, target),
    )
    # The parked disks do not move, so `end` has no letters for them, and `skip` says so.
    return PlanNode(parts, end=target * (largest - parked), skip=parked)
