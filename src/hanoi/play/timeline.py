"""Keeps all the moves of a game in order, with a cursor for undo, redo and playback.

The cursor is the number of moves that have been made. The moves after it can be redone or played. A
position is a string with one peg letter per disk, smallest disk first.

The timeline also compares the game with a shortest solution:

    moves wasted = moves made + fewest moves left - length of a shortest solution

For example, 3 + 6 - 7 = 2. So a move that brings the goal nearer wastes 0, one that leaves it as
far away as before wastes 1, and one that puts it a move further away wastes 2.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache

from hanoi.core import Move, Plan, Puzzle, solve, solver
from hanoi.core.distances import DistanceTable, table_for
from hanoi.play.detours import Detour, find_detours
from hanoi.play.segments import MAX_LISTED_MOVES, ListedSegment, Segment, SolverSegment


class Timeline:
    """Holds a puzzle's moves, the cursor, and the position at the cursor.

    The moves are stored in segments. A segment is a short list of moves, or a plan of the solver.
    Its `offset` is the number of moves before it.
    """

    def __init__(self, puzzle: Puzzle, segments: Iterable[Segment] = ()) -> None:
        self.puzzle = puzzle
        self.segments = list(segments)
        self.cursor = 0
        self.position = puzzle.start

    @property
    def length(self) -> int:
        return self.segments[-1].last_move_number if self.segments else 0

    @property
    def solved(self) -> bool:
        return self.position == self.puzzle.goal

    @property
    def largest_misplaced_disk(self) -> int:
        """Return the largest disk that is not on its goal peg, or 0 if the puzzle is solved."""
        for disk in range(self.puzzle.disks, 0, -1):
            if self.position[disk - 1] != self.puzzle.goal[disk - 1]:
                return disk
        return 0

    @property
    def has_moves_ahead(self) -> bool:
        return self.cursor < self.length

    def move(self, number: int) -> Move:
        """Return move `number`, counted from 1."""
        return self._segment_of(number).move(number)

    def position_after(self, number: int) -> str:
        return self._segment_of(number).position_after(number) if number else self.puzzle.start

    def moves_made(self) -> Iterator[Move]:
        """Yield the moves before the cursor."""
        for segment in self.segments[: self._count_segments_holding(self.cursor)]:
            moves = segment.plan if isinstance(segment, SolverSegment) else segment.moves
            made = min(segment.last_move_number, self.cursor) - segment.offset
            # This is `islice(moves, made)`, except that it also works beyond 2^63 moves.
            for _, move in zip(range(made), moves, strict=False):
                yield move

    # Changing the cursor and the moves

    def seek(self, number: int) -> None:
        """Put the cursor after move `number`. A number out of range means the start or the end."""
        self.cursor = max(0, min(number, self.length))
        self.position = self.position_after(self.cursor)

    def replace_moves_ahead(self, moves: Iterable[Move] | Plan) -> None:
        """Replace the moves after the cursor with `moves`, which must be legal.

        A `Plan` must be a shortest way to this puzzle's goal, as distances are read from it. The
        cursor stays where it is, so the new moves have not been made until `seek` is called.
        """
        self._drop_moves_ahead()
        if isinstance(moves, Plan) and moves.length > MAX_LISTED_MOVES:
            self.segments.append(SolverSegment(self.cursor, self.position, moves.length, moves))
        else:
            self._append_listed("".join(move.source + move.target for move in moves))

    def _drop_moves_ahead(self) -> None:
        kept_count = self._count_segments_holding(self.cursor)
        del self.segments[kept_count:]
        if self.segments and self.segments[-1].last_move_number > self.cursor:
            self.segments[-1] = self.segments[-1].cut_after(self.cursor)

    def _append_listed(self, routes: str) -> None:
        """Append moves that are written as two peg letters each, such as "ACAB"."""
        offset = self.cursor
        start = self.position
        last = self.segments[-1] if self.segments else None
        if isinstance(last, ListedSegment):
            # Rebuild the last segment with the new moves, or every move would become a segment.
            self.segments.pop()
            offset = last.offset
            start = last.start_position
            routes = last.routes + routes
        letters_per_segment = 2 * MAX_LISTED_MOVES
        for index in range(0, len(routes), letters_per_segment):
            letters = routes[index : index + letters_per_segment]
            segment = ListedSegment(offset, start, letters, self.puzzle.rules)
            self.segments.append(segment)
            offset = segment.last_move_number
            start = segment.position_after(segment.last_move_number)

    def _count_segments_holding(self, move_count: int) -> int:
        """Return how many segments it takes to hold the first `move_count` moves."""
        return bisect_left(self.segments, move_count, key=lambda segment: segment.offset)

    def _segment_of(self, number: int) -> Segment:
        return self.segments[self._count_segments_holding(number) - 1]

    # Comparing the game with a shortest solution

    @property
    def distance_table(self) -> DistanceTable | None:
        """Return the table of distances to the goal, which only a four-peg puzzle has."""
        return table_for(self.puzzle)

    @property
    def knows_distances(self) -> bool:
        """Return whether the methods below can answer without waiting for the table."""
        return self.distance_table is None or self.distance_table.ready

    @cached_property
    def minimum(self) -> int:
        """Return the length of a shortest solution of the whole puzzle."""
        return solver.count(self.puzzle)

    @property
    def remaining_puzzle(self) -> Puzzle:
        """Return a puzzle that starts at the present position and has the same goal."""
        return replace(self.puzzle, start=self.position)

    def shortest_solution_from_here(self) -> Plan:
        return solve(self.remaining_puzzle)

    def plan_containing(self, number: int) -> tuple[Plan, int] | None:
        """Return a plan of the solver that contains move `number`, and the move's number in it.

        A caption uses the plan to explain the move. For a listed move, a new plan is made from the
        position before it. Return None if that plan begins with another move.
        """
        segment = self._segment_of(number)
        if isinstance(segment, SolverSegment):
            return segment.plan, number - segment.offset
        plan = solve(replace(self.puzzle, start=self.position_after(number - 1)))
        if plan.length and plan.move(1) == self.move(number):
            return plan, 1
        return None

    def fewest_moves_left_after(self, number: int) -> int:
        """Return the fewest moves that lead to the goal once `number` moves have been made."""
        # Measuring is slow, but each of the solver's moves is known to bring the goal one nearer.
        # So measure the last position before the solver took over, and subtract its moves since.
        measured_at = number
        while measured_at > 0 and isinstance(self._segment_of(measured_at), SolverSegment):
            measured_at = self._segment_of(measured_at).offset
        solver_moves = number - measured_at
        if measured_at == 0:
            return self.minimum - solver_moves
        segment = self._segment_of(measured_at)
        return _distance_to_goal(self.puzzle, segment, measured_at) - solver_moves

    @property
    def fewest_moves_left(self) -> int:
        return self.fewest_moves_left_after(self.cursor)

    def total_wasted_after(self, number: int) -> int:
        """Return how many moves the first `number` moves have wasted in all."""
        return number + self.fewest_moves_left_after(number) - self.minimum

    def wasted_by_move(self, number: int) -> int:
        return self.total_wasted_after(number) - self.total_wasted_after(number - 1)

    @property
    def length_when_solved(self) -> int:
        """Return how many moves the game would have if the solver continued from its last move."""
        return self.length + self.fewest_moves_left_after(self.length)

    def moves_before_first_waste(self) -> int:
        """Return how many moves were made before the first move that wasted any."""
        return solver.moves_before_first_waste(self.total_wasted_after, self.cursor)

    def detours(self) -> list[Detour]:
        return find_detours(self.length, self.total_wasted_after)


@lru_cache(maxsize=2048)  # Every frame asks for the same detours again.
def _distance_to_goal(puzzle: Puzzle, segment: Segment, number: int) -> int:
    return solver.count(replace(puzzle, start=segment.position_after(number)))
