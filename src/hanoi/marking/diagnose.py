"""Names the slip in a wrong program, finds its line, and asks the student a question about it.

The best evidence is a comparison of the recorded calls with the textbook's. Without that, the
checker's diagnosis of the moves alone is used.
"""

from collections.abc import Sequence

from hanoi.checking import ADVICE, Diagnosis, Outcome
from hanoi.core.message import Message
from hanoi.marking.compare_calls import compare_calls
from hanoi.marking.findings import Finding, base_case_finding
from hanoi.marking.judge import JudgedRun
from hanoi.marking.task import Task
from hanoi.running.failure import Cause


def diagnose(
    wrong: JudgedRun, all_runs: Sequence[JudgedRun], code: str, task: Task, slips: set[Diagnosis]
) -> Finding:
    """Return the slip behind a wrong run. Runs with other sizes may show it better.

    `slips` are those that explain the program's moves at every size.
    """
    findings = (compare_calls(judged, code, task) for judged in sorted(all_runs, key=_unclearness))
    finding = next(filter(None, findings), None)
    if wrong.run.cause is Cause.ENDLESS_RECURSION:
        is_about_the_base_case = finding and finding.diagnosis is Diagnosis.BASE_CASE
        return finding if finding and is_about_the_base_case else base_case_finding(wrong, code)
    if finding:
        return finding
    if wrong.outcome is Outcome.ERROR:
        return Finding()
    finding = _finding_from_moves(all_runs, code) or Finding()
    if finding.diagnosis in slips:
        return finding
    # One run looks like that slip, but the others do not bear it out. So we give no advice on it.
    return _line_of_first_wrong_move(wrong)._replace(diagnosis=finding.diagnosis)


def _unclearness(judged: JudgedRun) -> tuple[bool, bool]:
    """A call that has returned shows all its steps, and a call for one disk shows the least."""
    has_returned = judged.call and judged.call.end_step
    return not has_returned, judged.size == 1


def _finding_from_moves(all_runs: Sequence[JudgedRun], code: str) -> Finding | None:
    wrong_runs = [judged for judged in all_runs if not judged.is_optimal and not judged.failure]
    if not wrong_runs:
        return None
    largest = wrong_runs[-1]  # A few moves can be explained in many ways.
    diagnosis = largest.report.diagnosis
    if not diagnosis:
        return None
    if diagnosis is Diagnosis.BASE_CASE:
        return base_case_finding(largest, code)
    return Finding(diagnosis, _line_of_call(diagnosis, largest), ADVICE[diagnosis])


def _line_of_call(diagnosis: Diagnosis, judged: JudgedRun) -> int | None:
    """Return the line that makes the call which the diagnosis is about."""
    if judged.outermost is None:
        return None
    inner = judged.tree.inner_calls[judged.outermost]
    calls = {
        Diagnosis.WRONG_PEG: [judged.outermost],
        Diagnosis.FIRST_CALL: inner[:1],
        Diagnosis.SECOND_CALL: inner[1:],
    }.get(diagnosis)
    return judged.tree.calls[calls[-1]].caller.line if calls else None


def _line_of_first_wrong_move(wrong: JudgedRun) -> Finding:
    move = wrong.report.move or wrong.report.first_wasted
    if not move or move > len(wrong.moments):
        return Finding()
    moment = wrong.moments[move - 1]
    moment = wrong.tree.moment_in_function(moment) or moment
    if not (moment and moment.line):
        return Finding()
    return Finding(None, moment.line, Message("Move {move} comes from here.", move=move))
