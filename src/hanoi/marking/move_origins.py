"""Links the moves of a judged tower to the code that made them.

Usually a move is made by the line that prints it. But in `for move in hanoi(3, …): print(move)`,
the function has made each move earlier, when it put the move into its list. That is the line to
blame if the move is wrong.

A Moment is a point in the recording of a run: a step, with its call and line. An "outermost call",
such as `hanoi(3, …)`, is one that starts the recursion.
"""

from collections.abc import Iterator
from itertools import groupby

from hanoi.marking.move_format import MoveSource
from hanoi.marking.move_sources import lines_of
from hanoi.marking.towers import JudgedTower
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import Moment


def moments_of_moves(tower: JudgedTower, run: ProgramRun, tree: CallTree) -> list[Moment | None]:
    """Return the moment at which each move was made."""
    moments_of_output = tower.moments
    was_output_by_the_function = moments_of_output and tree.moment_in_function(moments_of_output[0])
    if was_output_by_the_function:
        return moments_of_output
    # A list is taken to hold the moves if it has exactly one item for each move.
    for moments_of_items in _lists_filled_by_the_function(run, tree):
        if len(moments_of_items) == tower.report.moves:
            return moments_of_items
    return moments_of_output


def _lists_filled_by_the_function(run: ProgramRun, tree: CallTree) -> Iterator[list[Moment | None]]:
    """For each list that the recursive function filled, yield the moments of its items.

    If `hanoi(2, …)` and then `hanoi(3, …)` append to the same list, that counts as a list of three
    items and another of seven.
    """
    returned_list = lines_of(MoveSource.RETURNED, run, tree)
    lists_appended_to = run.recording.appended.values()
    for items in (returned_list, *lists_appended_to):
        moments = [item.moment for item in items]
        for outermost_call, its_moments in groupby(moments, key=tree.outermost_at):
            if outermost_call is not None:  # It is None for items added outside the function.
                yield list(its_moments)


def outermost_call_of(
    tower: JudgedTower, moments: list[Moment | None], tree: CallTree
) -> int | None:
    """Return the index of the outermost call that made the tower's moves, at these `moments`."""
    call_of_first_move = tree.outermost_at(moments[0]) if moments else None
    if call_of_first_move is not None:
        return call_of_first_move
    if tower.report.moves and len(tree.outermost_calls) > 1:
        return None  # We cannot tell to which of the calls the moves belong.
    # If there are several calls and no moves, the last call is the one that may have crashed.
    return tree.outermost_calls[-1] if tree.outermost_calls else None
