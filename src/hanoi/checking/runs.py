"""Finds the runs in an output that has several, such as those for 1, 2 and 3 disks."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hanoi.checking.moves import GAP_WITH_A_TITLE, ROUTES, WIDEST_GAP, MoveLog
from hanoi.checking.replay import Replay, replay_of
from hanoi.checking.report import Unreadable
from hanoi.checking.text.reader import PassedOver
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import is_tower

MOST_RUNS = 200
# A new run that is played on top of a finished tower breaks a rule within so many moves.
_MOVES_BEFORE_IT_SHOWS = 16


class Runs:
    """Follows a growing log that is not legal as a whole, and owns the moves at which runs begin.

    A run begins at a break in the text, with a move from the start peg. Before it stands a tower
    that has just been finished, or a title that names a number of disks.
    """

    def __init__(self, log: MoveLog, flags: Flags, passed_over: PassedOver) -> None:
        self.beginnings = [0]
        self._log = log
        self._flags = Flags(
            None, flags.rules, flags.puzzle().start[0], flags.goal and flags.goal[0]
        )
        self._passed_over = passed_over
        self._last_run = Replay(log, self._flags)

    def replays(self) -> list[Replay]:
        """Each run, played by itself."""
        ends = pairwise([*self.beginnings, len(self._log)])
        return [replay_of(self._log, self._flags, range(begin, end)) for begin, end in ends]

    @property
    def are_several(self) -> bool:
        return len(self.beginnings) > 1

    @property
    def last_fault(self) -> int | None:
        """The index of the last run's wrong move, if it has one."""
        fault = self._last_run.fault
        return self._last_run.first + fault.move - 1 if fault else None

    @property
    def has_breaks_within_runs(self) -> bool:
        """Whether the moves inside the runs do not all stand equally far apart."""
        ends = pairwise([*self.beginnings, len(self._log)])
        return len({gap for begin, end in ends for gap in self._log.gaps[begin + 1 : end]}) > 1

    def follow(self) -> None:
        """Catch up with the log. Raises Unreadable if there are too many runs."""
        self._last_run.play_up_to(len(self._log))
        while (beginning := self._next_beginning()) is not None:
            if len(self.beginnings) == MOST_RUNS:
                raise Unreadable(Message("The output has more than {n} runs", n=MOST_RUNS))
            self.beginnings.append(beginning)
            self._last_run = Replay(self._log, self._flags, beginning)
            self._last_run.play_up_to(len(self._log))

    def _next_beginning(self) -> int | None:
        after, fault = self._last_run.first + 1, self.last_fault
        titled = (moves for moves in self._passed_over.titles if after <= moves < len(self._log))
        heading = next(filter(self._follows_a_heading, titled), None)
        if fault is None or (heading is not None and heading <= fault):
            return heading
        near = list(self._breaks(max(after, fault - _MOVES_BEFORE_IT_SHOWS), fault + 1))
        if finished := next(filter(self._follows_a_tower, reversed(near)), None):
            return finished
        # A wrong run finishes no tower. Its end is trusted only among other runs.
        if self.are_several:
            return next(self._breaks(fault + 1, len(self._log)), None)
        return heading

    def _breaks(self, begin: int, end: int) -> Iterator[int]:
        """The moves from the start peg that stand further from the last than moves usually do."""
        gaps = self._log.gaps
        usual = next((gap for gap in range(WIDEST_GAP) if gaps.find(gap, 1) > 0), WIDEST_GAP)
        wider = re.compile(b"[\\x%02x-\\x%02x]" % (usual + 1, GAP_WITH_A_TITLE))
        places = (begin + found.start() for found in wider.finditer(gaps[begin:end]))
        return filter(self._leaves_the_start, places)

    def _leaves_the_start(self, index: int) -> bool:
        return ROUTES[self._log.routes[index]].source == self._flags.start

    def _follows_a_heading(self, index: int) -> bool:
        return self._leaves_the_start(index) and self._passed_over.has_heading_after(index)

    def _follows_a_tower(self, index: int) -> bool:
        """Whether all the disks that have moved stand on one peg, away from the start."""
        moves = index - self._last_run.first
        disks = max(self._last_run.moved_disks[:moves])
        position = self._last_run.position_after(moves, disks)
        return is_tower(position) and position[0] != self._flags.start
