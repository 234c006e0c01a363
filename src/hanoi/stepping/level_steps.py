"""Chooses the steps that a beginner is shown of the function that they wrote in a level.

A recording has every line that ran. `LevelRun` shows only the calls, the moves and the returns. So
`hanoi(1, A, B, C)` has six steps, however many lines it has:

    call hanoi(0, A, C, B), return, move A to C, call hanoi(0, B, A, C), return, return

These steps are not those of the recording: `step.moment.step` counts the lines that have run.

If the code is wrong, the player can step only as far as its mistake. `step_of_mistake` finds that
step, and `first_step_too_deep` finds it in an endless recursion.
"""

from collections.abc import Sequence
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
    moment: Moment  # This says which call takes the step, and at which line.
    new_call: int = NO_CALL  # A CALL step has the index of the call that it makes.


def steps_of(recording: Recording, move_moments: Sequence[Moment]) -> list[LevelStep]:
    """Return every move, call and return of a recording, in the order in which they happened."""
    steps = [LevelStep(StepKind.MOVE, moment) for moment in move_moments]
    for index, call in enumerate(recording.calls):
        # The game itself makes the first call, from no line of the player's code, so it is no step.
        if call.caller.line:
            steps.append(LevelStep(StepKind.CALL, call.caller, new_call=index))
        if call.end_step is not None:
            last_moment = Moment(call.end_step - 1, index, call.last_line)
            steps.append(LevelStep(StepKind.RETURN, last_moment))

    # Several steps can fall on one step of the recording. The deeper call then comes first, because
    # it returns before its caller goes on. Any other tie keeps the order above, so a move is first.
    depths = _depths_of(recording.calls)
    steps.sort(key=lambda step: (step.moment.step, -depths[step.moment.call]))

    first_call_never_returned = bool(recording.calls) and recording.calls[0].end_step is None
    if recording.steps and first_call_never_returned:
        steps.append(LevelStep(StepKind.FAILURE, recording.steps[-1]))
    return steps


def indexes_of(kind: StepKind, steps: list[LevelStep]) -> list[int]:
    return [index for index, step in enumerate(steps) if step.kind is kind]


def first_step_too_deep(steps: list[LevelStep], calls: list[TracedCall], disks: int) -> int | None:
    """Return the index of the step at which a recursion has plainly missed its base case."""
    depths = _depths_of(calls)
    for index in indexes_of(StepKind.CALL, steps):
        if depths[steps[index].new_call] >= disks + _CALLS_PAST_THE_BASE:
            return index + 1  # This is the first step inside the new call.
    return None


def step_of_mistake(steps: list[LevelStep], moves_made: int, *, has_refused_move: bool) -> int:
    """Return the index of the step at which the code's mistake shows, or else `len(steps)`.

    The board has accepted the first `moves_made` of the moves that the code asked for.
    `has_refused_move` says that the next one was illegal.
    """
    move_indexes = indexes_of(StepKind.MOVE, steps)
    if moves_made >= len(move_indexes):  # Every move was made, so only a crash can be wrong.
        return min(indexes_of(StepKind.FAILURE, steps), default=len(steps))
    if has_refused_move or moves_made == 0:
        return move_indexes[moves_made]  # This step asks for the first move that was not made.
    # The board was stopped after a legal move, as when a call has taken a tower to the wrong peg.
    # Go on past the returns that follow that move, so that the player sees the call end.
    index = move_indexes[moves_made - 1] + 1
    while steps[index].kind is StepKind.RETURN:
        index += 1
    return index


def _depths_of(calls: Sequence[TracedCall]) -> dict[int, int]:
    """Return how many calls are under way during each call, counting the call itself."""
    depths = {NO_CALL: 0}
    for index, call in enumerate(calls):
        depths[index] = depths[call.caller.call] + 1
    return depths
