"""Presents the run of a function that the player wrote in a level, for the stepper to go through.

A step is a call, a move or a return. The outermost call is under way from the start, so
`hanoi(1, A, B, C)` has these steps:

    0  hanoi(1, A, B, C) calls hanoi(0, A, C, B)
    1      hanoi(0, A, C, B) returns
    2  hanoi(1, A, B, C) moves disk 1 from A to C
    3  hanoi(1, A, B, C) calls hanoi(0, B, A, C)
    4      hanoi(0, B, A, C) returns
    5  hanoi(1, A, B, C) returns
    6  (the run has ended)

`state_at(step)` describes the run just before that step happens, so at step 2 no disk has moved.
Stepping cannot go beyond `last_step`. That is 6 here, but in wrong code it is at the mistake.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.core import Move
from hanoi.core.message import Message, printable
from hanoi.stepping import level_captions, level_steps, level_stops
from hanoi.stepping.level_steps import StepKind
from hanoi.stepping.program_state import ProgramState, StackFrame
from hanoi.stepping.recording import NO_CALL, Recording, TracePoint

_LONGEST_ARGUMENT = 12


class SteppedCall(NamedTuple):
    """Describes one call of the run, such as hanoi(2, A, C, B). It is a `SteppableCall`."""

    run: LevelRun
    call_index: int  # This is its index in `run.calls`.

    @property
    def name(self) -> str:
        return printable(self.run.calls[self.call_index].name)

    @property
    def arguments(self) -> dict[str, str]:
        """Return the value of each parameter, as in {"n": "2", "source": "A"}."""
        call = self.run.calls[self.call_index]
        return {name: printable(call.value_of(name), _LONGEST_ARGUMENT) for name in call.arguments}

    @property
    def text(self) -> str:
        return f"{self.name}({', '.join(self.arguments.values())})"

    @property
    def disks(self) -> int:
        """Return the height of the tower that the call really moves, going by its largest disk."""
        return max((self.run.moves[index].disk for index in self.moves), default=0)

    @property
    def is_solver_call(self) -> bool:
        return True  # A level shows every call as a part of the recursion, even that of a helper.

    @property
    def peg_roles(self) -> dict[str, str]:
        """Return the parameter that holds each peg in this call, as in {"A": "source"}."""
        return {peg: name for name, peg in level_captions.pegs_among(self.arguments).items()}

    @property
    def steps(self) -> range:
        """Return the steps at which the call is under way, up to and including its return."""
        return self.run.steps_during_call[self.call_index]

    @property
    def moves(self) -> range:
        """Return the indexes in `run.moves` of the moves that are made during the call."""
        steps = self.steps
        return range(self.run.moves_before(steps.start), self.run.moves_before(steps.stop))

    @property
    def inner_calls(self) -> list[SteppedCall]:
        calls = enumerate(self.run.calls)
        return [
            SteppedCall(self.run, index)
            for index, call in calls
            if call.called_at.call == self.call_index
        ]


class LevelFrame(NamedTuple):
    """Holds a call under way, and the number of the line that it has reached."""

    call: SteppedCall
    line: int


class LevelRun:
    """Answers questions about the steps of one test case. It is a `SteppableRun`."""

    def __init__(
        self,
        source: str,
        recording: Recording,
        *,
        disks: int,
        move_trace_points: list[TracePoint],
        accepted_moves: Sequence[Move],
        has_refused_move: bool,
        is_endless: bool,
    ) -> None:
        """Work out the steps of the recording, and the step at which stepping stops.

        `move_trace_points` says when the code asked for each move. The level has accepted those
        moves one by one, until it found something wrong, such as an illegal move that it refused.
        """
        self._source = source
        self._recording = recording
        self.calls = recording.calls
        self.outermost_call = SteppedCall(self, call_index=0) if self.calls else None
        self.is_endless = is_endless

        accepted = len(accepted_moves)
        if is_endless:
            # The player should see the calls pile up, so no wrong move may stop the stepping first.
            steps = level_steps.steps_of(recording, move_trace_points[:accepted])
            self.last_step = level_stops.stop_in_endless_recursion(steps, recording, disks)
        else:
            steps = level_steps.steps_of(recording, move_trace_points)
            self.last_step = level_stops.stop_at_mistake(
                steps, accepted, is_next_illegal=has_refused_move
            )
        self._steps = steps
        self.steps_during_call = level_steps.steps_during_each_call(steps, len(self.calls))

        # The board makes only the accepted moves that stepping can reach.
        move_steps = level_steps.indexes_of(StepKind.MOVE, steps)
        reachable = bisect_left(move_steps, self.last_step)
        self.moves = accepted_moves[:reachable]
        self._step_of_each_move = move_steps[: len(self.moves)]

    def state_at(self, step: int) -> ProgramState:
        state = ProgramState(self._source, step=step, moves_made=self.moves_before(step))
        has_ended = step >= len(self._steps)
        if has_ended:
            return state
        next_step = self._steps[step]
        # A recording counts lines from 1, but a `ProgramState` counts them from 0.
        frames = (StackFrame(frame.call, frame.line - 1) for frame in self.frames_at(step))
        return state._replace(
            line=next_step.trace_point.line - 1 if next_step.trace_point.line else None,
            frames=tuple(frames),
            caption=self._caption_at(step) if step < self.last_step else None,
            is_return=next_step.kind is StepKind.RETURN,
        )

    def frames_at(self, step: int) -> list[LevelFrame]:
        """Return the calls that are under way at a step, the outermost first."""
        if step >= len(self._steps):
            return []
        stack = self._recording.stack_at(self._steps[step].trace_point)
        return [LevelFrame(SteppedCall(self, point.call), point.line) for point in stack]

    def moves_before(self, step: int) -> int:
        """Return how many moves have been made on the board before this step."""
        return bisect_left(self._step_of_each_move, step)

    def moves_to_reach(self, position: str, moves_on_board: int) -> int:
        """Return how many moves the code needs to get the board to where it is now.

        Elsewhere a player may have got there by hand, but in a level the code made every move.
        """
        return moves_on_board

    def step_of_move(self, number: int) -> int:
        """Return the step that makes a move. The first move is number 1."""
        return self._step_of_each_move[number - 1]

    def step_after_move(self, number: int) -> int:
        """Return the step to show when the board has stopped after `number` moves."""
        if number == 0:
            return 0
        if number == len(self.moves):
            return self.last_step  # After the last move, skip the returns that are left.
        return self.step_of_move(number) + 1

    def _caption_at(self, step: int) -> Message:
        kind, point, new_call = self._steps[step]
        if kind is StepKind.MOVE:
            move = self.moves[self.moves_before(step)]
            return level_captions.for_move(self._arguments_at(point), move)
        if kind is StepKind.CALL:
            inner = SteppedCall(self, new_call)
            return level_captions.for_call(self._arguments_at(point), inner.text, inner.arguments)
        call = SteppedCall(self, point.call)
        return level_captions.for_return(call.text, call.arguments, has_moved=bool(call.moves))

    def _arguments_at(self, point: TracePoint) -> dict[str, str]:
        """Return the arguments of the running call, or {} for a line outside any function."""
        return {} if point.call == NO_CALL else SteppedCall(self, point.call).arguments
