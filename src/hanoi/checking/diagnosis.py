"""Names the slip in a solver from its moves alone, and asks the question that leads to the fix."""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi.checking.batch import NO_DISK
from hanoi.checking.slips import RIGHT_FUNCTIONS, Function, Slip, all_slips
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS

_QUICK_LOOK = 32  # So many moves are compared before a long output is made.

ADVICE = {
    "first-call": Message(
        "Look at the first recursive call. The smaller tower has to get out of the way of the "
        "largest disk. Where must it start, and where must it end?"
    ),
    "second-call": Message(
        "Look at the second recursive call. The first call left the smaller tower on the spare "
        "peg. Where does the second take it from, and where must it go?"
    ),
    "move": Message(
        "Look at the move between the two calls. The smaller tower is out of the way. Where is "
        "the largest disk, and where must it go?"
    ),
    "order": Message(
        "Look at the order of the three steps. What has to happen before the largest disk can "
        "move, and what only after it?"
    ),
    "missing-step": Message(
        "One of the three steps is missing. Move two disks by hand: which of your three moves "
        "does the function never make?"
    ),
    "base-case": Message(
        "Look at the base case. What is the smallest tower that the function is called with, and "
        "what should happen then?"
    ),
    "wrong-peg": Message(
        "The method is right, but the tower ends on another peg. Look at the outermost call: "
        "which of its pegs does the function take for the target?"
    ),
}


class Moves(NamedTuple):
    """All the moves of one run."""

    routes: bytes | bytearray  # Indexes into ROUTES.
    named_disks: bytes | bytearray  # As the program numbers them, or NO_DISK.


def diagnose(moves: Moves, flags: Flags) -> tuple[str | None, Message | None]:
    """The one kind of slip that prints exactly these moves, if there is just one; and advice."""
    kinds = {slip.kind for slip in matching_slips(moves, flags)}
    if len(kinds) == 1:
        kind = kinds.pop()
        return kind, ADVICE[kind]
    if kinds and not (flags.goal and flags.size):
        return None, Message("Two slips print these moves. Add --disks and --goal to learn which.")
    return None, None


def matching_slips(moves: Moves, flags: Flags) -> Iterator[Slip]:
    """Every slip that prints exactly these moves, for some size and goal that the flags allow."""
    puzzle = flags.puzzle()
    if not (puzzle.rules.is_classic and puzzle.is_tower and moves.routes):
        return
    source = puzzle.start[0]
    targets = {puzzle.goal[0]} if flags.goal else set(puzzle.rules.pegs)
    for disks in [flags.size] if flags.size else _likely_sizes(len(moves.routes)):
        for target in targets - {source}:
            spare = puzzle.rules.spare(source, target)
            pegs = source + spare + target
            yield from (slip for slip in all_slips() if _prints(slip.function, disks, pegs, moves))
            right = RIGHT_FUNCTIONS[0]
            if flags.goal and _prints(right, disks, source + target + spare, moves):
                yield Slip("wrong-peg", right)


def _likely_sizes(moves: int) -> set[int]:
    """With one call, n disks take n moves; with two, 2^n - 1, or twice or half as many."""
    by_doubling = moves.bit_length()
    sizes = {moves, by_doubling - 1, by_doubling, by_doubling + 1}
    return {size for size in sizes if 1 <= size <= MAX_DISKS}


def _prints(function: Function, disks: int, pegs: str, moves: Moves) -> bool:
    if function.move_count(disks) != len(moves.routes):
        return False
    if function.output(disks, pegs, _QUICK_LOOK)[::2] != moves.routes[:_QUICK_LOOK]:
        return False
    codes = function.output(disks, pegs, len(moves.routes))
    if codes[::2] != moves.routes:
        return False
    pairs = {
        pair for pair in zip(codes[1::2], moves.named_disks, strict=True) if pair[1] != NO_DISK
    }
    # Disks may be counted from 0 or from 1, and from either end.
    from_smallest = {named - real for real, named in pairs}
    from_largest = {named + real - disks for real, named in pairs}
    return from_smallest in (set(), {0}, {-1}, {1}) or from_largest in ({0}, {1})
