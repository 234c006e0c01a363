"""Plays the moves that a player's function asks for, and stops at the first wrong one.

The function gives only routes, which are pairs of pegs. With two disks on A, the routes ("A", "B"),
("A", "B") give one move, and the message "Disk 2 cannot land on B: disk 1 is in the way."
A position has one peg letter per disk, smallest first.
"""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from hanoi.core import Move, Puzzle, count
from hanoi.core.board import apply_move, top_disk
from hanoi.core.message import Message
from hanoi.core.rules import Rules
from hanoi.journey.consequences import consequence


class MoveFault(Enum):
    IMPOSSIBLE = auto()  # A move breaks the rules.
    WASTEFUL = auto()  # A move is legal, but is not on the shortest way.
    UNFINISHED = auto()  # The moves end before the goal is reached.


class ReplayedMoves(NamedTuple):
    """The moves that were made, and what went wrong, if anything did."""

    moves: list[Move]  # A wasteful move is included, as the last. An impossible move is not.
    fault: MoveFault | None = None
    message: Message | None = None  # This explains the fault to the player.
    refused_move: Move | None = None  # This is the impossible move.

    @property
    def wrong_index(self) -> int | None:
        """Return the index of the route that was impossible or wasteful, if one was."""
        if self.fault is MoveFault.IMPOSSIBLE:
            return len(self.moves)
        return len(self.moves) - 1 if self.fault is MoveFault.WASTEFUL else None


def replay(puzzle: Puzzle, routes: Iterable[tuple[str, str]]) -> ReplayedMoves:
    """Make a move for each (source, target) in `routes`. The puzzle's goal must be one tower."""
    position = puzzle.start
    moves: list[Move] = []
    for source, target in routes:
        move = Move(top_disk(position, source), source, target)
        if reason := _why_impossible(position, move, puzzle.rules):
            return ReplayedMoves(moves, MoveFault.IMPOSSIBLE, reason, refused_move=move)
        moves.append(move)
        before = Puzzle(position, puzzle.goal, puzzle.rules)
        position = apply_move(position, move)
        after = Puzzle(position, puzzle.goal, puzzle.rules)
        if count(after) >= count(before):  # `count` gives the fewest moves to the goal.
            return ReplayedMoves(moves, MoveFault.WASTEFUL, consequence(before, move))
    if position == puzzle.goal:
        return ReplayedMoves(moves)
    return ReplayedMoves(moves, MoveFault.UNFINISHED, _why_unfinished(position, puzzle.goal))


def _why_unfinished(position: str, goal: str) -> Message:
    """Name the largest disk that is not on its goal peg."""
    disk = max(disk for disk, peg in enumerate(position, 1) if peg != goal[disk - 1])
    return Message(
        "It has ended, but disk {disk} is still on {peg}.", disk=disk, peg=position[disk - 1]
    )


def _why_impossible(position: str, move: Move, rules: Rules) -> Message | None:
    disk, source, target = move
    below = top_disk(position, target)  # This is 0 if the peg is empty.
    if not disk:
        return Message("It reaches for a disk on {peg}, but {peg} is empty.", peg=source)
    if source == target:
        return Message(
            "It lifts disk {disk} from {peg}, only to put it back.", disk=disk, peg=source
        )
    if not rules.allows(source, target):
        return Message(
            "{source} → {target} is not allowed. {rule}",
            source=source,
            target=target,
            rule=rules.summary,
        )
    if 0 < below < disk:
        return Message(
            "Disk {disk} cannot land on {peg}: disk {below} is in the way.",
            disk=disk,
            peg=target,
            below=below,
        )
    return None
