"""Combines the reports on the runs in a list of moves into the one report that the user sees.

A run is one attempt to solve one tower. Most lists have one, and its report only gains some notes.
If there are several, the report is about the worst, and has a line for each run:

    Run 2 of 2: Unfinished: after 2 moves, 1 remains.
    Run 1, 1 disk: Optimal: 1 move, the fewest possible.
    Run 2, 2 disks: Unfinished: after 2 moves, 1 remains.

If the user gives `--disks`, the worst is chosen only from the runs with that many disks.
"""

from hanoi.checking.judge import rejudge_with_disks
from hanoi.checking.misreadings import refuse_if_misread
from hanoi.checking.notes import add_notes
from hanoi.checking.report import Diagnosis, Outcome, Report, Unreadable
from hanoi.checking.slips import ADVICE
from hanoi.checking.text.crashes import Crash
from hanoi.checking.text.reader import MoveListReader
from hanoi.core.message import Message, Plural

_BEST_TO_WORST = (Outcome.OPTIMAL, Outcome.SOLVED, Outcome.UNFINISHED, Outcome.ILLEGAL)


def combined_report(
    reports: list[Report], reader: MoveListReader, disks: int | None, *, stopped_early: bool
) -> Report:
    """Return the report on the first of the worst runs. Raises Unreadable.

    `reports` has a report for each run, and is changed in place. `disks` is the number of disks
    that the user asked for, if any. `stopped_early` says that the end of the list was not read.
    """
    has_several_runs = len(reports) > 1
    counted_indexes = list(range(len(reports)))  # These runs count towards the verdict.
    if disks and has_several_runs:
        counted_indexes = _indexes_of_runs_with(disks, reports)
        for index in counted_indexes:
            reports[index] = rejudge_with_disks(reports[index], disks)
            refuse_if_misread(
                reports[index], reader
            )  # This raises if a wrong move may be a misreading.
    elif disks:
        _suggest_another_disk_count(reports[0])
    if stopped_early:
        _add_early_stop(reports[-1], moves_read=len(reader.log))

    crash = reader.crash_detector.crash
    crash_ended_the_moves = crash is not None and _follows_the_last_move(crash, reader)
    if crash and crash_ended_the_moves:
        # The crash belongs to the last run, but `--disks` may have left that run out. It must still
        # affect the verdict, so it is added to the last run that counts.
        _add_crash(reports[counted_indexes[-1]], crash)

    worst = max(counted_indexes, key=lambda index: _BEST_TO_WORST.index(reports[index].outcome))
    report = reports[worst]
    run_number = worst + 1 if has_several_runs else None
    add_notes(report, reader, size_is_inferred=not disks, run_number=run_number)
    if crash and not crash_ended_the_moves:
        report.warnings.append(Message("Line {line} looks like a crash.", line=crash.line))
    if run_number:
        _add_line_for_each_run(report, run_number, reports)
    return report


def _suggest_another_disk_count(report: Report) -> None:
    """Change the advice on the base case if the moves are right for another number of disks.

    A base case that is off by one prints such moves. But so does a correct program, if the user
    gives the wrong `--disks`.
    """
    if report.diagnosis is not Diagnosis.BASE_CASE or not report.moves:
        return
    other_disks = report.moves.bit_length()  # n disks take 2^n - 1 moves.
    if rejudge_with_disks(report, other_disks).outcome is Outcome.OPTIMAL:
        report.advice = Plural(
            "These moves are right for {n} disk. If that was the task, use --disks {n}. "
            "If not, look at the base case.",
            "These moves are right for {n} disks. If that was the task, use --disks {n}. "
            "If not, look at the base case.",
            n=other_disks,
        )


def _follows_the_last_move(crash: Crash, reader: MoveListReader) -> bool:
    if not reader.log:
        return True
    line_of_last_move, _ = reader.log.line_of(len(reader.log) - 1)
    return crash.line >= line_of_last_move


def _add_early_stop(report: Report, moves_read: int) -> None:
    """Say in the report that the rest of the list was not read, so its length is unknown.

    This replaces any warnings that the report has so far.
    """
    report.moves = None
    report.warnings = [
        Plural("Stopped reading after {n} move.", "Stopped reading after {n} moves.", n=moves_read)
    ]


def _add_crash(report: Report, crash: Crash) -> None:
    """Add a crash to the report. A run that crashes is unfinished, even if it reached the goal."""
    if report.outcome is Outcome.ILLEGAL:
        report.warnings.append(Message("Later it crashed: {error}", error=crash.error))
    else:
        report.outcome = Outcome.UNFINISHED
        report.diagnosis = None
        report.summary = Plural(
            "Unfinished: the program crashed after {n} move. {error}",
            "Unfinished: the program crashed after {n} moves. {error}",
            n=report.moves,
            error=crash.error,
        )
    report.diagnosis = report.diagnosis or crash.diagnosis
    report.advice = ADVICE.get(report.diagnosis)


def _add_line_for_each_run(worst: Report, number: int, reports: list[Report]) -> None:
    """Give the worst run's report a line for each run, and a summary that speaks of them all."""
    worst.runs = [
        Plural(
            "Run {number}, {n} disk: {verdict}",
            "Run {number}, {n} disks: {verdict}",
            number=run_number,
            n=run.disks,
            verdict=run.summary,
        )
        for run_number, run in enumerate(reports, 1)
    ]
    runs = len(reports)
    if all(run.outcome is Outcome.OPTIMAL for run in reports):
        worst.summary = Message(
            "Optimal: each of the {runs} runs takes the fewest moves.", runs=runs
        )
    else:
        worst.summary = Message(
            "Run {number} of {runs}: {verdict}", number=number, runs=runs, verdict=worst.summary
        )


def _indexes_of_runs_with(disks: int, reports: list[Report]) -> list[int]:
    """Return the indexes of the runs with that many disks. Raises Unreadable if there are none.

    A run's number of disks is inferred from its moves, so it may be wrong if the run has failed.
    If no run fits, the last failed one is therefore taken to have that many disks.
    """
    fitting = [index for index, report in enumerate(reports) if report.disks == disks]
    if fitting:
        return fitting
    failed = [index for index, report in enumerate(reports) if not report.outcome.reaches_the_goal]
    if failed:
        return [failed[-1]]
    why = Plural(
        "None of its {runs} runs is for {n} disk",
        "None of its {runs} runs is for {n} disks",
        runs=len(reports),
        n=disks,
    )
    raise Unreadable(why, remedy=Message("Leave out --disks to have each run judged."))
