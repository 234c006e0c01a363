"""Works out the paths that the Map draws: the player's path so far, and the shortest path onward.

The Map is a graph whose nodes are positions and whose edges are moves. A position is a string with
one peg letter per disk, smallest disk first. A tall tower has too many positions to draw, so the
Map leaves out the smallest disks, and `hidden` is their number. For example, with `hidden` = 2 the
position "CBAAC" is at the node "AAC", and moves of disks 1 and 2 are not drawn.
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

NumberedMoves = Iterable[tuple[int, Move]]  # A number counts from the first move of the path.


class Edge(NamedTuple):
    """An edge is one move on the Map, from the node `before` to the node `after`."""

    before: str
    after: str


class WalkedEdges:
    """Collects the edges that a game has used, each with the number of the first move along it.

    A game stores its moves in segments, which are runs of consecutive moves. The edges are stored
    for the most detailed Map, and `up_to` derives those of a Map that hides more disks.
    """

    def __init__(self) -> None:
        self._disk_count = 0
        self._segments_read: list[Segment] = []
        self._first_move_along: dict[Edge, int] = {}

    def follow(self, timeline: Timeline) -> None:
        """Update the edges from the game's moves, reading only the segments that have changed."""
        unchanged = count_shared(timeline.segments, self._segments_read)
        moves_kept = timeline.segments[unchanged - 1].last_move_number if unchanged else 0
        self._disk_count = timeline.puzzle.disks
        # Forget the edges of the segments that have changed, and then read those segments again.
        self._first_move_along = {
            edge: number for edge, number in self._first_move_along.items() if number <= moves_kept
        }
        always_hidden = max(0, self._disk_count - MAX_MAPPED_DISKS)
        for segment in timeline.segments[unchanged:]:
            moves = _moves_of_segment(segment, always_hidden)
            for number, edge in _edges(segment.start_position, moves, always_hidden):
                self._first_move_along.setdefault(edge, number)
        self._segments_read = timeline.segments.copy()

    def up_to(self, cursor: int, hidden: int) -> dict[Edge, int]:
        """Return the edges of the first `cursor` moves, each with the number of a move along it."""
        node_length = self._disk_count - hidden
        edges = {}
        for edge, number in self._first_move_along.items():
            # The largest disks are the last letters of a node.
            shown = Edge(edge.before[-node_length:], edge.after[-node_length:])
            moves_a_shown_disk = shown.before != shown.after
            if number <= cursor and moves_a_shown_disk:
                edges[shown] = number
        return edges


def _moves_of_segment(segment: Segment, hidden: int) -> NumberedMoves:
    """Return a segment's moves with their numbers. Moves of hidden disks may be left out."""
    if not isinstance(segment, SolverSegment):
        return enumerate(segment.moves, segment.offset + 1)
    planned = _moves_of_plan(tree_of(segment.plan), hidden, moves_before=segment.offset)
    # The solver may have been stopped before the end of its plan.
    return [(number, move) for number, move in planned if number <= segment.last_move_number]


def shortest_path_edges(timeline: Timeline, hidden: int) -> list[Edge]:
    """Return the edges of a shortest path from the game's present position to the goal."""
    puzzle = timeline.remaining_puzzle
    if is_tower(puzzle.goal):
        # On the way to one tower, the large disks move alike wherever the small ones lie. So the
        # hidden disks can be left out of the puzzle, which then has none to hide.
        puzzle = Puzzle(puzzle.start[hidden:], puzzle.goal[hidden:])
        hidden = 0
    moves = _moves_of_plan(tree_of(solve(puzzle)), hidden)
    return [edge for _, edge in _edges(puzzle.start, moves, hidden)]


def _edges(position: str, moves: NumberedMoves, hidden: int) -> Iterator[tuple[int, Edge]]:
    """Yield the number and the edge of each move of a disk that is not hidden."""
    node = position[hidden:]
    for number, move in moves:
        if move.disk > hidden:
            # In a node, the smallest disk that is not hidden counts as disk 1.
            move_on_map = move._replace(disk=move.disk - hidden)
            edge = Edge(node, apply_move(node, move_on_map))
            node = edge.after
            yield number, edge


def _moves_of_plan(
    plan_node: PlanNode, hidden: int, moves_before: int = 0
) -> Iterator[tuple[int, Move]]:
    """Yield a plan's moves with their numbers, skipping the parts that move only hidden disks.

    A plan is a tree, whose parts are moves and smaller plans. It may hold 2^64 moves, but very few
    of them are outside the skipped parts.
    """
    for part, offset in zip(plan_node.parts, plan_node.offsets, strict=False):
        if isinstance(part, Move):
            yield moves_before + offset + 1, part
        elif len(part.end) > hidden:  # `end` has one letter for each disk that the part moves.
            yield from _moves_of_plan(part, hidden, moves_before + offset)
