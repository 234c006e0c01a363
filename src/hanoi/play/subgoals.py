"""Works out why the next move of a shortest solution is needed, as a chain of subgoals.

Hints and the comments on wasted moves are built from this chain. A subgoal is a move that has to be
made, and each subgoal clears the way for the one before it. For three disks going from A to C:

    disk 3 from A to C, with disks 1 and 2 waiting on B
    disk 2 from A to B, with disk 1 waiting on C
    disk 1 from A to C, which is the move to make now

A position is a string with one peg letter per disk, smallest disk first.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hanoi.core import Move, Plan, Puzzle, four_pegs, solve
from hanoi.core.board import apply_move
from hanoi.core.plan import PlanNode, length_of, tree_of
from hanoi.core.puzzle import is_tower


class Subgoal(NamedTuple):
    """A subgoal is a move that has to be made, and where the smaller disks must be for it."""

    move: Move
    heading_for: str  # This is "C" if `move` goes from A to B only as a stop on the way to C.
    waiting: str  # This is the position of the smaller disks when the move is made, such as "BB".

    @property
    def is_direct(self) -> bool:
        """Whether `move` reaches the peg `heading_for`. On four pegs it always does."""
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


# On three pegs the solver's plan is a tree. A node deals with its largest disk, in three parts:
#
#     (a node that clears the way, the move of that disk, a node that solves the rest)
#
# The disk may need two moves, as when the rules allow no move from A to C, and it must stop on B:
#
#     (a node that clears the way, A to B, a node that clears the way, B to C, a node for the rest)


def _subgoals_on_three_pegs(puzzle: Puzzle) -> list[Subgoal]:
    """Go down the tree, always into the first node that clears the way."""
    chain = []
    node = tree_of(solve(puzzle))
    while node.length:  # A node without moves means that the way is clear.
        clear_the_way, move = node.parts[:2]
        assert isinstance(clear_the_way, PlanNode) and isinstance(move, Move)
        spare = puzzle.rules.spare(move.source, move.target)
        heading_for = node.end[move.disk - 1]  # `end` is the position after the node's moves.
        chain.append(Subgoal(move, heading_for, waiting=spare * (move.disk - 1)))
        node = clear_the_way
    return chain


def move_being_prepared(plan: Plan, number: int) -> Move:
    """Return the move that the plan is working towards at move `number`, counted from 1.

    That is the next move of the largest disk that still has to move. With three disks, moves 1 to 4
    give move 4 (of disk 3), and moves 5 and 6 give move 6 (of disk 2). The plan has three pegs.
    """
    return next(move for its_number, move in _milestones(plan) if its_number >= number)


def _milestones(plan: Plan) -> Iterator[tuple[int, Move]]:
    """Yield each move of the largest disk that still has to move, with the move's number.

    With three disks, these are move 4 (of disk 3), move 6 (of disk 2) and move 7 (of disk 1).
    """
    node = tree_of(plan)
    moves_so_far = 0
    while node.length:
        *parts, the_rest = node.parts
        for part in parts:
            moves_so_far += length_of(part)
            if isinstance(part, Move):
                yield moves_so_far, part
        assert isinstance(the_rest, PlanNode)
        node = the_rest


# On four pegs the plan has no such shape, so the subgoals are read from its list of moves.


def _subgoals_on_four_pegs(puzzle: Puzzle) -> list[Subgoal]:
    chain = _subgoals_along(puzzle.start, solve(puzzle))
    # To move five disks from A to D, a solution may first park disks 1 and 2 as a tower on B, so
    # that disk 3 can move. That is an easier aim to follow than the distant move of disk 5. So the
    # chain starts at disk 3 while the tower on B is unfinished, and at disk 5 only after that.
    for index, subgoal in enumerate(chain):
        smaller_disks_are_in_place = puzzle.start.startswith(subgoal.waiting)
        if subgoal.needs_one_tower and not smaller_disks_are_in_place:
            return chain[index:]
    return chain


def subgoals_leading_to(subgoal: Subgoal, puzzle: Puzzle) -> list[Subgoal]:
    """Return a chain that starts with `subgoal`, or [] if no shortest four-peg solution has it."""
    moves = four_pegs.shortest_moves_up_to(puzzle, subgoal.move, subgoal.waiting)
    return _subgoals_along(puzzle.start, moves)


def _subgoals_along(position: str, moves: Iterable[Move]) -> list[Subgoal]:
    """Return a subgoal for each move whose disk is the largest to move so far, latest first.

    If the disks 1, 2, 1, 3 move in that order, the subgoals are the first moves of 3, 2 and 1.
    """
    chain: list[Subgoal] = []
    largest_moved = 0
    for move in moves:
        if move.disk > largest_moved:
            largest_moved = move.disk
            chain.insert(0, Subgoal(move, move.target, waiting=position[: move.disk - 1]))
        position = apply_move(position, move)
    return chain
