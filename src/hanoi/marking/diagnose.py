"""Finds the mistake in a wrong program: its kind, its line, and a question to ask the student.

For a function whose second recursive call has two pegs swapped, the result is like

    Finding(Diagnosis.SECOND_CALL, line=5, advice="… Where is that tower now …?")

`diagnose` takes the first of these cases that applies:

1. The recursion never ends. The base case is blamed.
2. The recording of the function's calls shows a wrong call or a wrong move.
3. The program failed, as by a crash. Nothing is added to its error message.
4. The moves alone suggest a mistake, and that mistake explains them for every number of disks.
5. We point at the line of the first wrong move. Any unconfirmed guess only labels the mistake.
"""

from collections.abc import Sequence

from hanoi.checking import Diagnosis, Outcome
from hanoi.core.message import Message
from hanoi.marking.compare_calls import compare_calls
from hanoi.marking.findings import Finding, base_case_finding, general_finding
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.task import Task
from hanoi.running.failure import Cause


def diagnose(
    wrong_run: JudgedRun,
    all_runs: Sequence[JudgedRun],
    code: str,
    task: Task,
    confirmed_diagnoses: set[Diagnosis],
) -> Finding:
    """Return the mistake behind `wrong_run`, or an empty Finding if we cannot name any.

    `all_runs` are the program's runs from fewest disks to most, since another may show the mistake
    better. Each of `confirmed_diagnoses`, if put into the textbook's function, reproduces the
    program's moves with every number of disks that was tried.
    """
    from_calls = _first_mistake_in_calls(all_runs, code, task)
    if wrong_run.program_run.cause is Cause.ENDLESS_RECURSION:  # This is case 1.
        # Whatever else is wrong, the student first has to make the recursion stop.
        if from_calls and from_calls.diagnosis is Diagnosis.BASE_CASE:
            return from_calls
        return base_case_finding(wrong_run, code)
    if from_calls:  # This is case 2.
        return from_calls
    if wrong_run.outcome is Outcome.ERROR:  # This is case 3.
        return Finding()
    guess = _guess_from_moves(all_runs, code)
    if guess.diagnosis in confirmed_diagnoses:  # This is case 4.
        return guess
    return _point_at_first_wrong_move(wrong_run)._replace(diagnosis=guess.diagnosis)


def _first_mistake_in_calls(all_runs: Sequence[JudgedRun], code: str, task: Task) -> Finding | None:
    # A run may use just a part of the function if it has only one disk, and even more so if it
    # crashes. Since False sorts before True, such runs are tried last.
    for run in sorted(all_runs, key=lambda run: (not _recursion_returned(run), run.size == 1)):
        if finding := compare_calls(run, code, task):
            return finding
    return None


def _recursion_returned(run: JudgedRun) -> bool:
    return bool(run.outermost_call and run.outermost_call.end_step)


def _guess_from_moves(all_runs: Sequence[JudgedRun], code: str) -> Finding:
    """Return the mistake that the move checker sees in the moves, with the line to blame."""
    # A run that crashed or was stopped is left out, since some of its moves may be missing.
    wrong_runs = [run for run in all_runs if not run.is_optimal and not run.failure]
    if not wrong_runs:
        return Finding()
    largest_run = wrong_runs[-1]  # The more moves there are, the fewer diagnoses fit them.
    diagnosis = largest_run.report.diagnosis
    if not diagnosis:
        return Finding()
    if diagnosis is Diagnosis.BASE_CASE:
        return base_case_finding(largest_run, code)
    return general_finding(diagnosis, _line_of_wrong_call(diagnosis, largest_run))


def _line_of_wrong_call(diagnosis: Diagnosis, run: JudgedRun) -> int | None:
    """Return the line of the call that the diagnosis blames, or None if it blames no call."""
    if run.outermost_index is None:  # The outermost call is the `hanoi(3, …)` that starts it all.
        return None
    inner_calls = run.tree.inner_calls[run.outermost_index]
    if diagnosis is Diagnosis.WRONG_PEG:
        call_index = run.outermost_index
    elif diagnosis is Diagnosis.FIRST_CALL and inner_calls:
        call_index = inner_calls[0]
    elif diagnosis is Diagnosis.SECOND_CALL and len(inner_calls) > 1:
        call_index = inner_calls[-1]
    else:
        return None
    return run.tree.calls[call_index].called_at.line


def _point_at_first_wrong_move(run: JudgedRun) -> Finding:
    """Point at the line that made the illegal move, or else the first wasted move."""
    move_number = run.report.illegal_move_number or run.report.first_wasted
    if not move_number or move_number > len(run.trace_points):
        return Finding()
    trace_point = run.trace_points[move_number - 1]  # This tells which call and line made the move.
    # If a helper printed the move, we prefer the line from which the helper was called.
    trace_point = run.tree.point_in_function(trace_point) or trace_point
    if not trace_point or not trace_point.line:
        return Finding()
    advice = Message("Move {move} comes from here.", move=move_number)
    return Finding(line=trace_point.line, advice=advice)
