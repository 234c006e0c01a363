"""One attempt at one puzzle: what Restart leaves behind, and what can be brought back."""

from __future__ import annotations

import os
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from hanoi.core import Puzzle
from hanoi.core.message import InContext, Message
from hanoi.language.catalogue import say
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
    Assist.PANEL: Message("the Code screen or the Map"),
    Assist.REPLAY: Message("a replayed record"),
}


def describe_assists(assists: Iterable[Assist]) -> str:
    """Such as "a hint, the solver"."""
    return say(InContext("list", ", ")).join(
        say(_ASSIST_NAMES[assist]) for assist in sorted(assists)
    )


def new_id() -> str:
    return os.urandom(8).hex()


class GameProgress(NamedTuple):
    """Differs whenever anything in a game but its clock does. Cheap for a game of any length."""

    game_id: str
    last_segment: Segment | None
    cursor: int
    undos: int
    assist_count: int
    record_id: str


class Snapshot(NamedTuple):
    """A `Game` at one moment, safe to hand to another thread."""

    id: str
    opened_stamp: str
    puzzle: Puzzle
    segments: tuple[Segment, ...]
    cursor: int
    seconds: float
    undos: int
    assists: frozenset[Assist]
    record_id: str
    unfinished: bool
    has_changed: bool


class Game:
    """Owns a timeline, and what a win is judged by: the clock, the undos and the help used."""

    def __init__(self, puzzle: Puzzle, segments: Iterable[Segment] = ()) -> None:
        """Raises PuzzleError for a puzzle too large for the window."""
        puzzle.rules.check_size(puzzle.disks)
        self.id = new_id()  # New each time it is opened, since two windows may open one game.
        self.opened_stamp = ""  # The stamp of the stored game that this one continues.
        self._progress_when_opened: GameProgress | None = None  # None unless it was stored.
        self.puzzle = puzzle
        self.timeline = Timeline(puzzle, segments)
        self.clock = Clock()
        self.undos = 0  # The moves taken back, by whatever means.
        self.assists: set[Assist] = set()  # Only ever grows.
        self.record_id = ""  # Of this game's one record, once it is won.

    @property
    def has_others_moves(self) -> bool:
        """Whether the solver, a list or a record has supplied moves."""
        return bool(self.assists & {Assist.SOLVER, Assist.IMPORT, Assist.REPLAY})

    @property
    def unfinished(self) -> bool:
        """Whether it is worth keeping: it has moves, is not at the goal, and has not been won."""
        return self.timeline.length > 0 and not self.timeline.solved and not self.record_id

    @property
    def has_changed(self) -> bool:
        """Whether it is new, or more than its clock has changed since it was opened."""
        return self.progress != self._progress_when_opened

    @property
    def progress(self) -> GameProgress:
        segments, cursor = self.timeline.segments, self.timeline.cursor
        last_segment = segments[-1] if segments else None
        return GameProgress(
            self.id, last_segment, cursor, self.undos, len(self.assists), self.record_id
        )

    def resume_at(self, cursor: int, seconds: float) -> None:
        """Carry on from a saved moment. The clock runs if the game is still to be won."""
        self.timeline.seek(cursor)
        self.clock = Clock(seconds, running=self.unfinished)
        self._progress_when_opened = self.progress

    def snapshot(self) -> Snapshot:
        return Snapshot(
            id=self.id,
            opened_stamp=self.opened_stamp,
            puzzle=self.puzzle,
            segments=tuple(self.timeline.segments),
            cursor=self.timeline.cursor,
            seconds=self.clock.seconds,
            undos=self.undos,
            assists=frozenset(self.assists),
            record_id=self.record_id,
            unfinished=self.unfinished,
            has_changed=self.has_changed,
        )

    @classmethod
    def from_snapshot(cls, snapshot: Snapshot) -> Game:
        game = cls(snapshot.puzzle, snapshot.segments)
        game.id, game.opened_stamp = snapshot.id, snapshot.opened_stamp
        game.undos = snapshot.undos
        game.assists = set(snapshot.assists)
        game.record_id = snapshot.record_id
        game.resume_at(snapshot.cursor, snapshot.seconds)
        if snapshot.has_changed:
            game._progress_when_opened = None
        return game
