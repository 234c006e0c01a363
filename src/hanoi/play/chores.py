"""Long work that is done a little in each frame, so that the window stays alive."""

import time
from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

SECONDS_A_FRAME = 0.012


class Work(Protocol):
    ready: bool

    def advance(self) -> None:
        """Do as much as fits in a frame."""


class Postponed(NamedTuple):
    """A command that runs once some work is done."""

    work: Work
    command: Callable[[], None]


class Chore:
    """Owns a generator that yields wherever it can pause."""

    def __init__(self, steps: Iterator[object]) -> None:
        self._steps = steps
        self.ready = False

    def advance(self, seconds: float = SECONDS_A_FRAME) -> None:
        deadline = time.perf_counter() + seconds
        for _ in self._steps:
            if time.perf_counter() >= deadline:
                return
        self.ready = True
