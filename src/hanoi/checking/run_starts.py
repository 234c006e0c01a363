"""Finds the move at which a program's output leaves one tower and starts on the next.

The moves for one tower are a "run". The first move of a run always takes a disk from the start peg,
but so do many other moves. The lines that the program printed above the move tell them apart:

- A "size heading", such as "With 2 disks:", is a strong sign of a new run.
- A "break", which is any plain text or an extra blank line, is a weak sign.

The caller plays the moves as one run until one of them fails. That one is the "fault". It may be a
real mistake, or it may come only from playing a new run on the board that the old one has left:

    A -> C      This finishes a tower of one disk.
    Next:       This is a break.
    A -> B      The new run begins here, but the move happens to be legal on the old board.
    A -> C      This is the fault, because the old run's disk is still on C.

Moves are referred to by their index in the log.
"""

from collections.abc import Iterable, Iterator

from hanoi.checking.moves import ROUTES, WIDEST_GAP, MoveLog
from hanoi.checking.replay import RunReplay
from hanoi.checking.text.skipped import SkippedLines
from hanoi.core.puzzle import is_tower

# If a new run is played on the board that the last one left, it fails within this many moves.
_MOST_MOVES_BEFORE_A_NEW_RUN_FAILS = 16


class RunStartFinder:
    def __init__(self, log: MoveLog, skipped: SkippedLines, start_peg: str) -> None:
        self._log = log
        self._skipped = skipped
        self._start_peg = start_peg

    def start_of_next_run(self, run: RunReplay) -> int | None:
        """Return the move at which the next run begins, or None if this run is the last."""
        starts = (index for index in self._candidates(run) if self._leaves_start_peg(index))
        return next(starts, None)

    def _candidates(self, run: RunReplay) -> Iterator[int]:
        """Yield the moves at which the next run may begin, with the likeliest first."""
        later_moves = range(run.first_index + 1, len(self._log))
        if not run.fault:
            yield from self._below_a_size_heading(later_moves)
            return
        fault_index = run.end_of_legal_moves
        up_to_fault = range(later_moves.start, fault_index + 1)
        after_fault = range(fault_index + 1, later_moves.stop)

        # A new run may have caused the fault. A break shows that only after a finished tower.
        yield from self._below_a_size_heading(up_to_fault)
        back_from_fault = reversed(up_to_fault[-_MOST_MOVES_BEFORE_A_NEW_RUN_FAILS - 1 :])
        for index in self._below_a_break(back_from_fault):
            if self._follows_a_finished_tower(run, index):
                yield index

        # Otherwise the fault is a real mistake, and any next run begins after it. A break is
        # enough for that only if we already know that the output has several runs.
        if run.first_index == 0:
            yield from self._below_a_size_heading(after_fault)
        else:
            yield from self._below_a_break(after_fault)

    def _below_a_size_heading(self, indexes: range) -> Iterator[int]:
        for index in self._skipped.text_above:
            if index in indexes and self._skipped.has_size_heading_above(index):
                yield index

    def _below_a_break(self, indexes: Iterable[int]) -> Iterator[int]:
        usual_gap = self._narrowest_gap()  # Some programs print a blank line after every move.
        for index in indexes:
            if index in self._skipped.text_above or self._log.gaps[index] > usual_gap:
                yield index

    def _narrowest_gap(self) -> int:
        """Return the fewest blank or text lines that lie between any two moves."""
        gaps_between_moves = self._log.gaps[1:]
        # Searching for each width is quicker than `min`, which would visit millions of gaps.
        return next((width for width in range(WIDEST_GAP + 1) if width in gaps_between_moves), 0)

    def _follows_a_finished_tower(self, run: RunReplay, index: int) -> bool:
        """Return whether, before this move, all the disks moved so far stand on one new peg."""
        moves_played = index - run.first_index
        largest_disk_moved = max(run.moved_disks[:moves_played])
        position = run.position_after(moves_played, disks=largest_disk_moved)
        return is_tower(position) and position[0] != self._start_peg

    def _leaves_start_peg(self, index: int) -> bool:
        return ROUTES[self._log.routes[index]].source == self._start_peg
