"""Works out how many disks a tower has from the moves made on it, if `--disks` is not given.

Usually the answer is the largest disk that moved: "A -> B, A -> C, B -> C" moves two disks. But
the moves are played only up to the fault, which is the first move that cannot be made. If there is
a fault, two more clues may show that the tower is larger:

1. The faulty move tries to take one more disk from the start peg, which would otherwise be empty.
2. The moves after the fault name a larger disk, or there are as many as a larger tower needs.

A `run` is one attempt to solve one tower. `labels` says how the program names its pegs and disks.
"""

from hanoi.checking.moves import NO_DISK, ProgramLabels
from hanoi.checking.numbering import FROM_ZERO
from hanoi.checking.replay import FaultyMove, RunReplay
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
        # This program numbers its disks from the largest. If its smallest is "disk 5", it has five
        # disks even if fewer have moved.
        return max(largest_moved, run.numbering.number_of_smallest)
    return largest_moved


def _tries_to_move_one_more_disk(
    run: RunReplay, fault: FaultyMove, disks: int, labels: ProgramLabels
) -> bool:
    """Return whether the faulty move takes from the start peg after all `disks` have left it."""
    start_peg = run.start_position[0]
    if fault.route.source != start_peg:
        return False
    position = run.last_position(disks)  # This has one peg letter for each disk, such as "BC".
    start_peg_has_a_disk = start_peg in position
    if start_peg_has_a_disk:
        return False
    if not labels.has_disk_numbers:
        return True
    # The program's own disk numbers show the size, so we overrule them only with more evidence. A
    # tower's largest disk moves halfway through, so as many moves must follow it as came before it.
    moves_before = fault.number - 1
    moves_after = run.total_moves - fault.number
    return moves_before <= moves_after


def _guess_disks_from_all_moves(run: RunReplay, labels: ProgramLabels) -> int:
    """Guess the number of disks from all the moves, including those that were not played.

    The guess comes from the highest disk number that the program names, or else from the number of
    moves. It is 0 if neither gives a clue.
    """
    highest_number = max(set(run.named_disks) - {NO_DISK}, default=0)
    # A number above MAX_DISKS is no disk's, so it says nothing about the size of the tower.
    if labels.has_disk_numbers and highest_number <= MAX_DISKS:
        return highest_number + 1 if run.numbering == FROM_ZERO else highest_number

    # Under the classic rules, a tower of n disks takes 2^n - 1 moves, which is n ones in binary.
    n = run.total_moves.bit_length()
    if run.flags.puzzle().rules.is_classic and run.total_moves == 2**n - 1:
        return n
    return 0
