"""The whole check: read a list, judge each of its runs, and report on the one that matters.

`judge` does all of that at once. The window and the terminal take a `Reading` step by step, and
then `assess` it.
"""

from collections.abc import Callable

from hanoi.checking.decoding import Source
from hanoi.checking.errors import Unreadable
from hanoi.checking.grammar import Grammar
from hanoi.checking.notes import add_notes
from hanoi.checking.outcomes import add_crash, quote_line, report_on
from hanoi.checking.reading import Reading
from hanoi.checking.replay import Replay, replay_of
from hanoi.checking.report import Report
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.core.notation import Flags

FROM_BEST_TO_WORST = ("optimal", "solved", "unfinished", "illegal")
_MOVES_THAT_PROVE_DISK_NUMBERS = 3  # 1, 2, 1.


def judge(
    source: Source,
    flags: Flags,
    grammar: Grammar,
    on_progress: Callable[[int], object] = lambda moves: None,
) -> Report:
    """The report on any list. Raises PuzzleError only if `flags` name no puzzle.

    `on_progress` is told now and then how many moves have been read.
    """
    flags.puzzle()  # Raises here, so that the caller's mistake is not blamed on the list.
    try:
        reading = Reading(source, flags, grammar, fallback=Flags())
        for moves in reading.steps():
            on_progress(moves)
        return assess(reading)
    except HanoiError as error:
        return unreadable(error)


def assess(reading: Reading) -> Report:
    """The report on the first of the worst runs. Raises Unreadable."""
    reports = [_report_on_run(reading, run) for run in reading.runs]
    judged = list(range(len(reports)))
    if len(reports) > 1 and reading.flags.size:
        judged = _runs_of_size(reports, reading.flags.size)
        for index in judged:
            run = reading.runs[index]
            moves = range(run.first, run.first + run.total_moves)
            reports[index] = _report_on_run(reading, replay_of(reading.log, reading.flags, moves))
    if crash := reading.final_crash:
        # With --disks, it spoils the verdict even if another run came after the one judged.
        add_crash(reports[judged[-1]], crash)
    worst = max(judged, key=lambda index: FROM_BEST_TO_WORST.index(reports[index].kind))
    report = reports[worst]
    assert report.puzzle
    add_notes(report, report.puzzle, reading)
    if len(reports) > 1:
        report.runs = [_about_run(number, run) for number, run in enumerate(reports, 1)]
        report.summary = _summary_of_runs(reports, worst)
    return report


def _summary_of_runs(reports: list[Report], worst: int) -> Message:
    if all(report.kind == "optimal" for report in reports):
        return Message(
            "Optimal: each of the {runs} runs takes the fewest moves.", runs=len(reports)
        )
    return Message(
        "Run {number} of {runs}: {verdict}",
        number=worst + 1,
        runs=len(reports),
        verdict=reports[worst].summary,
    )


def _report_on_run(reading: Reading, run: Replay) -> Report:
    report = report_on(run, reading.puzzle_of(run), run.flags, reading.labels)
    if reading.was_cut_short and run.first + run.total_moves == len(reading.log):
        report.warnings.append(Message("Stopped reading after {n} moves.", n=len(reading.log)))
        report.moves = None
    if run.fault and _disk_numbers_are_in_doubt(reading, report):
        why = Message("It is not clear whether the other number on this line is the disk")
        raise Unreadable(why, run.fault.line, run.fault.text, reading.remedy_for(run.fault.text))
    return report


def _disk_numbers_are_in_doubt(reading: Reading, report: Report) -> bool:
    """Whether the only fault lies in a number that was guessed to be the disk, and never fitted."""
    wording, refusal = reading.reader.wording, report.refusal
    if not (wording and refusal) or refusal.breaks_a_rule or report.diagnosis:
        return False
    is_a_guess = any(meaning.disk_is_a_guess for meaning in wording.meanings.values())
    return is_a_guess and len(report.routes) < _MOVES_THAT_PROVE_DISK_NUMBERS


def _runs_of_size(reports: list[Report], disks: int) -> list[int]:
    """Their indexes. The size of a wrong run is uncertain, so the last such may stand in."""
    of_size = [
        i for i, report in enumerate(reports) if report.puzzle and report.puzzle.disks == disks
    ]
    wrong = [i for i, report in enumerate(reports) if report.kind in ("illegal", "unfinished")]
    if not (of_size or wrong):
        raise Unreadable(
            Message(
                "None of its {runs} runs is for {n} {n:disk|disks}", runs=len(reports), n=disks
            ),
            remedy=Message("Leave out --disks to have each run judged."),
        )
    return of_size or wrong[-1:]


def _about_run(number: int, report: Report) -> Message:
    assert report.puzzle
    return Message(
        "Run {number}, {n} {n:disk|disks}: {verdict}",
        number=number,
        n=report.puzzle.disks,
        verdict=report.summary,
    )


def unreadable(error: HanoiError) -> Report:
    """Why the list was refused, the line in question if there is one, and what would settle it."""
    report = Report("unreadable", Message("Unreadable: {why}.", why=error.message))
    if isinstance(error, Unreadable):
        report.line, report.advice, report.diagnosis = error.line, error.remedy, error.diagnosis
        if error.line and error.text:
            report.details.append(quote_line(error.line, error.text))
    report.advice = report.advice or Message(
        "A form that works, one move a line: “Move disk 1 from A to C”, or “A -> C”."
    )
    return report
