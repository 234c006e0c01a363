"""Plays an output, and finds its runs if it has several, such as those for 1, 2 and 3 disks."""

from collections.abc import Iterator

from hanoi.checking.moves import ROUTES, MoveLog
from hanoi.checking.replay import Replay
from hanoi.checking.report import Unreadable
from hanoi.checking.text.reader import BROKEN, PassedOver
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import is_tower

_MOST_RUNS = 200
# A new run that is played on top of a finished tower breaks a rule within so many moves.
_MOVES_BEFORE_IT_SHOWS = 16
_MOST_MOVES_PAST_A_FAULT = 900_000  # With the batch in hand, fewer than a million.
_ONE_RUN = Message("Check one run at a time, or leave the boards out.")


class Runs:
    """Follows a growing log, and owns its replays: one of the whole, or if that fails, one a run.

    A run begins at a break in the text, with a move from the start peg. Before it stands a tower
    that has just been finished, or a title that names a number of disks.
    """

    def __init__(self, log: MoveLog, flags: Flags, passed_over: PassedOver) -> None:
        self._log, self._passed_over = log, passed_over
        self.whole = Replay(log, flags)
        start, goal = flags.puzzle().start[0], flags.goal and flags.goal[0]
        self._flags = Flags(rules=flags.rules, start=start, goal=goal)  # Each has its own size.
        self._parts = [Replay(log, self._flags)]

    @property
    def replays(self) -> list[Replay]:
        return self._parts if len(self._parts) > 1 else [self.whole]

    @property
    def are_far_past_a_fault(self) -> bool:
        return len(self._log) > self.replays[-1].end_of_legal_moves + _MOST_MOVES_PAST_A_FAULT

    def split(self) -> None:
        """Find the runs that have begun so far. Raises Unreadable if there are too many."""
        if not (self.whole.fault and self.whole.flags.puzzle().is_tower):
            return
        log, parts = self._log, self._parts
        parts[-1].play_up_to(len(log))
        while beginning := self._next_beginning(parts[-1]):
            if len(parts) == _MOST_RUNS:
                raise Unreadable(Message("The output has more than {n} runs", n=_MOST_RUNS))
            parts[-1] = Replay(log, self._flags, parts[-1].first, beginning)
            parts.append(Replay(log, self._flags, beginning, len(log)))

    def check_breaks(self) -> None:
        """Raise Unreadable if a title may be a damaged move, or a blank line an empty peg."""
        runs, passed_over = self.replays, self._passed_over
        ends = {0, *(run.end for run in runs)}
        for index, titles in passed_over.titles.items():
            is_harmless = not self.whole.fault and passed_over.has_heading_after(index)
            if index not in ends and not is_harmless:
                raise titles[0].refusal(BROKEN)
        shows_boards = passed_over.count >= len(self._log)
        gaps = (gap for run in runs for gap in passed_over.gaps[run.first + 1 : run.end])
        if len(runs) > 1 and shows_boards and len(set(gaps)) > 1:
            why = Message("It is not clear whether a new run begins here")
            raise Unreadable(why, *self._log.line_of(runs[1].first), _ONE_RUN)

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
        usual = next((gap for gap in range(256) if gaps.find(gap, 1) > 0), 0)  # The narrowest.
        apart = (index for index in indexes if gaps[index] > usual or index in titles)
        return filter(self._leaves_the_start, apart)

    def _leaves_the_start(self, index: int) -> bool:
        return ROUTES[self._log.routes[index]].source == self._flags.start
