"""Judges a program that prints nothing, and keeps each peg as a list of disks.

The tracer has recorded each move, such as `right.append(left.pop())`, as a `DiskTransfer` with the
names of the two lists. `letter_of_list` says which peg each name stands for: {"left": "A", …}.
"""

from collections.abc import Mapping

from hanoi.checking import Report, Unreadable, judge_moves, unreadable
from hanoi.core.board import Move
from hanoi.core.message import Message, printable
from hanoi.core.notation import Flags
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import DiskTransfer

_UNKNOWN_DISK = 0


def moves_between_lists(
    run: ProgramRun, tree: CallTree, letter_of_list: Mapping[str, str]
) -> list[DiskTransfer]:
    """Return the moves that a run made from one of its lists of disks to another.

    If the program crashed by popping an empty list, that pop is added as a last move. The
    checker then reports a move from an empty peg, which tells the student more than the crash.
    """
    recorded = run.recording.list_moves
    moves = [move for move in recorded if move.target]  # A pop that failed has no target.
    ends_with_a_failed_pop = recorded and not recorded[-1].target
    if run.failure and ends_with_a_failed_pop:
        failed_pop = recorded[-1]
        moves.append(failed_pop._replace(target=_likely_target(failed_pop, tree, letter_of_list)))
    return moves


def _likely_target(
    failed_pop: DiskTransfer, tree: CallTree, letter_of_list: Mapping[str, str]
) -> str:
    """Guess where a disk was meant to go, since the program crashed before putting it down.

    The best guess is the last peg given to the call under way, which is usually its target.
    Failing that, any known peg other than the source will do.
    """
    in_recursion = tree.point_in_function(failed_pop.trace_point)
    pegs_of_the_call = tree.pegs_of(in_recursion.call) if in_recursion else ()
    likeliest_first = [*reversed(pegs_of_the_call), *reversed(list(letter_of_list))]
    others = (peg for peg in likeliest_first if peg != failed_pop.source and peg in letter_of_list)
    return next(others, "")


def report_on_list_moves(
    run: ProgramRun, letter_of_list: Mapping[str, str], flags: Flags, recorded: list[DiskTransfer]
) -> Report:
    """Have the checker judge the moves as one attempt."""
    if not all(
        move.source in letter_of_list and move.target in letter_of_list for move in recorded
    ):
        why = Message("It is not clear which of its lists are the three pegs")
        return unreadable(Unreadable(why, advice=Message("Have it print each move.")))
    # To test another size, we may have changed the program's `hanoi(5, …)` to `hanoi(2, …)`. Its
    # lists still hold five disks, so their numbers may not fit a tower of two, and are ignored.
    disk_numbers_are_valid = not run.input.disk_count_override
    moves = [
        Move(
            move.disk if disk_numbers_are_valid else _UNKNOWN_DISK,
            letter_of_list[move.source],
            letter_of_list[move.target],
        )
        for move in recorded
    ]
    # The report uses the program's own names for the pegs, so it needs {"A": "left", …}.
    name_of_letter = dict(
        sorted((letter, printable(name)) for name, letter in letter_of_list.items())
    )
    return judge_moves(moves, flags, name_of_letter)
