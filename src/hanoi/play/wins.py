"""Games won by hand, and the records that they make."""

from datetime import UTC, datetime
from typing import NamedTuple

from hanoi.core import Puzzle
from hanoi.play.game import Assist, Game
from hanoi.play.segments import Segment
from hanoi.play.settings import Settings
from hanoi.play.stars import MOST_STARS, stars_for

SCRAMBLED = "scrambled"


def kind_of(puzzle: Puzzle) -> str:
    """The name of its rules for the usual tower, and SCRAMBLED for any other start or goal."""
    is_usual = puzzle == Puzzle.tower(puzzle.disks, rules=puzzle.rules)
    return puzzle.rules.name if is_usual else SCRAMBLED


class Record(NamedTuple):
    """A line of the leaderboard. Its moves are kept apart, since they can be many."""

    id: str
    name: str
    puzzle: Puzzle
    moves: int
    minimum: int
    undos: int
    seconds: float
    date: datetime
    assists: tuple[Assist, ...]

    @property
    def stars(self) -> int:
        return stars_for(self.moves, self.minimum, self.assists)

    @property
    def perfect(self) -> bool:
        return self.stars == MOST_STARS


class Win(NamedTuple):
    """One arrival at the goal by hand. Only a game's first is `counted` as a record."""

    record: Record
    segments: tuple[Segment, ...]
    counted: bool

    @classmethod
    def of(cls, game: Game, name: str, *, counted: bool) -> "Win":
        """Of a game that has just reached its goal."""
        record = Record(
            id=game.record_id,
            name=name,
            puzzle=game.puzzle,
            moves=game.timeline.cursor,
            minimum=game.timeline.minimum,
            undos=game.undos,
            seconds=game.clock.seconds,
            date=datetime.now(UTC),
            assists=tuple(sorted(game.assists)),
        )
        return cls(record, tuple(game.timeline.segments), counted)

    def asks_for_a_name(self, settings: Settings) -> bool:
        """Whether its card opens with the focus in the name."""
        return self.counted and not (settings.was_asked_name or settings.name)
