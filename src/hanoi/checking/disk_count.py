"""Guesses how many disks a tower has from the moves made on it, if `--disks` is not given.

Usually the answer is the largest disk that moved: "A -> B, A -> C, B -> C" moves two disks. But
the moves are played only up to the first wrong one, which is called the fault. A larger disk may
not have moved by then, so we also look at the fault itself, and at the moves that follow it.

A `run` is one attempt to solve one tower, with the results of playing its moves.
"""

from hanoi.checking.moves import NO_DISK
from hanoi.checking.numbering import FROM_ZERO
from hanoi.checking.replay import FaultyMove, RunReplay
from hanoi.core.puzzle import MAX_DISKS


def infer_disk_count(run: RunReplay, *, has_disk_numbers: bool) -> int:
    """Return our best guess. `has_disk_numbers` says that the program's moves name their disks."""
    disks = max(set(run.moved_disks), default=1)  # The set is quicker for millions of moves.
    if has_disk_numbers and run.moved_disks and run.numbering.counts_from_largest:
        # Some programs call the largest disk 1. If the smallest is "disk 5", there are five.
        disks = max(disks, run.numbering.number_of_smallest)
    if not run.fault:
        return disks
    if _reaches_for_another_disk(run.fault, run, disks, has_disk_numbers=has_disk_numbers):
        disks += 1
    disks = max(disks, _disks_suggested_by_all_moves(run, has_disk_numbers=has_disk_numbers))
    return min(disks, MAX_DISKS)


def _reaches_for_another_disk(
    fault: FaultyMove, run: RunReplay, disks_seen: int, *, has_disk_numbers: bool
) -> bool:
    """Return whether the fault is a move from the start peg, which all the disks seen have left.

    In "A -> B, A -> C, A -> B", the last move shows that the program believes in a third disk.
    """
    moves_before, moves_after = fault.move_number - 1, run.total_moves - fault.move_number
    if has_disk_numbers and moves_before > moves_after:
        # A solution moves its largest disk in the middle, so by now we would have seen its number.
        return False
    peg_of_each_disk = run.last_position(disks_seen)
    return fault.route.source == run.start_peg and run.start_peg not in peg_of_each_disk


def _disks_suggested_by_all_moves(run: RunReplay, *, has_disk_numbers: bool) -> int:
    """Return 5 if any move names "disk 5", or else if there are 31 moves. Otherwise return 0."""
    highest_number = max(set(run.printed_numbers) - {NO_DISK}, default=0)
    if has_disk_numbers and highest_number <= MAX_DISKS:  # A higher number cannot be a disk.
        return highest_number + 1 if run.numbering == FROM_ZERO else highest_number
    n = run.total_moves.bit_length()
    is_length_of_a_solution = run.flags.puzzle().rules.is_classic and run.total_moves == 2**n - 1
    return n if is_length_of_a_solution else 0
