"""Describes a game that was won by hand, and the record that it adds to the leaderboard."""

from datetime import UTC, datetime
from typing import NamedTuple

from hanoi.core import Puzzle
from hanoi.play.game import Assist, Game
from hanoi.play.segments import Segment
from hanoi.play.settings import Settings
from hanoi.play.stars import MAX_STARS, stars_for

SCRAMBLED = "scrambled"


def kind_of(puzzle: Puzzle) -> str:
    """Return the puzzle's category on the leaderboard.

    That is the name of its rules if a whole tower goes from the first peg to the last. With any
    other start or goal, it is SCRAMBLED.
    """
    is_usual = puzzle == Puzzle.tower(puzzle.disks, rules=puzzle.rules)
    return puzzle.rules.name if is_usual else SCRAMBLED


class Record(NamedTuple):
    """A record is one row of the leaderboard. The moves are stored apart, as they can be many."""

    id: str
    name: str
    puzzle: Puzzle
    moves: int
    minimum: int  # This is the length of a shortest solution.
    undos: int
    seconds: float
    date: datetime
    assists: tuple[Assist, ...]  # These are the kinds of help that the player used.

    @property
    def stars(self) -> int:
        return stars_for(self.moves, self.minimum, self.assists)

    @property
    def perfect(self) -> bool:
        return self.stars == MAX_STARS


class Win(NamedTuple):
    """Holds the record and the moves of a game in which the player has reached the goal."""

    record: Record
    segments: tuple[Segment, ...]  # These hold the game's moves.
    is_first_win: bool  # The player can undo and win again, but only a game's first win is stored.

    @classmethod
    def of(cls, game: Game, name: str, *, is_first_win: bool) -> "Win":
        """Return the win of a game that has just reached its goal. `name` is the player's name."""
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
        return cls(record, tuple(game.timeline.segments), is_first_win)

    def asks_for_a_name(self, settings: Settings) -> bool:
        """Return whether the dialog about this win should ask for the player's name."""
        return self.is_first_win and not settings.name and not settings.was_asked_name
