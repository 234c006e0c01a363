"""What a program is asked to do, and what it is checked for."""

from enum import StrEnum
from pathlib import Path
from threading import Event
from typing import NamedTuple

from hanoi.checking import Grammar


class Check(StrEnum):
    RUNS = "runs"
    LEGAL = "legal"
    GOAL = "goal"
    SHORTEST = "shortest"
    PRINTS = "prints"
    READS_SIZE = "reads-size"
    RECURSIVE = "recursive"


ALWAYS_REQUIRED = (Check.RUNS, Check.LEGAL, Check.GOAL, Check.SHORTEST)


class Task(NamedTuple):
    grammar: Grammar  # How its output is read.
    cancel: Event  # Once it is set, no run goes on.
    goal: str | None = None  # A peg's letter. None leaves it to the program.
    call: str | None = None  # A Python expression, with "{n}" for the size.
    typed: str | None = None  # Its standard input, with "{n}" for the size.
    command: tuple[str, ...] = ()  # The words that run it. With none, its language says how.
    seconds: float = 10.0
    required: tuple[Check, ...] = ALWAYS_REQUIRED
    edited: bytes | None = None  # To be run in place of what the file holds.
    marked_files: frozenset[Path] = frozenset()  # Whole paths, of all the students' files.

    @property
    def pegs(self) -> str:
        """The letters of source, spare and target."""
        return "ACB" if self.goal == "B" else "ABC"
