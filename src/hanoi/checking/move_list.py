"""Checks a whole list: reads it, judges each of its runs, and reports on the one that matters."""

from collections.abc import Callable, Iterator

from hanoi.checking.judge import judge, puzzle_of, quote_line, with_disks
from hanoi.checking.moves import Labels
from hanoi.checking.notes import add_notes
from hanoi.checking.report import UNCLEAR, NoMoves, Outcome, Report, Unreadable
from hanoi.checking.runs import Runs
from hanoi.checking.slips import ADVICE
from hanoi.checking.text.crashes import Crash
from hanoi.checking.text.decoding import Source
from hanoi.checking.text.grammar import Grammar
from hanoi.checking.text.reader import BROKEN, Reader
from hanoi.checking.text.wording import Wording
from hanoi.core.errors import HanoiError, PuzzleError
from hanoi.core.message import Message, Plural
from hanoi.core.notation import Flags
from hanoi.core.puzzle import Puzzle, is_tower, short

_MOVES_THAT_PROVE_DISK_NUMBERS = 3  # 1, 2, 1.
_BEST_TO_WORST = (Outcome.OPTIMAL, Outcome.SOLVED, Outcome.UNFINISHED, Outcome.ILLEGAL)
_GIVE_THE_WORDING = Message(
    "If it prints where each move goes from and to, give its wording and its names for A, B and C, "
    "such as {flags}",
    flags='--pattern "from {from} to {to}" --pegs red,green,blue',  # Any shell takes these quotes.
)


def check_list(
    source: Source,
    flags: Flags,
    grammar: Grammar,
    on_progress: Callable[[int], object] = lambda moves: None,
) -> Report:
    """Return the report on any list. Raises PuzzleError only if `flags` name no puzzle.

    `on_progress` is told now and then how many moves have been read.
    """
    flags.puzzle()  # Raises here, so that the caller's mistake is not blamed on the list.
    try:
        move_list = MoveList(source, flags, grammar)
        for moves in move_list.steps():
            on_progress(moves)
        return move_list.report()
    except HanoiError as error:
        return unreadable(error)


