"""This module checks a whole list of moves, from its text to its report.

A list may hold several runs, each of which is one attempt to solve one tower. Every run is judged,
and the report is about the worst. The flags are options such as `--disks` and `--goal`. The caller
gives them, or the list gives them itself in a line such as "# --disks 3".

A list that may have been misread is refused as unreadable, so that it never gets a wrong verdict.
"""

from collections.abc import Callable, Iterator

from hanoi.checking.judge import judge, puzzle_of, quote_line, with_disks
from hanoi.checking.moves import ProgramLabels
from hanoi.checking.notes import add_notes
from hanoi.checking.report import UNCLEAR, NoMoves, Outcome, Report, Unreadable
from hanoi.checking.runs import RunSplitter
from hanoi.checking.slips import ADVICE
from hanoi.checking.text.crashes import Crash
from hanoi.checking.text.decoding import Source
from hanoi.checking.text.grammar import Grammar
from hanoi.checking.text.reader import DAMAGED_MOVE, MoveListReader
from hanoi.checking.text.wording import Wording
from hanoi.core.errors import HanoiError, PuzzleError
from hanoi.core.message import Message, Plural
from hanoi.core.notation import Flags
from hanoi.core.puzzle import Puzzle, is_tower, short

_MOVES_THAT_PROVE_DISK_NUMBERS = 3  # The numbers 1, 2, 1 are unlikely to be anything but disks.
_BEST_TO_WORST = (Outcome.OPTIMAL, Outcome.SOLVED, Outcome.UNFINISHED, Outcome.ILLEGAL)
_GIVE_A_PATTERN = Message(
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
    """Return the report on any list. Raises PuzzleError only if `flags` describe no valid puzzle.

    `on_progress` is called now and then with the number of moves that have been read.
    """
    flags.puzzle()  # Invalid flags raise here, so that they are not blamed on the list.
    try:
        move_list = MoveList(source, flags, grammar)
        for moves in move_list.steps():
            on_progress(moves)
        return move_list.report()
    except HanoiError as error:
        return unreadable(error)


class MoveList:
    """This class reads and judges one list. Exhaust `steps` before asking for a report."""

    def __init__(
        self,
        source: Source,
        flags: Flags,
        grammar: Grammar,
        *,
        fallback: Flags | None = None,
        wording: Wording | None = None,
    ) -> None:
        """Open the list. Raises HanoiError.

        The `fallback` flags are used if the list has no "#" line of flags. If another list from the
        same program has been read, pass its `wording`, so that it need not be learned again.
        """
        self._reader = MoveListReader(source, grammar, wording)
        listed = self._reader.flags
        if listed:
            self._flags = _merged_flags(flags, listed)
        else:
            self._flags = flags.over(fallback or Flags())
        self._log = self._reader.log
        self._runs = RunSplitter(self._log, self._flags, self._reader.skipped)

    @property
    def wording(self) -> Wording | None:
        return self._reader.wording

    def learn_wording(self) -> Wording | None:
        """Return how the list words its moves, reading no more than needed. Raises Unreadable."""
        for _ in self.steps():
            if self.wording:
                return self.wording
        return None

    def steps(self, most_moves: int | None = None) -> Iterator[int]:
        """Read and play the list in short steps. Raises Unreadable.

        After each step, it yields the number of moves that have been read so far.
        """
        log = self._log
        runs = self._runs
        try:
            for _ in self._reader.steps(self._flags.puzzle().rules.pegs):
                if most_moves and len(log) >= most_moves:
                    runs.whole.play_up_to(most_moves)
                    return
                runs.whole.play_up_to(len(log))
                yield len(log)
                if runs.is_far_past_a_fault:
                    runs.split()  # What looks like a fault may be the start of a new run.
                    if runs.is_far_past_a_fault:
                        break
            runs.split()
            runs.check_breaks()
            self._check_reading_is_sure()
        except Unreadable as refusal:
            raise self._with_explanation(refusal) from None

    def puzzles(self) -> list[Puzzle]:
        """Return the puzzle of each run."""
        return [puzzle_of(run, self._labels) for run in self._runs.replays]

    def reports(self) -> list[Report]:
        """Return a report on the moves of each run. Raises Unreadable."""
        return [self._refuse_if_misread(judge(run, self._labels)) for run in self._runs.replays]

    def report(self) -> Report:
        """Return the report on the first of the worst runs, with notes. Raises Unreadable."""
        reports = self.reports()
        size = self._flags.size
        candidates = list(range(len(reports)))  # The verdict is about one of these runs.
        if len(reports) > 1 and size:
            candidates = _runs_of_size(reports, size)
            for index in candidates:
                reports[index] = self._refuse_if_misread(with_disks(reports[index], size))
        if self._runs.is_far_past_a_fault:
            _add_early_stop(reports[-1], moves_read=len(self._log))
        if crash := self._final_crash:
            # With --disks, a crash spoils the verdict even if it came in a later run.
            _add_crash(reports[candidates[-1]], crash)

        worst = max(candidates, key=lambda index: _BEST_TO_WORST.index(reports[index].outcome))
        report = reports[worst]
        run_number = worst + 1 if len(reports) > 1 else None
        add_notes(report, self._reader, size_is_inferred=not size, run_number=run_number)
        if not crash and (early := self._reader.crash_detector.crash):
            report.warnings.append(Message("Line {line} looks like a crash.", line=early.line))
        if run_number:
            _add_runs(report, run_number, reports)
        return report

    @property
    def _labels(self) -> ProgramLabels:
        return self.wording.labels if self.wording else ProgramLabels()

    @property
    def _final_crash(self) -> Crash | None:
        """Return the crash that follows the last move, if there is one."""
        crash = self._reader.crash_detector.crash
        last_line = self._log.line_of(len(self._log) - 1)[0] if self._log else 0
        return crash if crash and crash.line >= last_line else None

    def _check_reading_is_sure(self) -> None:
        """Raise Unreadable for a crash among the moves, or a doubt that only flags can settle."""
        wording = self.wording
        flags = self._flags
        crash = self._reader.crash_detector.crash
        if not (wording and self._log):
            return
        line, text = self._log.line_of(0)
        if crash and crash.line > line and not self._final_crash:
            raise Unreadable(DAMAGED_MOVE, crash.line, crash.error)
        if wording.classifier and wording.classifier.may_be_a_coincidence and flags.size != 1:
            raise Unreadable(UNCLEAR, line, text)
        if not wording.naming.is_ordered and (flags.goal or flags.start):
            b, c = map(wording.labels.peg, "BC")
            why = Message("It is not clear whether {b} or {c} is the last peg", b=b, c=c)
            raise Unreadable(why, line, text)

    def _refuse_if_misread(self, report: Report) -> Report:
        """Return the report. Raises Unreadable if a wrong guess at the wording may be to blame."""
        wording = self.wording
        fault = report.replay.fault if report.replay else None
        if not (wording and fault and report.illegal_move):
            return report
        source, target = fault.route
        breaks_a_rule = report.illegal_move.breaks_a_rule
        may_be_reversed = breaks_a_rule and source != target and target in report.position
        may_be_no_move = len(self._log) == 1  # A prompt such as "Last peg (B/C):" reads as a move.
        if wording.is_foreign and fault.move == 1 and (may_be_reversed or may_be_no_move):
            why = Message("It is not clear which of the two pegs is “from”, and which is “to”")
            raise Unreadable(why, fault.line, fault.text, _GIVE_A_PATTERN)
        only_the_disk_is_wrong = not (breaks_a_rule or report.diagnosis)
        is_early = fault.move <= _MOVES_THAT_PROVE_DISK_NUMBERS
        if wording.disk_is_a_guess and only_the_disk_is_wrong and is_early:
            why = Message("It is not clear whether the other number on this line is the disk")
            raise Unreadable(why, fault.line, fault.text, _GIVE_A_PATTERN)
        return report

    def _with_explanation(self, refusal: Unreadable) -> Unreadable:
        """Return the refusal with advice added, or a new one if a crash left no move to read."""
        crash = self._reader.crash_detector.crash
        if crash and not self.wording and not refusal.remedy:
            why = Message(
                "The program crashed before any move that can be read: {error}", error=crash.error
            )
            refusal = NoMoves(why, crash.line, remedy=Message("Mend that first."))
            refusal.diagnosis = crash.diagnosis
        elif refusal.text and not refusal.remedy:
            refusal.remedy = _GIVE_A_PATTERN
        return refusal


def _add_early_stop(report: Report, moves_read: int) -> None:
    """Say in the report that the rest of the list was not read, so its length is unknown."""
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
    runs = len(reports)
    if all(run.outcome is Outcome.OPTIMAL for run in reports):
        worst.summary = Message(
            "Optimal: each of the {runs} runs takes the fewest moves.", runs=runs
        )
    else:
        worst.summary = Message(
            "Run {number} of {runs}: {verdict}", number=number, runs=runs, verdict=worst.summary
        )


def _runs_of_size(reports: list[Report], disks: int) -> list[int]:
    """Return the indexes of the runs with that many disks. Raises Unreadable if there are none.

    The size of a wrong run is uncertain. So if no run has that size, the last wrong run is used.
    """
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
    """Return a report that says why the list was refused, at which line, and what to do."""
    report = Report(Outcome.UNREADABLE, Message("Unreadable: {why}.", why=error.message))
    if isinstance(error, Unreadable):
        report.refusal = error
        report.line = error.line
        report.diagnosis = error.diagnosis
        report.advice = error.remedy or Message(
            "A form that works, one move a line: “Move disk 1 from A to C”, or “A -> C”."
        )
        if error.line and error.text:
            report.details.append(quote_line(error.line, error.text))
    return report


def _merged_flags(given: Flags, listed: Flags) -> Flags:
    """Return the caller's flags, with those that it left out taken from the list's "#" line.

    A list must not make its own task easier. So this raises PuzzleError if the caller gave any
    flag, and the list sets an unusual start or goal that the caller did not ask for.
    """
    if given.start or given.scramble:
        goal = None if given.scramble else listed.goal
        return given.over(listed._replace(start=None, goal=goal, scramble=None))
    flags = given.over(listed)
    start = flags.start or "A"
    goal = listed.goal if given.goal is None else None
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
