"""Puts together the Mark of a program that is certainly wrong.

The program's first wrong run gives the verdict and the summary, as in "With 2 disks, from A to C:
Move 3 cannot be made." To those we add the mistake behind it, the line to blame, and the group
that decides the score.
"""

from hanoi.checking import Diagnosis, Outcome
from hanoi.marking.diagnose import diagnose
from hanoi.marking.findings import Finding
from hanoi.marking.groups import group_of_wrong_program, slips_of
from hanoi.marking.judged_program import JudgedProgram
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.mark import Checks, Mark
from hanoi.marking.resize import run_resized
from hanoi.marking.summaries import describe_wrong_run
from hanoi.marking.task import FEWEST_DISKS_TO_SHOW_METHOD, Check
from hanoi.running.failure import Cause


def mark_of_wrong_program(program: JudgedProgram, wrong: JudgedRun, checks: Checks) -> Mark:
    """Mark a program by `wrong`, which is the first of its runs that went wrong."""
    finding, smallest_failing_size = _find_mistake(program, wrong)
    # If we recognise no typical mistake in the code, we report the crash or the timeout itself.
    if wrong.outcome is Outcome.ERROR and wrong.failure and not finding.diagnosis:
        diagnosis = Diagnosis.TOO_SLOW if wrong.failure.cause is Cause.TIME else Diagnosis.CRASH
        finding = Finding(diagnosis, wrong.failure.line)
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
    if wrong.outcome is Outcome.ERROR and wrong.raw.cause in (Cause.TIME, Cause.OUTPUT):
        # We stopped the run at the limit of time or of output, so we have seen only a part of it.
        return Finding(), wrong.size
    runs = program.runs
    smallest_failing_size = wrong.size
    if program.has_hard_coded_size:
        # It always calls `hanoi(5, …)`, for example. A smaller tower may show the mistake better.
        runs = [*_runs_with_fewer_disks(program, wrong), wrong]
        smallest_failing_size = next(run.size for run in runs if not run.is_optimal)
    matching_mistakes = slips_of(program)  # Each of these would give exactly the program's moves.
    finding = diagnose(wrong, runs, program.file.text, program.task, matching_mistakes)
    return finding, smallest_failing_size


def _runs_with_fewer_disks(program: JudgedProgram, wrong: JudgedRun) -> list[JudgedRun]:
    """Run the program with its hard-coded size changed to 1, 2 and 3, where that is smaller."""
    small_sizes = range(1, FEWEST_DISKS_TO_SHOW_METHOD + 1)
    runs = [run_resized(program, size) for size in small_sizes if size < (wrong.size or 0)]
    return [run for run in runs if run]
