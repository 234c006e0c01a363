"""Turns the reports on the runs in a list of moves into the one report that the user sees.

A run is one attempt to solve one tower, and each run has a `Report`. Most lists have one run, whose
report only gains some notes. With several, the worst report is shown, with a line for each run:

    Run 2 of 2: Unfinished: after 2 moves, 1 remains.
    Run 1, 1 disk: Optimal: 1 move, the fewest possible.
    Run 2, 2 disks: Unfinished: after 2 moves, 1 remains.

With `--disks 3`, only the runs for 3 disks can decide the verdict. A run that ends in a crash is
the exception, because the output of a program that crashed must never pass.
"""

from dataclasses import replace

from hanoi.checking.judge import rejudge_with_disks
from hanoi.checking.misreadings import refuse_if_fault_may_be_misread
from hanoi.checking.mistakes import ADVICE
from hanoi.checking.notes import add_notes
from hanoi.checking.report import Diagnosis, Outcome, Report, Unreadable
from hanoi.checking.text.crashes import Crash
from hanoi.checking.text.reader import MoveListReader
from hanoi.core.message import Message, Plural

_BEST_TO_WORST = (Outcome.OPTIMAL, Outcome.SOLVED, Outcome.UNFINISHED, Outcome.ILLEGAL)


def combined_report(
    run_reports: list[Report], reader: MoveListReader, disks: int | None, *, stopped_early: bool
) -> Report:
    """Return the report on the worst run, or on the earliest of equally bad ones.

    `disks` is the value of `--disks`, if it was given. `stopped_early` says that the end of the
    list was not read. Raises Unreadable.
    """
    reports = dict(enumerate(run_reports, 1))  # Below, a `run` is a key of this, such as 1 or 2.
    last_run = len(reports)
    has_several_runs = last_run > 1

    requested_runs = _requested_runs(reports, disks)
    if disks and has_several_runs:
        # A list with several runs has been judged without `--disks`, as their sizes differ.
        for run in requested_runs:
            reports[run] = rejudge_with_disks(reports[run], disks)
            refuse_if_fault_may_be_misread(reports[run], reader)
    elif disks:
        reports[1] = _with_advice_to_check_disks_flag(reports[1])

    crash = reader.crash_detector.crash
    ends_in_a_crash = crash and _follows_the_last_move(crash, reader)
    if crash and ends_in_a_crash:
        reports[last_run] = _with_crash(reports[last_run], crash)

    deciding_runs = [*requested_runs, last_run] if ends_in_a_crash else requested_runs
    worst_run = max(deciding_runs, key=lambda run: _BEST_TO_WORST.index(reports[run].outcome))
    report = reports[worst_run]
    if has_several_runs:
        report = _with_line_for_each_run(reports, worst_run)
    if stopped_early:
        report = _with_early_stop(report, len(reader.moves), is_last_run=worst_run == last_run)

    size_is_inferred = not disks or worst_run not in requested_runs
    run_number = worst_run if has_several_runs else None
    add_notes(report, reader, size_is_inferred=size_is_inferred, run_number=run_number)
    if crash and not ends_in_a_crash:
        report.warnings.append(Message("Line {line} looks like a crash.", line=crash.line))
    return report


def _requested_runs(reports: dict[int, Report], disks: int | None) -> list[int]:
    """Return the runs that `--disks` refers to, or all if it is not given. Raises Unreadable."""
    if not disks:
        return list(reports)
    if with_that_size := [run for run, report in reports.items() if report.disks == disks]:
        return with_that_size
    # The size of a failed run is uncertain: one for 4 disks that stops early looks like one for 3.
    # So we take the last failed run to be the requested one.
    if failed := [run for run, report in reports.items() if not report.outcome.reaches_the_goal]:
        return [failed[-1]]
    why = Plural(
        "None of its {runs} runs is for {n} disk",
        "None of its {runs} runs is for {n} disks",
        runs=len(reports),
        n=disks,
    )
    raise Unreadable(why, advice=Message("Leave out --disks to have each run judged."))


def _with_advice_to_check_disks_flag(report: Report) -> Report:
    """Replace the advice on the base case, if the moves are perfect for a tower of another size.

    With `--disks 4`, the 7 moves for three disks may come from a base case that is off by one. But
    they may also come from a correct program, and a user who meant `--disks 3`.
    """
    if report.diagnosis is not Diagnosis.BASE_CASE or not report.move_count:
        return report
    fitting_disks = report.move_count.bit_length()  # n disks take 2^n - 1 moves.
    if rejudge_with_disks(report, fitting_disks).outcome is not Outcome.OPTIMAL:
        return report
    advice = Plural(
        "These moves are right for {n} disk. If that was the task, use --disks {n}. "
        "If not, look at the base case.",
        "These moves are right for {n} disks. If that was the task, use --disks {n}. "
        "If not, look at the base case.",
        n=fitting_disks,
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
        n=report.move_count,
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
    # Reading stopped inside the last run, so the length of that run is unknown.
    move_count = None if is_last_run else report.move_count
    return replace(report, move_count=move_count, warnings=[warning, *report.warnings])


def _with_line_for_each_run(reports: dict[int, Report], worst_run: int) -> Report:
    """Return the worst run's report, with a line for each run and a summary of them all."""
    lines: list[Message] = [
        Plural(
            "Run {number}, {n} disk: {verdict}",
            "Run {number}, {n} disks: {verdict}",
            number=run,
            n=report.disks,
            verdict=report.summary,
        )
        for run, report in reports.items()
    ]
    if all(report.outcome is Outcome.OPTIMAL for report in reports.values()):
        summary = Message(
            "Optimal: each of the {runs} runs takes the fewest moves.", runs=len(reports)
        )
    else:
        summary = Message(
            "Run {number} of {runs}: {verdict}",
            number=worst_run,
            runs=len(reports),
            verdict=reports[worst_run].summary,
        )
    return replace(reports[worst_run], summary=summary, run_summaries=lines)
