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
from hanoi.marking.task import Check
from hanoi.running.failure import Cause, Failure

_SMALL_SIZES = (1, 2, 3)


def mark_of_wrong_program(program: JudgedProgram, wrong_run: JudgedRun, checks: Checks) -> Mark:
    """Return the mark that follows from `wrong_run`, the program's first run to go wrong."""
    # If an illegal move came before a crash, the outcome is ILLEGAL, and we ignore the crash.
    failure = wrong_run.failure if wrong_run.outcome is Outcome.ERROR else None
    if failure and failure.cause in (Cause.TIME, Cause.OUTPUT):
        # We stopped the run at a limit, and a part of a run is not enough to show the mistake.
        finding, smallest_failing_size = _finding_for_failure(failure), wrong_run.size
    else:
        finding, smallest_failing_size = _find_mistake(program, wrong_run)
        if failure and not finding.diagnosis:  # No typical mistake explains the crash.
            finding = _finding_for_failure(failure)
    group = group_of_wrong_program(
        program, wrong_run.outcome, finding.diagnosis, is_recursive=bool(checks[Check.RECURSIVE])
    )
    return Mark(
        verdict=wrong_run.outcome,
        group=group,
        summary=describe_wrong_run(wrong_run),
        checks=checks,
        diagnosis=finding.diagnosis,
        smallest_failing_size=smallest_failing_size,
        line=program.file.line_at(finding.line) if finding.line else None,
        advice=finding.advice,
    )


def _finding_for_failure(failure: Failure) -> Finding:
    diagnosis = Diagnosis.TOO_SLOW if failure.cause is Cause.TIME else Diagnosis.CRASH
    return Finding(diagnosis, failure.line)


def _find_mistake(program: JudgedProgram, wrong_run: JudgedRun) -> tuple[Finding, int | None]:
    """Return the mistake, such as a wrong first call, and the fewest disks with which it shows.

    The Finding is empty if we recognise no mistake.
    """
    runs = program.runs
    smallest_failing_size = wrong_run.size
    if program.has_hard_coded_size:
        # If the program always calls `hanoi(5, …)`, a smaller tower may show the mistake better.
        runs = [*_runs_with_fewer_disks(program, wrong_run), wrong_run]
        smallest_failing_size = next(run.size for run in runs if not run.is_optimal)
    matching_mistakes = mistakes_matching_moves(program)
    finding = diagnose(wrong_run, runs, program.file.text, program.task, matching_mistakes)
    return finding, smallest_failing_size


def _runs_with_fewer_disks(program: JudgedProgram, wrong_run: JudgedRun) -> list[JudgedRun]:
    """Run the program with its hard-coded size changed to 1, 2 and 3, where that is smaller."""
    if wrong_run.size is None:  # We could not tell how many disks it has.
        return []
    runs = [run_resized(program, size) for size in _SMALL_SIZES if size < wrong_run.size]
    return [run for run in runs if run]  # A run is None if the size could not be changed.
