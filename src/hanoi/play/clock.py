"""A game's stopwatch."""

from dataclasses import dataclass


@dataclass
class Clock:
    """Owns the time played. It runs from the first move until the goal is reached."""

    seconds: float = 0.0
    running: bool = False

    def advance(self, seconds: float) -> None:
        if self.running:
            self.seconds += seconds

    @property
    def until_next_second(self) -> float:
        """How long until it shows another whole second."""
        return 1 - self.seconds % 1
