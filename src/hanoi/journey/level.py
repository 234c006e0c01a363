"""Defines the types that describe a level and a chapter. The data itself is in `levels`."""

from enum import Enum, auto
from typing import NamedTuple

from hanoi.core import Puzzle
from hanoi.core.message import Message
from hanoi.journey.puzzles.twists import Twist
from hanoi.journey.tiles.function import Gap
from hanoi.journey.writing.exercise import Exercise


class LevelHelp(Enum):
    """Says what help a puzzle level gives while it is being played."""

    COMMENTS = auto()  # After a wasteful move, a comment says what the move did to the board.
    DRAG = auto()  # There are comments, and an animated pointer shows the first move.
    STEPS = auto()  # There are comments, and a checklist of the solution's three steps.
    NOTHING = auto()


class Level(NamedTuple):
    """Describes one level.

    If it has `gaps`, the player fills those gaps of the recursive function with tiles. If it has an
    `exercise`, the player types Python. Otherwise the player solves `puzzle` by hand.
    """

    id: str  # An id such as "3.2" is stored with the player's stars, so it must never change.
    puzzle: Puzzle
    task: Message  # This states the task, above the board.
    question: Message | None  # This question or tip is shown below the task.
    lesson: Message  # This is shown after a win, and says what the player has found out.
    twist: Twist = Twist()  # A twist changes how the puzzle is played, such as by hiding the disks.
    help: LevelHelp = LevelHelp.COMMENTS
    gaps: tuple[Gap, ...] = ()
    exercise: Exercise | None = None
    # A player who wins with extra moves has missed the `lesson`, and is asked this instead.
    question_after_win: Message | None = None


class Chapter(NamedTuple):
    title: Message
    summary: Message
    levels: tuple[Level, ...]

    @property
    def number(self) -> int:
        return int(self.levels[0].id.partition(".")[0])
