"""This module plays a list's moves, and splits them into runs if they fail as a whole.

A run is one attempt to solve one tower. A program that solves 1, 2 and then 3 disks prints three
runs, and they look illegal if they are played as one.

A new run begins with a move from the start peg, after a title or an unusually wide gap in the text.
Either a tower has just been finished there, or the title names a number of disks. A fault is the
first move of a run that breaks a rule or names the wrong disk.
"""

from collections.abc import Iterable, Iterator

from hanoi.checking.moves import ROUTES, MoveLog
from hanoi.checking.replay import RunReplay
from hanoi.checking.report import Unreadable
from hanoi.checking.text.reader import DAMAGED_MOVE, SkippedLines
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import is_tower

_MOST_RUNS = 200
# A new run that is played on top of a finished tower breaks a rule within so many moves.
_MOST_MOVES_BEFORE_A_NEW_RUN_FAILS = 16
# Reading stops so many moves after a fault. With the last batch, that is fewer than a million.
_MOST_MOVES_PAST_A_FAULT = 900_000
_BYTE_VALUES = range(256)
_ONE_RUN = Message("Check one run at a time, or leave the boards out.")


class RunSplitter:
    """This class replays a log of moves while it grows: as a whole, and if that fails, in runs."""

    def __init__(self, log: MoveLog, flags: Flags, skipped: SkippedLines) -> None:
        self._log = log
        self._skipped = skipped
        self.whole = RunReplay(log, flags)
        start = flags.puzzle().start[0]
        goal = flags.goal[0] if flags.goal else flags.goal
        # These flags give no number of disks, because each run has its own.
        self._flags = Flags(rules=flags.rules, start=start, goal=goal)
        self._runs = [RunReplay(log, self._flags)]

    @property
    def replays(self) -> list[RunReplay]:
        return self._runs if len(self._runs) > 1 else [self.whole]

    @property
    def is_far_past_a_fault(self) -> bool:
        return len(self._log) > self.replays[-1].end_of_legal_moves + _MOST_MOVES_PAST_A_FAULT

    def split(self) -> None:
        """Find the runs that have begun so far. Raises Unreadable if there are too many."""
        if not (self.whole.fault and self.whole.flags.puzzle().is_tower):
            return
        log = self._log
        runs = self._runs
        runs[-1].play_up_to(len(log))
        while beginning := self._next_beginning(runs[-1]):
            if len(runs) == _MOST_RUNS:
                raise Unreadable(Message("The output has more than {n} runs", n=_MOST_RUNS))
            runs[-1] = RunReplay(log, self._flags, runs[-1].first, beginning)
            runs.append(RunReplay(log, self._flags, beginning, len(log)))

    def check_breaks(self) -> None:
        """Raise Unreadable if the titles or blank lines between the moves may have been misread."""
        self._check_titles()
        self._check_gaps()

    def _check_titles(self) -> None:
        """Raise Unreadable for a title in the middle of a run, since it may be a damaged move."""
        boundaries = {0, *(run.end for run in self.replays)}
        for index, titles in self._skipped.titles.items():
            is_harmless = not self.whole.fault and self._skipped.has_heading_after(index)
            if index not in boundaries and not is_harmless:
                raise titles[0].refusal(DAMAGED_MOVE)

    def _check_gaps(self) -> None:
        """Raise Unreadable if a blank line between runs may be an empty peg of a printed board."""
        runs = self.replays
        shows_boards = self._skipped.count >= len(self._log)
        if len(runs) == 1 or not shows_boards:
            return
        gaps_inside_runs: set[int] = set()
        for run in runs:
            gaps_inside_runs.update(self._skipped.gaps[run.first + 1 : run.end])
        if len(gaps_inside_runs) > 1:
            why = Message("It is not clear whether a new run begins here")
            raise Unreadable(why, *self._log.line_of(runs[1].first), _ONE_RUN)

    def _next_beginning(self, run: RunReplay) -> int | None:
        """Return the index of the move that begins the run after this one, if there is one."""
        fault = run.end_of_legal_moves
        after_heading = self._first_move_after_a_heading(run)
        if not run.fault or (after_heading and after_heading <= fault):
            return after_heading
        earliest = max(run.first + 1, fault - _MOST_MOVES_BEFORE_A_NEW_RUN_FAILS)
        for index in self._moves_after_breaks(reversed(range(earliest, fault + 1))):
            if self._has_finished_a_tower(run, index):
                return index
        # A wrong run finishes no tower. So a break after its fault counts as its end only if an
        # earlier run has shown that the list has several.
        if run.first == 0:
            return after_heading
        return next(self._moves_after_breaks(range(fault + 1, len(self._log))), None)

    def _first_move_after_a_heading(self, run: RunReplay) -> int | None:
        """Return the next move from the start peg that follows a title with a number of disks."""
        for index in self._skipped.titles:
            is_later = run.first < index < len(self._log)
            if (
                is_later
                and self._skipped.has_heading_after(index)
                and self._leaves_the_start(index)
            ):
                return index
        return None

    def _has_finished_a_tower(self, run: RunReplay, index: int) -> bool:
        """Return whether, before this move, all the disks moved so far stand on one new peg."""
        moves = index - run.first
        position = run.position_after(moves, disks=max(run.moved_disks[:moves]))
        return is_tower(position) and position[0] != self._flags.start

    def _moves_after_breaks(self, indexes: Iterable[int]) -> Iterator[int]:
        """Yield the moves from the start peg that follow a title or an unusually wide gap."""
        gaps = self._skipped.gaps
        # Searching for each width is quicker than `min`, which would visit millions of gaps.
        narrowest = next((width for width in _BYTE_VALUES if gaps.find(width, 1) > 0), 0)
        for index in indexes:
            follows_a_break = gaps[index] > narrowest or index in self._skipped.titles
            if follows_a_break and self._leaves_the_start(index):
                yield index

    def _leaves_the_start(self, index: int) -> bool:
        return ROUTES[self._log.routes[index]].source == self._flags.start
