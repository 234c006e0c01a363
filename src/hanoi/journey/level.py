"""What a level and a chapter are made of."""

from enum import Enum, auto
from typing import NamedTuple

from hanoi.core import Puzzle
from hanoi.core.message import Message
from hanoi.journey.puzzles.twists import Twist
from hanoi.journey.tiles.function import Gap
from hanoi.journey.writing.exercise import Exercise


class Aid(Enum):
    """What a level shows besides its words."""

    COMMENTS = auto()  # After a move that wastes, what it did to the board.
    DRAG = auto()  # Those, and a pointer that shows the first move.
    STEPS = auto()  # Those, and the three steps, which tick themselves off.
    NOTHING = auto()


class Level(NamedTuple):
    """A puzzle to solve; or the function to complete in its `gaps`; or an `exercise` to type."""

    id: str  # Such as "3.2". It is stored, so it must not change.
    puzzle: Puzzle
    says: Message  # The first line before.
    asks: Message | None  # The second line before.
    found: Message  # The line after: what the player has just found out.
    twist: Twist = Twist()
    aid: Aid = Aid.COMMENTS
    gaps: tuple[Gap, ...] = ()
    exercise: Exercise | None = None
    wonders: Message | None = None  # In place of `found`, for a player who has not found that.

    @property
    def place(self) -> str:
        """The name of the place in the window that plays it."""
        return "writing" if self.exercise else "workshop" if self.gaps else "level"


class Chapter(NamedTuple):
    title: Message
    summary: Message
    levels: tuple[Level, ...]

    @property
    def number(self) -> int:
        return int(self.levels[0].id.partition(".")[0])
