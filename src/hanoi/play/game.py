"""One attempt at one puzzle: what Restart drops, and what can be brought back."""

from typing import NamedTuple

from hanoi.core import Puzzle
from hanoi.core.message import Message
from hanoi.play.timeline import Segment, Timeline

# The keys are stored, so they must not change.
ASSISTS = {
    "hint": Message("a hint"),
    "solver": Message("the solver"),
    "import": Message("imported moves"),
    "panel": Message("a panel showing the way"),
    "replay": Message("a replayed record"),
}


class Snapshot(NamedTuple):
    """A game at one moment, safe to hand to another thread."""

    puzzle: Puzzle
    segments: tuple[Segment, ...]
    cursor: int
    seconds: float
    undos: int
    assists: frozenset[str]
    record: str


class Game:
    def __init__(self, puzzle: Puzzle) -> None:
        """Raises PuzzleError for a puzzle too large for the window."""
        puzzle.rules.check_size(puzzle.disks)
        self.puzzle = puzzle
        self.timeline = Timeline(puzzle)
        self.seconds = 0.0
        self.ticking = False
        self.undos = 0  # The moves taken back, by whatever means.
        self.assists: set[str] = set()  # Only ever grows.
        self.record = ""  # The id of this game's one record, once it is won.

    @property
    def perfect(self) -> bool:
        return self.timeline.cursor == self.timeline.minimum and not self.assists

    def snapshot(self) -> Snapshot:
        return Snapshot(
            self.puzzle,
            tuple(self.timeline.segments),
            self.timeline.cursor,
            self.seconds,
            self.undos,
            frozenset(self.assists),
            self.record,
        )
