"""Lets the stepper move through the recording of a function that the player wrote in a level.

A beginner is shown fewer steps than a debugger would show. Here a "step" goes into a call, makes a
move or returns, and any other line is passed over. The run of hanoi(1, A, B, C) has these steps:

    call hanoi(0, A, C, B), return, move A to C, call hanoi(0, B, A, C), return, return

Steps are numbered from 0. To be "at" a step means that it is about to be taken.

A `Recording` has finer steps of its own, one for each line that ran. `recording.steps`,
`Moment.step` and `TracedCall.end_step` refer to those, and serve here only to order our steps.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from hanoi.core import Move
from hanoi.core.message import Message, printable
from hanoi.stepping import level_captions
from hanoi.stepping.program_state import ProgramState, StackFrame
from hanoi.stepping.recording import NO_CALL, Moment, Recording, TracedCall

_LONGEST_ARGUMENT = 12
# An endless recursion on one disk is shown as far as the calls with 0, -1 and -2 disks.
_CALLS_PAST_THE_BASE = 3


class StepKind(Enum):
    CALL = auto()
    MOVE = auto()
    RETURN = auto()
    FAILURE = auto()  # The code got no further than this line.


class _Step(NamedTuple):
    kind: StepKind
    moment: Moment  # This says which call takes the step, and at which line.
    inner_call: int = NO_CALL  # A step that makes a call has the index of that call here.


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

        `moments` tell when the code asked for each move. `moves` are those that were made on the
        board, which are fewer if the code went wrong. `has_refused_move` is true if the next one
        was illegal. `endless_on_disks` is None, unless the code never stops calling itself. In that
        case it is the number of disks in the tower.
        """
        self.calls = recording.calls
        self.is_endless = endless_on_disks is not None
        self.outermost_call = SteppedCall(self, 0) if self.calls else None
        self._source = source
        self._depths = _depths_of(self.calls)
        if self.is_endless:
            # Leave out the moves that were not made, so that stepping goes on into the deep calls.
            moments = moments[: len(moves)]
        self._steps = _steps_in_order(recording, moments, self._depths)
        self._steps_of_moves = self._indexes_of(StepKind.MOVE)
        # In these two, a key is the index of a call, and a value is the index of a step.
        # A call's own first step is the one after the step in which its caller makes it.
        self._first_steps = {
            self._steps[index].inner_call: index + 1 for index in self._indexes_of(StepKind.CALL)
        }
        self._return_steps = {
            self._steps[index].moment.call: index for index in self._indexes_of(StepKind.RETURN)
        }
        self.last_step = self._step_to_stop_at(len(moves), has_refused_move, endless_on_disks)
        # Stepping cannot go beyond `last_step`, so any later moves are left out.
        moves_before_last_step = bisect_left(self._steps_of_moves, self.last_step)
        self.moves = moves[:moves_before_last_step]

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
        # A call that never returned is still under way after the last step.
        last = self._return_steps.get(number, len(self._steps))
        # No step makes the outermost call, which is under way from the start.
        first = self._first_steps.get(number, 0)
        return range(first, last + 1)

    def moves_before(self, step: int) -> int:
        return bisect_left(self._steps_of_moves, step, hi=len(self.moves))

    def moves_to_reach(self, position: str, cursor: int) -> int:
        return cursor  # The board holds only this run's moves, so its count is the run's count.

    def step_of_move(self, number: int) -> int:
        return self._steps_of_moves[number - 1]

    def step_after_move(self, number: int) -> int:
        if not number:
            return 0
        if number == len(self.moves):
            return self.last_step  # After the last move, skip the returns that are left.
        return self.step_of_move(number) + 1

    def _indexes_of(self, kind: StepKind) -> list[int]:
        return [index for index, step in enumerate(self._steps) if step.kind is kind]

    def _step_to_stop_at(
        self, moves_made: int, has_refused_move: bool, endless_on_disks: int | None
    ) -> int:
        """Return the step at which the code's mistake shows, or the end if it made none."""
        if endless_on_disks is not None:
            for number, first_step in self._first_steps.items():
                if self._depths[number] >= endless_on_disks + _CALLS_PAST_THE_BASE:
                    return first_step
        were_all_moves_made = len(self._steps_of_moves) <= moves_made
        if were_all_moves_made:
            return min(self._indexes_of(StepKind.FAILURE), default=len(self._steps))
        if has_refused_move or moves_made == 0:
            return self._steps_of_moves[moves_made]  # This step asks for the first move not made.
        # The moves were legal, but were cut off after a wrong call. Go past the returns that follow
        # the last move, so that the player sees that call end.
        step = self.step_of_move(moves_made) + 1
        while self._steps[step].kind is StepKind.RETURN:
            step += 1
        return step

    def _caption_at(self, step: int) -> Message:
        kind, moment, inner_call = self._steps[step]
        call = SteppedCall(self, moment.call)
        arguments = {} if moment.call == NO_CALL else call.arguments
        if kind is StepKind.MOVE:
            return level_captions.for_move(arguments, self.moves[self.moves_before(step)])
        if kind is StepKind.CALL:
            inner = SteppedCall(self, inner_call)
            return level_captions.for_call(arguments, inner.text, inner.arguments)
        return level_captions.for_return(call.text, arguments, has_moved=bool(call.moves))


def _depths_of(calls: Sequence[TracedCall]) -> dict[int, int]:
    """Return how many calls are under way during each call, counting the call itself."""
    depths = {NO_CALL: 0}
    for number, call in enumerate(calls):
        depths[number] = depths[call.caller.call] + 1
    return depths


def _steps_in_order(
    recording: Recording, moments_of_moves: Sequence[Moment], depths: dict[int, int]
) -> list[_Step]:
    """Return every move, call and return of a recording, in the order in which they happened."""
    steps = [_Step(StepKind.MOVE, moment) for moment in moments_of_moves]
    for number, call in enumerate(recording.calls):
        # The game itself makes the first call, from no line of the player's code, so it is no step.
        if call.caller.line:
            steps.append(_Step(StepKind.CALL, call.caller, number))
        if call.end_step is not None:
            last_recorded_step = call.end_step - 1
            moment_of_return = Moment(last_recorded_step, number, call.last_line)
            steps.append(_Step(StepKind.RETURN, moment_of_return))
    # Steps that belong to the same recorded line are sorted with the deepest call first, because an
    # inner call returns before its caller goes on. In a tie, moves stay first, as they were listed.
    steps.sort(key=lambda step: (step.moment.step, -depths[step.moment.call]))
    first_call_never_returned = bool(recording.calls) and recording.calls[0].end_step is None
    if recording.steps and first_call_never_returned:
        steps.append(_Step(StepKind.FAILURE, recording.steps[-1]))
    return steps
