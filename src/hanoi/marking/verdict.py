"""Sums up a program's runs as a Mark.

The program has been run once with each size, which is a number of disks, and the smallest size that
is not optimal gives the verdict. A program "has its own size" if it ignores ours, as one that
always calls `hanoi(3, …)` does. A mark "needs a look" if we leave the decision to the teacher.
"""

from hanoi.checking import ADVICE, ORDER_WRITTEN, Diagnosis, Outcome
from hanoi.core.message import Message, Plural, printable
from hanoi.core.puzzle import abbreviated, is_tower
from hanoi.marking.checks import checks_of
from hanoi.marking.diagnose import diagnose
from hanoi.marking.doubts import ASKS_FOR_MORE, doubt_about, doubt_about_the_count
from hanoi.marking.findings import Finding, base_case_finding
from hanoi.marking.groups import Group, group_of_wrong_program, slips_of
from hanoi.marking.judge import JudgedRun
from hanoi.marking.mark import Mark, Sample, needs_a_look
from hanoi.marking.own_size import asks_for_a_number, run_with_count
from hanoi.marking.run_sizes import JudgedProgram
from hanoi.marking.task import FEWEST_DISKS_TO_SHOW_METHOD, Check
from hanoi.running.failure import Cause, Failure
from hanoi.running.languages.source_file import SourceFile

# ADVICE has a key for each typical mistake. Only two of them can also result from unsuitable input.
# A mistake in this set is therefore the student's, whatever input we gave the program.
_MISTAKES_THAT_NO_INPUT_CAUSES = set(ADVICE) - {Diagnosis.WRONG_PEG, Diagnosis.BASE_CASE}
_BYTES_OF_A_SAMPLE = 4096
_LINES_OF_A_SAMPLE = 15
_LONGEST_LINE_OF_A_SAMPLE = 160

_Checks = dict[Check, bool | None]  # A check has passed, has failed, or could not be made (None).


def mark_of(program: JudgedProgram) -> Mark:
    """Return the program's mark. It may be run again for that. Raises CannotRun or Cancelled."""
    return _verdict_of(program)._replace(
        sample=_sample_of(program),
        makes_moves=any(judged.report.moves for judged in program.judged_runs),
    )


def mark_without_a_run(source: SourceFile, failure: Failure) -> Mark:
    """Return the mark of a program that could not be built or started."""
    if failure.cause is Cause.COMPUTER:
        return needs_a_look(failure.message)
    checks = {**dict.fromkeys(Check), Check.RUNS: False}
    line = source.line_at(failure.line) if failure.line else None
    return Mark(Outcome.ERROR, Group.CRASH, failure.message, checks, Diagnosis.CRASH, line=line)


def describe_outcome(judged: JudgedRun) -> Message:
    """Say in a sentence how one run turned out."""
    report = judged.report
    if illegal := report.illegal_move:
        return Message(
            "Move {move} cannot be made. {why}.", move=report.illegal_move_number, why=illegal.why
        )
    if judged.failure:
        return judged.failure.message
    if report.outcome is Outcome.OPTIMAL or not report.puzzle:
        return report.summary
    if report.outcome is Outcome.SOLVED:
        return Plural(
            "It takes {n} move, where {minimum} would do.",
            "It takes {n} moves, where {minimum} would do.",
            n=report.moves,
            minimum=report.minimum,
        )
    if not report.moves:
        return Message("It makes no move.")
    if is_tower(report.position):
        peg = report.labels.peg(abbreviated(report.position))
        goal = report.labels.peg(abbreviated(report.puzzle.goal))
        return Message("The tower ends on {peg}, not on {goal}.", peg=peg, goal=goal)
    return Plural(
        "It stops short of the goal after {n} move.",
        "It stops short of the goal after {n} moves.",
        n=report.moves,
    )


