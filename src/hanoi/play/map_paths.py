"""Works out the paths that the Map draws: the player's path so far, and the shortest path onward.

The Map is a graph whose nodes are positions and whose edges are moves. A position is a string with
one peg letter per disk, smallest disk first. A tall tower has too many positions to draw, so the
Map hides the smallest disks. For example, with `hidden_count` = 2 the position "CBAAC" is at the
node "AAC", and moves of disks 1 and 2 are not drawn. Only the classic rules have a Map.

Moves are numbered from 1, as the player sees them.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hanoi.core import Move, Puzzle, solve
from hanoi.core.board import apply_move
from hanoi.core.plan import PlanNode, tree_of
from hanoi.core.puzzle import is_tower
from hanoi.play.segments import Segment, SolverSegment, count_shared
from hanoi.play.timeline import Timeline

MAX_MAPPED_DISKS = 6

NumberedMoves = Iterable[tuple[int, Move]]


class Edge(NamedTuple):
    """An edge is one move on the Map, from the node `before` to the node `after`."""

    before: str
    after: str


class WalkedEdges:
    """Collects the edges of the player's path.

    They are stored for the most detailed Map, from which a Map that hides more disks is derived.
    """

    def __init__(self) -> None:
        self._disk_count = 0
        self._segments_read: list[Segment] = []
        self._first_move_along: dict[Edge, int] = {}

    def follow(self, timeline: Timeline) -> None:
        """Bring the edges up to date with the game's moves.

        A timeline keeps its moves in stretches called segments. Only changed segments are read.
        """
        kept_count = count_shared(timeline.segments, self._segments_read)
        last_kept_move = timeline.segments[kept_count - 1].last_move_number if kept_count else 0
        self._first_move_along = {
            edge: number
            for edge, number in self._first_move_along.items()
            if number <= last_kept_move
        }
        self._disk_count = timeline.puzzle.disks
        hidden_count = max(0, self._disk_count - MAX_MAPPED_DISKS)
        for segment in timeline.segments[kept_count:]:
            moves = _moves_of_segment(segment, hidden_count)
            for number, edge in _edges(segment.start_position, moves, hidden_count):
                self._first_move_along.setdefault(edge, number)
        self._segments_read = timeline.segments.copy()

    def up_to(self, move_number: int, hidden_count: int) -> dict[Edge, int]:
        """Return the edges walked up to that move, each with the number of one move along it."""
        shown_count = self._disk_count - hidden_count
        edges = {}
        for edge, number in self._first_move_along.items():
            # The largest disks are the last letters of a node.
            shown = Edge(edge.before[-shown_count:], edge.after[-shown_count:])
            moves_a_shown_disk = shown.before != shown.after
            if number <= move_number and moves_a_shown_disk:
                edges[shown] = number
        return edges


def shortest_path_edges(timeline: Timeline, hidden_count: int) -> list[Edge]:
    """Return the edges of a shortest path from the game's present position to the goal."""
    puzzle = timeline.remaining_puzzle
    if is_tower(puzzle.goal):
        # With this goal, the large disks' moves do not depend on the small disks. So it is enough,
        # and quicker, to solve for the shown disks alone.
        shown_disks_only = Puzzle(puzzle.start[hidden_count:], puzzle.goal[hidden_count:])
        return _edges_of_solution(shown_disks_only, hidden_count=0)
    return _edges_of_solution(puzzle, hidden_count)


def _edges_of_solution(puzzle: Puzzle, hidden_count: int) -> list[Edge]:
    moves = _moves_of_plan(tree_of(solve(puzzle)), hidden_count)
    return [edge for _, edge in _edges(puzzle.start, moves, hidden_count)]


def _edges(position: str, moves: NumberedMoves, hidden_count: int) -> Iterator[tuple[int, Edge]]:
    """Yield the number and the edge of each move of a disk that is not hidden."""
    node = position[hidden_count:]
    for number, move in moves:
        if move.disk > hidden_count:
            # In a node, the smallest disk that is not hidden counts as disk 1.
            move_on_map = move._replace(disk=move.disk - hidden_count)
            edge = Edge(node, apply_move(node, move_on_map))
            node = edge.after
            yield number, edge


def _moves_of_segment(segment: Segment, hidden_count: int) -> NumberedMoves:
    """Return a segment's moves with their numbers. Moves of hidden disks may be left out."""
    if not isinstance(segment, SolverSegment):
        return enumerate(segment.moves, segment.offset + 1)
    planned = _moves_of_plan(tree_of(segment.plan), hidden_count, moves_before=segment.offset)
    # The solver may have been stopped before the end of its plan.
    return [(number, move) for number, move in planned if number <= segment.last_move_number]


def _moves_of_plan(plan: PlanNode, hidden_count: int, moves_before: int = 0) -> NumberedMoves:
    """Yield a plan's moves with their numbers, skipping the parts that move only hidden disks.

    A plan is a tree, whose parts are moves and smaller plans. It may hold 2^64 moves, but very few
    of them are outside the skipped parts.
    """
    for part, moves_before_part in zip(plan.parts, plan.offsets, strict=False):
        if isinstance(part, Move):
            yield moves_before + moves_before_part + 1, part
        elif part.largest_disk > hidden_count:
            yield from _moves_of_plan(part, hidden_count, moves_before + moves_before_part)
