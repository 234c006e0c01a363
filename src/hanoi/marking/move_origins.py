"""Finds which call and which line of the program made each move.

Usually a move is made by the line that prints it. But in `for move in hanoi(3, …): print(move)`,
the function has made each move earlier, when it put the move into its list. That is the line to
blame if the move is wrong.

A `TracePoint` says where the program was: at which step, in which call and on which line. An
"outermost call", such as `hanoi(3, …)`, is one that starts the recursion. An "attempt" is the moves
with which a run solves one tower. A `TextLine` is the text of a possible move, with its point.
"""

from collections.abc import Iterator
from itertools import groupby

from hanoi.marking.attempts import JudgedAttempt
from hanoi.marking.returned_moves import returned_items
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import TextLine, TracePoint


def trace_points_of_moves(attempt: JudgedAttempt, tree: CallTree) -> list[TracePoint | None]:
    """Return where the program was when it made each move."""
    where_printed = attempt.trace_points
    was_printed_in_the_recursion = where_printed and tree.outermost_at(where_printed[0]) is not None
    if was_printed_in_the_recursion:
        return where_printed
    # A list is taken to hold the moves if it has exactly one item for each move.
    for items in _lists_filled_by_the_function(tree):
        if len(items) == attempt.report.move_count:
            return [item.trace_point for item in items]
    return where_printed


def _lists_filled_by_the_function(tree: CallTree) -> Iterator[list[TextLine]]:
    """Yield the items of each list that the recursive function returned or appended to.

    If `hanoi(2, …)` and then `hanoi(3, …)` append to the same list, that counts as a list of three
    items and another of seven.
    """
    for items in (returned_items(tree), *tree.recording.appended.values()):
        by_outermost_call = groupby(items, key=lambda item: tree.outermost_at(item.trace_point))
        for outermost_call, items_of_call in by_outermost_call:
            if outermost_call is not None:  # It is None for items added outside the function.
                yield list(items_of_call)


def outermost_call_of(
    attempt: JudgedAttempt, trace_points: list[TracePoint | None], tree: CallTree
) -> int | None:
    """Return the index of the outermost call that made the attempt, or None if that is unknown.

    `trace_points` says where each move was made.
    """
    calls = tree.outermost_calls
    if len(calls) == 1:
        return calls[0]
    if trace_points and (call := tree.outermost_at(trace_points[0])) is not None:
        return call
    if calls and not attempt.report.move_count:
        return calls[-1]  # A crash before the first move can only have been in the last call.
    return None
