"""Finds the runs in an output that has several, such as those for 1, 2 and 3 disks."""

from collections.abc import Iterator

from hanoi.checking.moves import ROUTES, MoveLog
from hanoi.checking.replay import Replay
from hanoi.checking.report import Unreadable
from hanoi.checking.text.reader import PassedOver
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import is_tower

_MOST_RUNS = 200
# A new run that is played on top of a finished tower breaks a rule within so many moves.
_MOVES_BEFORE_IT_SHOWS = 16


class Runs:
    """Follows a growing log that is not legal as a whole, and owns a replay of each of its runs.

    A run begins at a break in the text, with a move from the start peg. Before it stands a tower
    that has just been finished, or a title that names a number of disks.
    """

    def __init__(self, log: MoveLog, flags: Flags, passed_over: PassedOver) -> None:
        self._log, self._passed_over = log, passed_over
        start, goal = flags.puzzle().start[0], flags.goal and flags.goal[0]
        self._flags = Flags(rules=flags.rules, start=start, goal=goal)
        self._replays = [Replay(log, self._flags)]

    def replays(self) -> list[Replay]:
        """Catch up with the log, and return its runs. Raises Unreadable if there are too many."""
        log, runs = self._log, self._replays
        runs[-1].play_up_to(len(log))
        while beginning := self._next_beginning(runs[-1]):
            if len(runs) == _MOST_RUNS:
                raise Unreadable(Message("The output has more than {n} runs", n=_MOST_RUNS))
            runs[-1] = Replay(log, self._flags, runs[-1].first, beginning)
            runs.append(Replay(log, self._flags, beginning, len(log)))
        return runs

    def _next_beginning(self, run: Replay) -> int | None:
        after, end, fault = run.first + 1, len(self._log), run.end_of_legal_moves
        titled = (index for index in self._passed_over.titles if after <= index < end)
        headings = filter(self._passed_over.has_heading_after, titled)
        heading = next(filter(self._leaves_the_start, headings), None)
        if not run.fault or (heading and heading <= fault):
            return heading
        for index in self._breaks(range(fault, max(after, fault - _MOVES_BEFORE_IT_SHOWS) - 1, -1)):
            moves = index - run.first
            position = run.position_after(moves, disks=max(run.moved_disks[:moves]))
            if is_tower(position) and position[0] != self._flags.start:
                return index
        # A wrong run finishes no tower. Its end is trusted only among other runs.
        return next(self._breaks(range(fault + 1, end)), None) if run.first else heading

    def _breaks(self, indexes: range) -> Iterator[int]:
        """Yield the moves from the start peg that follow a title, or a wider gap than is usual."""
        gaps, titles = self._passed_over.gaps, self._passed_over.titles
        usual = min(gaps[1:], default=0)
        apart = (index for index in indexes if gaps[index] > usual or index in titles)
        return filter(self._leaves_the_start, apart)

    def _leaves_the_start(self, index: int) -> bool:
        return ROUTES[self._log.routes[index]].source == self._flags.start
