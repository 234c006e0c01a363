"""Names the mistake in a wrong program, finds its line, and asks the student a question about it.

The best evidence is a comparison of the recorded calls with those of the textbook's function.
Without that, we use the diagnosis that the checker made from the moves alone.
"""

from collections.abc import Sequence

from hanoi.checking import Diagnosis, Outcome
from hanoi.core.message import Message
from hanoi.marking.compare_calls import compare_calls
from hanoi.marking.findings import Finding, base_case_finding, general_finding
from hanoi.marking.judge import JudgedRun
from hanoi.marking.task import Task
from hanoi.running.failure import Cause


def diagnose(
    wrong: JudgedRun,
    all_runs: Sequence[JudgedRun],
    code: str,
    task: Task,
    confirmed: set[Diagnosis],
) -> Finding:
    """Return the mistake behind a wrong run. Runs with other numbers of disks may show it better.

    `confirmed` has the diagnoses that explain the program's moves in every one of its runs.
    """
    from_calls = _finding_from_calls(all_runs, code, task)
    if wrong.run.cause is Cause.ENDLESS_RECURSION:
        if from_calls and from_calls.diagnosis is Diagnosis.BASE_CASE:
            return from_calls
        return base_case_finding(wrong, code)
    if from_calls:
        return from_calls
    if wrong.outcome is Outcome.ERROR:
        return Finding()  # The error message itself tells the student what went wrong.
    from_moves = _finding_from_moves(all_runs, code) or Finding()
    if from_moves.diagnosis in confirmed:
        return from_moves
    # The other runs do not bear the diagnosis out, so the advice only points at the wrong move.
    return _point_at_first_wrong_move(wrong)._replace(diagnosis=from_moves.diagnosis)


def _finding_from_calls(all_runs: Sequence[JudgedRun], code: str, task: Task) -> Finding | None:
    for judged in sorted(all_runs, key=_clearest_first):
        if finding := compare_calls(judged, code, task):
            return finding
    return None


def _clearest_first(judged: JudgedRun) -> tuple[bool, bool]:
    """Return a sort key that puts last the runs that show only some of the function's steps.

    Those are the runs whose outermost call never returned, and the run with one disk.
    """
    is_unfinished = not judged.outermost_call or not judged.outermost_call.end_step
    has_one_disk = judged.size == 1
    return is_unfinished, has_one_disk


def _finding_from_moves(all_runs: Sequence[JudgedRun], code: str) -> Finding | None:
    wrong_runs = [judged for judged in all_runs if not judged.is_optimal and not judged.failure]
    if not wrong_runs:
        return None
    largest = wrong_runs[-1]  # A run with more moves fits fewer explanations.
    diagnosis = largest.report.diagnosis
    if not diagnosis:
        return None
    if diagnosis is Diagnosis.BASE_CASE:
        return base_case_finding(largest, code)
    return general_finding(diagnosis, _line_of_call(diagnosis, largest))


def _line_of_call(diagnosis: Diagnosis, judged: JudgedRun) -> int | None:
    """Return the line that makes the call which the diagnosis is about."""
    if judged.outermost_index is None:
        return None
    inner_calls = judged.tree.inner_calls[judged.outermost_index]
    if diagnosis is Diagnosis.WRONG_PEG:
        call = judged.outermost_index
    elif diagnosis is Diagnosis.FIRST_CALL and inner_calls:
        call = inner_calls[0]
    elif diagnosis is Diagnosis.SECOND_CALL and len(inner_calls) > 1:
        call = inner_calls[-1]
    else:
        return None
    return judged.tree.calls[call].caller.line


def _point_at_first_wrong_move(wrong: JudgedRun) -> Finding:
    """Point at the line that made the illegal move, or else the first wasted one."""
    move_number = wrong.report.illegal_move_number or wrong.report.first_wasted
    if not move_number or move_number > len(wrong.moments):
        return Finding()
    moment = wrong.moments[move_number - 1]
    # If a helper printed the move, we prefer the line from which the helper was called.
    moment = wrong.tree.moment_in_function(moment) or moment
    if not moment or not moment.line:
        return Finding()
    return Finding(
        line=moment.line, advice=Message("Move {move} comes from here.", move=move_number)
    )
