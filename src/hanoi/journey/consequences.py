"""What a wasteful move did to the board. It never says what should have been done."""

from hanoi.core import Move, Puzzle
from hanoi.core.message import Message
from hanoi.play.hints import subgoals


def consequence(puzzle: Puzzle, move: Move, block: int = 1) -> Message:
    """`move` is made from the puzzle's start. With disk 1, it carries `block` disks."""
    what = Message("disk {disk}", disk=move.disk)
    if move.disk == 1 and block > 1:
        what = Message("the block")
    if puzzle.start == puzzle.goal:
        return Message("The tower was finished, but then {what} left it.", what=what)
    if puzzle.rules.needs_table:
        return Message("With {what} on {peg}, the way is longer.", what=what, peg=move.target)
    carried = max(move.disk, block)
    chain = subgoals(puzzle)
    waiting = [subgoal.move for subgoal in chain if subgoal.move.disk > carried]
    own = next((subgoal for subgoal in chain if subgoal.move.disk == carried), None)
    if own is None:
        return Message(
            "Now {what} has left {peg}, where it was out of the way.", what=what, peg=move.source
        )
    if own is not chain[-1] and move.disk > 1:
        return Message("With {what} on {peg}, the way is longer.", what=what, peg=move.target)
    if not waiting:
        return Message(
            "Now {what} is on {peg}, but it belongs on {home}.",
            what=what,
            peg=move.target,
            home=puzzle.goal[carried - 1],
        )
    disk, _, target = waiting[-1]
    if move.target == target:
        return Message(
            "Now {what} is in the way: disk {disk} needs {peg}.",
            what=what,
            peg=target,
            disk=disk,
        )
    return Message("Now {what} lies over disk {disk}, which has to move.", what=what, disk=disk)
