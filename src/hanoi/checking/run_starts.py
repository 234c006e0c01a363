"""Finds the move at which a program's output leaves one tower and starts on the next.

The moves for one tower are a "run". The first move of a run always takes a disk from the start peg,
but so do many other moves. The lines that the program printed above the move tell them apart:

    With 2 disks:     A "heading", which names a number of disks, is a strong sign of a new run.
    A -> B

    Next:             Any other text, or an extra blank line, is a "break". That is a weak sign,
    A -> B            so it counts only together with some other evidence.

The caller first plays the moves as one run, until they end or one fails. That one is the "fault".
The next run then begins at the first of these that applies:

1. A heading that comes no later than the fault.
2. A break that follows a finished tower, shortly before the fault. The fault then came only from
   playing a new run on the old board.
3. A heading or break after the fault, which was a real mistake. In the first run it takes a
   heading, because nothing has yet shown that there are several runs.

Moves are referred to by their index in the log.
"""

from collections.abc import Iterable, Iterator

from hanoi.checking.moves import ROUTES, MoveLog
from hanoi.checking.replay import RunReplay
from hanoi.checking.text.skipped import SkippedLines
from hanoi.core.puzzle import is_tower

# If a new run is played on the board that the last one left, it fails within this many moves.
_MOST_MOVES_BEFORE_A_NEW_RUN_FAILS = 16
_GAP_WIDTHS = range(256)  # A gap is the number of lines between two moves, stored in one byte.


class RunStartFinder:
    def __init__(self, log: MoveLog, skipped: SkippedLines, start_peg: str) -> None:
        self._log = log
        self._skipped = skipped
        self._start_peg = start_peg

    def start_of_next_run(self, run: RunReplay) -> int | None:
        """Return the move at which the next run begins, or None if this run is the last."""
        after_heading = self._first_start_after_a_heading(run)
        if not run.fault:
            return after_heading
        fault_index = run.end_of_legal_moves
        if after_heading is not None and after_heading <= fault_index:
            return after_heading

        after_tower = self._start_after_a_finished_tower(run)
        if after_tower is not None:
            return after_tower

        is_first_run = run.first_index == 0
        if is_first_run:
            return after_heading  # By now, this is None or lies after the fault.
        moves_after_fault = range(fault_index + 1, len(self._log))
        return next(self._starts_after_a_break(moves_after_fault), None)

    def _first_start_after_a_heading(self, run: RunReplay) -> int | None:
        """Return the earliest later move that follows a heading and could begin a new run."""
        moves_with_text_above = self._skipped.titles.keys()
        for index in moves_with_text_above:
            if not run.first_index < index < len(self._log):
                continue
            if self._skipped.has_heading_above(index) and self._leaves_start_peg(index):
                return index
        return None

    def _start_after_a_finished_tower(self, run: RunReplay) -> int | None:
        """Return a move, at or shortly before the fault, that follows a finished tower and a break.

        A new run's first few moves may happen to be legal, so the search goes back from the fault.
        """
        fault_index = run.end_of_legal_moves
        earliest = max(run.first_index + 1, fault_index - _MOST_MOVES_BEFORE_A_NEW_RUN_FAILS)
        backwards = reversed(range(earliest, fault_index + 1))
        for index in self._starts_after_a_break(backwards):
            if self._has_finished_a_tower(run, index):
                return index
        return None

    def _has_finished_a_tower(self, run: RunReplay, index: int) -> bool:
        """Return whether, before this move, all the disks moved so far stand on one new peg."""
        moves_played = index - run.first_index
        largest_disk_moved = max(run.moved_disks[:moves_played])
        position = run.position_after(moves_played, disks=largest_disk_moved)
        return is_tower(position) and position[0] != self._start_peg

    def _starts_after_a_break(self, indexes: Iterable[int]) -> Iterator[int]:
        """Yield each of these moves that follows a break and could begin a run."""
        usual_gap = self._narrowest_gap()  # Some programs print a blank line after every move.
        for index in indexes:
            follows_an_extra_line = self._skipped.gaps[index] > usual_gap
            follows_text = index in self._skipped.titles
            if (follows_an_extra_line or follows_text) and self._leaves_start_peg(index):
                yield index

    def _narrowest_gap(self) -> int:
        """Return the fewest lines that lie between any two moves."""
        gaps_between_moves = self._skipped.gaps[1:]
        # Searching for each width is quicker than `min`, which would visit millions of gaps.
        return next((width for width in _GAP_WIDTHS if width in gaps_between_moves), 0)

    def _leaves_start_peg(self, index: int) -> bool:
        return ROUTES[self._log.routes[index]].source == self._start_peg
