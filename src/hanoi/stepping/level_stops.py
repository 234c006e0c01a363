"""Decides where stepping through a player's code stops, so that they see its mistake.

The code's steps are its calls, moves and returns. Each function returns an index in that list, and
stepping stops just before the step with that index. The length of the list means the run's end.
"""

from hanoi.stepping.level_steps import LevelStep, StepKind, indexes_of
from hanoi.stepping.recording import Recording

# An endless recursion is shown until its calls are this much deeper than its tower is tall. For one
# disk that is four calls deep, with n = 1, 0, -1 and -2.
_EXTRA_DEPTH_SHOWN = 3


def stop_at_mistake(steps: list[LevelStep], moves_shown: int, *, is_next_illegal: bool) -> int:
    """Return where to stop in a run of which the level shows only the first `moves_shown` moves.

    If the code made more moves, the level has cut it short for one of two reasons. Either the next
    move is illegal, or the moves shown have gone wrong, as by leaving a tower on the wrong peg.
    """
    move_indexes = indexes_of(StepKind.MOVE, steps)
    if moves_shown >= len(move_indexes):
        return _failure_or_end(steps)
    if is_next_illegal or moves_shown == 0:
        return move_indexes[moves_shown]  # Stop at the first move that is not shown.
    # If the last move shown was the last thing that its call did, let the player see it return.
    last_move_shown = move_indexes[moves_shown - 1]
    later_indexes = range(last_move_shown + 1, len(steps))
    return next(index for index in later_indexes if steps[index].kind is not StepKind.RETURN)


def stop_in_endless_recursion(steps: list[LevelStep], recording: Recording, disks: int) -> int:
    """Return the index of the step at which a recursion has plainly missed its base case."""
    for index in indexes_of(StepKind.CALL, steps):
        depth_of_new_call = len(recording.stack_at(steps[index].trace_point)) + 1
        if depth_of_new_call >= disks + _EXTRA_DEPTH_SHOWN:
            return index + 1  # This is the first step inside the new call.
    return _failure_or_end(steps)


def _failure_or_end(steps: list[LevelStep]) -> int:
    """Return the index of the FAILURE step if the code crashed, or else the end of the run."""
    return min(indexes_of(StepKind.FAILURE, steps), default=len(steps))
