"""This module works out how many disks a tower has, from the moves that were made on it.

Usually the answer is the largest disk that moved: "A -> B, A -> C, B -> C" moves two disks. But
the moves are played only up to the first faulty one, which breaks a rule or names the wrong disk.
The moves that were not played may then show that there are more disks.

A run is one attempt to solve one tower. A position is a string with one peg letter for each disk:
in "AAC", two disks are on peg A and one is on peg C.

We number the disks from the smallest, which is disk 1. A program may use a reversed numbering
(`counts_from_largest`), in which the smallest disk has the highest number.
"""

from hanoi.checking.moves import NO_DISK, ProgramLabels
from hanoi.checking.replay import FROM_ZERO, FaultyMove, RunReplay
from hanoi.core.puzzle import MAX_DISKS


def infer_disk_count(run: RunReplay, labels: ProgramLabels) -> int:
    """Return the smallest number of disks that the run's tower can have."""
    disks = _disks_in_played_moves(run, labels)
    if not run.fault:
        return disks
    if _tries_to_move_one_more_disk(run, run.fault, disks, labels):
        disks += 1
    disks = max(disks, _guess_disks_from_all_moves(run, labels))
    return min(disks, MAX_DISKS)


def _disks_in_played_moves(run: RunReplay, labels: ProgramLabels) -> int:
    if not run.moved_disks:
        return 1
    largest_moved = max(set(run.moved_disks))  # The set is quicker for millions of moves.
    if labels.has_disk_numbers and run.numbering.counts_from_largest:
        # In a reversed numbering, a smallest disk called "disk 5" implies at least five disks.
        return max(largest_moved, run.numbering.number_of_smallest)
    return largest_moved


def _tries_to_move_one_more_disk(
    run: RunReplay, fault: FaultyMove, disks: int, labels: ProgramLabels
) -> bool:
    """Return whether the faulty move takes from the start peg after all `disks` have left it."""
    start_peg = run.start[0]
    if fault.route.source != start_peg:
        return False
    position = run.last_position(disks)
    start_peg_has_a_disk = start_peg in position
    if start_peg_has_a_disk:
        return False
    if not labels.has_disk_numbers:
        return True
    # The largest disk first moves halfway through a solution. So the faulty move counts as the
    # first move of a larger disk only if it comes no later than the middle of the run.
    moves_before = fault.move - 1
    moves_after = run.total_moves - fault.move
    return moves_before <= moves_after


def _guess_disks_from_all_moves(run: RunReplay, labels: ProgramLabels) -> int:
    """Guess the number of disks from all the moves, including those that were not played.

    The guess comes from the highest disk number that the program names, or else from the number of
    moves. It is 0 if neither gives a clue.
    """
    highest_number = max(set(run.named_disks) - {NO_DISK}, default=0)
    if labels.has_disk_numbers and highest_number <= MAX_DISKS:
        return highest_number + 1 if run.numbering == FROM_ZERO else highest_number

    # Under the classic rules, a tower of n disks takes 2^n - 1 moves.
    n = run.total_moves.bit_length()
    if run.flags.puzzle().rules.is_classic and run.total_moves == 2**n - 1:
        return n
    return 0
