"""The four ways in which a level can differ from a plain puzzle."""

from collections import deque
from dataclasses import dataclass, replace
from itertools import permutations

from hanoi.core import Move, Puzzle, count
from hanoi.core.board import after, top_disk
from hanoi.core.message import Message, Plural
from hanoi.journey.consequences import consequence
from hanoi.play.hints import Hint, Subgoal
from hanoi.play.session import ANYWHERE


@dataclass(frozen=True)
class Twist:
    """No twist at all. In each method, `puzzle` starts at the present position."""

    block: int = 1  # So many of the smallest disks are lifted as one.
    hides_disks = False
    moves_smallest_only = False

    def puzzle_left(self, puzzle: Puzzle) -> Puzzle:
        """What remains to be done. Its start is its goal once the level is won."""
        return puzzle

    def goal_shown(self, goal: str) -> str:
        return goal

    def answer(self, puzzle: Puzzle) -> Move | None:
        """The move that the game makes after the player's."""
        return None

    def moves_to_go(self, puzzle: Puzzle) -> int:
        return count(self.puzzle_left(puzzle))

    def hint(self, puzzle: Puzzle) -> Hint:
        return Hint.first(self.puzzle_left(puzzle), self.block)

    def comment_on_waste(self, puzzle: Puzzle, move: Move) -> Message:
        return consequence(self.puzzle_left(puzzle), move, self.block)


class Carry(Twist):
    """The smallest `block` disks are carried by one pick-up, which counts for all their moves."""


class Hidden(Twist):
    """After the first move, the disks on the pegs cannot be seen."""

    hides_disks = True


class Largest(Twist):
    """Only the largest disk has to reach its goal."""

    def puzzle_left(self, puzzle: Puzzle) -> Puzzle:
        here, flag = puzzle.start[-1], puzzle.goal[-1]
        if here == flag:
            return replace(puzzle, goal=puzzle.start)
        return replace(puzzle, goal=puzzle.rules.spare(here, flag) * (puzzle.disks - 1) + flag)

    def goal_shown(self, goal: str) -> str:
        return goal[-1].rjust(len(goal), ANYWHERE)


class Smallest(Twist):
    """The player moves disk 1 only. The game then makes the one other legal move."""

    moves_smallest_only = True

    def answer(self, puzzle: Puzzle) -> Move | None:
        position = puzzle.start
        if position == puzzle.goal:
            return None
        for source, target in permutations(puzzle.rules.pegs.replace(position[0], "")):
            disk = top_disk(position, source)
            if disk and target not in position[:disk]:
                return Move(disk, source, target)
        return None

    def moves_to_go(self, puzzle: Puzzle) -> int:
        return len(self._shortest_way(puzzle))

    def hint(self, puzzle: Puzzle) -> Hint:
        """The usual reasons hold only where the usual way is open to this player."""
        way, usual = self._shortest_way(puzzle), Hint.first(puzzle)
        if len(way) == count(puzzle) and way[0] == usual.chain[-1].move:
            return usual
        reason = Plural(
            "From there, {n} move is left.", "From there, {n} moves are left.", n=len(way) - 1
        )
        return Hint(puzzle, [Subgoal(way[0], way[0].target, "")], reason=reason)

    def comment_on_waste(self, puzzle: Puzzle, move: Move) -> Message:
        """What the move blocked has changed already, because the game has answered it."""
        return Message(
            "Disk 1 went from {source} to {target}. That is the long way round.",
            source=move.source,
            target=move.target,
        )

    def _shortest_way(self, puzzle: Puzzle) -> list[Move]:
        """Both players' moves, by breadth-first search over the player's turns."""
        ways: dict[str, list[Move]] = {puzzle.start: []}
        queue = deque([puzzle.start])
        while queue:
            here = queue.popleft()
            for target in puzzle.rules.pegs.replace(here[0], ""):
                turn = [Move(1, here[0], target)]
                there = after(here, turn[0])
                if answer := self.answer(replace(puzzle, start=there)):
                    turn, there = [*turn, answer], after(there, answer)
                way = ways[here] + turn
                if there not in ways or len(way) < len(ways[there]):  # A turn is one move or two.
                    ways[there] = way
                    queue.append(there)
        return ways[puzzle.goal]
