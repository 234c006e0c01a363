"""This module works out how many disks a tower has, from the moves that were made on it.

Usually the answer is the largest disk that moved: "A -> B, A -> C, B -> C" moves two disks. But
the moves are played only up to the first faulty one, which breaks a rule or names the wrong disk.
The moves that were not played may then show that there are more disks.

A run is one attempt to solve one tower.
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
    disks = max(disks, _disks_in_all_moves(run, labels))
    return min(disks, MAX_DISKS)


def _disks_in_played_moves(run: RunReplay, labels: ProgramLabels) -> int:
    if not run.moved_disks:
        return 1
    largest_moved = max(set(run.moved_disks))  # The set is quicker for millions of moves.
    if labels.has_disk_numbers and run.numbering.counts_from_largest:
        # If a program calls its smallest disk "disk 5", the tower has at least five disks.
        return max(largest_moved, run.numbering.number_of_smallest)
    return largest_moved


def _tries_to_move_one_more_disk(
    run: RunReplay, fault: FaultyMove, disks: int, labels: ProgramLabels
) -> bool:
    """Return whether the faulty move takes from the start peg after all `disks` have left it."""
    start_peg = run.start[0]
    if fault.route.source != start_peg:
        return False
    occupied_pegs = run.last_position(disks)
    if start_peg in occupied_pegs:
        return False
    if not labels.has_disk_numbers:
        return True
    # The largest disk first moves halfway through a solution. So a fault in the second half is more
    # likely to be a known disk with the wrong peg than a new, larger disk.
    moves_before = fault.move - 1
    moves_after = run.total_moves - fault.move
    return moves_before <= moves_after


def _disks_in_all_moves(run: RunReplay, labels: ProgramLabels) -> int:
    """Return the disks that the highest disk number or the run's length suggests, or else 0."""
    highest_number = max(set(run.named_disks) - {NO_DISK}, default=0)
    if labels.has_disk_numbers and highest_number <= MAX_DISKS:
        return highest_number + 1 if run.numbering == FROM_ZERO else highest_number

    # Under the classic rules, a tower of n disks takes 2^n - 1 moves.
    n = run.total_moves.bit_length()
    if run.flags.puzzle().rules.is_classic and run.total_moves == 2**n - 1:
        return n
    return 0