def _verdict_of(program: JudgedProgram) -> Mark:
    source = program.runner.source
    counted = _runs_that_count(program)
    if doubt := doubt_about(program, counted):
        return needs_a_look(doubt)
    # If the code says `hanoi(3, …)` but the moves solve 4 disks, the base case may be wrong.
    if doubt := doubt_about_the_count(program):
        _, line, advice = base_case_finding(program.judged_runs[0], source.text)
        return needs_a_look(doubt)._replace(
            line=source.line_at(line) if line else None, advice=advice
        )
    checks = checks_of(program, counted)
    wrong = [judged for judged in counted if not judged.is_optimal]
    if not wrong:
        if program.has_hard_coded_size:
            return _mark_of_program_right_with_own_size(program, checks)
        return _mark_of_optimal_program(program, counted, checks)
    # An unreadable run is always in doubt. `doubt_about` found no reason for a look, so at least
    # one of the wrong runs could be read.
    first_wrong = next(judged for judged in wrong if judged.outcome is not Outcome.UNREADABLE)
    mark = _mark_of_wrong_program(program, first_wrong, checks)
    # If we answered every question with the size, we may have given "3" as the name of a peg, for
    # example. The mistake would then be ours.
    input_may_be_the_cause = mark.diagnosis not in _MISTAKES_THAT_NO_INPUT_CAUSES
    if program.size_runs.answered_every_prompt_with_size and input_may_be_the_cause:
        return needs_a_look(ASKS_FOR_MORE)
    return mark


def _runs_that_count(program: JudgedProgram) -> list[JudgedRun]:
    """Return the runs with the sizes that the teacher asked for.

    If the program is right with three disks, a run that was only too slow does not count. If no
    run has a size that was asked for, as when the program has its own size, the others count.
    """
    runs = program.judged_runs
    if any(judged.size == FEWEST_DISKS_TO_SHOW_METHOD and judged.is_optimal for judged in runs):
        runs = [judged for judged in runs if not judged.was_cut_off]
    asked_for = [judged for judged in runs if judged.size in program.task.sizes]
    return asked_for or runs


def _mark_of_optimal_program(
    program: JudgedProgram, counted: list[JudgedRun], checks: _Checks
) -> Mark:
    first, last = counted[0].size, counted[-1].size
    sizes: Message = Plural("{n} disk", "{n} disks", n=first)
    if first != last:
        sizes = Message("{first} to {last} disks", first=first, last=last)
    summary = Message("Optimal with {sizes}, {route}.", sizes=sizes, route=_route_of(counted))
    largest = program.judged_runs[-1]
    if largest.was_cut_off:
        note = Message("With {n} it was on the shortest way when a limit came.", n=largest.size)
        summary = Message("{what} {advice}", what=summary, advice=note)
    return Mark(Outcome.OPTIMAL, Group.OPTIMAL, summary, checks, advice=_note_on(program))


def _mark_of_program_right_with_own_size(program: JudgedProgram, checks: _Checks) -> Mark:
    """Mark a program that ignores our size, and solves its own tower in the fewest moves.

    Such a program could just print a typed-in list of moves. So it is optimal only if it uses
    recursion for at least three disks, and does not ask for a number that it then ignores.
    """
    judged = program.judged_runs[0]
    is_recursive = checks[Check.RECURSIVE]  # It is None if we could not tell.
    size = judged.size
    route = _route_of([judged])
    if asks_for_a_number(program):
        advice = Message("It asks for a number, and then makes the same moves whatever that is.")
        return _mark_of_fixed_size(program, checks, advice)
    if (size or 0) < FEWEST_DISKS_TO_SHOW_METHOD:
        advice = Message("So few disks do not prove the method. Have it read the size.")
        return _mark_of_fixed_size(program, checks, advice)
    if is_recursive:
        summary = Plural(
            "Optimal with its own {n} disk, {route}. It reads no size.",
            "Optimal with its own {n} disks, {route}. It reads no size.",
            n=size,
            route=route,
        )
        return Mark(Outcome.OPTIMAL, Group.OPTIMAL, summary, checks, advice=_note_on(program))
    # If we recorded the lines that it ran and still cannot tell, the teacher has to decide.
    if is_recursive is None and judged.run.recording.steps:
        why = Plural(
            "It is right with its own {n} disk, {route}, but may be typed in.",
            "It is right with its own {n} disks, {route}, but may be typed in.",
            n=size,
            route=route,
        )
        return needs_a_look(why)
    advice = Message("No recursion was seen, so it may be typed in. Have it read the size.")
    return _mark_of_fixed_size(program, checks, advice)


def _mark_of_fixed_size(program: JudgedProgram, checks: _Checks, advice: Message) -> Mark:
    """Mark a program that solves one tower, and shows no method for any other."""
    size = program.judged_runs[0].size
    route = _route_of(program.judged_runs)
    summary = Plural(
        "Right only with its own {n} disk, {route}.",
        "Right only with its own {n} disks, {route}.",
        n=size,
        route=route,
    )
    # A mark's `disks` is the smallest size that fails, and here every size but its own fails.
    smallest_other_size = min(set(program.task.sizes) - {size}, default=None)
    checks = checks | {Check.GOAL: False}
    mark = Mark(Outcome.PARTIAL, Group.FIXED_SIZE, summary, checks, Diagnosis.FIXED_SIZE)
    return mark._replace(smallest_failing_size=smallest_other_size, advice=advice)


