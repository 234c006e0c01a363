"""Puts together the Mark of a program that is certainly wrong.

The program's first wrong run gives the verdict and the summary, as in "With 2 disks, from A to C:
Move 3 cannot be made." To those we add the mistake behind it, the line to blame, and the group
that decides the score.

A `Diagnosis` is a kind of mistake, such as FIRST_CALL. A `Finding` is a Diagnosis together with
the line to blame and the advice for the student.
"""

from hanoi.checking import Diagnosis, Outcome
from hanoi.marking.diagnose import diagnose
from hanoi.marking.findings import Finding
from hanoi.marking.groups import group_of_wrong_program, mistakes_matching_moves
from hanoi.marking.judged_program import JudgedProgram
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.mark import Checks, Mark
from hanoi.marking.resize import run_resized
from hanoi.marking.summaries import describe_wrong_run
from hanoi.marking.task import FEWEST_DISKS_TO_SHOW_METHOD, Check
from hanoi.running.failure import Cause


def mark_of_wrong_program(program: JudgedProgram, wrong: JudgedRun, checks: Checks) -> Mark:
    """Mark a program by `wrong`, which is the first of its runs that went wrong."""
    # A crash that follows an illegal move is left aside, since that move decides the outcome.
    error = wrong.failure if wrong.outcome is Outcome.ERROR else None
    if error and error.cause in (Cause.TIME, Cause.OUTPUT):
        # We stopped the run at a limit, and a part of a run is not enough to show the mistake.
        finding, smallest_failing_size = Finding(), wrong.size
    else:
        finding, smallest_failing_size = _find_mistake(program, wrong)
    # If we recognise no typical mistake in the code, we report the crash or the timeout itself.
    if error and not finding.diagnosis:
        diagnosis = Diagnosis.TOO_SLOW if error.cause is Cause.TIME else Diagnosis.CRASH
        finding = Finding(diagnosis, error.line)
    group = group_of_wrong_program(
        program, wrong.outcome, finding.diagnosis, is_recursive=bool(checks[Check.RECURSIVE])
    )
    return Mark(
        verdict=wrong.outcome,
        group=group,
        summary=describe_wrong_run(wrong),
        checks=checks,
        diagnosis=finding.diagnosis,
        smallest_failing_size=smallest_failing_size,
        line=program.file.line_at(finding.line) if finding.line else None,
        advice=finding.advice,
    )


def _find_mistake(program: JudgedProgram, wrong: JudgedRun) -> tuple[Finding, int | None]:
    """Return the mistake, such as a wrong first call, and the fewest disks with which it shows.

    The Finding is empty if we recognise no mistake.
    """
    runs = program.runs
    smallest_failing_size = wrong.size
    if program.has_hard_coded_size:
        # It always calls `hanoi(5, …)`, for example. A smaller tower may show the mistake better.
        runs = [*_runs_with_fewer_disks(program, wrong), wrong]
        smallest_failing_size = next(run.size for run in runs if not run.is_optimal)
    matching_mistakes = mistakes_matching_moves(program)
    finding = diagnose(wrong, runs, program.file.text, program.task, matching_mistakes)
    return finding, smallest_failing_size


def _runs_with_fewer_disks(program: JudgedProgram, wrong: JudgedRun) -> list[JudgedRun]:
    """Run the program with its hard-coded size changed to 1, 2 and 3, where that is smaller."""
    if wrong.size is None:  # We could not tell how many disks it has.
        return []
    small_sizes = range(1, FEWEST_DISKS_TO_SHOW_METHOD + 1)
    runs = [run_resized(program, size) for size in small_sizes if size < wrong.size]
    return [run for run in runs if run]
