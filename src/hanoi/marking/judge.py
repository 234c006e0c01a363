"""Judges one run of a student's program.

For example, the marker gives the program 2 as its input, and it prints "A -> B", "A -> C" and
"B -> C". `judge_run` has the checker replay these moves. It returns a JudgedRun which says that
they are optimal, which line printed each move, and which call started the recursion.

A "size" is a number of disks. The checker first guesses the size from the moves alone, and finds
that those three solve 2 disks. It then replays them with the size that the program should have
moved. Had the input been 3, they would now be wrong.
"""

from collections.abc import Mapping

from hanoi.checking import Diagnosis, Outcome, Report, rejudge_with_disks
from hanoi.core.puzzle import MAX_DISKS
from hanoi.marking.attempts import JudgedAttempt, judge_attempts
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.move_format import MoveFormat, MoveSource
from hanoi.marking.move_origins import outermost_call_of, trace_points_of_moves
from hanoi.marking.task import Task
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree


def judge_run(
    run: ProgramRun, move_format: MoveFormat, task: Task, given_size: int | None
) -> JudgedRun:
    """Judge a run that was told to move `given_size` disks. With None, the program chose."""
    tree = CallTree(run.recording, move_format.function)
    attempts = judge_attempts(run, tree, move_format, task)
    attempt = _attempt_that_counts(attempts, given_size)
    trace_points = trace_points_of_moves(attempt, tree)
    outermost = outermost_call_of(attempt, trace_points, tree)
    size = given_size or _size_chosen_by_program(attempt.report, outermost, tree, move_format)
    report = _replayed_with(size, attempt.report)
    return JudgedRun(
        program_run=run,
        move_format=move_format,
        tree=tree,
        letter_by_peg_name=_letter_by_peg_name(report, tree, move_format, task),
        attempts=attempts,
        size=size,
        report=report,
        trace_points=trace_points,
        outermost_index=outermost,
        size_solved=_size_solved(attempt.report),
    )


def _attempt_that_counts(attempts: list[JudgedAttempt], given_size: int | None) -> JudgedAttempt:
    """Choose among the attempts of a run such as `for n in (1, 2, 3): hanoi(n, …)`.

    Return the first illegal or unreadable one, or else one of the given size, or else the largest.
    """
    for attempt in attempts:
        if attempt.is_illegal_or_unreadable:
            return attempt
    for attempt in attempts:
        if given_size and attempt.report.disks == given_size:
            return attempt
    return max(attempts, key=lambda attempt: attempt.report.disks or 0)


def _size_chosen_by_program(
    report: Report, outermost: int | None, tree: CallTree, move_format: MoveFormat
) -> int | None:
    """Return how many disks a program means to move, if it did not take that number from us.

    The best evidence is a list of disks such as [3, 2, 1]. The next best is the argument of the
    outermost call, `hanoi(3, …)`, and the last is the checker's guess from the moves.
    """
    list_of_disks = tree.recording.tower_list
    if list_of_disks and move_format.move_source is MoveSource.PEG_LISTS:
        return min(list_of_disks.disks, MAX_DISKS)
    argument = None if outermost is None else tree.disks_given_to(outermost)
    if argument is None or not 1 <= argument <= MAX_DISKS:
        return report.disks if report.move_count else None
    return report.disks if _counts_from_zero(argument, report) else argument


def _counts_from_zero(argument: int, report: Report) -> bool:
    """Return whether `hanoi(2, …)`, for example, has made all 7 moves of a tower of 3 disks."""
    disks, moves = report.disks or 0, report.move_count or 0
    return disks > argument and moves >= 2**disks - 1


def _replayed_with(size: int | None, report: Report) -> Report:
    """Return a report on the same moves, replayed on a tower of `size` disks."""
    if size and size != report.disks and report.replay:
        return rejudge_with_disks(report, size)
    return report


def _size_solved(report: Report) -> int | None:
    """Return n if the moves are the shortest way to carry n disks to some peg, or else None."""
    is_shortest = report.outcome is Outcome.OPTIMAL or report.diagnosis is Diagnosis.WRONG_PEG
    return report.disks if is_shortest else None


def _letter_by_peg_name(
    report: Report, tree: CallTree, move_format: MoveFormat, task: Task
) -> Mapping[str, str]:
    """Return our letter for each peg that the function is passed, as in {"left": "A", …}.

    The calls will be compared with the moves, so both must use the same letter for a peg.
    """
    passed = move_format.peg_letters or tree.letter_of_each_peg_name(task.pegs)
    # If the program prints the same names that it passes, as in "Left -> Right", the checker has
    # given them letters too, and we follow the checker.
    printed = {name.lower(): letter for letter, name in report.labels.peg_names.items()}
    if all(name.lower() in printed for name in passed):
        return {name: printed[name.lower()] for name in passed}
    return passed
