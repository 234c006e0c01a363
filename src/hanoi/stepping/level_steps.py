"""Lists the steps that a beginner is shown of the function that they wrote in a level.

A recording has every line that ran, but a beginner is shown only the calls, the moves and the
returns. So `hanoi(1, A, B, C)` has six steps, however many lines it has:

    step  kind    running call  line
    0     CALL    0             hanoi(n - 1, source, target, spare), which begins call 1
    1     RETURN  1             if n == 0: return
    2     MOVE    0             move(source, target)
    3     CALL    0             hanoi(n - 1, spare, source, target), which begins call 2
    4     RETURN  2             if n == 0: return
    5     RETURN  0             the function's last line

A call is identified by its index in `recording.calls`. If the code is wrong, the player can step
only as far as its mistake, which `step_of_mistake` or `step_too_deep` finds.
"""

from enum import Enum, auto
from typing import NamedTuple

from hanoi.stepping.recording import NO_CALL, Recording, TracePoint

# An endless recursion on one disk is shown as far as the calls with 0, -1 and -2 disks.
_CALLS_PAST_THE_BASE = 3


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
        if call.called_at.line  # The game makes call 0, from no line of the player's code.
    ]
    return_points = map(recording.trace_point_of_return, range(len(recording.calls)))
    returns = [LevelStep(StepKind.RETURN, point) for point in return_points if point]
    steps = sorted(moves + calls + returns, key=lambda step: step.trace_point.order_in_time)

    if recording.calls and recording.steps and not recording.trace_point_of_return(0):
        last_line_run = recording.steps[-1]  # Call 0 never returned, so it failed here.
        steps.append(LevelStep(StepKind.FAILURE, last_line_run))
    return steps


def indexes_of(kind: StepKind, steps: list[LevelStep]) -> list[int]:
    return [index for index, step in enumerate(steps) if step.kind is kind]


def steps_during_each_call(steps: list[LevelStep], call_count: int) -> list[range]:
    """Return the steps at which each call is under way: from after its CALL up to its RETURN.

    For the example above, that is [range(0, 6), range(1, 2), range(4, 5)].
    """
    firsts = [0] * call_count  # The first call has no CALL step.
    lasts = [len(steps)] * call_count  # A call that never returns outlasts all the steps.
    for index, step in enumerate(steps):
        if step.kind is StepKind.CALL:
            firsts[step.new_call] = index + 1
        elif step.kind is StepKind.RETURN:
            lasts[step.trace_point.call] = index
    return [range(first, last + 1) for first, last in zip(firsts, lasts, strict=True)]


def step_of_mistake(steps: list[LevelStep], moves_made: int, *, has_refused_move: bool) -> int:
    """Return the index of the step at which the code's mistake shows, or else `len(steps)`.

    A level makes the code's moves on the board until it finds a mistake, which is after
    `moves_made` moves. `has_refused_move` says that the mistake is an illegal move.
    """
    move_indexes = indexes_of(StepKind.MOVE, steps)
    if moves_made >= len(move_indexes):  # Every move was made, but the code may have crashed.
        return _end_of(steps)
    if has_refused_move or moves_made == 0:  # The mistake is the first move that was not made.
        return move_indexes[moves_made]
    # The moves were legal, but a call has left its tower on the wrong peg, for example. Go past
    # the returns that follow the last move made, so that the player sees that call end.
    index = move_indexes[moves_made - 1] + 1
    while steps[index].kind is StepKind.RETURN:
        index += 1
    return index


def step_too_deep(steps: list[LevelStep], recording: Recording, disks: int) -> int:
    """Return the index of the step at which a recursion has plainly missed its base case."""
    for index in indexes_of(StepKind.CALL, steps):
        depth_of_new_call = len(recording.stack_at(steps[index].trace_point)) + 1
        if depth_of_new_call >= disks + _CALLS_PAST_THE_BASE:
            return index + 1  # This is the first step inside the new call.
    return _end_of(steps)


def _end_of(steps: list[LevelStep]) -> int:
    return min(indexes_of(StepKind.FAILURE, steps), default=len(steps))
