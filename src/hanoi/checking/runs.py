"""Splits a list of moves into runs, for a program that solves several towers one after another.

A run is one attempt to solve one tower. This output has two runs:

    With 1 disk:
    A -> C
    With 2 disks:
    A -> B
    A -> C
    B -> C

All the moves are first played as a single run. Here the third move is then illegal, because it
lands on the disk that the first run left on C. A move that fails is called a fault. Only a list
with a fault is split, at the places that `run_starts.py` finds. Each run then gets its own board.
"""

from hanoi.checking.moves import MoveLog
from hanoi.checking.replay import RunReplay
from hanoi.checking.report import Unreadable
from hanoi.checking.run_starts import start_of_next_run
from hanoi.checking.text.skipped import SkippedLines
from hanoi.core.message import Message
from hanoi.core.notation import Flags

_MOST_RUNS = 200
# A faulty program may print for ever, so reading stops this many moves after a fault.
_MOST_MOVES_PAST_A_FAULT = 900_000


class RunSplitter:
    """Plays the moves in a log, and splits them into `runs`.

    The log grows while the input is read. Call `play_new_moves` as it does, and `split` at the end.
    """

    def __init__(self, log: MoveLog, flags: Flags, skipped: SkippedLines) -> None:
        self._log = log
        self._flags = flags
        self._skipped = skipped
        self.unsplit = RunReplay(log, flags)  # This plays all the moves as a single run.
        self.runs = [self.unsplit]

    @property
    def is_far_past_a_fault(self) -> bool:
        """Whether the last run has a fault that is followed by very many moves."""
        last = self.runs[-1]
        moves_past_fault = last.end_index - last.index_of_fault_or_end  # This is 0 without a fault.
        return moves_past_fault > _MOST_MOVES_PAST_A_FAULT

    def play_new_moves(self) -> None:
        """Play the moves that the log has gained since the last call. Raises Unreadable."""
        self.unsplit.play_up_to(len(self._log))
        self.runs[-1].play_up_to(len(self._log))
        if self.is_far_past_a_fault:
            # The caller is about to stop reading, so see whether the fault is just a new run.
            self.split()

    def split(self) -> None:
        """Split the last run wherever another begins in it. Raises Unreadable."""
        # A program solves a scrambled puzzle only once, so only a tower can have several runs.
        if not self.unsplit.fault or not self._flags.puzzle().moves_a_whole_tower:
            return
        last = self.runs[-1]
        if last is self.unsplit:  # It was played with `--disks`, which may not fit the first run.
            last = self._played_run(0, len(self._log))
        while (next_start := start_of_next_run(last, self._skipped)) is not None:
            if len(self.runs) == _MOST_RUNS:
                raise Unreadable(Message("The output has more than {n} runs", n=_MOST_RUNS))
            self.runs[-1] = self._played_run(last.first_index, next_start)
            last = self._played_run(next_start, len(self._log))
            self.runs.append(last)

    def _played_run(self, first_index: int, end_index: int) -> RunReplay:
        """Play these moves on a new board, whose number of disks is left open."""
        # A tower written as "AAA" would fix the number of disks, so it is shortened to "A".
        start, goal = self._flags.start, self._flags.goal
        flags = Flags(rules=self._flags.rules, start=start and start[0], goal=goal and goal[0])
        return RunReplay(self._log, flags, first_index, end_index)
