"""Combines the reports on the runs in a list of moves into the one report that the user sees.

A run is one attempt to solve one tower. Most lists have one, and its report only gains some notes.
If there are several, the report is about the worst, and has a line for each run:

    Run 2 of 2: Unfinished: after 2 moves, 1 remains.
    Run 1, 1 disk: Optimal: 1 move, the fewest possible.
    Run 2, 2 disks: Unfinished: after 2 moves, 1 remains.

If the user gives `--disks`, the worst is chosen only from the runs with that many disks.
"""

from dataclasses import replace

from hanoi.checking.judge import rejudge_with_disks
from hanoi.checking.misreadings import refuse_if_misread
from hanoi.checking.mistakes import ADVICE
from hanoi.checking.notes import add_notes
from hanoi.checking.report import Diagnosis, Outcome, Report, Unreadable
from hanoi.checking.text.crashes import Crash
from hanoi.checking.text.reader import MoveListReader
from hanoi.core.message import Message, Plural

_BEST_TO_WORST = (Outcome.OPTIMAL, Outcome.SOLVED, Outcome.UNFINISHED, Outcome.ILLEGAL)


def combined_report(
    reports: list[Report], reader: MoveListReader, disks: int | None, *, stopped_early: bool
) -> Report:
    """Return the report on the first of the worst runs. Raises Unreadable.

    `reports` has a report for each run. `disks` is the number of disks that the user asked for, if
    any. `stopped_early` says that the end of the list was not read.
    """
    runs = dict(enumerate(reports, 1))  # The key is the number of the run.
    counted_runs = _runs_that_count(runs, disks, reader)

    # A crash after the last move must affect the verdict, even if the last run does not count.
    crash = reader.crash_detector.crash
    if crash and _follows_the_last_move(crash, reader):
        last = max(counted_runs)
        counted_runs[last] = _with_crash(counted_runs[last], crash)

    worst_number = max(counted_runs, key=lambda n: _BEST_TO_WORST.index(counted_runs[n].outcome))
    report = counted_runs[worst_number]
    if stopped_early:
        report = _with_early_stop(report, len(reader.moves), is_last_run=worst_number == len(runs))
    if len(runs) > 1:
        runs.update(counted_runs)  # These may have been judged again, or have gained a crash.
        report = _with_line_for_each_run(report, worst_number, runs)

    run_number = worst_number if len(runs) > 1 else None
    add_notes(report, reader, size_is_inferred=not disks, run_number=run_number)
    if crash and not _follows_the_last_move(crash, reader):
        report.warnings.append(Message("Line {line} looks like a crash.", line=crash.line))
    return report


def _runs_that_count(
    runs: dict[int, Report], disks: int | None, reader: MoveListReader
) -> dict[int, Report]:
    """Return the runs that count towards the verdict, judged by `disks`. Raises Unreadable."""
    if not disks:
        return dict(runs)
    if len(runs) == 1:
        return {1: _with_advice_on_disk_count(runs[1])}
    chosen = {n: rejudge_with_disks(runs[n], disks) for n in _numbers_of_runs_with(disks, runs)}
    for report in chosen.values():
        refuse_if_misread(report, reader)
    return chosen


def _numbers_of_runs_with(disks: int, runs: dict[int, Report]) -> list[int]:
    """Return the numbers of the runs with that many disks. Raises Unreadable if there are none."""
    fitting = [number for number, run in runs.items() if run.disks == disks]
    if fitting:
        return fitting
    # A run's size is inferred from its moves. So a run for 4 disks that fails before it moves the
    # largest may seem to be for 3, and the last failed run may be the one that the user means.
    failed = [number for number, run in runs.items() if not run.outcome.reaches_the_goal]
    if failed:
        return [failed[-1]]
    why = Plural(
        "None of its {runs} runs is for {n} disk",
        "None of its {runs} runs is for {n} disks",
        runs=len(runs),
        n=disks,
    )
    raise Unreadable(why, advice=Message("Leave out --disks to have each run judged."))


def _with_advice_on_disk_count(report: Report) -> Report:
    """Return the report, with other advice if its moves are right for another number of disks.

    A base case that is off by one prints such moves. But so does a correct program, if the user
    gives the wrong `--disks`.
    """
    if report.diagnosis is not Diagnosis.BASE_CASE or not report.moves:
        return report
    other_disks = report.moves.bit_length()  # n disks take 2^n - 1 moves.
    if rejudge_with_disks(report, other_disks).outcome is not Outcome.OPTIMAL:
        return report
    advice = Plural(
        "These moves are right for {n} disk. If that was the task, use --disks {n}. "
        "If not, look at the base case.",
        "These moves are right for {n} disks. If that was the task, use --disks {n}. "
        "If not, look at the base case.",
        n=other_disks,
    )
    return replace(report, advice=advice)


def _follows_the_last_move(crash: Crash, reader: MoveListReader) -> bool:
    if not reader.moves:
        return True
    line_of_last_move, _ = reader.moves.line_of(len(reader.moves) - 1)
    return crash.line >= line_of_last_move


def _with_crash(report: Report, crash: Crash) -> Report:
    """Return the report on a run that ends in a crash.

    An illegal move remains the verdict. Any other run is unfinished, even if it reached the goal.
    """
    if report.outcome is Outcome.ILLEGAL:
        diagnosis = report.diagnosis or crash.diagnosis
        warnings = [*report.warnings, Message("Later it crashed: {error}", error=crash.error)]
        return replace(report, warnings=warnings, diagnosis=diagnosis, advice=ADVICE.get(diagnosis))
    summary = Plural(
        "Unfinished: the program crashed after {n} move. {error}",
        "Unfinished: the program crashed after {n} moves. {error}",
        n=report.moves,
        error=crash.error,
    )
    return replace(
        report,
        outcome=Outcome.UNFINISHED,
        summary=summary,
        diagnosis=crash.diagnosis,
        advice=ADVICE.get(crash.diagnosis),
    )


def _with_early_stop(report: Report, moves_read: int, *, is_last_run: bool) -> Report:
    """Return the report, with a warning that the rest of the list was not read."""
    warning = Plural(
        "Stopped reading after {n} move.", "Stopped reading after {n} moves.", n=moves_read
    )
    moves = None if is_last_run else report.moves  # Reading stopped inside the last run.
    return replace(report, moves=moves, warnings=[warning, *report.warnings])


def _with_line_for_each_run(worst: Report, worst_number: int, runs: dict[int, Report]) -> Report:
    """Return the worst run's report, with a line for each run and a summary of them all."""
    lines: list[Message] = [
        Plural(
            "Run {number}, {n} disk: {verdict}",
            "Run {number}, {n} disks: {verdict}",
            number=number,
            n=run.disks,
            verdict=run.summary,
        )
        for number, run in runs.items()
    ]
    if all(run.outcome is Outcome.OPTIMAL for run in runs.values()):
        summary = Message(
            "Optimal: each of the {runs} runs takes the fewest moves.", runs=len(runs)
        )
    else:
        summary = Message(
            "Run {number} of {runs}: {verdict}",
            number=worst_number,
            runs=len(runs),
            verdict=worst.summary,
        )
    return replace(worst, summary=summary, runs=lines)