def _mark_of_wrong_program(program: JudgedProgram, wrong: JudgedRun, checks: _Checks) -> Mark:
    """Mark a program by `wrong`, which is the first of its runs that went wrong.

    A program with its own size is also tried with fewer disks. If it is wrong with its own 5 disks
    and also with 2, the summary describes the run with 5, but the mark's `disks` is 2.
    """
    source = program.runner.source
    failure = wrong.failure if wrong.outcome is Outcome.ERROR else None
    smallest_wrong = wrong
    finding = Finding()
    # First look for a mistake in the moves, unless we stopped the run before it had made them all.
    was_stopped_at_a_limit = failure and failure.cause in (Cause.TIME, Cause.OUTPUT)
    if not was_stopped_at_a_limit:
        runs = program.judged_runs
        if program.has_hard_coded_size:
            runs = [*_runs_with_fewer_disks(program, wrong), wrong]
            smallest_wrong = next(judged for judged in runs if not judged.is_optimal)
        finding = diagnose(wrong, runs, source.text, program.task, slips_of(program))
    # If the moves show no known mistake, the crash or the time limit is itself the diagnosis.
    if failure and not finding.diagnosis:
        diagnosis = Diagnosis.TOO_SLOW if failure.cause is Cause.TIME else Diagnosis.CRASH
        finding = Finding(diagnosis, failure.line)
    is_recursive = bool(checks[Check.RECURSIVE])
    group = group_of_wrong_program(
        program, wrong.outcome, finding.diagnosis, is_recursive=is_recursive
    )
    return Mark(
        verdict=wrong.outcome,
        group=group,
        summary=_describe_wrong_run(wrong),
        checks=checks,
        diagnosis=finding.diagnosis,
        smallest_failing_size=smallest_wrong.size,
        line=source.line_at(finding.line) if finding.line else None,
        advice=finding.advice,
    )


def _runs_with_fewer_disks(program: JudgedProgram, wrong: JudgedRun) -> list[JudgedRun]:
    """Force smaller towers on a program with its own size, to see where its mistake begins."""
    most_disks = min((wrong.size or 0) - 1, FEWEST_DISKS_TO_SHOW_METHOD)
    runs = [run_with_count(program, disks) for disks in range(1, most_disks + 1)]
    return [judged for judged in runs if judged]


def _describe_wrong_run(wrong: JudgedRun) -> Message:
    outcome = describe_outcome(wrong)
    if not wrong.size or not wrong.report.puzzle:
        return outcome
    return Plural(
        "With {n} disk, {route}: {what}",
        "With {n} disks, {route}: {what}",
        n=wrong.size,
        route=_route_of([wrong]),
        what=outcome,
    )


def _route_of(runs: list[JudgedRun]) -> Message:
    """Say from where to where the tower went. With no `--goal`, that may differ between sizes."""
    labels = runs[-1].report.labels
    goals = sorted(
        {abbreviated(judged.report.puzzle.goal) for judged in runs if judged.report.puzzle}
    )
    goal = "/".join(map(labels.peg, goals))
    return Message("from {start} to {goal}", start=labels.peg("A"), goal=goal)


def _note_on(program: JudgedProgram) -> Message | None:
    """Return what an optimal program's author should know about how it was judged."""
    if not program.task.goal and any(judged.ends_on_b for judged in program.judged_runs):
        return Message("That is right only if the task is to end on B.")
    wording = program.move_format.wording
    # In a language that we do not know, we assume that the peg written first is the source.
    return ORDER_WRITTEN if wording and wording.is_foreign else None


def _sample_of(program: JudgedProgram) -> Sample:
    """Return the first lines printed by the first wrong run, or else by the run with 3 disks."""
    wrong = [judged for judged in program.judged_runs if not judged.is_optimal]
    # The runs are in order of size, so with the sizes 1, 2, 3, … the third run has three disks.
    up_to_three_disks = program.judged_runs[:FEWEST_DISKS_TO_SHOW_METHOD]
    shown = wrong[0] if wrong else up_to_three_disks[-1]
    lines = shown.run.stdout[:_BYTES_OF_A_SAMPLE].decode(errors="replace").splitlines()
    lines = lines[:_LINES_OF_A_SAMPLE]
    return Sample(shown.run.given, [printable(line, _LONGEST_LINE_OF_A_SAMPLE) for line in lines])
