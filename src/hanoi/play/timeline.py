"""Every move of a game, from whatever source, on one line with a cursor."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice

from hanoi.core import Move, Plan, Puzzle, count, solve
from hanoi.core.board import after

RUN_LENGTH = 128


@dataclass(frozen=True, eq=False)
class Segment:
    """`length` moves from the position `start`, after `offset` earlier ones.

    Either a short run of listed moves, so that its start serves as a checkpoint, or the
    beginning of the solver's plan from there, which may be 2^64 moves long.
    """

    offset: int
    start: str
    length: int
    moves: tuple[Move, ...] | Plan

    def move(self, number: int) -> Move:
        if isinstance(self.moves, Plan):
            return self.moves.move(number - self.offset)
        return self.moves[number - self.offset - 1]

    def position(self, number: int) -> str:
        if isinstance(self.moves, Plan):
            return self.moves.position(number - self.offset)
        return reduce(after, self.moves[: number - self.offset], self.start)


class Timeline:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.minimum = count(puzzle)
        self.segments: list[Segment] = []
        self.cursor = 0
        self.position = puzzle.start

    @property
    def length(self) -> int:
        return self.segments[-1].offset + self.segments[-1].length if self.segments else 0

    @property
    def solved(self) -> bool:
        return self.position == self.puzzle.goal

    def move(self, number: int) -> Move:
        """Move `number`, counted from 1."""
        return self._segment(number).move(number)

    def position_at(self, number: int) -> str:
        return self._segment(number).position(number) if number else self.puzzle.start

    def plan(self) -> Plan:
        """The shortest way on from the cursor."""
        return solve(replace(self.puzzle, start=self.position))

    def seek(self, number: int) -> None:
        self.cursor = max(0, min(number, self.length))
        self.position = self.position_at(self.cursor)

    def branch(self, moves: Iterable[Move] | Plan) -> None:
        """Replace what lies ahead of the cursor with moves that are known to be legal."""
        self._cut()
        if isinstance(moves, Plan) and moves.length > RUN_LENGTH:
            self.segments.append(Segment(self.cursor, self.position, moves.length, moves))
            return
        offset, start, pending = self.cursor, self.position, iter(moves)
        run: tuple[Move, ...] = ()
        if self.segments and isinstance(listed := self.segments[-1].moves, tuple):
            last = self.segments.pop()
            offset, start, run = last.offset, last.start, listed[: last.length]
        while run := run + tuple(islice(pending, RUN_LENGTH - len(run))):
            self.segments.append(Segment(offset, start, len(run), run))
            offset, start, run = offset + len(run), reduce(after, run, start), ()

    def _cut(self) -> None:
        del self.segments[self._index(self.cursor) + 1 :]
        if self.length > self.cursor:
            last = self.segments[-1]
            self.segments[-1] = replace(last, length=self.cursor - last.offset)

    def _index(self, number: int) -> int:
        return bisect_left(self.segments, number, key=lambda segment: segment.offset) - 1

    def _segment(self, number: int) -> Segment:
        return self.segments[self._index(number)]
