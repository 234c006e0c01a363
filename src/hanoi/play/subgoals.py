"""Works out why the next move of a shortest solution is needed, as a chain of subgoals.

Hints and the comments on wasted moves are built from this chain. A subgoal is a move that has to be
made, and each subgoal clears the way for the one before it. For three disks going from A to C:

    disk 3 from A to C, with disks 1 and 2 waiting on B
    disk 2 from A to B, with disk 1 waiting on C
    disk 1 from A to C, which is the move to make now

A position is a string with one peg letter per disk, smallest disk first.
"""

from collections.abc import Iterable
from typing import NamedTuple

from hanoi.core import Move, Puzzle, four_pegs, solve
from hanoi.core.board import apply_move
from hanoi.core.plan import PlanNode, tree_of
from hanoi.core.puzzle import is_tower


class Subgoal(NamedTuple):
    """A subgoal is a move that has to be made, and where the smaller disks must be for it."""

    move: Move
    # The disk has to reach this peg. It is `move.target`, unless the disk needs two moves, as when
    # the rules allow no move from A to C, and it must stop on B.
    heading_for: str
    waiting: str  # This is the position of the smaller disks when the move is made, such as "BB".

    @property
    def is_direct(self) -> bool:
        """Whether `move` takes the disk to `heading_for`, and not just to a stop on its way."""
        return self.move.target == self.heading_for

    @property
    def needs_one_tower(self) -> bool:
        """Whether there are several smaller disks, and all must wait on the same peg."""
        return len(self.waiting) > 1 and is_tower(self.waiting)


def subgoals(puzzle: Puzzle) -> list[Subgoal]:
    """Return the chain of subgoals, from the largest disk's next move down to the first move.

    `puzzle` must start at the present position, and must not be solved already.
    """
    if puzzle.rules.has_four_pegs:
        return _subgoals_on_four_pegs(puzzle)
    return _subgoals_on_three_pegs(puzzle)


def _subgoals_on_three_pegs(puzzle: Puzzle) -> list[Subgoal]:
    """Read the chain from the solver's plan, which is a tree.

    Each node begins with two parts: a smaller node that clears the way, and then the move of the
    node's largest disk. That move is a subgoal, and the smaller node has the rest of the chain.
    """
    chain = []
    node = tree_of(solve(puzzle))
    while node.length > 0:  # A node without moves means that the way is clear.
        clear_the_way, move = node.parts[:2]
        assert isinstance(clear_the_way, PlanNode) and isinstance(move, Move)
        spare = puzzle.rules.spare(move.source, move.target)
        heading_for = node.end[move.disk - 1]  # `end` is the position after the node's moves.
        chain.append(Subgoal(move, heading_for, waiting=spare * (move.disk - 1)))
        node = clear_the_way
    return chain


def _subgoals_on_four_pegs(puzzle: Puzzle) -> list[Subgoal]:
    """Read the chain from the solver's moves, and begin it at the first tower to be built, if any.

    On four pegs the smaller disks may wait on two pegs, which is hard to aim for. "Park disks 1 to
    3 on B" is easier. So for five disks, the chain leaves out the first of these subgoals:

        disk 5 from A to D, with the smaller disks at "BBBC"
        disk 4 from A to C, with the smaller disks at "BBB"
        disk 3 from A to B, with the smaller disks at "CD", and so on
    """
    chain = _subgoals_along(puzzle.start, solve(puzzle))
    for index, subgoal in enumerate(chain):
        smaller_disks_now = puzzle.start[: subgoal.move.disk - 1]
        if subgoal.needs_one_tower and smaller_disks_now != subgoal.waiting:
            return chain[index:]
    return chain


def subgoals_leading_to(subgoal: Subgoal, puzzle: Puzzle) -> list[Subgoal]:
    """Return a four-peg chain that begins with `subgoal`, or [] if no shortest solution has it.

    Four pegs allow many shortest solutions, so after each move `subgoals` may follow another one.
    This lets a hint keep to the subgoal that the player is already working on.
    """
    moves = four_pegs.shortest_moves_up_to(puzzle, subgoal.move, subgoal.waiting)
    return _subgoals_along(puzzle.start, moves)


def _subgoals_along(position: str, moves: Iterable[Move]) -> list[Subgoal]:
    """Return the chain for some moves from `position`, with the largest disk's subgoal first.

    A move is a subgoal if its disk is larger than all that moved before it. So if the disks 1, 2,
    1, 3 move in that order, the chain has the first moves of 3, 2 and 1.
    """
    smallest_first = []
    largest_so_far = 0
    for move in moves:
        if move.disk > largest_so_far:
            largest_so_far = move.disk
            smallest_first.append(Subgoal(move, move.target, waiting=position[: move.disk - 1]))
        position = apply_move(position, move)
    return smallest_first[::-1]
