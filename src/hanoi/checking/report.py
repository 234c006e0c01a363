"""Holds what a check gives: a report with all that it found, its public form, or a refusal."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from hanoi.checking.moves import ROUTES, Labels, Route
from hanoi.checking.replay import Replay
from hanoi.core.board import Move
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.core.puzzle import Puzzle

UNCLEAR = Message("It is not clear whether this is a move")


class Outcome(StrEnum):
    """An outcome is the kind of a verdict. Only a program can be partial, or end in an error."""

    OPTIMAL = "optimal"
    SOLVED = "solved"
    PARTIAL = "partial"
    UNFINISHED = "unfinished"
    ILLEGAL = "illegal"
    ERROR = "error"
    UNREADABLE = "unreadable"

    @property
    def reaches_the_goal(self) -> bool:
        return self in (Outcome.OPTIMAL, Outcome.SOLVED)


class Diagnosis(StrEnum):
    """A diagnosis tells what is wrong with the code."""

    FIRST_CALL = "first-call"
    SECOND_CALL = "second-call"
    MOVE = "move"
    ORDER = "order"
    MISSING_STEP = "missing-step"
    BASE_CASE = "base-case"
    WRONG_PEG = "wrong-peg"
    CRASH = "crash"
    FIXED_SIZE = "fixed-size"
    TOO_SLOW = "too-slow"


class Unreadable(HanoiError):
    """The list cannot be read, or leaves a doubt. `line` and `text` say where, if one line does."""

    def __init__(
        self, why: Message, line: int | None = None, text: str = "", remedy: Message | None = None
    ) -> None:
        super().__init__(why)
        self.line = line
        self.text = text
        self.remedy = remedy  # What would settle it.
        self.diagnosis: Diagnosis | None = None


class NoMoves(Unreadable):
    """No line of the text looks like a move."""


@dataclass(frozen=True)
class Verdict:
    """Its `verdict` is "optimal", "solved", "unfinished", "illegal" or "unreadable".

    `move` and `line` count from 1 and locate the fault. What is not known is None.
    """

    verdict: str
    disks: int | None
    goal: str | None
    moves: int | None
    minimum: int | None
    move: int | None
    line: int | None
    message: str
    ignored_lines: tuple[int, ...]
    first_wasted: int | None
    remaining: int | None
    diagnosis: str | None = None  # The slip in the code, such as "second-call".


class MoveAtFault(NamedTuple):
    """This is the move that cannot be made."""

    move: Move  # Its disk is 0 if its peg is empty.
    why: Message
    breaks_a_rule: bool  # Otherwise it only names the wrong disk.


@dataclass
class Report:
    """Holds what one check found, with texts as Messages. What is not known is None or empty."""

    outcome: Outcome
    summary: Message
    details: list[Message] = field(default_factory=list)  # The line at fault, and what to add.
    diagnosis: Diagnosis | None = None
    advice: Message | None = None  # The diagnosis in words, or what would settle a doubt.
    runs: list[Message] = field(default_factory=list)  # A line for each, if there are several.
    warnings: list[Message] = field(default_factory=list)  # A title that disagrees, or a crash.
    assumptions: list[Message] = field(default_factory=list)  # The puzzle, and lines passed over.
    puzzle: Puzzle | None = None  # None for an unreadable list.
    replay: Replay | None = None  # Of the run that was judged. None for an unreadable list.
    labels: Labels = field(default_factory=Labels)
    position: str = ""  # At the end of the run, or just before its fault.
    refusal: Unreadable | None = None  # Why the list could not be read.
    illegal_move: MoveAtFault | None = None
    moves: int | None = None  # How many the whole run has.
    minimum: int | None = None  # The fewest moves that solve the puzzle.
    move: int | None = None  # The number of the illegal move, from 1.
    line: int | None = None  # The number of the illegal or unreadable line, from 1.
    first_wasted: int | None = None  # The number of the first move off every shortest way.
    remaining: int | None = None  # The fewest moves from `position` to the goal.
    ignored_lines: tuple[int, ...] = ()  # The numbers of the lines that were passed over.

    @property
    def disks(self) -> int | None:
        return self.puzzle.disks if self.puzzle else None

    @property
    def peg_names(self) -> Message | None:
        """Return the program's names for the pegs, where they are not A, B and C."""
        if all(name.upper() == peg for peg, name in self.labels.peg_names.items()):
            return None
        pairs = ", ".join(f"{name} = {peg}" for peg, name in self.labels.peg_names.items())
        return Message("Peg names: {pairs}.", pairs=pairs)

    @property
    def notes(self) -> list[Message]:
        """Return all that follows the summary and its details, but for the pegs' names."""
        notes = [self.advice, *self.runs, *self.warnings, *self.assumptions]
        return [note for note in notes if note]

    def routes(self) -> Iterator[Route]:
        """Yield the pegs of all the run's moves, beyond any fault too."""
        return (ROUTES[index] for index in (self.replay.routes if self.replay else ()))

    def move_lines(self) -> Iterator[int]:
        """Yield the line number of each of those moves."""
        if run := self.replay:
            yield from islice(run.log.line_numbers(), run.first, run.first + run.total_moves)

    def legal_moves(self) -> Iterator[Move]:
        """Yield the moves before any fault."""
        disks = self.replay.moved_disks if self.replay else ()
        return (Move(disk, *route) for disk, route in zip(disks, self.routes(), strict=False))

    def verdict(self, say: Callable[[Message], str] = str) -> Verdict:
        """Return the public form of this report, with all its texts as one message."""
        messages = filter(None, [self.summary, *self.details, *self.notes, self.peg_names])
        return Verdict(
            verdict=self.outcome.value,
            disks=self.disks,
            goal=self.puzzle.goal if self.puzzle else None,
            moves=self.moves,
            minimum=self.minimum,
            move=self.move,
            line=self.line,
            message="\n".join(map(say, messages)),
            ignored_lines=self.ignored_lines,
            first_wasted=self.first_wasted,
            remaining=self.remaining,
            diagnosis=self.diagnosis.value if self.diagnosis else None,
        )
