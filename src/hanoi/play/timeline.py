"""Every move of a game, from whatever source, on one line with a cursor."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import chain, islice
from sys import maxsize

from hanoi.core import Move, Plan, Puzzle, count, solve
from hanoi.core.board import after
from hanoi.core.distances import Table, table_for
from hanoi.core.solver import last_unwasted

RUN_LENGTH = 128
DETOUR_BINS = 256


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

    @property
    def end(self) -> int:
        return self.offset + self.length

    def move(self, number: int) -> Move:
        if isinstance(self.moves, Plan):
            return self.moves.move(number - self.offset)
        return self.moves[number - self.offset - 1]

    def position(self, number: int) -> str:
        if isinstance(self.moves, Plan):
            return self.moves.position(number - self.offset)
        return reduce(after, self.moves[: number - self.offset], self.start)


def shared_length(now: Sequence[Segment], earlier: Sequence[Segment]) -> int:
    """How many segments are still in place. Only the end of a timeline ever changes."""
    shared = min(len(now), len(earlier))
    while shared and now[shared - 1] is not earlier[shared - 1]:
        shared -= 1
    return shared


class Timeline:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.segments: list[Segment] = []
        self.cursor = 0
        self.position = puzzle.start
        self._wasted: dict[int, int] = {}

    @property
    def table(self) -> Table | None:
        return table_for(self.puzzle)

    @property
    def ready(self) -> bool:
        """Until then, whatever needs a distance would have to wait for the table."""
        return not (table := self.table) or table.ready

    @cached_property
    def minimum(self) -> int:
        return count(self.puzzle)

    @property
    def length(self) -> int:
        return self.segments[-1].end if self.segments else 0

    @property
    def solved(self) -> bool:
        return self.position == self.puzzle.goal

    def move(self, number: int) -> Move:
        """Move `number`, counted from 1."""
        return self._segment(number).move(number)

    def position_at(self, number: int) -> str:
        return self._segment(number).position(number) if number else self.puzzle.start

    def moves_made(self) -> Iterator[Move]:
        moves = (islice(segment.moves, min(segment.length, maxsize)) for segment in self.segments)
        return islice(chain.from_iterable(moves), self.cursor)

    def plan(self) -> Plan:
        """The shortest way on from the cursor."""
        return solve(replace(self.puzzle, start=self.position))

    def wasted(self, number: int) -> int:
        """The extra moves that the first `number` moves have cost. It never falls."""
        while number not in self._wasted:
            if number and isinstance((segment := self._segment(number)).moves, Plan):
                number = segment.offset  # The solver wastes nothing.
                continue
            if len(self._wasted) > 4096:
                self._wasted.clear()
            left = count(replace(self.puzzle, start=self.position_at(number)))
            self._wasted[number] = number + left - self.minimum
        return self._wasted[number]

    def cost(self, number: int) -> int:
        return self.wasted(number) - self.wasted(number - 1)

    @property
    def to_go(self) -> int:
        return self.minimum + self.wasted(self.cursor) - self.cursor

    @property
    def reach(self) -> int:
        """The number of the last move, if the solver went on from the end."""
        return self.minimum + self.wasted(self.length)

    def last_unwasted(self) -> int:
        return last_unwasted(self.wasted, self.cursor)

    def detours(self) -> list[tuple[int, int, int]]:
        """(begin, end, cost) of the stretches that cost extra. A long game's are lumped."""
        found: list[tuple[int, int, int]] = []
        length = self.length
        # Powers of two, so that one more move leaves the earlier boundaries where they were.
        whole = 1 << length.bit_length()

        def search(begin: int, size: int) -> None:
            end = min(begin + size, length)
            if begin >= end or not (cost := self.wasted(end) - self.wasted(begin)):
                return
            if size > max(1, whole // DETOUR_BINS):
                search(begin, size // 2)
                search(begin + size // 2, size // 2)
            elif found and found[-1][1] == begin:
                found[-1] = found[-1][0], end, found[-1][2] + cost
            else:
                found.append((begin, end, cost))

        search(0, whole)
        return found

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
        if self.length > self.cursor:
            self._wasted = {n: cost for n, cost in self._wasted.items() if n <= self.cursor}
        del self.segments[self._index(self.cursor) + 1 :]
        if self.length > self.cursor:
            last = self.segments[-1]
            self.segments[-1] = replace(last, length=self.cursor - last.offset)

    def _index(self, number: int) -> int:
        return bisect_left(self.segments, number, key=lambda segment: segment.offset) - 1

    def _segment(self, number: int) -> Segment:
        return self.segments[self._index(number)]
