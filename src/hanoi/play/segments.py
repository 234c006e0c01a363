"""The immutable stretches of moves that a timeline is made of.

Each has the position at its `start` and the number of moves before it, its `offset`. Move numbers
are those of the whole timeline, counted from 1.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from hanoi.core import Move, Plan
from hanoi.core.board import legal_moves, position_after
from hanoi.core.rules import Rules

MOST_LISTED_MOVES = 128  # So no position is more than this many moves from a known one.


@dataclass(frozen=True, eq=False)
class ListedSegment:
    """A short run of moves, written as pairs of peg letters: "ACABCB"."""

    offset: int
    start: str
    routes: str
    rules: Rules

    @property
    def length(self) -> int:
        return len(self.routes) // 2

    @property
    def end(self) -> int:
        return self.offset + self.length

    @property
    def moves(self) -> tuple[Move, ...]:
        return _listed_moves(self)

    def move(self, number: int) -> Move:
        return self.moves[number - self.offset - 1]

    def position_after(self, number: int) -> str:
        """Raises ValueError if a move up to there is illegal."""
        return position_after(self.start, self._routes_up_to(number), self.rules)

    def cut_after(self, number: int) -> ListedSegment:
        return replace(self, routes=self._routes_up_to(number))

    def _routes_up_to(self, number: int) -> str:
        return self.routes[: 2 * (number - self.offset)]


@lru_cache(maxsize=8)  # The log asks for the same few segments in every frame.
def _listed_moves(segment: ListedSegment) -> tuple[Move, ...]:
    pairs = zip(segment.routes[::2], segment.routes[1::2], strict=True)
    return tuple(legal_moves(segment.start, pairs, segment.rules))


@dataclass(frozen=True, eq=False)
class SolverSegment:
    """The first `length` moves of the solver's plan, which may be 2^64 moves long."""

    offset: int
    start: str
    length: int
    plan: Plan

    @property
    def end(self) -> int:
        return self.offset + self.length

    def move(self, number: int) -> Move:
        return self.plan.move(number - self.offset)

    def position_after(self, number: int) -> str:
        return self.plan.position(number - self.offset)

    def cut_after(self, number: int) -> SolverSegment:
        return replace(self, length=number - self.offset)


Segment = ListedSegment | SolverSegment


def count_shared(now: Sequence[Segment], earlier: Sequence[Segment]) -> int:
    """How many of the earlier segments are still in place. Only a timeline's end ever changes."""
    shared = min(len(now), len(earlier))
    while shared and now[shared - 1] is not earlier[shared - 1]:
        shared -= 1
    return shared
