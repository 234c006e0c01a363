"""Sorts a program into the group of programs that went the same way, and so get the same score.

A slip is one small mistake in the textbook's function, such as two swapped arguments. A program
only joins the group of a slip if that slip accounts for all of its moves, in every run.
"""

from enum import StrEnum

from hanoi.checking import Diagnosis, Outcome, slips_shared_by_runs
from hanoi.marking.run_sizes import JudgedProgram
from hanoi.running.failure import Cause

_SMALLEST_SIZE_WITH_A_METHOD = 2  # One disk needs no recursion, so it cannot show a slip.


class Group(StrEnum):
    """A program is in the first of these that fits."""

    UNREADABLE = "unreadable"
    OPTIMAL = "optimal"
    NEVER_STOPS = "never-stops"
    CRASH = "crash"
    TOO_SLOW = "too-slow"
    NO_MOVES = "no-moves"
    FIXED_SIZE = "fixed-size"
    WRONG_PEG = "wrong-peg"
    FIRST_CALL = "first-call"
    SECOND_CALL = "second-call"
    MOVE = "move"
    ORDER = "order"
    MISSING_STEP = "missing-step"
    BASE_CASE = "base-case"
    SOLVED = "solved"
    ILLEGAL = "illegal"
    UNFINISHED = "unfinished"


def group_of_wrong_program(
    program: JudgedProgram, verdict: Outcome, diagnosis: Diagnosis | None, *, is_recursive: bool
) -> Group:
    """Return the group of a program whose verdict is error, illegal, unfinished or solved."""
    runs = program.judged_runs
    if any(judged.run.cause is Cause.ENDLESS_RECURSION for judged in runs):
        return Group.NEVER_STOPS
    if verdict is Outcome.ERROR:
        return Group.TOO_SLOW if diagnosis is Diagnosis.TOO_SLOW else Group.CRASH
    if not any(judged.report.moves for judged in runs):
        return Group.NO_MOVES
    if not program.moves_vary and not is_recursive:
        return Group.FIXED_SIZE
    # Several slips may lead to the same moves. We prefer the wrong peg, then the diagnosed slip,
    # then the first in Group. A slip and its group have the same value, such as "first-call".
    slips = slips_of(program)
    if Diagnosis.WRONG_PEG in slips:
        return Group.WRONG_PEG
    if diagnosis in slips:
        return Group(diagnosis)
    if slips:
        return next(group for group in Group if group.value in slips)
    if all(judged.outcome.reaches_the_goal for judged in runs):
        return Group.SOLVED
    is_illegal = any(judged.outcome is Outcome.ILLEGAL for judged in runs)
    return Group.ILLEGAL if is_illegal else Group.UNFINISHED


def slips_of(program: JudgedProgram) -> set[Diagnosis]:
    """Return each slip that would have the textbook's function make exactly these moves."""
    runs = program.judged_runs
    largest = max(judged.size or 0 for judged in runs)
    if largest < _SMALLEST_SIZE_WITH_A_METHOD or any(judged.failure for judged in runs):
        return set()
    replays = [(judged.size or 0, judged.report.replay) for judged in runs]
    return slips_shared_by_runs(replays, program.task.goal)
