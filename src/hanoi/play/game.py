"""One attempt at one puzzle: what Restart drops, and what can be brought back."""

from hanoi.core import Puzzle
from hanoi.play.timeline import Timeline


class Game:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.timeline = Timeline(puzzle)
        self.seconds = 0.0
        self.ticking = False
        self.helped = False
