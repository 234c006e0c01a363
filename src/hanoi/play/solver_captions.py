"""Says what the solver is working towards while it plays a puzzle on three pegs.

It is always working towards the next move of the largest disk that still has to move. For three
disks going from A to C:

    moves 1 to 3    Clearing 1–2 onto B
    move 4          Moving disk 3 to C
    move 5          Clearing disk 1 onto A
    move 6          Moving disk 2 to C
    move 7          Moving disk 1 to C
"""

from hanoi.core import CLASSIC, Move, Plan
from hanoi.core.message import Message
from hanoi.core.plan import PlanNode, length_of, tree_of


def solver_caption(plan: Plan, number: int) -> Message:
    """Return the purpose of move `number` of the plan. Moves are counted from 1."""
    big_move = _move_being_prepared(plan, number)
    if big_move == plan.move(number):
        return Message("Moving disk {disk} to {peg}", disk=big_move.disk, peg=big_move.target)
    spare = CLASSIC.spare(big_move.source, big_move.target)
    if big_move.disk == 2:
        return Message("Clearing disk 1 onto {peg}", peg=spare)
    return Message("Clearing 1–{last} onto {peg}", last=big_move.disk - 1, peg=spare)


def _move_being_prepared(plan: Plan, number: int) -> Move:
    """Return the largest disk's next move, at or after move `number`.

    A plan is a tree that mirrors the recursion. The parts of the node for three disks are:

        a node that clears disks 1 and 2 away, the move of disk 3, a node that brings them back

    If the move of disk 3 is already past, we look for that of disk 2 in the last node, and so on.
    """
    node = tree_of(plan)
    moves_so_far = 0
    while node.length:
        *earlier_parts, last_node = node.parts
        for part in earlier_parts:
            moves_so_far += length_of(part)
            if isinstance(part, Move) and moves_so_far >= number:
                return part
        assert isinstance(last_node, PlanNode)
        node = last_node
    raise ValueError(f"the plan has no move {number}")
