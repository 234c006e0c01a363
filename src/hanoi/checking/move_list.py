"""This module checks a whole list of moves, from its text to its report.

A list may hold several runs, each of which is one attempt to solve one tower. Every run is judged,
and the report is about the worst. A run's fault is its first move that breaks a rule or names the
wrong disk. A list's wording is how it writes a move, such as "A -> C" or "disk 1 from 0 to 2".

The flags are options such as `--disks` and `--goal`. The caller gives them, or the list gives them
itself in a line such as "# --disks 3".

A list that may have been misread is refused as unreadable, so that it never gets a wrong verdict.
"""

from collections.abc import Callable, Iterator

from hanoi.checking.faults import quote_line
from hanoi.checking.judge import judge, puzzle_of, rejudge_with_disks
from hanoi.checking.moves import ProgramLabels
from hanoi.checking.notes import add_notes
from hanoi.checking.replay import FaultyMove
from hanoi.checking.report import UNCLEAR, NoMoves, Outcome, Report, Unreadable
from hanoi.checking.runs import RunSplitter
from hanoi.checking.slips import ADVICE
from hanoi.checking.text.crashes import Crash
from hanoi.checking.text.decoding import Source
from hanoi.checking.text.grammar import Grammar
from hanoi.checking.text.reader import MoveListReader
from hanoi.checking.text.skipped import DAMAGED_MOVE
from hanoi.checking.text.wording import Wording
from hanoi.core.errors import HanoiError, PuzzleError
from hanoi.core.message import Message, Plural
from hanoi.core.notation import Flags
from hanoi.core.puzzle import Puzzle, abbreviated, is_tower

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
        flags_in_list = self._reader.flags
        if flags_in_list:
            self._flags = _merged_flags(flags, flags_in_list)
        else:
            self._flags = flags.with_defaults_from(fallback or Flags())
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
        """Read and play the list in short steps, stopping at `most_moves`. Raises Unreadable.

        After each step, it yields the number of moves that have been read so far.
        """
        log = self._log
        runs = self._runs
        try:
            for _ in self._reader.steps(self._flags.puzzle().rules.pegs):
                # `runs.whole` plays all the moves as one run. They are split into runs later.
                if most_moves and len(log) >= most_moves:
                    runs.whole.play_up_to(most_moves)
                    return
                runs.whole.play_up_to(len(log))
                yield len(log)
                if self._is_pointless_to_read_on():
                    break
            runs.split()
            runs.check_breaks()  # This refuses titles or blank lines that may hide a move.
            self._check_reading_is_sure()
        except Unreadable as error:
            raise self._with_explanation(error) from None

    def _is_pointless_to_read_on(self) -> bool:
        """Return whether very many moves have followed a fault. The list may never end."""
        if not self._runs.is_far_past_a_fault:
            return False
        self._runs.split()  # What looks like a fault may be only the start of a new run.
        return self._runs.is_far_past_a_fault

    def puzzles(self) -> list[Puzzle]:
        """Return the puzzle of each run."""
        return [puzzle_of(run, self._labels) for run in self._runs.replays]

    def reports(self) -> list[Report]:
        """Return a report on the moves of each run. Raises Unreadable."""
        return [self._refuse_if_misread(judge(run, self._labels)) for run in self._runs.replays]

    def report(self) -> Report:
        """Return the report on the first of the worst runs, with notes. Raises Unreadable."""
        reports = self.reports()
        disks = self._flags.implied_disks
        has_several_runs = len(reports) > 1
        # Only the runs at these indexes count towards the verdict.
        counted_runs = list(range(len(reports)))
        if has_several_runs and disks:  # `--disks` picks out the runs with that many disks.
            counted_runs = _runs_with_disks(reports, disks)
            for index in counted_runs:
                reports[index] = self._refuse_if_misread(rejudge_with_disks(reports[index], disks))
        if self._runs.is_far_past_a_fault:
            _add_early_stop(reports[-1], moves_read=len(self._log))
        if crash := self._final_crash:
            # The crash ended the last run. `--disks` may have left that run out, so the crash is
            # added to the last one that counts, where it affects the verdict.
            _add_crash(reports[counted_runs[-1]], crash)

        worst = max(counted_runs, key=lambda index: _BEST_TO_WORST.index(reports[index].outcome))
        report = reports[worst]
        run_number = worst + 1 if has_several_runs else None
        add_notes(report, self._reader, size_is_inferred=not disks, run_number=run_number)
        if crash := self._earlier_crash:
            report.warnings.append(Message("Line {line} looks like a crash.", line=crash.line))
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
        if not crash or not self._log:
            return crash
        line_of_last_move, _ = self._log.line_of(len(self._log) - 1)
        return crash if crash.line >= line_of_last_move else None

    @property
    def _earlier_crash(self) -> Crash | None:
        """Return the crash that comes before the last move, if there is one."""
        return None if self._final_crash else self._reader.crash_detector.crash

    def _check_reading_is_sure(self) -> None:
        """Raise Unreadable for a crash among the moves, or if the moves may be misunderstood."""
        wording = self.wording
        if not wording or not self._log:
            return
        first_line, first_text = self._log.line_of(0)
        crash = self._earlier_crash
        if crash and crash.line > first_line:
            raise Unreadable(DAMAGED_MOVE, crash.line, crash.error)

        # In a long text, a single line may look like a move by chance. It is trusted only if the
        # puzzle has one disk, and so needs just one move.
        # The classifier judges the lines that are not moves. With `--pattern`, there is none.
        has_a_lone_move = wording.classifier and wording.classifier.may_be_a_coincidence
        if has_a_lone_move and self._flags.implied_disks != 1:
            raise Unreadable(UNCLEAR, first_line, first_text)

        # Names such as "red" and "blue" have no order, so "--goal C" could mean either peg.
        flags_name_pegs = self._flags.goal or self._flags.start
        if flags_name_pegs and not wording.naming.is_ordered:
            b, c = map(wording.labels.peg, "BC")
            why = Message("It is not clear whether {b} or {c} is the last peg", b=b, c=c)
            raise Unreadable(why, first_line, first_text)

    def _refuse_if_misread(self, report: Report) -> Report:
        """Return the report. Raises Unreadable if its fault may come from a misreading."""
        assert report.replay
        fault = report.replay.fault
        wording = self.wording
        if not fault or not wording:
            return report
        # In a list in an unknown language, the first peg on a line was assumed to be the source.
        if wording.is_foreign and self._casts_doubt_on_pegs(fault, report):
            why = Message("It is not clear which of the two pegs is “from”, and which is “to”")
            raise Unreadable(why, fault.line, fault.text, _GIVE_A_PATTERN)
        if wording.disk_is_a_guess and _casts_doubt_on_disk(fault, report):
            why = Message("It is not clear whether the other number on this line is the disk")
            raise Unreadable(why, fault.line, fault.text, _GIVE_A_PATTERN)
        return report

    def _casts_doubt_on_pegs(self, fault: FaultyMove, report: Report) -> bool:
        """Return whether the fault suggests that "from" and "to" were misread.

        Only the very first move can suggest that. It does if it is the list's only move, or if it
        is illegal as it was read, but its target peg holds a disk that could have been moved.
        """
        assert report.illegal_move
        if fault.move > 1:
            return False
        if len(self._log) == 1:
            return True  # It may be a prompt such as "Last peg (B/C):".
        source, target = fault.route
        is_possible_backwards = source != target and target in report.position
        return report.illegal_move.breaks_a_rule and is_possible_backwards

    def _with_explanation(self, error: Unreadable) -> Unreadable:
        """Return the error with a remedy added, or a new one if a crash left no move to read."""
        if error.remedy:
            return error
        crash = self._reader.crash_detector.crash
        if crash and not self.wording:
            why = Message(
                "The program crashed before any move that can be read: {error}", error=crash.error
            )
            error = NoMoves(why, crash.line, remedy=Message("Mend that first."))
            error.diagnosis = crash.diagnosis
        elif error.text:  # The error quotes a line, which a pattern may make readable.
            error.remedy = _GIVE_A_PATTERN
        return error


