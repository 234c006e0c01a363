"""Checks a whole list: reads it, judges each of its runs, and reports on the one that matters."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import takewhile

from hanoi.checking.judge import judge, puzzle_of, quote_line, with_disks
from hanoi.checking.moves import Labels
from hanoi.checking.notes import add_notes
from hanoi.checking.replay import Replay
from hanoi.checking.report import UNCLEAR, NoMoves, Outcome, Report, Unreadable
from hanoi.checking.runs import Runs
from hanoi.checking.slips import ADVICE
from hanoi.checking.text.crashes import Crash
from hanoi.checking.text.decoding import Source
from hanoi.checking.text.grammar import Grammar, grammar_for
from hanoi.checking.text.offers import Offer, offer_for
from hanoi.checking.text.reader import BROKEN, MOST_KEPT_LINES, Reader
from hanoi.checking.text.wording import FOURTH_PEG, Wording
from hanoi.core.board import Board
from hanoi.core.errors import HanoiError, IllegalMove, PuzzleError
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import Puzzle, is_tower, short

_MOST_MOVES_PAST_A_FAULT = 900_000  # With the batch in hand, fewer than a million.
_MOVES_THAT_PROVE_DISK_NUMBERS = 3  # 1, 2, 1.
_BEST_TO_WORST = (Outcome.OPTIMAL, Outcome.SOLVED, Outcome.UNFINISHED, Outcome.ILLEGAL)
_ONE_RUN = Message("Check one run at a time, or leave the boards out.")
_GIVE_THE_WORDING = Message(
    "If it prints where each move goes from and to, give its wording and its names for A, B and C, "
    "such as {flags}",
    flags=str(Offer("from {from} to {to}", "red,green,blue")),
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
        """`fallback` serves where the list has no `#` line of flags. Raises HanoiError.

        `wording` is that of another list from the same program, and spares learning one.
        """
        self._reader = Reader(source, grammar, wording)
        listed = self._reader.flags
        self._flags = _merged_flags(flags, listed) if listed else flags.over(fallback or Flags())
        self._puzzle = self._flags.puzzle()
        self._grammar = grammar
        self._log = self._reader.log
        self._runs = [Replay(self._log, self._flags)]
        self._was_cut_short = False  # It went on too long after a fault.

    @property
    def wording(self) -> Wording | None:
        return self._reader.wording

    def learn_wording(self) -> Wording | None:
        """Read only as far as it takes to learn the wording. Raises Unreadable."""
        try:
            deque(takewhile(lambda _: not self.wording, self.steps()), maxlen=0)
        except Unreadable:
            if not self.wording:
                raise
        return self.wording

    def steps(self, most_moves: int | None = None) -> Iterator[int]:
        """Read on in short steps, and yield the moves read after each. Raises Unreadable."""
        try:
            yield from self._read(most_moves)
        except Unreadable as refusal:
            raise self._explained(refusal) from None

    def puzzles(self) -> list[Puzzle]:
        """Return the puzzle of each run."""
        return [puzzle_of(run, self._labels) for run in self._runs]

    def reports(self) -> list[Report]:
        """Return a report on the moves of each run. Raises Unreadable."""
        return [self._trusted(judge(run, self._labels)) for run in self._runs]

    def report(self) -> Report:
        """Return the report on the first of the worst runs, with notes. Raises Unreadable."""
        reports, size = self.reports(), self._flags.size
        judged = list(range(len(reports)))
        if len(reports) > 1 and size:
            judged = _runs_of_size(reports, size)
            for index in judged:
                reports[index] = self._trusted(with_disks(reports[index], size))
        if self._was_cut_short:
            reports[-1].moves = None
            reports[-1].warnings.append(
                Message("Stopped reading after {n} moves.", n=len(self._log))
            )
        if crash := self._final_crash:
            # With --disks, it spoils the verdict even if another run came after the one judged.
            _add_crash(reports[judged[-1]], crash)
        worst = max(judged, key=lambda index: _BEST_TO_WORST.index(reports[index].outcome))
        report, number = reports[worst], worst + 1 if len(reports) > 1 else None
        add_notes(report, self._reader, is_inferred=not size, run=number)
        if not crash and (early := self._reader.crash_watch.crash):
            report.warnings.append(Message("Line {line} looks like a crash.", line=early.line))
        if number:
            report.runs = [_about_run(number, run) for number, run in enumerate(reports, 1)]
            report.summary = _summary_of_runs(reports, worst)
        return report

    @property
    def _labels(self) -> Labels:
        return self.wording.labels if self.wording else Labels()

    @property
    def _final_crash(self) -> Crash | None:
        """The crash that the output ends in."""
        crash = self._reader.crash_watch.crash
        last_line = self._log.line_of(len(self._log) - 1)[0] if self._log else 0
        return crash if crash and crash.line >= last_line else None

    def _read(self, most_moves: int | None) -> Iterator[int]:
        self._check_peg_names()
        log, whole, passed_over = self._log, self._runs[0], self._reader.passed_over
        runs = Runs(log, self._flags, passed_over)

        def split() -> list[Replay]:
            found = runs.replays() if whole.fault and self._puzzle.is_tower else []
            return found if len(found) > 1 else [whole]

        def is_far_past_a_fault() -> bool:
            legal = max(whole.end_of_legal_moves, self._runs[-1].end_of_legal_moves)
            return len(log) > legal + _MOST_MOVES_PAST_A_FAULT

        for _ in self._reader.steps(self._puzzle.rules.pegs):
            if most_moves and len(log) >= most_moves:
                whole.play_up_to(most_moves)
                return
            whole.play_up_to(len(log))
            yield len(log)
            if is_far_past_a_fault():
                self._runs = split()  # The fault may be only where a new run begins.
                self._was_cut_short = is_far_past_a_fault()
            # No output has so many runs, so one of those titles is about to be refused.
            if self._was_cut_short or len(passed_over.titles) > MOST_KEPT_LINES:
                break
        self._runs = split()
        self._check_lines_among_moves(is_legal=not whole.fault)
        self._check_wording_is_sure()
        self._check_runs_are_sure()

    def _check_runs_are_sure(self) -> None:
        """Refuse runs among boards with uneven gaps, since an empty peg may be a blank line."""
        passed_over = self._reader.passed_over
        if len(self._runs) > 1 and passed_over.count >= len(self._log):
            gaps = {gap for run in self._runs for gap in passed_over.gaps[run.first + 1 : run.end]}
            if len(gaps) > 1:
                why = Message("It is not clear whether a new run begins here")
                raise Unreadable(why, *self._log.line_of(self._runs[1].first), _ONE_RUN)

    def _check_peg_names(self) -> None:
        names, pegs = self._grammar.peg_names, self._puzzle.rules.pegs
        if names and len(names.names) != len(pegs):
            why = Message(
                "--pegs has {n} names for {pegs} pegs", n=len(names.names), pegs=len(pegs)
            )
            raise Unreadable(why, remedy=FOURTH_PEG if len(names.names) > len(pegs) else None)

    def _check_lines_among_moves(self, *, is_legal: bool) -> None:
        """A title or a crash among the moves may be a damaged move, unless a run begins there."""
        passed_over = self._reader.passed_over
        ends = {0, *(run.end for run in self._runs)}
        for moves_before, titles in passed_over.titles.items():
            is_harmless = is_legal and passed_over.has_heading_after(moves_before)
            if (
                not (moves_before in ends or is_harmless)
                or len(passed_over.titles) > MOST_KEPT_LINES
            ):
                raise titles[0].refusal(BROKEN)
        crash = self._reader.crash_watch.crash
        if crash and not self._final_crash and crash.line > self._log.line_of(0)[0]:
            raise Unreadable(BROKEN, crash.line, crash.error)

    def _check_wording_is_sure(self) -> None:
        wording, flags = self.wording, self._flags
        if wording and wording.lone_move and flags.size != 1:
            raise wording.lone_move.refusal(UNCLEAR)
        if wording and self._log and not wording.naming.is_ordered and (flags.goal or flags.start):
            why = Message(
                "It is not clear whether {b} or {c} is the last peg",
                b=self._labels.peg("B"),
                c=self._labels.peg("C"),
            )
            raise Unreadable(why, *self._log.line_of(0))

    def _trusted(self, report: Report) -> Report:
        """Raises Unreadable where an early fault may come of a guess about the wording."""
        wording, fault = self.wording, report.replay and report.replay.fault
        if not (wording and fault and report.illegal_move):
            return report
        if wording.is_foreign and fault.move == 1 and _may_be_reversed(report):
            why = Message("It is not clear which of the two pegs is “from”, and which is “to”")
            raise Unreadable(why, fault.line, fault.text, _GIVE_THE_WORDING)
        only_the_disk_is_wrong = not (report.illegal_move.breaks_a_rule or report.diagnosis)
        is_early = fault.move <= _MOVES_THAT_PROVE_DISK_NUMBERS
        if wording.disk_is_a_guess and only_the_disk_is_wrong and is_early:
            why = Message("It is not clear whether the other number on this line is the disk")
            raise Unreadable(why, fault.line, fault.text, self._remedy())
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
            refusal.remedy = self._remedy()
        return refusal

    def _remedy(self) -> Message:
        """Return the flags that make legal moves of the first lines, or else an example."""
        texts = [line.text for line in self._reader.sample]
        if self._grammar.offers_flags and (offer := offer_for(texts)):
            with suppress(HanoiError):
                trial = check_list(texts, self._flags, grammar_for(*offer))
                if trial.outcome not in (Outcome.ILLEGAL, Outcome.UNREADABLE):
                    return Message(
                        "If this is right, it can be read with {flags}", flags=str(offer)
                    )
        return _GIVE_THE_WORDING


def _may_be_reversed(report: Report) -> bool:
    """Whether the first move, which is illegal, could be made the other way."""
    assert report.puzzle and report.illegal_move
    _, source, target = report.illegal_move.move
    try:
        Board(report.position, report.puzzle.rules).validate(target, source)
    except IllegalMove:
        return False
    return True


def _add_crash(report: Report, crash: Crash) -> None:
    """A run that ends in a crash has not finished, wherever its disks are."""
    if report.outcome is Outcome.ILLEGAL:
        report.warnings.append(Message("Later it crashed: {error}", error=crash.error))
    else:
        report.outcome, report.diagnosis = Outcome.UNFINISHED, None
        report.summary = Message(
            "Unfinished: the program crashed after {n} {n:move|moves}. {error}",
            n=report.moves,
            error=crash.error,
        )
    report.diagnosis = report.diagnosis or crash.diagnosis
    report.advice = ADVICE.get(report.diagnosis)


def _summary_of_runs(reports: list[Report], worst: int) -> Message:
    if all(report.outcome is Outcome.OPTIMAL for report in reports):
        return Message(
            "Optimal: each of the {runs} runs takes the fewest moves.", runs=len(reports)
        )
    return Message(
        "Run {number} of {runs}: {verdict}",
        number=worst + 1,
        runs=len(reports),
        verdict=reports[worst].summary,
    )


def _runs_of_size(reports: list[Report], disks: int) -> list[int]:
    """Their indexes. The size of a wrong run is uncertain, so the last such may stand in."""
    of_size = [i for i, report in enumerate(reports) if report.disks == disks]
    wrong = [i for i, report in enumerate(reports) if not report.outcome.reaches_the_goal]
    if not (of_size or wrong):
        raise Unreadable(
            Message(
                "None of its {runs} runs is for {n} {n:disk|disks}", runs=len(reports), n=disks
            ),
            remedy=Message("Leave out --disks to have each run judged."),
        )
    return of_size or wrong[-1:]


def _about_run(number: int, report: Report) -> Message:
    return Message(
        "Run {number}, {n} {n:disk|disks}: {verdict}",
        number=number,
        n=report.disks,
        verdict=report.summary,
    )


def unreadable(error: HanoiError) -> Report:
    """Why the list was refused, the line in question if there is one, and what would settle it."""
    report = Report(Outcome.UNREADABLE, Message("Unreadable: {why}.", why=error.message))
    if isinstance(error, Unreadable):
        report.refusal = error
        report.line, report.advice, report.diagnosis = error.line, error.remedy, error.diagnosis
        if error.line and error.text:
            report.details.append(quote_line(error.line, error.text))
    report.advice = report.advice or Message(
        "A form that works, one move a line: “Move disk 1 from A to C”, or “A -> C”."
    )
    return report


def _merged_flags(given: Flags, listed: Flags) -> Flags:
    """The caller's flags, with the list's own in the gaps. Raises PuzzleError.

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
