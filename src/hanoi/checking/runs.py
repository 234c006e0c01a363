"""This module plays a list's moves, and splits them into runs if they fail as a whole.

A run is one attempt to solve one tower. This output has two runs, and its second run looks
illegal if they are played as one:

    With 1 disk:     <- Any line of text is a "title". One that names a disk count is a "heading".
    A -> C
                     <- The blank lines and titles before a move are its "gap".
    With 2 disks:
    A -> B
    A -> C
    B -> C

A fault is a run's first move that breaks a rule or names the wrong disk. Moves are referred to by
their index in the log. `RunSplitter._start_of_next_run` has the rules for where a run begins.
"""

from collections.abc import Iterable, Iterator

from hanoi.checking.moves import ROUTES, MoveLog
from hanoi.checking.replay import RunReplay
from hanoi.checking.report import Unreadable
from hanoi.checking.text.skipped import DAMAGED_MOVE, SkippedLines
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import is_tower

_MOST_RUNS = 200
# A new run that is played on top of a finished tower breaks a rule within so many moves.
_MOST_MOVES_BEFORE_A_NEW_RUN_FAILS = 16
# A faulty program may print for ever, so reading stops this many moves after a fault.
_MOST_MOVES_PAST_A_FAULT = 900_000
_GAP_WIDTHS = range(256)  # A gap's width is stored in one byte.
_CHECK_ONE_RUN = Message("Check one run at a time, or leave the boards out.")


