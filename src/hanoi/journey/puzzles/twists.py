"""Defines the twists, which are the four ways in which a level can differ from a plain puzzle.

Each level has one twist, and its session asks the twist what the goal is, what a hint should say,
and so on. For example, with `LargestOnly` the level is won once the largest disk reaches its goal.

`remaining` is the puzzle that is still to be solved, so its start is the position now on the board.
A position has one peg letter per disk, smallest first.
"""

from collections import deque
from dataclasses import dataclass, replace
from itertools import permutations

from hanoi.core import Move, Puzzle, count
from hanoi.core.board import apply_move, top_disk
from hanoi.core.message import Message, Plural
from hanoi.journey.consequences import consequence
from hanoi.play.hints import Hint
from hanoi.play.session import ANYWHERE
from hanoi.play.subgoals import Subgoal


@dataclass(frozen=True)
class Twist:
    """Gives the behaviour of a plain puzzle. Each subclass overrides a part of it."""

    block_size: int = 1  # This many of the smallest disks are picked up together.
    # These two have no annotation, so they are not fields, and a subclass can simply set them.
    hides_disks = False
    moves_smallest_only = False

    def part_to_solve(self, remaining: Puzzle) -> Puzzle:
        """Return the part that the level asks for. Once it is won, its start equals its goal."""
        return remaining

    def goal_shown(self, goal: str) -> str:
        """Return the goal to draw, with ANYWHERE for each disk whose peg does not matter."""
        return goal

    def automatic_move(self, remaining: Puzzle) -> Move | None:
        """Return the move that the game makes after the player's move, if it makes one."""
        return None

    def moves_to_go(self, remaining: Puzzle) -> int:
        return count(self.part_to_solve(remaining))

    def hint(self, remaining: Puzzle) -> Hint:
        return Hint.first(self.part_to_solve(remaining), self.block_size)

    def comment_on_waste(self, remaining: Puzzle, move: Move) -> Message:
        return consequence(self.part_to_solve(remaining), move, self.block_size)


class CarryBlock(Twist):
    """With `CarryBlock(2)`, the two smallest disks move as one. That counts as three moves."""


class HiddenDisks(Twist):
    """After the first move, the disks on the pegs cannot be seen."""

    hides_disks = True


class LargestOnly(Twist):
    """Only the largest disk has to reach its goal."""

    def part_to_solve(self, remaining: Puzzle) -> Puzzle:
        source = remaining.start[-1]
        target = remaining.goal[-1]
        if source == target:
            return replace(remaining, goal=remaining.start)
        # When the largest disk moves, all the others have to be on the spare peg.
        spare = remaining.rules.spare(source, target)
        return replace(remaining, goal=spare * (remaining.disks - 1) + target)

    def goal_shown(self, goal: str) -> str:
        return ANYWHERE * (len(goal) - 1) + goal[-1]


class SmallestOnly(Twist):
    """The player moves disk 1 only. The game then makes the one other legal move."""

    moves_smallest_only = True

    def automatic_move(self, remaining: Puzzle) -> Move | None:
        position = remaining.start
        if position == remaining.goal:
            return None
        # The move is between the two pegs without disk 1, in whichever direction is legal.
        for source, target in permutations(_pegs_without_disk_1(remaining, position)):
            disk = top_disk(position, source)  # This is 0 if the peg is empty.
            if disk and target not in position[:disk]:  # No smaller disk is on the target.
                return Move(disk, source, target)
        return None

    def moves_to_go(self, remaining: Puzzle) -> int:
        return len(self._shortest_way(remaining))

    def hint(self, remaining: Puzzle) -> Hint:
        """Return the ordinary hint if the ordinary shortest solution can still be played.

        The game's own moves may rule that solution out. Then the hint only gives the best move,
        and the number of moves left after it.
        """
        way = self._shortest_way(remaining)
        usual = Hint.first(remaining)
        usual_next_move = usual.chain[-1].move  # A hint's subgoals end with the move to make now.
        if len(way) == count(remaining) and way[0] == usual_next_move:
            return usual
        reason = Plural(
            "From there, {n} move is left.", "From there, {n} moves are left.", n=len(way) - 1
        )
        # `waiting` is where the smaller disks must stand. It is empty, as disk 1 is the smallest.
        best_move = Subgoal(way[0], heading_for=way[0].target, waiting="")
        return Hint(remaining, [best_move], reason=reason)

    def comment_on_waste(self, remaining: Puzzle, move: Move) -> Message:
        """Name only the wasted move.

        The usual comment describes the board just after it, but the game's reply has changed that.
        """
        return Message(
            "Disk 1 went from {source} to {target}. That is the long way round.",
            source=move.source,
            target=move.target,
        )

    def _shortest_way(self, remaining: Puzzle) -> list[Move]:
        """Return the player's and the game's moves to the goal, found by breadth-first search."""
        way_to: dict[str, list[Move]] = {remaining.start: []}
        queue = deque([remaining.start])
        while queue:
            position = queue.popleft()
            for target in _pegs_without_disk_1(remaining, position):
                move = Move(1, position[0], target)
                way = [*way_to[position], move]
                reached = apply_move(position, move)
                if reply := self.automatic_move(replace(remaining, start=reached)):
                    way.append(reply)
                    reached = apply_move(reached, reply)
                # A turn has one move or two, so the first way found may not be the shortest.
                if reached not in way_to or len(way) < len(way_to[reached]):
                    way_to[reached] = way
                    queue.append(reached)
        return way_to[remaining.goal]


def _pegs_without_disk_1(remaining: Puzzle, position: str) -> list[str]:
    return [peg for peg in remaining.rules.pegs if peg != position[0]]
