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

from hanoi.core import Move, Plan, Puzzle, four_pegs, solve
from hanoi.core.board import apply_move
from hanoi.core.plan import PlanNode, length_of, tree_of
from hanoi.core.puzzle import is_tower


class Subgoal(NamedTuple):
    """A subgoal is a move that has to be made, and where the smaller disks must be for it."""

    move: Move
    heading_for: str  # The disk has to reach this peg. Under some rules that takes it two moves.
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
    """Return the move that a three-peg plan is working towards at move `number`, counted from 1.

    That is the next move of the largest disk that still has to move. With three disks, moves 1 to 4
    give move 4 (of disk 3), and moves 5 and 6 give move 6 (of disk 2).
    """
    node = tree_of(plan)
    moves_so_far = 0
    while True:
        *parts, the_rest = node.parts
        for part in parts:
            moves_so_far += length_of(part)
            if isinstance(part, Move) and moves_so_far >= number:
                return part
        assert isinstance(the_rest, PlanNode)
        node = the_rest


# On four pegs the plan has no such shape, so the subgoals are read from its list of moves.


def _subgoals_on_four_pegs(puzzle: Puzzle) -> list[Subgoal]:
    """Start the chain at the first subgoal for which a tower has yet to be built, if there is one.

    "Park disks 1 to 3 on B" is an easier aim than a position on two pegs. For five disks:

        disk 5 from A to D, waiting "BBBC"    This is left out until the tower on B is built.
        disk 4 from A to C, waiting "BBB"     The chain starts here.
        disk 3 from A to B, waiting "CD"      It goes on as usual, down to disk 1.
    """
    chain = _subgoals_along(puzzle.start, solve(puzzle))
    for index, subgoal in enumerate(chain):
        smaller_disks_are_in_place = puzzle.start.startswith(subgoal.waiting)
        if subgoal.needs_one_tower and not smaller_disks_are_in_place:
            return chain[index:]
    return chain


def subgoals_for_aim(aim: Subgoal, puzzle: Puzzle) -> list[Subgoal]:
    """Return `aim` and the subgoals that clear its way, or [] if no shortest solution has `aim`.

    Four pegs allow many shortest solutions, so after each move `subgoals` may follow another one.
    This lets a hint keep to the aim that the player is already working on.
    """
    moves = four_pegs.shortest_moves_up_to(puzzle, aim.move, aim.waiting)
    return _subgoals_along(puzzle.start, moves)


def _subgoals_along(position: str, moves: Iterable[Move]) -> list[Subgoal]:
    """Return a subgoal for each move whose disk is the largest to move so far, latest first.

    If the disks 1, 2, 1, 3 move in that order, the subgoals are the first moves of 3, 2 and 1.
    """
    chain: list[Subgoal] = []
    for move in moves:
        if not chain or move.disk > chain[0].move.disk:
            chain.insert(0, Subgoal(move, move.target, waiting=position[: move.disk - 1]))
        position = apply_move(position, move)
    return chain
