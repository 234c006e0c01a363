"""Ways across the map of positions, seen through the largest disks only."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from hanoi.core import Move, Plan, Puzzle, solve
from hanoi.core.board import after
from hanoi.core.plan import Step, tree_of
from hanoi.core.puzzle import is_tower
from hanoi.play.timeline import Segment, Timeline, shared_length

Edge = tuple[str, str]


def edges(start: str, moves: Iterable[Move] | Plan, hidden: int) -> Iterator[tuple[int, Edge]]:
    """Each move of a disk above the `hidden` smallest: its number, and the places it joins."""
    place = start[hidden:]
    numbered = (
        _large_moves(tree_of(moves), hidden, 0) if isinstance(moves, Plan) else enumerate(moves, 1)
    )
    for number, (disk, source, target) in numbered:
        if disk > hidden:
            before, place = place, after(place, Move(disk - hidden, source, target))
            yield number, (before, place)


def way_on(timeline: Timeline, hidden: int) -> Iterator[Edge]:
    puzzle, position = timeline.puzzle, timeline.position
    if is_tower(puzzle.goal):  # Then the small disks have no say in the large ones' way.
        position = position[hidden:]
        puzzle, hidden = Puzzle(position, puzzle.goal[hidden:]), 0
    return (edge for _, edge in edges(position, solve(replace(puzzle, start=position)), hidden))


def _large_moves(step: Step, hidden: int, done: int) -> Iterator[tuple[int, Move]]:
    for part, offset in zip(step.parts, step.offsets, strict=False):
        if isinstance(part, Move):
            yield done + offset + 1, part
        elif len(part.end) > hidden:
            yield from _large_moves(part, hidden, done + offset)


class Trail:
    """When each edge was first walked. It reads only the segments that are new to it."""

    def __init__(self) -> None:
        self._hidden = 0
        self._read: list[Segment] = []
        self._first: dict[Edge, int] = {}

    def walked(self, timeline: Timeline, hidden: int) -> dict[Edge, int]:
        kept = shared_length(timeline.segments, self._read) if hidden == self._hidden else 0
        valid = self._read[kept - 1].end if kept else 0
        self._first = {edge: number for edge, number in self._first.items() if number <= valid}
        for segment in timeline.segments[kept:]:
            for number, edge in edges(segment.start, segment.moves, hidden):
                if number <= segment.length:
                    self._first.setdefault(edge, segment.offset + number)
        self._hidden, self._read = hidden, timeline.segments.copy()
        return {edge: number for edge, number in self._first.items() if number <= timeline.cursor}
