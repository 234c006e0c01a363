"""Infers what no flag says about a list's puzzle: the number of disks, and the goal."""

from dataclasses import replace

from hanoi.checking.labels import Labels
from hanoi.checking.replay import Fault, Replay
from hanoi.core.puzzle import MAX_DISKS, Puzzle
from hanoi.core.rules import Rules
from hanoi.core.solver import count


def infer_disks(replay: Replay, rules: Rules, labels: Labels) -> int:
    """The fewest disks that the run can be about."""
    names_disks = labels.names_disks
    disks = max(set(replay.moved_disks), default=1)
    numbering = replay.numberings.likeliest
    if names_disks and numbering.from_largest and replay.moved_disks:
        disks = max(disks, numbering.of_smallest)
    if not replay.fault:
        return disks

    # The replay stopped at the fault, so the rest of the list has to tell.
    if _reaches_for_another_disk(replay, replay.fault, disks, names_disks=names_disks):
        disks += 1
    highest = replay.highest_named_disk
    if names_disks and highest <= MAX_DISKS:
        counts_from_zero = numbering.of_smallest == 0 and not numbering.from_largest
        disks = max(disks, highest + 1 if counts_from_zero else highest)
    elif rules.is_classic:
        # A tower of n disks takes 2^n - 1 moves.
        disks_by_length = replay.total_moves.bit_length()
        if replay.total_moves == 2**disks_by_length - 1:
            disks = max(disks, disks_by_length)
    return min(disks, MAX_DISKS)


def _reaches_for_another_disk(
    replay: Replay, fault: Fault, disks: int, *, names_disks: bool
) -> bool:
    """Whether the faulty move takes from the start peg when all `disks` have left it."""
    source = fault.route.source
    if source != replay.start[0] or source in replay.last_position(disks):
        return False
    if not names_disks:
        return True
    # The line may name a smaller disk and the wrong peg. A new largest disk moves at half time,
    # so believe in one only if as many moves follow the fault as come before it.
    moves_before, moves_after = fault.move - 1, replay.total_moves - fault.move
    return moves_after >= moves_before


def with_nearest_goal(puzzle: Puzzle, position: str) -> Puzzle:
    """The puzzle, with the goal on whichever other peg is nearest to `position`.

    Textbooks differ on the goal, so any peg but the start will do. A tie goes to the last peg.
    """
    pegs = [peg for peg in reversed(puzzle.rules.pegs) if peg != puzzle.start[0]]

    def moves_to(peg: str) -> int:
        return count(Puzzle(position, peg * puzzle.disks, puzzle.rules))

    if puzzle.disks <= puzzle.rules.most_disks:
        nearest = min(pegs, key=moves_to)
    else:  # There are too many disks to count the moves, so the largest disk has to tell.
        peg_of_largest = position[-1]
        nearest = peg_of_largest if peg_of_largest in pegs else pegs[0]
    return replace(puzzle, goal=nearest * puzzle.disks)
