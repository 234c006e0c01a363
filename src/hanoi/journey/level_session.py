"""What all levels share: a session of their own, apart from the game in Play."""

from collections.abc import Callable

from hanoi.journey.level import Level
from hanoi.play.game import Game
from hanoi.play.session import Session
from hanoi.play.settings import Settings


class LevelSession(Session):
    """Owns one level being played. It reports the stars at the moment that they are earned."""

    def __init__(self, level: Level, settings: Settings, earn: Callable[[int], None]) -> None:
        super().__init__(Game(level.puzzle), settings)
        self.level = level
        self.stars = 0  # Of the last win.
        self._earn = earn

    def _award(self, stars: int) -> None:
        self.stars = stars
        self._earn(stars)

    def _count_help_on_show(self) -> None:
        """A level shows neither the Coach nor a panel, whatever the settings say."""
