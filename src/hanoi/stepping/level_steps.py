"""Picks out the steps of a level's run that a beginner is shown: the calls, moves and returns.

A recording has every line that the player's function ran, which is more than a beginner can follow.
Here, `hanoi(1, A, B, C)` has six steps, however many lines it has:

    index  kind    calls under way  line
    0      CALL    0                hanoi(n - 1, source, target, spare), which begins call 1
    1      RETURN  0, 1             if n == 0: return
    2      MOVE    0                move(source, target)
    3      CALL    0                hanoi(n - 1, spare, source, target), which begins call 2
    4      RETURN  0, 2             if n == 0: return
    5      RETURN  0                the function's last line
    6      The run has ended.

An index says which step is about to be taken, so the length of the list stands for the end of the
run. A call is identified by its index in `recording.calls`.
"""

from enum import Enum, auto
from typing import NamedTuple

from hanoi.stepping.recording import NO_CALL, Recording, TracePoint

# An endless recursion is shown until its calls are this much deeper than its tower is tall. For one
# disk that is four calls deep, with n = 1, 0, -1 and -2.
_EXTRA_DEPTH_SHOWN = 3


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
    stops = [len(steps) + 1] * call_count  # A call that never returns is under way to the very end.
    for next_index, step in enumerate(steps, start=1):  # A step takes effect at the next index.
        if step.kind is StepKind.CALL:
            starts[step.new_call] = next_index
        elif step.kind is StepKind.RETURN:
            stops[step.trace_point.call] = next_index
    return [range(start, stop) for start, stop in zip(starts, stops, strict=True)]


def last_step_to_show(steps: list[LevelStep], moves_shown: int, *, is_next_illegal: bool) -> int:
    """Return the index at which stepping stops. The level shows only the first `moves_shown` moves.

    If the code made more moves, the level has cut it short for one of two reasons. Either the next
    move is illegal, or the moves shown have gone wrong, as by leaving a tower on the wrong peg.
    """
    move_indexes = indexes_of(StepKind.MOVE, steps)
    if moves_shown >= len(move_indexes):
        return _failure_or_end(steps)
    if is_next_illegal or moves_shown == 0:
        return move_indexes[moves_shown]  # Stop at the first move that is not shown.
    # Let the call that made the last wrong move return, so that the player sees what it has done.
    last_move_shown = move_indexes[moves_shown - 1]
    later_indexes = range(last_move_shown + 1, len(steps))
    return next(index for index in later_indexes if steps[index].kind is not StepKind.RETURN)


def last_step_of_endless_recursion(steps: list[LevelStep], recording: Recording, disks: int) -> int:
    """Return the index of the step at which a recursion has plainly missed its base case."""
    for index in indexes_of(StepKind.CALL, steps):
        depth_of_new_call = len(recording.stack_at(steps[index].trace_point)) + 1
        if depth_of_new_call >= disks + _EXTRA_DEPTH_SHOWN:
            return index + 1  # This is the first step inside the new call.
    return _failure_or_end(steps)


def _failure_or_end(steps: list[LevelStep]) -> int:
    """Return the index of the FAILURE step if the code crashed, or else the end of the run."""
    return min(indexes_of(StepKind.FAILURE, steps), default=len(steps))