class RunSplitter:
    """This class replays a log of moves while it grows: as a whole, and if that fails, in runs."""

    def __init__(self, log: MoveLog, flags: Flags, skipped: SkippedLines) -> None:
        self._log = log
        self._skipped = skipped
        self.whole = RunReplay(log, flags)
        # A position such as "AAA" has one peg letter per disk, so any letter gives a tower's peg.
        self._start_peg = flags.puzzle().start[0]
        # If no goal was given, the runs have none either.
        goal_peg = flags.goal[0] if flags.goal else flags.goal
        # These flags give no number of disks, because each run has its own.
        self._flags_of_a_run = Flags(rules=flags.rules, start=self._start_peg, goal=goal_peg)
        self._runs = [RunReplay(log, self._flags_of_a_run)]

    @property
    def replays(self) -> list[RunReplay]:
        """Return a replay of each run, or only that of the whole list if it was not split."""
        return self._runs if len(self._runs) > 1 else [self.whole]

    @property
    def is_far_past_a_fault(self) -> bool:
        return len(self._log) > self.replays[-1].end_of_legal_moves + _MOST_MOVES_PAST_A_FAULT

    def split(self) -> None:
        """Find the runs that have begun so far. Raises Unreadable if there are too many."""
        if not self.whole.fault:
            return
        if not self.whole.flags.puzzle().is_tower:
            return  # A program solves a scrambled puzzle only once.
        log = self._log
        runs = self._runs
        runs[-1].play_up_to(len(log))
        # A later run never begins at index 0, so only None ends this loop.
        while beginning := self._start_of_next_run(runs[-1]):
            if len(runs) == _MOST_RUNS:
                raise Unreadable(Message("The output has more than {n} runs", n=_MOST_RUNS))
            # End the latest run where the new one begins.
            runs[-1] = RunReplay(log, self._flags_of_a_run, runs[-1].first, beginning)
            runs.append(RunReplay(log, self._flags_of_a_run, beginning, len(log)))

    def check_breaks(self) -> None:
        """Raise Unreadable if the titles or blank lines between the moves may have been misread."""
        self._check_titles()
        self._check_gaps()

    def _check_titles(self) -> None:
        """Raise Unreadable for a title in the middle of a run, since it may be a damaged move.

        A heading is allowed there if the whole list is legal, because then no move can be missing.
        """
        run_boundaries = {0, *(run.end for run in self.replays)}
        for index, titles in self._skipped.titles.items():
            if index in run_boundaries:
                continue
            if self.whole.fault or not self._follows_a_heading(index):
                raise titles[0].refusal(DAMAGED_MOVE)

    def _check_gaps(self) -> None:
        """Raise Unreadable if the list may have been split at a blank line inside a board.

        Some programs print the board after each move, with a blank line for an empty peg. Their
        gaps vary in width even within one run, so a wide gap does not prove that a run begins.
        """
        runs = self.replays
        # A list with at least as many skipped lines as moves is assumed to print boards.
        shows_boards = self._skipped.count >= len(self._log)
        if len(runs) == 1 or not shows_boards:
            return
        gap_widths_inside_runs: set[int] = set()
        for run in runs:
            gap_widths_inside_runs.update(self._skipped.gaps[run.first + 1 : run.end])
        if len(gap_widths_inside_runs) > 1:
            why = Message("It is not clear whether a new run begins here")
            line, text = self._log.line_of(runs[1].first)
            raise Unreadable(why, line, text, _CHECK_ONE_RUN)

    def _start_of_next_run(self, run: RunReplay) -> int | None:
        """Return the index of the move that begins the run after this one, if there is one.

        That move always leaves the start peg. The first of these rules that applies decides:
        1. It follows a heading, and this run has no fault before it.
        2. It follows a title or a wide gap, and this run has just finished a tower.
        3. It comes after this run's fault, and follows a title or a wide gap. If this is the first
           run, it must follow a heading, since nothing else shows that the list has several runs.
        """
        after_heading = self._first_move_after_a_heading(run)
        if not run.fault:
            return after_heading
        fault_index = run.end_of_legal_moves
        if after_heading is not None and after_heading <= fault_index:
            return after_heading

        if after_tower := self._first_move_after_a_finished_tower(run):
            return after_tower

        is_first_run = run.first == 0
        if is_first_run:
            return after_heading
        later_moves = range(fault_index + 1, len(self._log))
        return next(self._possible_beginnings(later_moves), None)

    def _first_move_after_a_heading(self, run: RunReplay) -> int | None:
        """Return the next move from the start peg that follows a heading."""
        for index in self._skipped.titles:
            if not run.first < index < len(self._log):
                continue
            if self._follows_a_heading(index) and self._leaves_the_start(index):
                return index
        return None

    def _first_move_after_a_finished_tower(self, run: RunReplay) -> int | None:
        """Return the move nearest the fault that may begin a run and follows a finished tower.

        A new run's first few moves may happen to be legal, so the search goes back from the fault.
        """
        fault_index = run.end_of_legal_moves
        earliest = max(run.first + 1, fault_index - _MOST_MOVES_BEFORE_A_NEW_RUN_FAILS)
        backwards = reversed(range(earliest, fault_index + 1))
        for index in self._possible_beginnings(backwards):
            if self._has_finished_a_tower(run, index):
                return index
        return None

    def _has_finished_a_tower(self, run: RunReplay, index: int) -> bool:
        """Return whether, before this move, all the disks moved so far stand on one new peg."""
        moves_played = index - run.first
        largest_disk_moved = max(run.moved_disks[:moves_played])
        position = run.position_after(moves_played, disks=largest_disk_moved)
        return is_tower(position) and position[0] != self._start_peg

    def _possible_beginnings(self, indexes: Iterable[int]) -> Iterator[int]:
        """Yield those of the moves that leave the start peg after a title or a wide gap."""
        usual_gap = self._narrowest_gap()
        for index in indexes:
            follows_a_wide_gap = self._skipped.gaps[index] > usual_gap
            follows_a_title = index in self._skipped.titles
            if (follows_a_wide_gap or follows_a_title) and self._leaves_the_start(index):
                yield index

    def _narrowest_gap(self) -> int:
        """Return the width of the narrowest gap between two moves."""
        gaps_between_moves = self._skipped.gaps[1:]
        # Searching for each width is quicker than `min`, which would visit millions of gaps.
        return next((width for width in _GAP_WIDTHS if width in gaps_between_moves), 0)

    def _follows_a_heading(self, index: int) -> bool:
        return self._skipped.has_heading_after(moves=index)

    def _leaves_the_start(self, index: int) -> bool:
        return ROUTES[self._log.routes[index]].source == self._start_peg
