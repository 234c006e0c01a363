"""Presents the run of a function that the player wrote in a level, for the stepper to go through.

`level_steps` lists the run's steps, each of which is a call, a move or a return. `LevelRun` then
answers questions about any step, which is given by its index in that list. For example,
`state_at(2)` returns the line to highlight, the calls that are under way, and a caption such as
"Disk 1 goes from A to C."

If the code is wrong, the stepper cannot go to the end of the list. It stops at `last_step`, where
the mistake shows.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.core import Move
from hanoi.core.message import Message, printable
from hanoi.stepping import level_captions, level_steps
from hanoi.stepping.level_steps import StepKind
from hanoi.stepping.program_state import ProgramState, StackFrame
from hanoi.stepping.recording import NO_CALL, Moment, Recording

_LONGEST_ARGUMENT = 12


class SteppedCall(NamedTuple):
    """Describes one call of the run. `SteppableCall` documents most of its properties."""

    run: LevelRun
    number: int  # This is its index among the recording's calls.

    @property
    def name(self) -> str:
        return printable(self.run.calls[self.number].name)

    @property
    def arguments(self) -> dict[str, str]:
        """Return the value of each parameter, as in {"n": "2", "source": "A"}."""
        call = self.run.calls[self.number]
        return {name: printable(call.value_of(name), _LONGEST_ARGUMENT) for name in call.arguments}

    @property
    def text(self) -> str:
        return f"{self.name}({', '.join(self.arguments.values())})"

    @property
    def disks(self) -> int:
        """Return the largest disk that the call moves, whatever it was asked to move."""
        return max((self.run.moves[index].disk for index in self.moves), default=0)

    @property
    def is_recursive(self) -> bool:
        return True  # In a level, every call is shown as a part of the recursion.

    @property
    def peg_roles(self) -> dict[str, str]:
        """Return the parameter that holds each peg in this call, as in {"A": "source"}."""
        return {peg: name for name, peg in level_captions.pegs_among(self.arguments).items()}

    @property
    def steps(self) -> range:
        return self.run.steps_of_call(self.number)

    @property
    def moves(self) -> range:
        steps = self.steps
        return range(self.run.moves_before(steps.start), self.run.moves_before(steps.stop))

    @property
    def inner_calls(self) -> list[SteppedCall]:
        calls = enumerate(self.run.calls)
        return [
            SteppedCall(self.run, index) for index, call in calls if call.caller.call == self.number
        ]


class LevelFrame(NamedTuple):
    """Holds a call that is under way, and the number of its line, counted from 1."""

    call: SteppedCall
    line: int


class LevelRun:
    """Lists the steps of one test case. `SteppableRun` documents most of its public methods."""

    def __init__(
        self,
        source: str,
        recording: Recording,
        *,
        moments: Sequence[Moment],
        moves: Sequence[Move],
        has_refused_move: bool,
        endless_on_disks: int | None,
    ) -> None:
        """Work out the steps of the recording, and the step at which stepping stops.

        Args:
            moments: For each call of `move`, the point in the recording at which it happened.
            moves: The moves that were made on the board. If the code went wrong, they end early,
                so there are fewer moves than moments.
            has_refused_move: Whether they end because the next move was illegal.
            endless_on_disks: The size of the tower if the recursion never ends, or else None.
        """
        self._source = source
        self.calls = recording.calls
        self.outermost_call = SteppedCall(self, 0) if self.calls else None
        self.is_endless = endless_on_disks is not None
        if self.is_endless:
            # The mistake to show is the ever deeper calls. So a move that was not made gets no
            # step, and the stepper can go past it.
            moments = moments[: len(moves)]

        self._steps = level_steps.steps_of(recording, moments)
        self._move_steps = level_steps.indexes_of(StepKind.MOVE, self._steps)
        # The keys of these two are indexes in `calls`, and the values are indexes in `_steps`.
        self._first_step_by_call: dict[int, int] = {}
        self._return_step_by_call: dict[int, int] = {}
        for index, step in enumerate(self._steps):
            if step.kind is StepKind.CALL:
                self._first_step_by_call[step.new_call] = index + 1  # The caller takes the CALL.
            elif step.kind is StepKind.RETURN:
                self._return_step_by_call[step.moment.call] = index

        self.last_step = level_steps.step_of_mistake(
            self._steps, len(moves), has_refused_move=has_refused_move
        )
        if endless_on_disks is not None:
            too_deep = level_steps.first_step_too_deep(self._steps, self.calls, endless_on_disks)
            self.last_step = too_deep or self.last_step
        # Stepping cannot go beyond `last_step`, so any later moves are left out.
        self.moves = moves[: bisect_left(self._move_steps, self.last_step)]

    def state_at(self, step: int) -> ProgramState:
        state = ProgramState(self._source, step=step, moves_made=self.moves_before(step))
        if step >= len(self._steps):
            return state
        kind, moment, _ = self._steps[step]
        # A recording counts lines from 1, but a `ProgramState` counts them from 0.
        frames = (StackFrame(frame.call, frame.line - 1) for frame in self.frames_at(step))
        return state._replace(
            line=moment.line - 1 if moment.line else None,
            frames=tuple(frames),
            caption=self._caption_at(step) if step < self.last_step else None,
            is_return=kind is StepKind.RETURN,
        )

    def frames_at(self, step: int) -> list[LevelFrame]:
        """Return the calls that are under way at a step, the outermost first."""
        if step >= len(self._steps):
            return []
        frames = []
        moment = self._steps[step].moment
        while moment.call != NO_CALL:
            frames.append(LevelFrame(SteppedCall(self, moment.call), moment.line))
            moment = self.calls[moment.call].caller
        return frames[::-1]

    def steps_of_call(self, number: int) -> range:
        # No step makes the outermost call, which is under way from the start.
        first = self._first_step_by_call.get(number, 0)
        # A call that never returned is still under way after the last step.
        last = self._return_step_by_call.get(number, len(self._steps))
        return range(first, last + 1)

    def moves_before(self, step: int) -> int:
        """Return how many moves have been made on the board before this step."""
        # `_move_steps` is sorted. Its entries from `hi` on are moves that the board did not make.
        return bisect_left(self._move_steps, step, hi=len(self.moves))

    def moves_to_reach(self, position: str, cursor: int) -> int:
        # The board has made `cursor` moves. In a level, all of them are this run's own moves.
        return cursor

    def step_of_move(self, number: int) -> int:
        return self._move_steps[number - 1]

    def step_after_move(self, number: int) -> int:
        if number == 0:
            return 0
        if number == len(self.moves):
            return self.last_step  # After the last move, skip the returns that are left.
        return self.step_of_move(number) + 1

    def _caption_at(self, step: int) -> Message:
        kind, moment, new_call = self._steps[step]
        call = SteppedCall(self, moment.call)
        arguments = {} if moment.call == NO_CALL else call.arguments
        if kind is StepKind.MOVE:
            return level_captions.for_move(arguments, self.moves[self.moves_before(step)])
        if kind is StepKind.CALL:
            inner = SteppedCall(self, new_call)
            return level_captions.for_call(arguments, inner.text, inner.arguments)
        return level_captions.for_return(call.text, arguments, has_moved=bool(call.moves))
