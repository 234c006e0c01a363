"""Defines a `Game`, which is one attempt at one puzzle, and the snapshot in which it is saved.

A game has its moves, a stopwatch, and a note of the help that the player has used. Restarting a
puzzle begins a new game.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from hanoi.core import Puzzle
from hanoi.core.message import InContext, Message
from hanoi.language.catalogue import translate
from hanoi.play.segments import Segment
from hanoi.play.timeline import Timeline


class Assist(StrEnum):
    """An assist is a kind of help. A win with any assist is left out of the ranking.

    The values are stored, so they must not change.
    """

    HINT = "hint"
    SOLVER = "solver"
    IMPORT = "import"
    PANEL = "panel"  # The Code screen or the Map was showing the solution.
    REPLAY = "replay"


_ASSIST_NAMES = {
    Assist.HINT: Message("a hint"),
    Assist.SOLVER: Message("the solver"),
    Assist.IMPORT: Message("imported moves"),
    Assist.PANEL: Message("the Code screen or the Map"),
    Assist.REPLAY: Message("a replayed record"),
}


def describe_assists(assists: Iterable[Assist]) -> str:
    """Return the names of the assists as a translated list, such as "a hint, the solver"."""
    return translate(InContext(", ", context="list")).join(
        translate(_ASSIST_NAMES[assist]) for assist in sorted(assists)
    )


def new_id() -> str:
    """Return a random id for a game or a record."""
    return os.urandom(8).hex()


@dataclass
class GameClock:
    """Measures the time played. It runs from the first move until the goal is reached."""

    seconds: float = 0.0
    running: bool = False

    def advance(self, seconds: float) -> None:
        if self.running:
            self.seconds += seconds

    @property
    def until_next_second(self) -> float:
        """Return how long it will be until the number of whole seconds changes."""
        return 1 - self.seconds % 1


class GameProgress(NamedTuple):
    """Summarises a game, so that comparing two summaries shows whether the game has changed.

    The time played is left out. A summary is cheap to make, however many moves the game has.
    """

    game_id: str
    last_segment: Segment | None  # The timeline keeps its moves in stretches, called segments.
    cursor: int  # This many of the moves are made. Any later ones can be redone.
    undos: int
    assist_count: int
    record_id: str


class Snapshot(NamedTuple):
    """A snapshot is an immutable copy of a `Game`, which another thread can safely save."""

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
    """Holds a game's moves, and the time, undos and assists by which a win is judged."""

    def __init__(self, puzzle: Puzzle, segments: Iterable[Segment] = ()) -> None:
        """Raise PuzzleError if the puzzle has too many disks to be played in the window."""
        puzzle.rules.check_size(puzzle.disks)
        # The id names the game in this window only, because two windows may open one saved game.
        self.id = new_id()
        # The next two are set only if this game continues a saved game.
        # A saved game has a random "stamp", by which saving finds it again to overwrite it.
        self.opened_stamp = ""
        self._progress_when_opened: GameProgress | None = None
        self.puzzle = puzzle
        self.timeline = Timeline(puzzle, segments)
        self.clock = GameClock()
        self.undos = 0  # This counts every move taken back, whether by Undo or by the slider.
        self.assists: set[Assist] = set()  # An assist is never removed.
        self.record_id = ""  # The first win sets this to the id of its leaderboard record.

    @property
    def has_supplied_moves(self) -> bool:
        """Return whether any moves came from the solver, an imported list or a replayed record."""
        return bool(self.assists & {Assist.SOLVER, Assist.IMPORT, Assist.REPLAY})

    @property
    def has_been_won(self) -> bool:
        """Whether the player has won this game, even if they have undone moves since."""
        return bool(self.record_id)

    def mark_as_won(self) -> None:
        """Note the game's first win, and choose the id of its record."""
        self.record_id = new_id()

    @property
    def unfinished(self) -> bool:
        """Return whether the game has moves, is not at the goal, and has never been won."""
        return self.timeline.length > 0 and not self.timeline.solved and not self.has_been_won

    @property
    def has_changed(self) -> bool:
        """Return whether the game is new, or has changed since it was opened. Time is ignored."""
        return self.progress != self._progress_when_opened

    @property
    def progress(self) -> GameProgress:
        segments = self.timeline.segments
        last_segment = segments[-1] if segments else None
        return GameProgress(
            game_id=self.id,
            last_segment=last_segment,
            cursor=self.timeline.cursor,
            undos=self.undos,
            assist_count=len(self.assists),
            record_id=self.record_id,
        )

    def resume_at(self, cursor: int, seconds: float) -> None:
        """Continue a saved game after `cursor` moves. The stopwatch runs if it is unfinished."""
        self.timeline.seek(cursor)
        self.clock = GameClock(seconds, running=self.unfinished)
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
        """Return a game that this window left earlier. It keeps the id that it had."""
        game = cls(snapshot.puzzle, snapshot.segments)
        game.id = snapshot.id
        game.opened_stamp = snapshot.opened_stamp
        game.undos = snapshot.undos
        game.assists = set(snapshot.assists)
        game.record_id = snapshot.record_id
        game.resume_at(snapshot.cursor, snapshot.seconds)
        if snapshot.has_changed:
            game._progress_when_opened = None  # This makes `has_changed` true, as for a new game.
        return game
