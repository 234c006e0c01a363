"""Sums up a program's runs as a Mark. The first size that is not optimal gives the verdict."""

from hanoi.checking import ADVICE, ORDER_WRITTEN, Diagnosis, Outcome
from hanoi.core.message import Message, Plural, quoted
from hanoi.core.puzzle import is_tower, short
from hanoi.marking.checks import checks_of
from hanoi.marking.diagnose import diagnose
from hanoi.marking.doubts import ASKS_FOR_MORE, doubt_about, doubt_about_the_count
from hanoi.marking.findings import Finding, base_case_finding
from hanoi.marking.groups import Group, group_of_wrong_program, slips_of
from hanoi.marking.judge import JudgedRun
from hanoi.marking.mark import Mark, Sample, needs_a_look
from hanoi.marking.own_size import asks_for_a_number, run_with_count
from hanoi.marking.run_sizes import JudgedProgram
from hanoi.marking.task import CLEAREST_SIZE, Check
from hanoi.running.failure import Cause, Failure
from hanoi.running.languages.source_file import SourceFile

_SLIPS_IN_THE_FUNCTION = set(ADVICE) - {Diagnosis.WRONG_PEG, Diagnosis.BASE_CASE}
_LINES_OF_A_SAMPLE = 15
_LONGEST_LINE_OF_A_SAMPLE = 160

_Checks = dict[Check, bool | None]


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
        return Message("Move {move} cannot be made. {why}.", move=report.move, why=illegal.why)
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
        peg = report.labels.peg(short(report.position))
        goal = report.labels.peg(short(report.puzzle.goal))
        return Message("The tower ends on {peg}, not on {goal}.", peg=peg, goal=goal)
    return Plural(
        "It stops short of the goal after {n} move.",
        "It stops short of the goal after {n} moves.",
        n=report.moves,
    )


def _verdict_of(program: JudgedProgram) -> Mark:
    counted, source = _runs_that_count(program), program.runner.source
    if doubt := doubt_about(program, counted):
        return needs_a_look(doubt)
    if doubt := doubt_about_the_count(program):
        _, line, advice = base_case_finding(program.judged_runs[0], source.text)
        return needs_a_look(doubt)._replace(
            line=source.line_at(line) if line else None, advice=advice
        )
    checks = checks_of(program, counted)
    wrong = [judged for judged in counted if not judged.is_optimal]
    if not wrong and program.has_own_size:
        return _right_at_its_own_size(program, checks)
    if not wrong:
        return _optimal(program, counted, checks)
    first_wrong = next(judged for judged in wrong if judged.outcome is not Outcome.UNREADABLE)
    mark = _wrong(program, first_wrong, checks)
    # It may have taken the size on a later line for a peg or a choice, which is not its fault.
    if program.size_runs.has_size_on_every_line and mark.diagnosis not in _SLIPS_IN_THE_FUNCTION:
        return needs_a_look(ASKS_FOR_MORE)
    return mark


def _runs_that_count(program: JudgedProgram) -> list[JudgedRun]:
    """Leave out the sizes that nobody asked for, and those too slow for a program that is right."""
    runs = program.judged_runs
    if any(judged.size == CLEAREST_SIZE and judged.is_optimal for judged in runs):
        runs = [judged for judged in runs if not judged.was_cut_off]
    return [judged for judged in runs if judged.size in program.task.sizes] or runs


def _optimal(program: JudgedProgram, counted: list[JudgedRun], checks: _Checks) -> Mark:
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


