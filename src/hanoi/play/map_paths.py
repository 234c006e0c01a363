"""Works out the paths that the Map draws: the player's path so far, and the shortest path onward.

The Map is a graph whose nodes are positions and whose edges are moves. A position is a string with
one peg letter per disk, smallest disk first. A tall tower has too many positions to draw, so the
Map hides the smallest disks. For example, with `hidden_count` = 2 the position "CBAAC" is at the
node "AAC", and moves of disks 1 and 2 are not drawn. Only the classic rules have a Map.

Moves are numbered from 1, as the player sees them.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi.core import Puzzle, solve
from hanoi.core.board import apply_move
from hanoi.core.plan import tree_of
from hanoi.core.puzzle import is_tower
from hanoi.play.segments import NumberedMoves, Segment, count_shared, moves_of_large_disks
from hanoi.play.timeline import Timeline

MAX_MAPPED_DISKS = 6


class Edge(NamedTuple):
    """An edge is one move on the Map, from the node `before` to the node `after`."""

    before: str
    after: str


class WalkedEdges:
    """Collects the edges of the player's path, each with the number of its first move.

    A small Map hides more disks than a large one. We store the edges of the largest Map, which
    shows MAX_MAPPED_DISKS disks, and `up_to` derives those of any smaller one.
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
        never_shown = max(0, self._disk_count - MAX_MAPPED_DISKS)
        for segment in timeline.segments[kept_count:]:
            moves = segment.numbered_moves(larger_than=never_shown)
            for number, edge in _edges(segment.start_position, moves, never_shown):
                self._first_move_along.setdefault(edge, number)
        self._segments_read = timeline.segments.copy()

    def up_to(self, move_number: int, hidden_count: int) -> dict[Edge, int]:
        """Return the edges that had been walked by that move, each with a move that walked it."""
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
    moves = moves_of_large_disks(tree_of(solve(puzzle)), larger_than=hidden_count)
    return [edge for _, edge in _edges(puzzle.start, moves, hidden_count)]


def _edges(position: str, moves: NumberedMoves, hidden_count: int) -> Iterator[tuple[int, Edge]]:
    """Yield the number and the edge of each move. None of the moves may be of a hidden disk."""
    node = position[hidden_count:]
    for number, move in moves:
        # In a node, the smallest disk that is not hidden counts as disk 1.
        move_on_map = move._replace(disk=move.disk - hidden_count)
        edge = Edge(node, apply_move(node, move_on_map))
        node = edge.after
        yield number, edge
