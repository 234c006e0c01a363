"""What is known of a running program, in terms that fit any program.

A step is one line that the program runs. Steps and lines are counted from 0.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from hanoi.core.message import Message


class Call(Protocol):
    """One call of the recursive function, from its beginning to its return."""

    @property
    def text(self) -> str:
        """The call with its arguments, such as "hanoi(3, A, B, C)"."""

    @property
    def disks(self) -> int:
        """The size of the tower that it carries."""

    @property
    def peg_roles(self) -> Mapping[str, str]:
        """For each peg, the name of the parameter that holds it."""

    @property
    def steps(self) -> range:
        """The steps that run during it, its inner calls included."""

    @property
    def moves(self) -> range:
        """From the moves made before it to those made when it returns."""

    @property
    def inner_calls(self) -> Sequence[Call]:
        """The calls that it makes itself, in order."""


class Frame(NamedTuple):
    """A call that is under way, and the line that it runs or waits at."""

    call: Call
    line: int


class Trace(NamedTuple):
    """A program just before one of its steps."""

    source: str
    line: int | None  # The one that runs next; None once the program has ended.
    frames: tuple[Frame, ...]  # Outermost first.
    step: int
    moves_made: int
    caption: Message | None = None  # What that line does, in terms of the board.
    disks: range = range(0)  # Those that it moves.

    def is_running(self, call: Call) -> bool:
        return self.step in call.steps

    def has_returned(self, call: Call) -> bool:
        return call.steps.stop <= self.step


class Run(Protocol):
    """A whole run of a program, any step of which can be looked at."""

    @property
    def outermost_call(self) -> Call: ...

    def trace(self, step: int) -> Trace:
        """The program just before `step`. One past the last step, it has ended."""

    def moves_to_reach(self, position: str) -> int | None:
        """After how many moves the program has the board in `position`, if it ever does."""

    def step_after_move(self, number: int) -> int:
        """The step that follows the one which makes move `number`. For move 0, the first."""
