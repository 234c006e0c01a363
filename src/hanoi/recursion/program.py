"""What the Code screen knows of a student's program, without the machinery that runs one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.core import Move
from hanoi.core.message import Message
from hanoi.play.session import Session
from hanoi.recursion.stepper import Stepper
from hanoi.recursion.trace import Trace


class Remark(NamedTuple):
    """The verdict on a program."""

    headline: Message
    advice: Message | None
    line: int | None  # The one to look at, counted from 1.
    is_good: bool = False


class Console(NamedTuple):
    """What a program was given in the run that is shown, and what it really printed."""

    given: str
    lines: Sequence[str]
    steps: Sequence[int]  # The one that prints each line. They never go down.
    note: Message | None = None  # On a size that is not the program's own, or not the chosen one.


class Program(Session, ABC):
    """A session whose moves are all the program's. The player only steps through them."""

    name: str
    listing: Trace  # The file as it is now. A run's own text is in its traces.
    has_been_run = False  # The user has asked for that, so saving the file runs it again.
    stepper: Stepper | None = None
    remark: Remark | None = None
    console: Console | None = None
    peg_names: Message | None = None  # Where they are not A, B and C.
    moves_listed = 0  # With those after a wrong one.
    wrong_move: int | None = None  # The first, counted from 1.

    @property
    @abstractmethod
    def is_waiting(self) -> bool:
        """Whether a run is under way."""

    @property
    @abstractmethod
    def fault(self) -> tuple[Message, Move | None] | None:
        """What goes wrong at the step that is shown, and the move if it is one."""

    @abstractmethod
    def run(self) -> None:
        """Begin a run, in place of any that is under way."""

    @abstractmethod
    def close(self) -> None:
        """End a run that is under way, and all that it has started."""

    @property
    def shows_distance(self) -> bool:
        return False

    def tap(self, peg: str) -> None:
        self.interrupt()
        self.warn(Message("Here the program moves the disks. Step through it, or go to Play."))

    def restart(self) -> None:
        self.seek(0)

    def auto_solve(self) -> None:
        """Play the program's moves; at their end, from the start."""
        if self.timeline.has_moves_ahead or self.playback.playing:
            self.play_or_pause()
        elif self.timeline.length:
            self.replay()

    def lay_solution(self) -> None:
        """Its moves lie on the timeline already, and the solver adds none."""

    def _count_help_on_show(self) -> None:
        """Nothing here is a game that could be ranked."""