def _casts_doubt_on_disk(fault: FaultyMove, report: Report) -> bool:
    """Return whether the number that was read as the disk may be something else, such as a step.

    That is so if one of the first moves is legal but names the wrong disk, for no known reason.
    """
    assert report.illegal_move
    if report.illegal_move.breaks_a_rule or report.diagnosis:
        return False
    return fault.move <= _MOVES_THAT_PROVE_DISK_NUMBERS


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


def _runs_with_disks(reports: list[Report], disks: int) -> list[int]:
    """Return the indexes of the runs with that many disks. Raises Unreadable if there are none.

    A failed run's disks may have been miscounted. So if no run fits, the last failed one is used.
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
    # A start or scramble from the caller replaces every listed flag that could conflict with it.
    if given.scramble:
        return given.with_defaults_from(listed._replace(start=None, goal=None, scramble=None))
    if given.start:
        return given.with_defaults_from(listed._replace(start=None, scramble=None))
    flags = given.with_defaults_from(listed)
    caller_gave_flags = given != Flags()
    list_changes_the_goal = given.goal is None and not _is_usual_goal(listed.goal)
    list_changes_the_start = not _has_usual_start(flags)
    if caller_gave_flags and (list_changes_the_goal or list_changes_the_start):
        raise PuzzleError(
            Message(
                "The list's own “#” line changes the start or the goal. If that is meant, give "
                "--start or --scramble too, or no puzzle flags at all"
            )
        )
    return flags


def _has_usual_start(flags: Flags) -> bool:
    """Return whether all the disks start on A."""
    if flags.scramble:
        return False
    return not flags.start or abbreviated(flags.start).upper() == "A"


def _is_usual_goal(goal: str | None) -> bool:
    """Return whether the goal is left open, or is a whole tower on a peg other than A."""
    if not goal:
        return True
    return is_tower(goal) and goal[0].upper() != "A"