class MoveList:
    """Owns one list's reader, its moves, and their replays. All is known once `steps` has ended."""

    def __init__(
        self,
        source: Source,
        flags: Flags,
        grammar: Grammar,
        *,
        fallback: Flags | None = None,
        wording: Wording | None = None,
    ) -> None:
        """Open the list. `fallback` serves if it has no `#` line of flags. Raises HanoiError.

        `wording` is that of another list from the same program, and spares learning one.
        """
        self._reader = Reader(source, grammar, wording)
        listed = self._reader.flags
        self._flags = _merged_flags(flags, listed) if listed else flags.over(fallback or Flags())
        self._log = self._reader.log
        self._runs = Runs(self._log, self._flags, self._reader.passed_over)

    @property
    def wording(self) -> Wording | None:
        return self._reader.wording

    def learn_wording(self) -> Wording | None:
        """Read only as far as it takes to learn the wording. Raises Unreadable."""
        return next((self.wording for _ in self.steps() if self.wording), None)

    def steps(self, most_moves: int | None = None) -> Iterator[int]:
        """Read on in short steps, and yield the moves read after each. Raises Unreadable."""
        log, runs = self._log, self._runs
        try:
            for _ in self._reader.steps(self._flags.puzzle().rules.pegs):
                if most_moves and len(log) >= most_moves:
                    runs.whole.play_up_to(most_moves)
                    return
                runs.whole.play_up_to(len(log))
                yield len(log)
                if runs.are_far_past_a_fault:
                    runs.split()  # The fault may be only where a new run begins.
                    if runs.are_far_past_a_fault:
                        break
            runs.split()
            runs.check_breaks()
            self._check_reading_is_sure()
        except Unreadable as refusal:
            raise self._explained(refusal) from None

    def puzzles(self) -> list[Puzzle]:
        """Return the puzzle of each run."""
        return [puzzle_of(run, self._labels) for run in self._runs.replays]

    def reports(self) -> list[Report]:
        """Return a report on the moves of each run. Raises Unreadable."""
        return [self._trusted(judge(run, self._labels)) for run in self._runs.replays]

    def report(self) -> Report:
        """Return the report on the first of the worst runs, with notes. Raises Unreadable."""
        reports, size = self.reports(), self._flags.size
        judged = list(range(len(reports)))
        if len(reports) > 1 and size:
            judged = _runs_of_size(reports, size)
            for index in judged:
                reports[index] = self._trusted(with_disks(reports[index], size))
        if self._runs.are_far_past_a_fault:
            warning = Plural(
                "Stopped reading after {n} move.",
                "Stopped reading after {n} moves.",
                n=len(self._log),
            )
            reports[-1].moves, reports[-1].warnings = None, [warning]
        if crash := self._final_crash:
            # With --disks, it spoils the verdict even if another run came after the one judged.
            _add_crash(reports[judged[-1]], crash)
        worst = max(judged, key=lambda index: _BEST_TO_WORST.index(reports[index].outcome))
        report, number = reports[worst], worst + 1 if len(reports) > 1 else None
        add_notes(report, self._reader, is_inferred=not size, run=number)
        if not crash and (early := self._reader.crash_watch.crash):
            report.warnings.append(Message("Line {line} looks like a crash.", line=early.line))
        if number:
            _add_runs(report, number, reports)
        return report

    @property
    def _labels(self) -> Labels:
        return self.wording.labels if self.wording else Labels()

    @property
    def _final_crash(self) -> Crash | None:
        """Return the crash that the output ends in."""
        crash = self._reader.crash_watch.crash
        last_line = self._log.line_of(len(self._log) - 1)[0] if self._log else 0
        return crash if crash and crash.line >= last_line else None

    def _check_reading_is_sure(self) -> None:
        """Raise Unreadable for a crash among the moves, or a doubt that only flags can settle."""
        wording, flags, crash = self.wording, self._flags, self._reader.crash_watch.crash
        if not (wording and self._log):
            return
        line, text = self._log.line_of(0)
        if crash and crash.line > line and not self._final_crash:
            raise Unreadable(BROKEN, crash.line, crash.error)
        if wording.clutter and wording.clutter.may_be_chance and flags.size != 1:
            raise Unreadable(UNCLEAR, line, text)
        if not wording.naming.is_ordered and (flags.goal or flags.start):
            b, c = map(wording.labels.peg, "BC")
            why = Message("It is not clear whether {b} or {c} is the last peg", b=b, c=c)
            raise Unreadable(why, line, text)

    def _trusted(self, report: Report) -> Report:
        """Return the report, or raise Unreadable if an early fault may come of a guess."""
        wording, fault = self.wording, report.replay and report.replay.fault
        if not (wording and fault and report.illegal_move):
            return report
        (source, target), breaks_a_rule = fault.route, report.illegal_move.breaks_a_rule
        may_be_reversed = breaks_a_rule and source != target and target in report.position
        may_be_no_move = len(self._log) == 1  # A prompt such as "Last peg (B/C):" reads as one.
        if wording.is_foreign and fault.move == 1 and (may_be_reversed or may_be_no_move):
            why = Message("It is not clear which of the two pegs is “from”, and which is “to”")
            raise Unreadable(why, fault.line, fault.text, _GIVE_THE_WORDING)
        only_the_disk_is_wrong = not (breaks_a_rule or report.diagnosis)
        is_early = fault.move <= _MOVES_THAT_PROVE_DISK_NUMBERS
        if wording.disk_is_a_guess and only_the_disk_is_wrong and is_early:
            why = Message("It is not clear whether the other number on this line is the disk")
            raise Unreadable(why, fault.line, fault.text, _GIVE_THE_WORDING)
        return report

    def _explained(self, refusal: Unreadable) -> Unreadable:
        """Return the refusal with a remedy, or in its place the crash that left no move to read."""
        crash = self._reader.crash_watch.crash
        if crash and not self.wording and not refusal.remedy:
            why = Message(
                "The program crashed before any move that can be read: {error}", error=crash.error
            )
            refusal = NoMoves(why, crash.line, remedy=Message("Mend that first."))
            refusal.diagnosis = crash.diagnosis
        elif refusal.text and not refusal.remedy:
            refusal.remedy = _GIVE_THE_WORDING
        return refusal


