"""Guesses how many disks a tower has from the moves made on it, if `--disks` is not given.

Usually the answer is the largest disk that moved: "A -> B, A -> C, B -> C" moves two disks. But
the moves are played only up to the fault, which is the first wrong move. So if there is a fault,
these clues may show that the tower is larger:

1. In "A -> B, A -> C, A -> B", the last move fails. With two disks, A would be empty by then, so
   the program believes in a third.
2. A later move names a larger disk, as in "Move disk 5 from A to C".
3. No disks are named, but there are exactly 31 moves, which is what five disks take.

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
        # A program that calls its smallest disk "disk 5" has five disks, even if fewer have moved.
        disks = max(disks, run.numbering.number_of_smallest)
    if not run.fault:
        return disks

    # Printed disk numbers are good evidence of the size, so then clue 1 needs support. The largest
    # disk moves halfway through a solution, so a later fault cannot be an attempt to move it.
    trusts_clue_1 = not has_disk_numbers or _is_in_first_half(run.fault, run)
    if trusts_clue_1 and _takes_from_empty_start_peg(run.fault, run, disks):
        disks += 1

    highest_number = max(set(run.printed_numbers) - {NO_DISK}, default=0)
    if has_disk_numbers and highest_number <= MAX_DISKS:  # A higher number cannot be a disk.
        disks_in_whole_run = highest_number + 1 if run.numbering == FROM_ZERO else highest_number
    else:
        disks_in_whole_run = _disks_for_move_count(run)
    return min(max(disks, disks_in_whole_run), MAX_DISKS)


def _is_in_first_half(fault: FaultyMove, run: RunReplay) -> bool:
    moves_before = fault.move_number - 1
    moves_after = run.total_moves - fault.move_number
    return moves_before <= moves_after


def _takes_from_empty_start_peg(fault: FaultyMove, run: RunReplay, disks: int) -> bool:
    """Return whether the fault is a move from the start peg, after that many disks have left it."""
    peg_of_each_disk = run.last_position(disks)
    return fault.route.source == run.start_peg and run.start_peg not in peg_of_each_disk


def _disks_for_move_count(run: RunReplay) -> int:
    """Return n if the run has the 2^n - 1 moves of a classic solution, and otherwise 0."""
    n = run.total_moves.bit_length()
    fits = run.flags.puzzle().rules.is_classic and run.total_moves == 2**n - 1
    return n if fits else 0
