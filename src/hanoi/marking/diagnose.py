"""Finds the mistake in a wrong program: its kind, its line, and a question to ask the student.

For a function whose second recursive call has two pegs swapped, the result is like

    Finding(Diagnosis.SECOND_CALL, line=5, advice="… Where is that tower now …?")

`diagnose` takes the first of these cases that applies:

1. The recursion never ends. The base case is blamed.
2. The recording of the function's calls shows a wrong call or a wrong move.
3. The program failed, as by a crash. Nothing is added to its error message.
4. The checker has guessed the mistake from the moves alone, and the guess fits every size.
5. We only point at the line that made the first wrong move.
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
    wrong: JudgedRun,
    all_runs: Sequence[JudgedRun],
    code: str,
    task: Task,
    confirmed_diagnoses: set[Diagnosis],
) -> Finding:
    """Return the mistake behind the `wrong` run, or an empty Finding if we cannot name any.

    `all_runs` are the program's runs from fewest disks to most, since another may show the mistake
    better. `confirmed_diagnoses` are the mistakes that would give exactly the program's moves with
    every number of disks that was tried.
    """
    finding_from_calls = _finding_from_calls(all_runs, code, task)
    if wrong.program_run.cause is Cause.ENDLESS_RECURSION:
        # Whatever else is wrong, the student first has to make the recursion stop.
        if finding_from_calls and finding_from_calls.diagnosis is Diagnosis.BASE_CASE:
            return finding_from_calls
        return base_case_finding(wrong, code)
    if finding_from_calls:
        return finding_from_calls
    if wrong.outcome is Outcome.ERROR:
        return Finding()  # The error message itself tells the student what went wrong.
    guess = _guess_from_moves(all_runs, code)
    if guess.diagnosis in confirmed_diagnoses:
        return guess
    # The guess is too uncertain to base advice on. It is kept only as a label for the teacher.
    return _point_at_first_wrong_move(wrong)._replace(diagnosis=guess.diagnosis)


def _finding_from_calls(all_runs: Sequence[JudgedRun], code: str, task: Task) -> Finding | None:
    # A run that crashed, or that had only one disk, may have used just a part of the function. So
    # such runs are tried last.
    for run in sorted(all_runs, key=lambda run: (_never_returned(run), run.size == 1)):
        if finding := compare_calls(run, code, task):
            return finding
    return None


def _never_returned(run: JudgedRun) -> bool:
    return not (run.outermost_call and run.outermost_call.end_step)


def _guess_from_moves(all_runs: Sequence[JudgedRun], code: str) -> Finding:
    """Return the checker's diagnosis, with the line of the program to which it refers."""
    # A run that crashed or was stopped is left out, since some of its moves may be missing.
    wrong_runs = [run for run in all_runs if not run.is_optimal and not run.failure]
    if not wrong_runs:
        return Finding()
    largest_run = wrong_runs[-1]  # The more moves there are, the fewer mistakes explain them.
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
