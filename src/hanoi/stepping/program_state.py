"""Defines what the stepper and the screens may ask about a program's run, to step through it.

A `SteppableRun` is a numbered series of steps, each of which is a line that runs or a return.
`run.state_at(step)` gives a `ProgramState`: the line to highlight, the call stack and the number of
moves made. Steps and lines are counted from 0.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from hanoi.core.message import Message


class SteppableCall(Protocol):
    """Describes one call of a function, from its beginning to its return."""

    @property
    def text(self) -> str:
        """Return the call with its arguments, such as "hanoi(3, A, B, C)"."""

    @property
    def disks(self) -> int:
        """Return how many disks the call is to move. It is 0 or less if there are none."""

    @property
    def is_solver_call(self) -> bool:
        """Return whether this is a call of the recursive function, and not of one like `move`."""

    @property
    def peg_roles(self) -> Mapping[str, str]:
        """Return the name of the parameter that holds each peg, as in {"A": "source"}."""

    @property
    def steps(self) -> range:
        """Return the steps that run during the call. `steps.stop` is the first step after it."""

    @property
    def moves(self) -> range:
        """Return the indexes of the moves that are made during the call, counted from 0."""

    @property
    def inner_calls(self) -> Sequence[SteppableCall]:
        """Return the calls of the recursive function that this call makes, in order."""


class StackFrame(NamedTuple):
    """Holds a call that has not returned yet, and the line that it is running or waiting at."""

    call: SteppableCall
    line: int


class ProgramState(NamedTuple):
    """Describes a program that is paused just before one of its steps."""

    source: str  # This is the program's code.
    line: int | None = None  # This line runs next. It is None unless the program is running.
    frames: tuple[StackFrame, ...] = ()  # The outermost call comes first.
    step: int = 0
    moves_made: int = 0
    caption: Message | None = None  # This tells the player what the next line does.
    disks: range = range(0)  # The next line moves these disks, such as range(1, 4) for 1 to 3.
    is_return: bool = False  # The next step is a return, and not a line.
    language: str = "python"
    line_numbers: Sequence[int] = ()  # These are given if lines are not numbered 1, 2, 3, …

    def shown_line_number(self, line: int) -> int:
        """Return the number to show beside a line. A notebook, for one, has its own numbering."""
        return self.line_numbers[line] if line < len(self.line_numbers) else line + 1

    @property
    def solver_frames(self) -> list[StackFrame]:
        """Return the frames of the recursive function's calls, leaving out other functions."""
        return [frame for frame in self.frames if frame.call.is_solver_call]

    def is_on_the_stack(self, call: SteppableCall) -> bool:
        return self.step in call.steps

    def has_returned(self, call: SteppableCall) -> bool:
        return call.steps.stop <= self.step


class SteppableRun(Protocol):
    """Describes a whole run of a program, any step of which can be looked at."""

    @property
    def outermost_call(self) -> SteppableCall | None:
        """Return the first call of the recursive function, or None if the program has none."""

    @property
    def last_step(self) -> int:
        """Return the step at which stepping stops: the end, or the step with an illegal move."""

    def state_at(self, step: int) -> ProgramState:
        """Return the program's state just before `step`. After its final step, it has ended."""

    def moves_to_reach(self, position: str, moves_on_board: int) -> int | None:
        """Return how many moves the program needs to reach `position`, or None if it never does.

        The board took `moves_on_board` moves to get there, but some may have been the player's own.
        """

    def step_of_move(self, number: int) -> int:
        """Return the step that makes move `number`, counted from 1."""

    def step_after_move(self, number: int) -> int:
        """Return the step to show when the board stops after move `number`, which may be 0."""
