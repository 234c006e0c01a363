"""Decides a program's Mark, once the program has been run with each size (number of disks).

A program that is optimal with every size is marked optimal. Otherwise the smallest size that goes
wrong decides. For example, if a program is right with 1 disk and makes an illegal move with 2, its
mark is "illegal", and names the line to blame. If we cannot be sure that a program is wrong, its
mark is "needs a look", which leaves the decision to the teacher.
"""

from hanoi.checking import ADVICE, Diagnosis, Outcome
from hanoi.core.message import printable
from hanoi.marking.checks import checks_of
from hanoi.marking.doubts import ASKS_FOR_OTHER_INPUT, doubt_about
from hanoi.marking.forgotten_f import with_advice_on_a_forgotten_f
from hanoi.marking.groups import Group
from hanoi.marking.hard_coded_size import mark_of_solved_hard_coded_size
from hanoi.marking.judged_program import JudgedProgram
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.mark import Checks, Mark, Sample, needs_a_look
from hanoi.marking.miscount import mark_of_miscount
from hanoi.marking.summaries import caveat_for, describe_optimal_program
from hanoi.marking.task import FEWEST_DISKS_TO_SHOW_METHOD, Check
from hanoi.marking.wrong_program import mark_of_wrong_program
from hanoi.running.failure import Cause, Failure
from hanoi.running.languages.source_file import SourceFile

# These typical mistakes show in the moves only if they are in the code. A wrong peg or base case is
# left out, since a bad answer to a prompt can give the same moves.
_MISTAKES_SURELY_IN_THE_CODE = ADVICE.keys() - {Diagnosis.WRONG_PEG, Diagnosis.BASE_CASE}
# A sample is the start of one run's output, which the feedback quotes.
_BYTES_OF_A_SAMPLE = 4096
_LINES_OF_A_SAMPLE = 15
_LONGEST_LINE_OF_A_SAMPLE = 160


def mark_of(program: JudgedProgram) -> Mark:
    """Return the program's mark. This may run the program again. Raises CannotRun or Cancelled."""
    runs = _runs_that_count(program)
    mark = _decide(program, runs)
    example = _example_run(runs)
    # A student who writes "{disk}" for f"{disk}" prints the braces, and is told so.
    mark = with_advice_on_a_forgotten_f(mark, example, program.file)
    makes_moves = any(run.report.move_count for run in program.runs)
    return mark._replace(sample=_sample_of(example), makes_moves=makes_moves)


def mark_without_a_run(source: SourceFile, failure: Failure) -> Mark:
    """Return the mark of a program that could not be built or started."""
    if failure.cause is Cause.COMPUTER:
        return needs_a_look(failure.message)
    checks = {**dict.fromkeys(Check), Check.RUNS: False}  # The other checks are unknown.
    line = source.line_at(failure.line) if failure.line else None
    return Mark(
        Outcome.ERROR, Group.CRASH, failure.message, checks, diagnosis=Diagnosis.CRASH, line=line
    )


def _runs_that_count(program: JudgedProgram) -> list[JudgedRun]:
    """Return the runs on which the mark is based, from fewest disks to most."""
    runs = program.runs
    if any(run.size == FEWEST_DISKS_TO_SHOW_METHOD and run.is_optimal for run in runs):
        # The method works, so we forgive a larger run that was right until we had to stop it.
        runs = [run for run in runs if not run.was_cut_off]
    runs_asked_for = [run for run in runs if run.size in program.task.sizes]
    if runs_asked_for:
        return runs_asked_for
    return runs  # The program has a hard-coded size, which the teacher did not ask for.


def _decide(program: JudgedProgram, runs: list[JudgedRun]) -> Mark:
    if doubt := doubt_about(program, runs):
        return needs_a_look(doubt)
    # A hard-coded `hanoi(3, …)` that solves 4 disks also needs a look, since it may count from 0.
    if program.has_hard_coded_size and (mark := mark_of_miscount(program)):
        return mark
    checks = checks_of(program, runs)
    if not all(run.is_optimal for run in runs):
        return _mark_of_wrong_runs(program, runs, checks)
    if program.has_hard_coded_size:  # It has solved only one tower, which proves less.
        return mark_of_solved_hard_coded_size(program, checks)
    summary = describe_optimal_program(program, runs)
    return Mark(Outcome.OPTIMAL, Group.OPTIMAL, summary, checks, advice=caveat_for(program))


def _mark_of_wrong_runs(program: JudgedProgram, runs: list[JudgedRun], checks: Checks) -> Mark:
    """Return the mark that follows from the smallest wrong run that could be read."""
    # There is such a run, since `doubt_about` has a doubt if all the wrong runs are unreadable.
    wrong = next(run for run in runs if run.outcome not in (Outcome.OPTIMAL, Outcome.UNREADABLE))
    mark = mark_of_wrong_program(program, wrong, checks)
    # If one prompt wanted a peg's name, and we typed the size there, the fault may be ours.
    if program.we_typed_size_at_every_prompt and mark.diagnosis not in _MISTAKES_SURELY_IN_THE_CODE:
        return needs_a_look(ASKS_FOR_OTHER_INPUT)
    return mark


def _example_run(runs: list[JudgedRun]) -> JudgedRun:
    """Choose the run to quote to the student: the first wrong one, or the nearest to 3 disks."""
    for run in runs:
        if not run.is_optimal:
            return run
    return min(runs, key=lambda run: abs((run.size or 0) - FEWEST_DISKS_TO_SHOW_METHOD))


def _sample_of(run: JudgedRun) -> Sample:
    lines = run.program_run.stdout[:_BYTES_OF_A_SAMPLE].decode(errors="replace").splitlines()
    printed = [printable(line, _LONGEST_LINE_OF_A_SAMPLE) for line in lines[:_LINES_OF_A_SAMPLE]]
    return Sample(run.program_run.given, printed)
