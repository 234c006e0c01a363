"""Explains a wasteful move, which is a legal move that is not on a shortest way to the goal.

The explanation says what the move did to the board, but never what the right move was, because the
player is meant to find that out. For example:

    Now disk 1 is in the way: disk 2 needs C.

A position has one peg letter per disk, smallest first. A subgoal is a move that the shortest way
has to make. The first subgoal moves the largest misplaced disk, and each later one clears the way
for the subgoal before it.
"""

from hanoi.core import Move, Puzzle
from hanoi.core.board import apply_move
from hanoi.core.message import Message
from hanoi.core.puzzle import is_tower
from hanoi.play.hints import Subgoal, subgoals


def consequence(puzzle: Puzzle, move: Move, block_size: int = 1) -> Message:
    """Return a sentence about a wasteful move that is made from the start of `puzzle`.

    In some levels the smallest `block_size` disks move together with disk 1. A specific sentence is
    chosen only if the player can see on the board that it is true.
    """
    largest_moved = max(move.disk, block_size)
    if largest_moved > move.disk:
        what = Message("the block")
    else:
        what = Message("disk {disk}", disk=move.disk)

    # A disk is "home" if it and all larger disks are on their goal pegs.
    was_home = puzzle.start[largest_moved - 1 :] == puzzle.goal[largest_moved - 1 :]
    if was_home:
        return Message("Now {what} has left {peg}, where it was home.", what=what, peg=move.source)

    explanation = None
    if not puzzle.rules.has_four_pegs:  # The explanations below hold only for three pegs.
        chain = subgoals(puzzle)
        if block_size == 1:
            explanation = _misplaced_tower(puzzle, chain[0], apply_move(puzzle.start, move))
        if explanation is None:
            explanation = _misplaced_disk(puzzle, chain, largest_moved, move.target, what)
    if explanation is None:
        return Message("With {what} on {peg}, the way is longer.", what=what, peg=move.target)
    return explanation


def _misplaced_tower(puzzle: Puzzle, first_subgoal: Subgoal, position: str) -> Message | None:
    """Return a sentence if `position` has a tower of the smaller disks on the wrong peg."""
    disk = first_subgoal.move.disk  # This is the largest disk that has to move.
    home = first_subgoal.destination
    if not puzzle.rules.is_classic or first_subgoal.move.target != home:
        return None
    tower_peg = position[0]

    tower_includes_disk = 1 < disk < puzzle.disks and is_tower(position[:disk])
    if tower_includes_disk and is_tower(puzzle.goal[:disk]) and tower_peg != home:
        return Message(
            "You built the small tower on {peg}, but it belongs on {home}.",
            peg=tower_peg,
            home=home,
        )
    smaller_disks_are_a_tower = disk > 2 and is_tower(position[: disk - 1])
    if smaller_disks_are_a_tower and tower_peg == home and position[disk - 1] != home:
        return Message(
            "You built the small tower on {peg}, but disk {disk} needs {peg}.",
            peg=tower_peg,
            disk=disk,
        )
    return None


def _misplaced_disk(
    puzzle: Puzzle, chain: list[Subgoal], moved_disk: int, peg: str, what: Message
) -> Message | None:
    """Return a sentence if `moved_disk` has landed on a `peg` that is visibly the wrong one."""
    # If no larger disk has to move, the moved disk should have gone straight to its goal peg.
    larger = [subgoal for subgoal in chain if subgoal.move.disk > moved_disk]
    if not larger:
        home = puzzle.goal[moved_disk - 1]
        if peg == home:
            return None
        return Message(
            "Now {what} is on {peg}, but it belongs on {home}.", what=what, peg=peg, home=home
        )

    blocked = larger[-1]  # This is the next move that a larger disk has to make.
    if peg == blocked.move.source:
        disk = max(subgoal.move.disk for subgoal in larger if subgoal.move.source == peg)
        return Message("Now {what} lies over disk {disk}, which has to move.", what=what, disk=disk)
    # In some puzzles the larger disk should go from A to C by way of B, although the direct move
    # is allowed. Saying that it needs B would give that trick away.
    is_a_secret_stop = (
        puzzle.rules.allows_every_route and blocked.move.target != blocked.destination
    )
    if peg == blocked.move.target and not is_a_secret_stop:
        return Message(
            "Now {what} is in the way: disk {disk} needs {peg}.",
            what=what,
            peg=peg,
            disk=blocked.move.disk,
        )
    return None
