"""Everything that a check found, ready to be told in any language."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from hanoi.checking.batch import ROUTES
from hanoi.checking.labels import Labels
from hanoi.checking.verdict import Verdict
from hanoi.core.board import Move, legal_moves
from hanoi.core.message import Message
from hanoi.core.puzzle import Puzzle


class Refusal(NamedTuple):
    """An illegal move."""

    move: Move  # Its disk is 0 if its peg is empty.
    why: Message
    breaks_a_rule: bool  # Otherwise it only names the wrong disk.


@dataclass
class Report:
    """The outcome of one check, with its texts as Messages. What is not known is None or empty."""

    kind: str  # "optimal", "solved", "unfinished", "illegal" or "unreadable".
    summary: Message
    details: list[Message] = field(default_factory=list)  # The line at fault, and what to add.
    diagnosis: str | None = None
    advice: Message | None = None  # The diagnosis in words, or what would settle a doubt.
    runs: list[Message] = field(default_factory=list)  # A line for each, if there are several.
    warnings: list[Message] = field(default_factory=list)  # A title that disagrees, or a crash.
    assumptions: list[Message] = field(default_factory=list)  # The puzzle, and lines passed over.
    peg_names: Message | None = None  # Where they are not A, B and C.
    puzzle: Puzzle | None = None  # None for an unreadable list.
    labels: Labels = field(default_factory=Labels)
    disk_numbers: list[int] = field(default_factory=list)  # The program's own, by a disk's size.
    first_move: int = 0  # How many moves of other runs come before this one.
    routes: bytes | bytearray = b""  # The moves before any fault, as indexes into ROUTES.
    position: str = ""  # The position after those moves.
    refusal: Refusal | None = None
    moves: int | None = None  # How many the whole run has.
    minimum: int | None = None  # The fewest moves that solve the puzzle.
    move: int | None = None  # The number of the illegal move, from 1.
    line: int | None = None  # The number of the illegal or unreadable line, from 1.
    first_wasted: int | None = None  # The number of the first move off every shortest way.
    remaining: int | None = None  # The fewest moves from `position` to the goal.
    ignored_lines: tuple[int, ...] = ()  # The numbers of the lines that were passed over.

    @property
    def notes(self) -> list[Message]:
        """All that follows the summary and its details."""
        notes = [self.advice, *self.runs, *self.warnings, *self.assumptions, self.peg_names]
        return [note for note in notes if note]

    def legal_moves(self) -> Iterator[Move]:
        """The moves before any fault. Only for a list that could be read."""
        assert self.puzzle
        routes = (ROUTES[index] for index in self.routes)
        return legal_moves(self.puzzle.start, routes, self.puzzle.rules)

    def verdict(self, translate: Callable[[str], str] = str) -> Verdict:
        """The public form of this report, with all its texts as one message."""
        messages = [self.summary, *self.details, *self.notes]
        return Verdict(
            verdict=self.kind,
            disks=self.puzzle.disks if self.puzzle else None,
            goal=self.puzzle.goal if self.puzzle else None,
            moves=self.moves,
            minimum=self.minimum,
            move=self.move,
            line=self.line,
            message="\n".join(message.render(translate) for message in messages),
            ignored_lines=self.ignored_lines,
            first_wasted=self.first_wasted,
            remaining=self.remaining,
            diagnosis=self.diagnosis,
        )
