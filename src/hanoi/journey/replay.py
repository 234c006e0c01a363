"""Makes the moves that a player's function asks for, up to the first that is wrong."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from hanoi.core import Move, Puzzle, count
from hanoi.core.board import after, top_disk
from hanoi.core.message import Message
from hanoi.journey.consequences import consequence


class MoveFault(Enum):
    IMPOSSIBLE = auto()
    WASTEFUL = auto()
    UNFINISHED = auto()


class ReplayedMoves(NamedTuple):
    moves: list[Move]  # Those that were made. A wasteful one is the last.
    fault: MoveFault | None = None
    words: Message | None = None
    refused_move: Move | None = None


def replay(puzzle: Puzzle, routes: Iterable[tuple[str, str]]) -> ReplayedMoves:
    """Each route is the peg that a disk is taken from, and the one that it is put on."""
    position, moves = puzzle.start, list[Move]()
    for source, target in routes:
        move = Move(top_disk(position, source), source, target)
        if why := _why_impossible(position, move):
            return ReplayedMoves(moves, MoveFault.IMPOSSIBLE, why, refused_move=move)
        moves.append(move)
        before, position = Puzzle(position, puzzle.goal), after(position, move)
        if count(Puzzle(position, puzzle.goal)) >= count(before):
            return ReplayedMoves(moves, MoveFault.WASTEFUL, consequence(before, move))
    if not (disk := len(position.rstrip(puzzle.goal[0]))):
        return ReplayedMoves(moves)
    words = Message(
        "It has ended, but disk {disk} is still on {peg}.", disk=disk, peg=position[disk - 1]
    )
    return ReplayedMoves(moves, MoveFault.UNFINISHED, words)


def _why_impossible(position: str, move: Move) -> Message | None:
    disk, source, target = move
    below = top_disk(position, target)
    if not disk:
        return Message("It reaches for a disk on {peg}, but {peg} is empty.", peg=source)
    if source == target:
        return Message(
            "It lifts disk {disk} from {peg}, only to put it back.", disk=disk, peg=source
        )
    if 0 < below < disk:
        return Message(
            "Disk {disk} cannot land on {peg}: disk {below} is in the way.",
            disk=disk,
            peg=target,
            below=below,
        )
    return None
