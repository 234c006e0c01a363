"""Splits a list of moves into runs, for a program that solves several towers one after another.

A run is one attempt to solve one tower. This output has two runs:

    With 1 disk:
    A -> C
    With 2 disks:
    A -> B
    A -> C
    B -> C

All the moves are first played as a single run. Here the third move is then illegal, because it
lands on the disk that the first run left on C. Only after such a fault is the list split, at the
places that `run_starts.py` finds. Each run is then played on a board of its own.
"""

from hanoi.checking.moves import MoveLog
from hanoi.checking.replay import RunReplay
from hanoi.checking.report import Unreadable
from hanoi.checking.run_starts import RunStartFinder
from hanoi.checking.text.skipped import SkippedLines
from hanoi.core.message import Message
from hanoi.core.notation import Flags

_MOST_RUNS = 200
# A faulty program may print for ever, so reading stops this many moves after a fault.
_MOST_MOVES_PAST_A_FAULT = 900_000


class RunSplitter:
    """Plays a log of moves in two ways: all as one run, which is `whole`, and split into runs.

    The log grows while the input is read. Call `play_new_moves` as it does, and `split` at the end.
    """

    def __init__(self, log: MoveLog, flags: Flags, skipped: SkippedLines) -> None:
        self._log = log
        self.whole = RunReplay(log, flags)
        # Each run has its own number of disks. So a start or a goal such as "AAA", which has a
        # letter for each disk, is shortened to the single peg "A".
        self._flags_of_a_run = Flags(
            rules=flags.rules,
            start=flags.start[0] if flags.start else None,
            goal=flags.goal[0] if flags.goal else None,
        )
        self._runs = [RunReplay(log, self._flags_of_a_run)]
        self._finder = RunStartFinder(log, skipped, start_peg=self.whole.start_position[0])

    @property
    def replays(self) -> list[RunReplay]:
        """A replay of each run, or only the replay of the whole list if it was not split."""
        return self._runs if len(self._runs) > 1 else [self.whole]

    @property
    def is_far_past_a_fault(self) -> bool:
        """Whether the last run has a fault that is followed by very many moves."""
        moves_past_the_fault = len(self._log) - self.replays[-1].end_of_legal_moves
        return moves_past_the_fault > _MOST_MOVES_PAST_A_FAULT

    def play_new_moves(self) -> None:
        """Play the moves that the log has gained since the last call. Raises Unreadable."""
        self.whole.play_up_to(len(self._log))
        if self.is_far_past_a_fault:
            self.split()  # The fault may come only from a new run. If so, reading has to go on.

    def split(self) -> None:
        """Split the moves read so far into runs. Raises Unreadable if there are too many runs.

        This may be called again after more moves have been read. It goes on from the last run.
        """
        if not self.whole.fault:
            return
        if not self.whole.flags.puzzle().is_tower:
            return  # A program solves a scrambled puzzle only once.
        self._runs[-1].play_up_to(len(self._log))
        while (next_start := self._finder.start_of_next_run(self._runs[-1])) is not None:
            if len(self._runs) == _MOST_RUNS:
                raise Unreadable(Message("The output has more than {n} runs", n=_MOST_RUNS))
            self._cut_last_run_at(next_start)

    def _cut_last_run_at(self, index: int) -> None:
        """Replace the last run by two, and play both. The second begins at this index."""
        last = self._runs.pop()
        self._runs.append(RunReplay(self._log, self._flags_of_a_run, last.first_index, index))
        self._runs.append(RunReplay(self._log, self._flags_of_a_run, index, last.end_index))
