"""Sorts programs into groups that went wrong in the same way, so that they get the same score.

Some groups stand for one small mistake in the textbook's function. For example, SECOND_CALL holds
the programs that pass the wrong pegs to their second recursive call. A program joins such a group
only if that one mistake explains all of its moves, with every number of disks.
"""

from enum import StrEnum

from hanoi.checking import Diagnosis, Outcome, mistakes_shared_by_runs
from hanoi.marking.judged_program import JudgedProgram
from hanoi.running.failure import Cause

_FEWEST_DISKS_TO_SHOW_A_MISTAKE = 2  # One disk needs no recursion.


class Group(StrEnum):
    """A program is in the first of these that fits."""

    UNREADABLE = "unreadable"
    OPTIMAL = "optimal"
    NEVER_STOPS = "never-stops"
    CRASH = "crash"
    TOO_SLOW = "too-slow"
    NO_MOVES = "no-moves"
    FIXED_SIZE = "fixed-size"  # It makes the same moves, whatever the number of disks.
    # The next seven are single mistakes. Each has the same value as its `Diagnosis`.
    WRONG_PEG = "wrong-peg"
    FIRST_CALL = "first-call"
    SECOND_CALL = "second-call"
    MOVE = "move"
    ORDER = "order"
    MISSING_STEP = "missing-step"
    BASE_CASE = "base-case"
    # The last three hold the programs that no single mistake explains.
    SOLVED = "solved"  # It reaches the goal, but wastes moves.
    ILLEGAL = "illegal"
    UNFINISHED = "unfinished"


def group_of_wrong_program(
    program: JudgedProgram, verdict: Outcome, diagnosis: Diagnosis | None, *, is_recursive: bool
) -> Group:
    """Return the group of a program whose verdict is error, illegal, unfinished or solved."""
    runs = program.runs
    if any(run.program_run.cause is Cause.ENDLESS_RECURSION for run in runs):
        return Group.NEVER_STOPS
    if verdict is Outcome.ERROR:
        return Group.TOO_SLOW if diagnosis is Diagnosis.TOO_SLOW else Group.CRASH
    if not any(run.report.move_count for run in runs):
        return Group.NO_MOVES
    if not program.moves_vary and not is_recursive:  # The moves may be typed in.
        return Group.FIXED_SIZE
    if mistakes := mistakes_matching_moves(program):
        return _group_of_likeliest_mistake(mistakes, diagnosis)
    if all(run.outcome.reaches_the_goal for run in runs):
        return Group.SOLVED
    is_illegal = any(run.outcome is Outcome.ILLEGAL for run in runs)
    return Group.ILLEGAL if is_illegal else Group.UNFINISHED


def _group_of_likeliest_mistake(mistakes: set[Diagnosis], diagnosis: Diagnosis | None) -> Group:
    """Choose among mistakes that lead to the same moves.

    WRONG_PEG is preferred, then the one in `diagnosis`, and then the first in `Group`.
    """
    if Diagnosis.WRONG_PEG in mistakes:
        return Group.WRONG_PEG  # The function is right, and only the call of it is wrong.
    if diagnosis in mistakes:
        return Group(diagnosis)
    return min(map(Group, mistakes), key=list(Group).index)


def mistakes_matching_moves(program: JudgedProgram) -> set[Diagnosis]:
    """Return the mistakes that, put into the textbook's function, would give the same moves."""
    runs = program.runs
    largest = max(run.size or 0 for run in runs)
    if largest < _FEWEST_DISKS_TO_SHOW_A_MISTAKE or any(run.failure for run in runs):
        return set()
    replays = [(run.size or 0, run.report.replay) for run in runs]
    return mistakes_shared_by_runs(replays, program.task.goal)