def _add_crash(report: Report, crash: Crash) -> None:
    """Note the crash. A run that ends in one has not finished, wherever its disks are."""
    if report.outcome is Outcome.ILLEGAL:
        report.warnings.append(Message("Later it crashed: {error}", error=crash.error))
    else:
        report.outcome, report.diagnosis = Outcome.UNFINISHED, None
        report.summary = Plural(
            "Unfinished: the program crashed after {n} move. {error}",
            "Unfinished: the program crashed after {n} moves. {error}",
            n=report.moves,
            error=crash.error,
        )
    report.diagnosis = report.diagnosis or crash.diagnosis
    report.advice = ADVICE.get(report.diagnosis)


def _add_runs(worst: Report, number: int, reports: list[Report]) -> None:
    """Give the worst run's report a line for each run, and a summary that speaks of them all."""
    worst.runs = [
        Plural(
            "Run {number}, {n} disk: {verdict}",
            "Run {number}, {n} disks: {verdict}",
            number=place,
            n=run.disks,
            verdict=run.summary,
        )
        for place, run in enumerate(reports, 1)
    ]
    runs, verdict = len(reports), worst.summary
    all_optimal = Message("Optimal: each of the {runs} runs takes the fewest moves.", runs=runs)
    of_one = Message("Run {number} of {runs}: {verdict}", number=number, runs=runs, verdict=verdict)
    are_optimal = all(run.outcome is Outcome.OPTIMAL for run in reports)
    worst.summary = all_optimal if are_optimal else of_one


def _runs_of_size(reports: list[Report], disks: int) -> list[int]:
    """Return their indexes. The size of a wrong run is uncertain, so the last may stand in."""
    of_size = [i for i, report in enumerate(reports) if report.disks == disks]
    wrong = [i for i, report in enumerate(reports) if not report.outcome.reaches_the_goal]
    if not (of_size or wrong):
        runs = len(reports)
        why = Plural(
            "None of its {runs} runs is for {n} disk",
            "None of its {runs} runs is for {n} disks",
            runs=runs,
            n=disks,
        )
        raise Unreadable(why, remedy=Message("Leave out --disks to have each run judged."))
    return of_size or wrong[-1:]


def unreadable(error: HanoiError) -> Report:
    """Return a report of why the list was refused, at which line, and what would settle it."""
    report = Report(Outcome.UNREADABLE, Message("Unreadable: {why}.", why=error.message))
    if isinstance(error, Unreadable):
        report.refusal = error
        report.line, report.diagnosis = error.line, error.diagnosis
        report.advice = error.remedy or Message(
            "A form that works, one move a line: “Move disk 1 from A to C”, or “A -> C”."
        )
        if error.line and error.text:
            report.details.append(quote_line(error.line, error.text))
    return report


def _merged_flags(given: Flags, listed: Flags) -> Flags:
    """Return the caller's flags, with the list's own in the gaps. Raises PuzzleError.

    A list cannot make its task easier than a caller who names any of it would expect.
    """
    if given.start or given.scramble:
        goal = None if given.scramble else listed.goal
        return given.over(listed._replace(start=None, goal=goal, scramble=None))
    flags = given.over(listed)
    start, goal = flags.start or "A", listed.goal if given.goal is None else None
    has_a_usual_goal = not goal or (is_tower(goal) and goal[0].upper() != "A")
    list_changes_the_task = flags.scramble or short(start).upper() != "A" or not has_a_usual_goal
    if given != Flags() and list_changes_the_task:
        raise PuzzleError(
            Message(
                "The list's own “#” line changes the start or the goal. If that is meant, give "
                "--start or --scramble too, or no puzzle flags at all"
            )
        )
    return flags
