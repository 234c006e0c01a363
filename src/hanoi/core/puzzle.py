"""A puzzle is rules, a start and a goal."""

from __future__ import annotations

from dataclasses import dataclass, field

from hanoi.core import scramble
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, Plural
from hanoi.core.rules import CLASSIC, Rules

DEFAULT_DISKS = 3
MAX_DISKS = 64
MAX_COUNTED_DISKS = 1000


def check_disks(disks: int, limit: int = MAX_DISKS) -> None:
    """Raises PuzzleError unless there are from 1 to `limit` disks."""
    if not 1 <= disks <= limit:
        raise PuzzleError(
            Message("The number of disks must be from 1 to {limit}, not {n}", limit=limit, n=disks)
        )


def is_tower(position: str) -> bool:
    """Whether all the disks are on one peg."""
    return position.count(position[0]) == len(position)


def short(position: str) -> str:
    """The position as people write it: a whole tower is one letter."""
    return position[0] if is_tower(position) else position


@dataclass(frozen=True)
class Puzzle:
    """`start` and `goal` have one peg letter per disk, smallest first. Raises PuzzleError."""

    start: str
    goal: str
    rules: Rules = CLASSIC
    seed: str | None = field(default=None, compare=False, kw_only=True)  # Set by `scrambled`.

    def __post_init__(self) -> None:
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
        check_disks(self.disks, MAX_COUNTED_DISKS if self.start and self.is_tower else MAX_DISKS)
        if not self.is_tower:
            self.rules.check_size(self.disks)

    @classmethod
    def tower(cls, disks: int, *, rules: Rules = CLASSIC) -> Puzzle:
        """A whole tower, to be carried from A to the last peg."""
        check_disks(disks, MAX_COUNTED_DISKS)
        return cls("A" * disks, rules.pegs[-1] * disks, rules)

    @classmethod
    def scrambled(cls, disks: int, seed: int | str, *, rules: Rules = CLASSIC) -> Puzzle:
        """A random start and goal, the same for a seed on every machine and in every release."""
        check_disks(disks)
        return cls(*scramble.positions(str(seed), disks, rules.pegs), rules, seed=str(seed))

    def resized(self, disks: int) -> Puzzle:
        """The same kind of puzzle with another number of disks."""
        if self.seed:
            return Puzzle.scrambled(disks, self.seed, rules=self.rules)
        if self.is_tower:
            return Puzzle(self.start[0] * disks, self.goal[0] * disks, self.rules)
        return Puzzle.tower(disks, rules=self.rules)

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def is_tower(self) -> bool:
        """Whether the start and the goal are both whole towers."""
        return is_tower(self.start) and is_tower(self.goal)
