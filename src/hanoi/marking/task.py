"""What the teacher asks of every program, and what a program is checked for."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from hanoi.checking import Grammar

FEWEST_DISKS_TO_SHOW_METHOD = (
    3  # With this many disks, every step of the function first shows in its moves.
)
MOST_DISKS_TRACED = 10


class Check(StrEnum):
    RUNS = "runs"
    LEGAL = "legal"
    GOAL = "goal"
    SHORTEST = "shortest"
    PRINTS = "prints"
    READS_SIZE = "reads-size"
    RECURSIVE = "recursive"


class Task(NamedTuple):
    """Each field stands for one of the flags of `hanoi mark`."""

    grammar: Grammar  # This says how to read a program's output, after --pattern and --pegs.
    goal: str | None = None  # It is a peg's letter, or None if both B and C are right.
    sizes: Sequence[int] = range(1, 7)
    call: str | None = None  # It is a Python expression, with "{n}" for the size.
    stdin: str | None = None  # This is what --input says to type, with "{n}" for the size.
    command: tuple[str, ...] = ()  # If it is empty, the file's language says how to run it.
    seconds: float = 10.0

    @property
    def pegs(self) -> str:
        """The letters of the source, the spare and the target."""
        return "ACB" if self.goal == "B" else "ABC"
