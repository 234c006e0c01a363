"""Ways across the map of positions.

A tall tower has too many positions to draw, so a place on the map may stand for the largest disks
alone. `hidden` is the number of smallest disks that are left out.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hanoi.core import Move, Puzzle, solve
from hanoi.core.board import after
from hanoi.core.plan import Step, tree_of
from hanoi.core.puzzle import is_tower
from hanoi.play.segments import Segment, SolverSegment, count_shared
from hanoi.play.timeline import Timeline

MOST_MAPPED_DISKS = 6

NumberedMoves = Iterable[tuple[int, Move]]


class Edge(NamedTuple):
    """One move on the map: the places that it joins."""

    before: str
    after: str


class Trail:
    """Owns the edges that a timeline walks, each with the number of the first move along it."""

    def __init__(self) -> None:
        self._hidden = 0
        self._segments_read: list[Segment] = []
        self._first_move: dict[Edge, int] = {}

    def follow(self, timeline: Timeline) -> None:
        """Catch up with the timeline, reading only the segments that are new."""
        shared = count_shared(timeline.segments, self._segments_read)
        moves_kept = timeline.segments[shared - 1].end if shared else 0
        self._hidden = max(0, timeline.puzzle.disks - MOST_MAPPED_DISKS)
        self._first_move = {
            edge: number for edge, number in self._first_move.items() if number <= moves_kept
        }
        for segment in timeline.segments[shared:]:
            for number, edge in _edges(segment.start, self._moves_of(segment), self._hidden):
                if number <= segment.length:
                    self._first_move.setdefault(edge, segment.offset + number)
        self._segments_read = timeline.segments.copy()

    def walked(self, cursor: int, hidden: int) -> dict[Edge, int]:
        """The edges of the first `cursor` moves, on a map that may hide still more disks."""
        more = hidden - self._hidden
        return {
            Edge(edge.before[more:], edge.after[more:]): number
            for edge, number in self._first_move.items()
            if number <= cursor and edge.before[more:] != edge.after[more:]
        }

    def _moves_of(self, segment: Segment) -> NumberedMoves:
        if isinstance(segment, SolverSegment):
            return _large_moves(tree_of(segment.plan), self._hidden)
        return enumerate(segment.moves, 1)


def way_on(timeline: Timeline, hidden: int) -> list[Edge]:
    """The shortest way from the cursor to the goal."""
    puzzle = timeline.puzzle_left
    if is_tower(puzzle.goal):  # Then the small disks have no say in the large ones' way.
        puzzle, hidden = Puzzle(puzzle.start[hidden:], puzzle.goal[hidden:]), 0
    moves = _large_moves(tree_of(solve(puzzle)), hidden)
    return [edge for _, edge in _edges(puzzle.start, moves, hidden)]


def _edges(start: str, moves: NumberedMoves, hidden: int) -> Iterator[tuple[int, Edge]]:
    """The number and the edge of each move of a disk that is not hidden."""
    place = start[hidden:]
    for number, move in moves:
        if move.disk > hidden:
            edge = Edge(place, after(place, move._replace(disk=move.disk - hidden)))
            place = edge.after
            yield number, edge


def _large_moves(step: Step, hidden: int, moves_before: int = 0) -> Iterator[tuple[int, Move]]:
    """A plan's moves with their numbers, leaving out the steps that move hidden disks alone."""
    for part, offset in zip(step.parts, step.offsets, strict=False):
        if isinstance(part, Move):
            yield moves_before + offset + 1, part
        elif len(part.end) > hidden:
            yield from _large_moves(part, hidden, moves_before + offset)
