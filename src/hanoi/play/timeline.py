"""Every move of a game, from whatever source, on one line with a cursor."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from hanoi.core import Move, Plan, Puzzle, count, solve
from hanoi.core.distances import Table, table_for
from hanoi.core.solver import last_unwasted
from hanoi.play.segments import MOST_LISTED_MOVES, ListedSegment, Segment, SolverSegment

DETOUR_STRETCHES = 256  # A longer game's detours are lumped into at most this many.


class Detour(NamedTuple):
    """The moves after `begin`, up to and with `end`, made the way longer by `cost`."""

    begin: int
    end: int
    cost: int


class Timeline:
    """Owns a puzzle's moves, the cursor among them, and the position at the cursor.

    The cursor is the number of moves made. Those ahead of it can be redone or played.
    """

    def __init__(self, puzzle: Puzzle, segments: Iterable[Segment] = ()) -> None:
        self.puzzle = puzzle
        self.segments = list(segments)
        self.cursor = 0
        self.position = puzzle.start

    @property
    def length(self) -> int:
        return self.segments[-1].end if self.segments else 0

    @property
    def solved(self) -> bool:
        return self.position == self.puzzle.goal

    @property
    def disks_not_home(self) -> int:
        """A disk is home when it is on its goal's peg, and so is every larger one."""
        pairs = enumerate(zip(self.position, self.puzzle.goal, strict=True), 1)
        return max((disk for disk, (peg, home) in pairs if peg != home), default=0)

    @property
    def has_moves_ahead(self) -> bool:
        return self.cursor < self.length

    def move(self, number: int) -> Move:
        """Move `number`, counted from 1."""
        return self._segment_of(number).move(number)

    def position_after(self, number: int) -> str:
        return self._segment_of(number).position_after(number) if number else self.puzzle.start

    def moves_made(self) -> Iterator[Move]:
        for segment in self.segments:
            moves = segment.plan if isinstance(segment, SolverSegment) else segment.moves
            numbers = range(segment.offset, min(segment.end, self.cursor))
            yield from (move for _, move in zip(numbers, moves, strict=False))

    # Changing it

    def seek(self, number: int) -> None:
        """Put the cursor after that move, or at the nearer end."""
        self.cursor = max(0, min(number, self.length))
        self.position = self.position_after(self.cursor)

    def branch(self, moves: Iterable[Move] | Plan) -> None:
        """Replace what lies ahead of the cursor with legal moves. The cursor stays."""
        del self.segments[self._index_of(self.cursor) + 1 :]
        if self.has_moves_ahead:
            self.segments[-1] = self.segments[-1].cut_after(self.cursor)
        if isinstance(moves, Plan) and moves.length > MOST_LISTED_MOVES:
            self.segments.append(SolverSegment(self.cursor, self.position, moves.length, moves))
        else:
            self._append_listed("".join(move.source + move.target for move in moves))

    def _append_listed(self, routes: str) -> None:
        offset, start = self.cursor, self.position
        if self.segments and isinstance(last := self.segments[-1], ListedSegment):
            self.segments.pop()  # Fill it up, or every move by hand would be a segment.
            offset, start, routes = last.offset, last.start, last.routes + routes
        letters = 2 * MOST_LISTED_MOVES
        for at in range(0, len(routes), letters):
            segment = ListedSegment(offset, start, routes[at : at + letters], self.puzzle.rules)
            self.segments.append(segment)
            offset, start = segment.end, segment.position_after(segment.end)

    def _index_of(self, number: int) -> int:
        """The index of the segment that holds move `number`; -1 for move 0."""
        return bisect_left(self.segments, number, key=lambda segment: segment.offset) - 1

    def _segment_of(self, number: int) -> Segment:
        return self.segments[self._index_of(number)]

    # Measuring it against the shortest way

    @property
    def table(self) -> Table | None:
        """The table of distances, where the rules need one."""
        return table_for(self.puzzle)

    @property
    def knows_distances(self) -> bool:
        """Until it does, everything below would have to wait for the table to be made."""
        return self.table is None or self.table.ready

    @cached_property
    def minimum(self) -> int:
        return count(self.puzzle)

    @property
    def puzzle_left(self) -> Puzzle:
        """The puzzle as it stands at the cursor."""
        return replace(self.puzzle, start=self.position)

    def plan(self) -> Plan:
        """The shortest way on from the cursor."""
        return solve(self.puzzle_left)

    def plan_with(self, number: int) -> tuple[Plan, int] | None:
        """A shortest plan that has move `number`, and the move's number in it; or None."""
        segment = self._segment_of(number)
        if isinstance(segment, SolverSegment):
            return segment.plan, number - segment.offset
        plan = solve(replace(self.puzzle, start=self.position_after(number - 1)))
        return (plan, 1) if plan.length and plan.move(1) == self.move(number) else None

    def wasted(self, number: int) -> int:
        """The extra moves that the first `number` moves have cost. It never falls."""
        while number and isinstance(self._segment_of(number), SolverSegment):
            number = self._segment_of(number).offset  # The solver wastes nothing.
        if not number:
            return 0
        to_go = _distance_to_goal(self.puzzle, self._segment_of(number), number)
        return number + to_go - self.minimum

    def cost(self, number: int) -> int:
        """The extra moves that move `number` alone has cost."""
        return self.wasted(number) - self.wasted(number - 1)

    @property
    def to_go(self) -> int:
        """The fewest moves from the cursor to the goal."""
        return self.minimum + self.wasted(self.cursor) - self.cursor

    @property
    def length_when_solved(self) -> int:
        """The length that it would have if the solver went on from its end."""
        return self.minimum + self.wasted(self.length)

    def last_unwasted(self) -> int:
        """How many of the moves made come before the first that cost extra."""
        return last_unwasted(self.wasted, self.cursor)

    def detours(self) -> list[Detour]:
        """The stretches that cost extra, in order. Neighbouring ones are joined."""
        # Powers of two, so that one more move leaves the earlier boundaries where they were.
        whole = 1 << self.length.bit_length()
        joined: list[Detour] = []
        for detour in self._detours_within(0, whole, max(1, whole // DETOUR_STRETCHES)):
            if joined and joined[-1].end == detour.begin:
                joined[-1] = Detour(joined[-1].begin, detour.end, joined[-1].cost + detour.cost)
            else:
                joined.append(detour)
        return joined

    def _detours_within(self, begin: int, size: int, smallest: int) -> Iterator[Detour]:
        """Halve a stretch that cost extra, until its pieces are `smallest` moves long."""
        end = min(begin + size, self.length)
        cost = self.wasted(end) - self.wasted(begin) if begin < end else 0
        if cost and size <= smallest:
            yield Detour(begin, end, cost)
        elif cost:
            yield from self._detours_within(begin, size // 2, smallest)
            yield from self._detours_within(begin + size // 2, size // 2, smallest)


@lru_cache(maxsize=2048)  # Every frame asks for the same detours again.
def _distance_to_goal(puzzle: Puzzle, segment: Segment, number: int) -> int:
    return count(replace(puzzle, start=segment.position_after(number)))
