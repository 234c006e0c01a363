"""Defines a puzzle, which consists of a start position, a goal position and rules.

A position is a string with one peg letter per disk, smallest disk first. In "CCA", disks 1 and 2
are on peg C and disk 3 is on peg A.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from hanoi.core import scramble
from hanoi.core.errors import PuzzleError, check_integer
from hanoi.core.message import Message, Plural
from hanoi.core.rules import CLASSIC, Rules, check_rules

DEFAULT_DISKS = 3
MAX_DISKS = 64
MAX_COUNTED_DISKS = 1000  # Above MAX_DISKS, a whole tower's moves can be counted but not listed.


def check_disks(disks: int, limit: int = MAX_DISKS) -> None:
    """Raise PuzzleError unless there are from 1 to `limit` disks."""
    check_integer("disks", disks)
    if not 1 <= disks <= limit:
        raise PuzzleError(
            Message("The number of disks must be from 1 to {limit}, not {n}", limit=limit, n=disks)
        )


def is_tower(position: str) -> bool:
    """Return whether all the disks are on one peg."""
    return position.count(position[0]) == len(position)


def abbreviated(position: str) -> str:
    """Return the position as people write it, with a single letter for a whole tower."""
    return position[0] if is_tower(position) else position


@dataclass(frozen=True)
class Puzzle:
    """Holds a start, a goal and rules. Creating an invalid puzzle raises PuzzleError."""

    start: str
    goal: str
    rules: Rules = CLASSIC
    # Only a puzzle that `scrambled` made has a seed.
    seed: str | None = field(default=None, compare=False, kw_only=True)

    def __post_init__(self) -> None:
        check_rules(self.rules)
        self.rules.check_pegs(self.start)
        self.rules.check_pegs(self.goal)
        if len(self.start) != len(self.goal):
            raise PuzzleError(
                Plural(
                    "The start has {n} disk, but the goal has {goal}",
                    "The start has {n} disks, but the goal has {goal}",
                    n=len(self.start),
                    goal=len(self.goal),
                )
            )
        if self.disks > 0 and self.moves_a_whole_tower:  # A formula counts the moves of any tower.
            check_disks(self.disks, limit=MAX_COUNTED_DISKS)
        else:
            check_disks(self.disks, limit=MAX_DISKS)
            self.rules.check_size(self.disks)

    @classmethod
    def tower(cls, disks: int, *, rules: Rules = CLASSIC) -> Puzzle:
        """Return the usual puzzle, in which a whole tower goes from A to the last peg."""
        check_disks(disks, MAX_COUNTED_DISKS)
        check_rules(rules)
        return cls("A" * disks, rules.pegs[-1] * disks, rules)

    @classmethod
    def scrambled(cls, disks: int, seed: int | str, *, rules: Rules = CLASSIC) -> Puzzle:
        """Return a random puzzle. A seed gives the same one on any machine and in any release."""
        check_disks(disks)
        check_rules(rules)
        start, goal = scramble.positions(str(seed), disks, rules.pegs)
        return cls(start, goal, rules, seed=str(seed))

    def resized(self, disks: int) -> Puzzle:
        """Return the same kind of puzzle with another number of disks."""
        if self.seed:
            return Puzzle.scrambled(disks, self.seed, rules=self.rules)
        if self.moves_a_whole_tower:
            return Puzzle(self.start[0] * disks, self.goal[0] * disks, self.rules)
        return Puzzle.tower(disks, rules=self.rules)

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def moves_a_whole_tower(self) -> bool:
        """Return whether the start and the goal are both whole towers."""
        return is_tower(self.start) and is_tower(self.goal)
