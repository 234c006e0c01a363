"""Defines the homework as the teacher has set it, and the names of the checks on each program.

For example, `hanoi mark --goal C --sizes 3-5` becomes `Task(parser, goal="C", sizes=[3, 4, 5])`.
Every program is then run with 3, 4 and 5 disks, and has to move them from peg A to peg C.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from hanoi.checking import LineParser

# A program can be right with one or two disks by luck. Three disks show whether its method works.
FEWEST_DISKS_TO_SHOW_METHOD = 3
# We examine a program's calls, or step through them in the window, for at most this many disks.
MOST_DISKS_TRACED = 10


class Task(NamedTuple):
    """Says how every program is run, and where its tower must end."""

    parser: LineParser  # This reads a printed line as a move. --pattern and --pegs can change it.
    goal: str | None = None  # The tower must end on this peg. None accepts both "B" and "C".
    sizes: Sequence[int] = range(1, 7)  # A program is run once with each of these numbers of disks.
    # In these two, "{n}" stands for the number of disks. If they are None, the marker guesses.
    call: str | None = None  # We add this call to a Python file: "solve({n}, 'A', 'B', 'C')".
    stdin: str | None = None  # We type this text into the program: "Ann\n{n}".
    # This starts a program in a language that we do not know, such as ("node", "{file}").
    command: tuple[str, ...] = ()
    seconds: float = 10.0  # This is the time limit of each run.

    @property
    def pegs(self) -> str:
        """The letters of the source, the spare and the target peg, in that order."""
        return "ACB" if self.goal == "B" else "ABC"

    def may_end_on(self, peg: str) -> bool:
        return self.goal is None or self.goal == peg


class Check(StrEnum):
    """A yes-or-no question that the marker answers about each program."""

    RUNS = "runs"  # Does it end in time, and without a crash?
    LEGAL = "legal"  # Is every move allowed?
    GOAL = "goal"  # Does the tower reach the goal?
    SHORTEST = "shortest"  # Does it take the fewest moves?
    PRINTS = "prints"  # Does it print its moves?
    READS_SIZE = "reads-size"  # Does it move as many disks as it is told to?
    RECURSIVE = "recursive"  # Does the function that makes the moves call itself?
