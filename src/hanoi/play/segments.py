"""Stores a game's moves compactly, as immutable runs of moves that are called segments.

A `ListedSegment` spells out its moves. A `SolverSegment` only refers to the solver's plan, so it
can stand for 2^64 moves. In both, `offset` is the number of moves before the segment, and
`start_position` is the position there (one peg letter per disk, smallest disk first). Move numbers
count from 1 at the beginning of the whole game, not of the segment.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from hanoi.core import Move, Plan, board
from hanoi.core.plan import PlanNode, length_of, tree_of
from hanoi.core.rules import Rules

# Listed segments are kept short, so that any position can be found by replaying few moves.
MAX_LISTED_MOVES = 128

NumberedMoves = Iterable[tuple[int, Move]]


@dataclass(frozen=True, eq=False)
class ListedSegment:
    """Holds a short run of moves. `routes` has two peg letters per move, as in "ACABCB"."""

    offset: int
    start_position: str
    routes: str
    rules: Rules

    @property
    def length(self) -> int:
        return len(self.routes) // 2

    @property
    def last_move_number(self) -> int:
        return self.offset + self.length

    @property
    def moves(self) -> tuple[Move, ...]:
        return _listed_moves(self)

    def move(self, number: int) -> Move:
        return self.moves[number - self.offset - 1]

    def numbered_moves(self, larger_than: int) -> NumberedMoves:
        """Return (move number, move) for each move of a disk that is larger than `larger_than`."""
        numbered = enumerate(self.moves, self.offset + 1)
        return [(number, move) for number, move in numbered if move.disk > larger_than]

    def position_after(self, number: int) -> str:
        """Return the position after move `number`. Raise ValueError at an illegal move."""
        return board.position_after(self.start_position, self._routes_up_to(number), self.rules)

    def cut_after(self, number: int) -> ListedSegment:
        return replace(self, routes=self._routes_up_to(number))

    def _routes_up_to(self, number: int) -> str:
        return self.routes[: 2 * (number - self.offset)]


# The list of moves on the screen asks for the same few segments in every frame.
@lru_cache(maxsize=8)
def _listed_moves(segment: ListedSegment) -> tuple[Move, ...]:
    pairs = zip(segment.routes[::2], segment.routes[1::2], strict=True)
    return tuple(board.checked_moves(segment.start_position, pairs, segment.rules))


@dataclass(frozen=True, eq=False)
class SolverSegment:
    """Stands for the first `length` moves of a plan that the solver made."""

    offset: int
    start_position: str
    length: int
    plan: Plan

    @property
    def last_move_number(self) -> int:
        return self.offset + self.length

    def move(self, number: int) -> Move:
        return self.plan.move(number - self.offset)

    def numbered_moves(self, larger_than: int) -> NumberedMoves:
        planned = moves_of_large_disks(tree_of(self.plan), larger_than, moves_before=self.offset)
        # The solver may have been stopped before the end of its plan.
        return [(number, move) for number, move in planned if number <= self.last_move_number]

    def position_after(self, number: int) -> str:
        return self.plan.position(number - self.offset)

    def cut_after(self, number: int) -> SolverSegment:
        return replace(self, length=number - self.offset)


Segment = ListedSegment | SolverSegment


def count_shared(now: Sequence[Segment], earlier: Sequence[Segment]) -> int:
    """Return how many segments at the beginning of the two lists are the same objects.

    A game's segments only ever change at the end, so the search starts there.
    """
    shared = min(len(now), len(earlier))
    while shared and now[shared - 1] is not earlier[shared - 1]:
        shared -= 1
    return shared


def moves_of_large_disks(plan: PlanNode, larger_than: int, moves_before: int = 0) -> NumberedMoves:
    """Yield (move number, move) for each move of a disk that is larger than `larger_than`.

    A plan is a tree, whose parts are moves and smaller plans. It may hold 2^64 moves, so we skip
    any smaller plan that moves only small disks.
    """
    for part in plan.parts:
        if isinstance(part, Move):
            if part.disk > larger_than:
                yield moves_before + 1, part
        elif part.largest_disk > larger_than:
            yield from moves_of_large_disks(part, larger_than, moves_before)
        moves_before += length_of(part)
