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
only as far as its mistake, which `step_of_mistake` or `first_step_too_deep` finds.
"""

from enum import Enum, auto
from typing import NamedTuple

from hanoi.stepping.recording import NO_CALL, Moment, Recording, TracedCall

# An endless recursion on one disk is shown as far as the calls with 0, -1 and -2 disks.
_CALLS_PAST_THE_BASE = 3


class StepKind(Enum):
    CALL = auto()
    MOVE = auto()
    RETURN = auto()
    FAILURE = auto()  # The code got no further than this line.


class LevelStep(NamedTuple):
    kind: StepKind
    running_call: int
    line: int  # Lines are counted from 1.
    time: int  # This is how far the recording had got, and serves only to sort the steps.
    new_call: int = NO_CALL  # A CALL step begins this call.


def steps_of(recording: Recording, move_moments: list[Moment]) -> list[LevelStep]:
    """Return every move, call and return of a recording, in the order in which they happened."""
    steps = [_step_at(moment, StepKind.MOVE) for moment in move_moments]
    for index, call in enumerate(recording.calls):
        # The game itself makes the first call, from no line of the player's code, so it is no step.
        if call.caller.line:
            steps.append(_step_at(call.caller, StepKind.CALL, new_call=index))
        if call.end_step is not None:
            time_of_return = call.end_step - 1  # `end_step` is exclusive, like the end of a range.
            steps.append(LevelStep(StepKind.RETURN, index, call.last_line, time_of_return))

    # If two steps have the same time, the deeper call comes first, because it returns before its
    # caller goes on. Any other tie keeps the order above, so a move is first.
    depths = _depths_of(recording.calls)
    steps.sort(key=lambda step: (step.time, -depths[step.running_call]))

    first_call_never_returned = bool(recording.calls) and recording.calls[0].end_step is None
    if recording.steps and first_call_never_returned:
        last_moment = recording.steps[-1]
        steps.append(_step_at(last_moment, StepKind.FAILURE))
    return steps


def _step_at(moment: Moment, kind: StepKind, new_call: int = NO_CALL) -> LevelStep:
    return LevelStep(kind, moment.call, moment.line, time=moment.step, new_call=new_call)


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
            lasts[step.running_call] = index
    return [range(first, last + 1) for first, last in zip(firsts, lasts, strict=True)]


def step_of_mistake(steps: list[LevelStep], moves_made: int, *, has_refused_move: bool) -> int:
    """Return the index of the step at which the code's mistake shows, or else `len(steps)`.

    The board has made the first `moves_made` of the moves that the code asked for.
    `has_refused_move` says that the next one was illegal.
    """
    move_indexes = indexes_of(StepKind.MOVE, steps)
    made, left_out = move_indexes[:moves_made], move_indexes[moves_made:]
    if not left_out:  # No move was wrong, but the code may have crashed.
        return min(indexes_of(StepKind.FAILURE, steps), default=len(steps))
    if made and not has_refused_move:
        # The board was stopped after a legal move, as when a call has taken a tower to the wrong
        # peg. Go on past the returns that follow that move, so that the player sees the call end.
        index = made[-1] + 1
        while steps[index].kind is StepKind.RETURN:
            index += 1
        return index
    return left_out[0]


def first_step_too_deep(steps: list[LevelStep], calls: list[TracedCall], disks: int) -> int | None:
    """Return the index of the step at which a recursion has plainly missed its base case."""
    depths = _depths_of(calls)
    for index in indexes_of(StepKind.CALL, steps):
        if depths[steps[index].new_call] >= disks + _CALLS_PAST_THE_BASE:
            return index + 1  # This is the first step inside the new call.
    return None


def _depths_of(calls: list[TracedCall]) -> dict[int, int]:
    """Return how many calls are under way during each call, counting the call itself."""
    depths = {NO_CALL: 0}
    for index, call in enumerate(calls):
        depths[index] = depths[call.caller.call] + 1
    return depths
