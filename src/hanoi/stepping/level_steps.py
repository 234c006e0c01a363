"""Picks out the steps of a level's run that a beginner is shown: the calls, moves and returns.

A recording has every line that the player's function ran, which is more than a beginner can follow.
Here, the outermost call `hanoi(1, A, B, C)` has six steps, however many lines it has:

    index  kind    line                                      the calls under way just before it
    0      CALL    hanoi(n - 1, source, target, spare)       the outermost
    1      RETURN      if n == 0: return                     the outermost, and the first inner one
    2      MOVE    move(source, target)                      the outermost
    3      CALL    hanoi(n - 1, spare, source, target)       the outermost
    4      RETURN      if n == 0: return                     the outermost, and the second inner one
    5      RETURN  the function's last line                  the outermost

The index 6, which follows the last step, stands for the end of the run. A call is identified by its
index in `recording.calls`.
"""

from enum import Enum, auto
from typing import NamedTuple

from hanoi.stepping.recording import NO_CALL, Recording, TracePoint


class StepKind(Enum):
    CALL = auto()
    MOVE = auto()
    RETURN = auto()
    FAILURE = auto()  # The code got no further than this line.


class LevelStep(NamedTuple):
    kind: StepKind
    trace_point: TracePoint  # This point of the recording has the running call and its line.
    new_call: int = NO_CALL  # A CALL step begins this call.


def steps_of(recording: Recording, move_trace_points: list[TracePoint]) -> list[LevelStep]:
    """Return every move, call and return of a recording, in the order in which they happened."""
    moves = [LevelStep(StepKind.MOVE, trace_point) for trace_point in move_trace_points]
    calls = [
        LevelStep(StepKind.CALL, call.called_at, new_call=index)
        for index, call in enumerate(recording.calls)
        if call.called_at.line != 0  # Line 0 is outside the player's code, as for the first call.
    ]
    return_points = map(recording.trace_point_of_return, range(len(recording.calls)))
    returns = [LevelStep(StepKind.RETURN, point) for point in return_points if point]
    steps = sorted(moves + calls + returns, key=lambda step: step.trace_point.order_in_time)

    if last_point := recording.trace_point_of_failure():
        steps.append(LevelStep(StepKind.FAILURE, last_point))
    return steps


def indexes_of(kind: StepKind, steps: list[LevelStep]) -> list[int]:
    return [index for index, step in enumerate(steps) if step.kind is kind]


def steps_during_each_call(steps: list[LevelStep], call_count: int) -> list[range]:
    """Return, for each call, the indexes at which the table above lists it as under way."""
    starts = [0] * call_count  # The first call has no CALL step, and is under way from the start.
    end_of_run = len(steps)
    stops = [end_of_run + 1] * call_count  # A call that never returns is under way even at the end.
    for next_index, step in enumerate(steps, start=1):  # A step takes effect at the next index.
        if step.kind is StepKind.CALL:
            starts[step.new_call] = next_index
        elif step.kind is StepKind.RETURN:
            stops[step.trace_point.call] = next_index
    return [range(start, stop) for start, stop in zip(starts, stops, strict=True)]
