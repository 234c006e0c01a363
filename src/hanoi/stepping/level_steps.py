"""Picks out the steps of a level's run that a beginner is shown: the calls, moves and returns.

A recording has every line that the player's function ran, which is more than a beginner can follow.
Here, `hanoi(1, A, B, C)` has six steps, however many lines it has:

    step  kind    running call  line
    0     CALL    0             hanoi(n - 1, source, target, spare), which begins call 1
    1     RETURN  1             if n == 0: return
    2     MOVE    0             move(source, target)
    3     CALL    0             hanoi(n - 1, spare, source, target), which begins call 2
    4     RETURN  2             if n == 0: return
    5     RETURN  0             the function's last line

A call is identified by its index in `recording.calls`. The index after the last step, which is 6
here, is valid too, and means that the run has ended.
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

    lines_run = recording.steps
    first_call_never_returned = recording.calls and recording.calls[0].end_step is None
    if first_call_never_returned and lines_run:
        steps.append(LevelStep(StepKind.FAILURE, lines_run[-1]))
    return steps


def indexes_of(kind: StepKind, steps: list[LevelStep]) -> list[int]:
    return [index for index, step in enumerate(steps) if step.kind is kind]


def steps_during_each_call(steps: list[LevelStep], call_count: int) -> list[range]:
    """Return the steps at which each call is under way: from after its CALL up to its RETURN.

    For the example above, that is [range(0, 6), range(1, 2), range(4, 5)].
    """
    firsts = [0] * call_count  # The first call has no CALL step.
    lasts = [len(steps)] * call_count  # A call that never returns is under way even at the end.
    for index, step in enumerate(steps):
        if step.kind is StepKind.CALL:
            firsts[step.new_call] = index + 1
        elif step.kind is StepKind.RETURN:
            lasts[step.trace_point.call] = index
    return [range(first, last + 1) for first, last in zip(firsts, lasts, strict=True)]


def last_step_to_show(steps: list[LevelStep], accepted_count: int, *, is_next_illegal: bool) -> int:
    """Return the index of the step at which the code's mistake shows, or else the end of the run.

    The level accepted the code's first `accepted_count` moves. If the code made more, then either
    the next move is illegal, or something else was wrong, such as a tower left on the wrong peg.
    """
    move_indexes = indexes_of(StepKind.MOVE, steps)
    if accepted_count >= len(move_indexes):  # Every move was accepted.
        return _failure_or_end(steps)
    if is_next_illegal or accepted_count == 0:  # No earlier move can be to blame.
        return move_indexes[accepted_count]
    # Go past the returns after the last accepted move, so that the player sees the wrong call end.
    index = move_indexes[accepted_count - 1] + 1
    while steps[index].kind is StepKind.RETURN:
        index += 1
    return index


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
