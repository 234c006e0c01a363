"""Reads a list to its end, plays it, and settles its puzzle and its runs."""

from collections.abc import Iterator

from hanoi.checking.crashes import Crash
from hanoi.checking.decoding import Source
from hanoi.checking.errors import UNCLEAR, Unreadable, doubt_about
from hanoi.checking.grammar import Grammar
from hanoi.checking.inference import infer_disks
from hanoi.checking.labels import Labels
from hanoi.checking.move_log import MoveLog
from hanoi.checking.passed_over import MOST_KEPT_LINES
from hanoi.checking.reader import BROKEN, Reader
from hanoi.checking.remedies import flags_for
from hanoi.checking.replay import Replay
from hanoi.checking.runs import Runs
from hanoi.checking.wording import FOUR_PEGS
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import Puzzle, is_tower, short

MOST_MOVES_PAST_A_FAULT = 900_000  # With the batch in hand, fewer than a million.
_ONE_RUN = Message("Check one run at a time, or leave the boards out.")


class Reading:
    """Owns one list's reader, its moves, and their replays. All is known once `steps` has ended."""

    def __init__(self, source: Source, flags: Flags, grammar: Grammar, fallback: Flags) -> None:
        """`fallback` serves where the list has no `#` line of flags. Raises HanoiError."""
        self.reader = Reader(source, grammar)
        listed = self.reader.flags
        self.flags = _merged_flags(flags, listed) if listed else flags.over(fallback)
        self.log = MoveLog()
        self.whole = Replay(self.log, self.flags)
        self.runs = [self.whole]
        self.was_cut_short = False  # It went on too long after a fault.
        self._grammar = grammar
        self._puzzle = self.flags.puzzle()

    @property
    def labels(self) -> Labels:
        return self.reader.wording.labels if self.reader.wording else Labels()

    @property
    def final_crash(self) -> Crash | None:
        """The crash that the output ends in."""
        crash = self.reader.crash_watch.crash
        last_line = self.log.line_of(len(self.log) - 1) if self.log else 0
        return crash if crash and crash.line >= last_line else None

    def steps(self) -> Iterator[int]:
        """Read on in short steps, and give the moves read after each. Raises Unreadable."""
        try:
            yield from self._read()
        except Unreadable as refusal:
            raise self._explained(refusal) from None

    def puzzle_of(self, run: Replay) -> Puzzle:
        """With the size that the flags give, or else the one that the moves show."""
        disks = run.flags.size or infer_disks(run, self._puzzle.rules, self.labels)
        return run.flags._replace(disks=disks).puzzle()

    def remedy_for(self, text: str) -> Message:
        """The flags that would settle a doubt about this line."""
        wording, lines = self.reader.wording, self.reader.sample.filled_lines
        moves = [line.text for line in lines if wording and wording.is_move(line)]
        return flags_for(moves, [line.text for line in lines], [text])

    def _read(self) -> Iterator[int]:
        self._check_peg_names()
        runs = Runs(self.log, self.flags, self.reader.passed_over)
        for batch in self.reader.batches(self._puzzle.rules.pegs):
            self.log.add(batch)
            self.whole.play_up_to(len(self.log))
            yield len(self.log)
            if len(self.reader.passed_over.titles) > MOST_KEPT_LINES:
                break  # No output has so many runs, so one of these is about to be refused.
            if batch.routes and self.whole.fault:
                if self._puzzle.is_tower:
                    runs.follow()
                fault = runs.last_fault if runs.are_several else self.whole.fault.move
                if fault is not None and len(self.log) > fault + MOST_MOVES_PAST_A_FAULT:
                    self.was_cut_short = True
                    break
        self._check_lines_among_moves(runs.beginnings)
        self._check_wording_is_sure()
        if runs.are_several:
            shows_boards = self.reader.passed_over.count >= len(self.log)
            if shows_boards and runs.has_breaks_within_runs:  # An empty peg may be a blank line.
                why = Message("It is not clear whether a new run begins here")
                first = runs.beginnings[1]
                raise Unreadable(why, self.log.line_of(first), self.log.text_of(first), _ONE_RUN)
            self.runs = runs.replays()

    def _check_peg_names(self) -> None:
        names, pegs = self._grammar.peg_names, self._puzzle.rules.pegs
        if names and len(names.names) != len(pegs):
            why = Message(
                "--pegs has {n} names for {pegs} pegs", n=len(names.names), pegs=len(pegs)
            )
            raise Unreadable(why, remedy=FOUR_PEGS if len(names.names) > len(pegs) else None)

    def _check_lines_among_moves(self, beginnings: list[int]) -> None:
        """A title or a crash among the moves may be a damaged move, unless a run begins there."""
        passed_over = self.reader.passed_over
        for moves_before, titles in passed_over.titles.items():
            is_at_an_end = moves_before in beginnings or moves_before == len(self.log)
            is_harmless = not self.whole.fault and passed_over.has_heading_after(moves_before)
            if not (is_at_an_end or is_harmless) or len(passed_over.titles) > MOST_KEPT_LINES:
                raise doubt_about(titles[0], BROKEN)
        crash = self.reader.crash_watch.crash
        if crash and not self.final_crash and crash.line > self.log.line_of(0):
            raise Unreadable(BROKEN, crash.line, crash.error)

    def _check_wording_is_sure(self) -> None:
        wording = self.reader.wording
        if wording and wording.lone_move and self.flags.size != 1:
            raise doubt_about(wording.lone_move, UNCLEAR)
        if wording and not wording.naming.is_ordered and (self.flags.goal or self.flags.start):
            why = Message(
                "It is not clear whether {b} or {c} is the last peg",
                b=self.labels.peg("B"),
                c=self.labels.peg("C"),
            )
            raise Unreadable(why, self.log.line_of(0), self.log.text_of(0))

    def _explained(self, refusal: Unreadable) -> Unreadable:
        """The refusal with a remedy, or in its place the crash that left no move to read."""
        crash = self.reader.crash_watch.crash
        if crash and not self.reader.wording and not refusal.remedy:
            refusal = Unreadable(
                Message(
                    "The program crashed before any move that can be read: {error}",
                    error=crash.error,
                ),
                crash.line,
                remedy=Message("Mend that first."),
            )
            refusal.diagnosis = crash.diagnosis
        elif refusal.text and not refusal.remedy:
            refusal.remedy = self.remedy_for(refusal.text)
        return refusal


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
