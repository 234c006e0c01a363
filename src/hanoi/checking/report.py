"""Defines the results of checking a list of moves.

A `Report` has everything that a check found, and a `Verdict` is the part of it that the public API
returns. `Unreadable` is raised to refuse a list that cannot be read.

A list may solve several towers. Each attempt is called a run, and a report is about one run.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from hanoi.checking.moves import ROUTES, ProgramLabels, Route
from hanoi.checking.replay import RunReplay
from hanoi.core.board import Move
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.core.puzzle import Puzzle

UNCLEAR = Message("It is not clear whether this is a move")
DAMAGED_MOVE = Message("This line is not a move like the others. Mend it, or leave it out")


class Outcome(StrEnum):
    """An outcome is the kind of a verdict."""

    OPTIMAL = "optimal"
    SOLVED = "solved"
    PARTIAL = "partial"  # Only a marked program gets this, for solving one fixed size only.
    UNFINISHED = "unfinished"
    ILLEGAL = "illegal"
    ERROR = "error"  # Only a marked program gets this. It did not run to its end.
    UNREADABLE = "unreadable"

    @property
    def reaches_the_goal(self) -> bool:
        return self in (Outcome.OPTIMAL, Outcome.SOLVED)


class Diagnosis(StrEnum):
    """A diagnosis tells what is wrong with the program that printed the moves."""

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
    """The list cannot be read with certainty. `line` and `text` give the line to blame, if any."""

    def __init__(
        self, why: Message, line: int | None = None, text: str = "", advice: Message | None = None
    ) -> None:
        super().__init__(why)
        self.line = line
        self.text = text
        self.advice = advice  # This tells the user how to make the list readable.
        self.diagnosis: Diagnosis | None = None


class NoMoves(Unreadable):
    """No line of the text looks like a move."""


@dataclass(frozen=True)
class Verdict:
    """This is the result of `check`. A field is None if its value is not known.

    `verdict` is "optimal", "solved", "unfinished", "illegal" or "unreadable". `moves` is how many
    moves the run has, and `minimum` is how many the shortest solution has.

    `move` is the number of the illegal move, and `line` is the number of the illegal or unreadable
    line. Both count from 1. `first_wasted` is the number of the first move that is in no shortest
    solution, and `remaining` is how many moves are still needed to reach the goal.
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
    diagnosis: str | None = None  # This names the mistake in the code, such as "second-call".


class FaultExplanation(NamedTuple):
    """This describes a move that cannot be made, and says why not."""

    move: Move  # Its disk is 0 if the source peg is empty.
    why: Message
    breaks_a_rule: bool  # If this is False, the move is legal, but its line names the wrong disk.


@dataclass
class Report:
    """A report has everything that one check found. What is not known is None or empty."""

    outcome: Outcome
    summary: Message
    details: list[Message] = field(default_factory=list)  # These quote the line, and give hints.
    diagnosis: Diagnosis | None = None
    advice: Message | None = None  # This explains the diagnosis, or how to make the list readable.
    # If the list solves several towers, one after another, this has a summary of each such run.
    run_summaries: list[Message] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)  # These tell of crashes and wrong titles.
    assumptions: list[Message] = field(default_factory=list)  # These say how the list was read.

    # These describe the run that was judged. An unreadable list has no puzzle and no replay.
    puzzle: Puzzle | None = None
    replay: RunReplay | None = None
    # This says what the program calls its pegs, and whether it numbers its disks.
    labels: ProgramLabels = field(default_factory=ProgramLabels)
    # This has one peg letter per disk, smallest first, after the run's last legal move.
    position: str = ""
    read_error: Unreadable | None = None  # This says why the list could not be read.
    illegal_move: FaultExplanation | None = None

    # Moves and lines are numbered from 1.
    move_count: int | None = None  # This is how many moves the run has, legal or not.
    minimum: int | None = None  # The shortest solution has this many moves.
    illegal_move_number: int | None = None
    line: int | None = None  # This is the number of the illegal or unreadable line.
    first_wasted: int | None = None  # This move is the first that is in no shortest solution.
    remaining: int | None = None  # It takes this many moves to get from `position` to the goal.
    ignored_lines: tuple[int, ...] = ()  # These are the numbers of the skipped lines.

    @property
    def disks(self) -> int | None:
        return self.puzzle.disks if self.puzzle else None

    @property
    def peg_names_note(self) -> Message | None:
        """Return a message that lists the program's peg names, unless they are A, B and C."""
        if all(name.upper() == peg for peg, name in self.labels.peg_names.items()):
            return None
        pairs = ", ".join(f"{name} = {peg}" for peg, name in self.labels.peg_names.items())
        return Message("Peg names: {pairs}.", pairs=pairs)

    @property
    def notes(self) -> list[Message]:
        """Return the advice, the summaries of the runs, the warnings and the assumptions."""
        notes = [self.advice, *self.run_summaries, *self.warnings, *self.assumptions]
        return [note for note in notes if note]

    def routes(self) -> Iterator[Route]:
        """Yield the two pegs of each move of the run, legal or not."""
        if not self.replay:
            return iter(())
        return (ROUTES[index] for index in self.replay.routes)

    def move_lines(self) -> Iterator[int]:
        """Yield the line number of each move of the run, legal or not."""
        if run := self.replay:
            yield from islice(
                run.log.line_numbers(), run.first_index, run.first_index + run.total_moves
            )

    def legal_moves(self) -> Iterator[Move]:
        """Yield the moves up to the first illegal one."""
        disks = self.replay.moved_disks if self.replay else ()
        return (Move(disk, *route) for disk, route in zip(disks, self.routes(), strict=False))

    def verdict(self, translate: Callable[[Message], str] = str) -> Verdict:
        """Return the public form of this report, with all its texts as one message.

        `translate` turns each message into a string. By default, that string is in English.
        """
        messages = filter(None, [self.summary, *self.details, *self.notes, self.peg_names_note])
        return Verdict(
            verdict=self.outcome.value,
            disks=self.disks,
            goal=self.puzzle.goal if self.puzzle else None,
            moves=self.move_count,
            minimum=self.minimum,
            move=self.illegal_move_number,
            line=self.line,
            message="\n".join(map(translate, messages)),
            ignored_lines=self.ignored_lines,
            first_wasted=self.first_wasted,
            remaining=self.remaining,
            diagnosis=self.diagnosis.value if self.diagnosis else None,
        )