def _right_at_its_own_size(program: JudgedProgram, checks: _Checks) -> Mark:
    """One right tower is optimal only if it shows that the method is right for any size."""
    judged, is_recursive = program.judged_runs[0], checks[Check.RECURSIVE]
    size, route = judged.size, _route_of([judged])
    if asks_for_a_number(program):
        advice = Message("It asks for a number, and then makes the same moves whatever that is.")
    elif (size or 0) < CLEAREST_SIZE:
        advice = Message("So few disks do not prove the method. Have it read the size.")
    elif is_recursive:
        summary = Plural(
            "Optimal with its own {n} disk, {route}. It reads no size.",
            "Optimal with its own {n} disks, {route}. It reads no size.",
            n=size,
            route=route,
        )
        return Mark(Outcome.OPTIMAL, Group.OPTIMAL, summary, checks, advice=_note_on(program))
    elif is_recursive is None and judged.run.recording.steps:
        why = Plural(
            "It is right with its own {n} disk, {route}, but may be typed in.",
            "It is right with its own {n} disks, {route}, but may be typed in.",
            n=size,
            route=route,
        )
        return needs_a_look(why)
    else:
        advice = Message("No recursion was seen, so it may be typed in. Have it read the size.")
    summary = Plural(
        "Right only with its own {n} disk, {route}.",
        "Right only with its own {n} disks, {route}.",
        n=size,
        route=route,
    )
    fails_at = min(set(program.task.sizes) - {size}, default=None)
    checks = checks | {Check.GOAL: False}
    mark = Mark(Outcome.PARTIAL, Group.FIXED_SIZE, summary, checks, Diagnosis.FIXED_SIZE)
    return mark._replace(disks=fails_at, advice=advice)


def _wrong(program: JudgedProgram, wrong: JudgedRun, checks: _Checks) -> Mark:
    source = program.runner.source
    failure = wrong.failure if wrong.outcome is Outcome.ERROR else None
    smallest, finding = wrong, Finding()
    if not (failure and failure.cause in (Cause.TIME, Cause.OUTPUT)):
        runs = program.judged_runs
        if (
            program.has_own_size
        ):  # The verdict stands. Smaller counts only show where a slip begins.
            counts = range(1, min(wrong.size or 0, CLEAREST_SIZE + 1))
            runs = [*filter(None, (run_with_count(program, count) for count in counts)), wrong]
            smallest = next(judged for judged in runs if not judged.is_optimal)
        finding = diagnose(wrong, runs, source.text, program.task, slips_of(program))
    if failure and not finding.diagnosis:
        diagnosis = Diagnosis.TOO_SLOW if failure.cause is Cause.TIME else Diagnosis.CRASH
        finding = Finding(diagnosis, failure.line)
    summary = describe_outcome(wrong)
    if wrong.size and wrong.report.puzzle:
        summary = Plural(
            "With {n} disk, {route}: {what}",
            "With {n} disks, {route}: {what}",
            n=wrong.size,
            route=_route_of([wrong]),
            what=summary,
        )
    line = source.line_at(finding.line) if finding.line else None
    is_recursive = bool(checks[Check.RECURSIVE])
    group = group_of_wrong_program(
        program, wrong.outcome, finding.diagnosis, is_recursive=is_recursive
    )
    return Mark(
        wrong.outcome,
        group,
        summary,
        checks,
        finding.diagnosis,
        smallest.size,
        line,
        finding.advice,
    )


def _route_of(runs: list[JudgedRun]) -> Message:
    """Say from where to where the tower went. With no `--goal`, that may differ between sizes."""
    labels = runs[-1].report.labels
    goals = sorted({short(judged.report.puzzle.goal) for judged in runs if judged.report.puzzle})
    goal = "/".join(map(labels.peg, goals))
    return Message("from {start} to {goal}", start=labels.peg("A"), goal=goal)


def _note_on(program: JudgedProgram) -> Message | None:
    """Return what an optimal program's author should know about how it was judged."""
    if not program.task.goal and any(judged.ends_on_b for judged in program.judged_runs):
        return Message("That is right only if the task is to end on B.")
    wording = program.move_format.wording
    return ORDER_WRITTEN if wording and wording.is_foreign else None


def _sample_of(program: JudgedProgram) -> Sample:
    """Return the start of the first run that goes wrong, or else of the one with three disks."""
    wrong = [judged for judged in program.judged_runs if not judged.is_optimal]
    shown = wrong[0] if wrong else program.judged_runs[:CLEAREST_SIZE][-1]
    lines = shown.run.stdout[:4096].decode(errors="replace").splitlines()[:_LINES_OF_A_SAMPLE]
    return Sample(shown.run.given, [quoted(line, _LONGEST_LINE_OF_A_SAMPLE) for line in lines])
