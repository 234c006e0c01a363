"""What a wasteful move did to the board. It never says what should have been done."""

from hanoi.core import Move, Puzzle
from hanoi.core.board import after
from hanoi.core.message import Message
from hanoi.core.puzzle import is_tower
from hanoi.play.hints import Subgoal, subgoals


def consequence(puzzle: Puzzle, move: Move, block: int = 1) -> Message:
    """`move` is made from the puzzle's start. With disk 1, it carries `block` disks.

    Each sentence is said only where the board shows it. That the way is longer is always true.
    """
    carried, peg = max(move.disk, block), move.target
    what = Message("the block") if carried > move.disk else Message("disk {disk}", disk=move.disk)
    longer = Message("With {what} on {peg}, the way is longer.", what=what, peg=peg)
    if puzzle.start[carried - 1 :] == puzzle.goal[carried - 1 :]:
        return Message("Now {what} has left {peg}, where it was home.", what=what, peg=move.source)
    if puzzle.rules.needs_table:
        return longer
    chain = subgoals(puzzle)
    if block == 1 and (words := _small_tower(puzzle, chain[0], after(puzzle.start, move))):
        return words
    larger = [subgoal for subgoal in chain if subgoal.move.disk > carried]
    if not larger:
        home = puzzle.goal[carried - 1]
        astray = Message(
            "Now {what} is on {peg}, but it belongs on {home}.", what=what, peg=peg, home=home
        )
        return longer if peg == home else astray
    (disk, source, target), destination, _ = larger[-1]
    if peg == source:
        disk = max(subgoal.move.disk for subgoal in larger if subgoal.move.source == peg)
        return Message("Now {what} lies over disk {disk}, which has to move.", what=what, disk=disk)
    # Where any route is open, a stop on the way is the level's secret.
    if peg == target and (target == destination or not puzzle.rules.is_free):
        return Message(
            "Now {what} is in the way: disk {disk} needs {peg}.", what=what, peg=peg, disk=disk
        )
    return longer


def _small_tower(puzzle: Puzzle, aim: Subgoal, position: str) -> Message | None:
    """Say so if the move has finished a tower of the smaller disks on the wrong peg."""
    disk, peg = aim.move.disk, position[0]
    if not puzzle.rules.is_classic or aim.move.target != aim.destination:
        return None
    is_whole = 1 < disk < puzzle.disks and is_tower(position[:disk])
    if is_whole and is_tower(puzzle.goal[:disk]) and peg != aim.destination:
        return Message(
            "You built the small tower on {peg}, but it belongs on {home}.",
            peg=peg,
            home=aim.destination,
        )
    if disk > 2 and is_tower(position[: disk - 1]) and peg == aim.destination != position[disk - 1]:
        return Message(
            "You built the small tower on {peg}, but disk {disk} needs {peg}.", peg=peg, disk=disk
        )
    return None
