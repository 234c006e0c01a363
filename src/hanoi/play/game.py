"""One attempt at one puzzle: what Restart leaves behind, and what can be brought back."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple
from uuid import uuid4

from hanoi.core import Puzzle
from hanoi.core.message import Message
from hanoi.language.catalogue import say, tr
from hanoi.play.clock import Clock
from hanoi.play.segments import Segment
from hanoi.play.timeline import Timeline


class Assist(StrEnum):
    """Help that keeps a win out of the ranking. The values are stored, so they must not change."""

    HINT = "hint"
    SOLVER = "solver"
    IMPORT = "import"
    PANEL = "panel"
    REPLAY = "replay"


_ASSIST_NAMES = {
    Assist.HINT: Message("a hint"),
    Assist.SOLVER: Message("the solver"),
    Assist.IMPORT: Message("imported moves"),
    Assist.PANEL: Message("a panel showing the way"),
    Assist.REPLAY: Message("a replayed record"),
}


def describe_assists(assists: Iterable[Assist]) -> str:
    """Such as "a hint, the solver"."""
    return tr("list::, ").join(say(_ASSIST_NAMES[assist]) for assist in sorted(assists))


class Progress(NamedTuple):
    """Differs whenever anything in a game but its clock does. Cheap for a game of any length."""

    game_id: str
    last_segment: Segment | None
    cursor: int
    undos: int
    assists: int
    record_id: str


class Snapshot(NamedTuple):
    """A `Game` at one moment, safe to hand to another thread."""

    id: str
    opened_from: str
    puzzle: Puzzle
    segments: tuple[Segment, ...]
    cursor: int
    seconds: float
    undos: int
    assists: frozenset[Assist]
    record_id: str
    unfinished: bool


class Game:
    """Owns a timeline, and what a win is judged by: the clock, the undos and the help used."""

    def __init__(self, puzzle: Puzzle, segments: Iterable[Segment] = ()) -> None:
        """Raises PuzzleError for a puzzle too large for the window."""
        puzzle.rules.check_size(puzzle.disks)
        self.id = uuid4().hex  # New each time it is opened, since two windows may open one game.
        self.opened_from = ""  # The stamp of the stored game that this one continues.
        self.progress_when_opened: Progress | None = None  # None unless it was stored.
        self.puzzle = puzzle
        self.timeline = Timeline(puzzle, segments)
        self.clock = Clock()
        self.undos = 0  # The moves taken back, by whatever means.
        self.assists: set[Assist] = set()  # Only ever grows.
        self.record_id = ""  # Of this game's one record, once it is won.

    @property
    def perfect(self) -> bool:
        return self.timeline.cursor == self.timeline.minimum and not self.assists

    @property
    def unfinished(self) -> bool:
        """Whether it is worth keeping: it has moves, is not at the goal, and is not a replay."""
        under_way = self.timeline.length > 0 and not self.timeline.solved
        return under_way and Assist.REPLAY not in self.assists

    @property
    def progress(self) -> Progress:
        segments, cursor = self.timeline.segments, self.timeline.cursor
        last_segment = segments[-1] if segments else None
        return Progress(
            self.id, last_segment, cursor, self.undos, len(self.assists), self.record_id
        )

    def resume_at(self, cursor: int, seconds: float) -> None:
        """Carry on from a saved moment. The clock runs if the game is still to be won."""
        self.timeline.seek(cursor)
        self.clock = Clock(seconds, running=self.unfinished and not self.record_id)
        self.progress_when_opened = self.progress

    def snapshot(self) -> Snapshot:
        return Snapshot(
            id=self.id,
            opened_from=self.opened_from,
            puzzle=self.puzzle,
            segments=tuple(self.timeline.segments),
            cursor=self.timeline.cursor,
            seconds=self.clock.seconds,
            undos=self.undos,
            assists=frozenset(self.assists),
            record_id=self.record_id,
            unfinished=self.unfinished,
        )

    @classmethod
    def from_snapshot(cls, snapshot: Snapshot) -> Game:
        game = cls(snapshot.puzzle, snapshot.segments)
        game.id, game.opened_from = snapshot.id, snapshot.opened_from
        game.undos = snapshot.undos
        game.assists = set(snapshot.assists)
        game.record_id = snapshot.record_id
        game.resume_at(snapshot.cursor, snapshot.seconds)
        return game
