"""Everything that a check found, ready to be told in any language."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from hanoi.checking.reader import ROUTES
from hanoi.checking.verdict import Verdict
from hanoi.core.board import Move, legal_moves
from hanoi.core.message import Message
from hanoi.core.puzzle import Puzzle


@dataclass
class Report:
    kind: str
    summary: Message
    details: list[Message] = field(default_factory=list)  # About the fault.
    assumptions: list[Message] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)  # Where a title disagrees.
    puzzle: Puzzle | None = None
    routes: bytes | bytearray = b""  # The moves before any fault.
    position: str = ""  # After those.
    refused: Move | None = None
    moves: int | None = None
    minimum: int | None = None
    move: int | None = None
    line: int | None = None
    first_wasted: int | None = None
    remaining: int | None = None
    ignored_lines: tuple[int, ...] = ()

    def legal_moves(self) -> Iterator[Move]:
        assert self.puzzle
        pairs = [(route[0], route[1]) for route in ROUTES]
        return legal_moves(
            self.puzzle.start, map(pairs.__getitem__, self.routes), self.puzzle.rules
        )

    def verdict(self, translate: Callable[[str], str] = str) -> Verdict:
        messages = [self.summary, *self.details, *self.warnings, *self.assumptions]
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
        )
