"""What is known of a running program, in terms that fit any program.

A step is one line that the program runs, or a return. Steps and lines are counted from 0.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from hanoi.core.message import Message


class SteppableCall(Protocol):
    """One call of a function, from its beginning to its return."""

    @property
    def text(self) -> str:
        """The call with its arguments, such as "hanoi(3, A, B, C)"."""

    @property
    def disks(self) -> int:
        """The size of the tower that it carries; 0 or less if it carries none."""

    @property
    def is_recursive(self) -> bool:
        """Whether it is a call of the solver itself, and so is in the tree of calls."""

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
    def inner_calls(self) -> Sequence[SteppableCall]:
        """The calls of the solver that it makes, in order."""


class StackFrame(NamedTuple):
    """A call that is under way, and the line that it runs or waits at."""

    call: SteppableCall
    line: int


class ProgramState(NamedTuple):
    """A program just before one of its steps."""

    source: str
    line: int | None  # The one that runs next; None once the program has ended.
    frames: tuple[StackFrame, ...]  # Outermost first.
    step: int
    moves_made: int
    caption: Message | None = None  # What that line does, in terms of the board.
    disks: range = range(0)  # Those that it moves.
    is_return: bool = False
    language: str = "python"
    line_numbers: Sequence[int] = ()  # Where they do not simply count up, as in a notebook.

    def number_of(self, line: int) -> int:
        return self.line_numbers[line] if line < len(self.line_numbers) else line + 1

    @property
    def solver_frames(self) -> list[StackFrame]:
        """Without those of helpers."""
        return [frame for frame in self.frames if frame.call.is_recursive]

    def is_running(self, call: SteppableCall) -> bool:
        return self.step in call.steps

    def has_returned(self, call: SteppableCall) -> bool:
        return call.steps.stop <= self.step


class SteppableRun(Protocol):
    """A whole run of a program, any step of which can be looked at."""

    @property
    def outermost_call(self) -> SteppableCall | None:
        """None for a program without recursion."""

    @property
    def last_step(self) -> int:
        """Where stepping stops: at the end, or before a move that cannot be made."""

    def trace(self, step: int) -> ProgramState:
        """The program just before `step`. One past the last step, it has ended."""

    def moves_to_reach(self, position: str, cursor: int) -> int | None:
        """After how many of its moves the program has the board as it is after `cursor` moves."""

    def step_of_move(self, number: int) -> int:
        """The step that makes move `number`, counted from 1."""

    def step_after_move(self, number: int) -> int:
        """The step to show when the board stops after that move. For move 0, the first."""
