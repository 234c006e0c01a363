"""Works out when each move was made, for a function that returns its moves in a list.

    def hanoi(n, a, b, c):
        if n == 0:
            return []
        return hanoi(n - 1, a, c, b) + [(a, c)] + hanoi(n - 1, b, a, c)

To step through such a program, we need a `TracePoint` for each move: the step (one line that ran),
the call and the line at which it was made. But the recording tells only what each call returned.

If a call returned [x, y, z], and its two inner calls returned [x] and [z], the call must have made
y itself, between those inner calls. We repeat this reasoning for each inner call. A generator is
treated as if it had returned a list of what it yielded.

That reasoning fails if all the calls append to one shared list, and return it. But the tracer
records each `append` with its trace point, so we then use those.

We say "item" rather than "move", since nobody has yet checked that the list holds moves. A call is
given by its index in `CallTree.calls`.
"""

from typing import NamedTuple

from hanoi.marking.move_point import MovePointFinder
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import NO_CALL, TextLine, TracePoint

_DEEPEST_CALL = 24  # Only an endless recursion goes deeper.


class _Composition(NamedTuple):
    """How a call put together the list that it returned."""

    earlier_calls: list[int]  # The list begins with the items of these inner calls.
    own_item_count: int  # Then come this many items that the call made itself.
    later_calls: list[int]  # The list ends with the items of these inner calls.


def returned_items(tree: CallTree) -> list[TextLine]:
    """Return the text and the trace point of each item that the main program got back."""
    if any(tree.calls[call].results for call in tree.outermost_calls):
        origins = _Origins(tree)
        return [item for call in tree.outermost_calls for item in origins.traced_items(call)]
    # The recursive function returned no items, but a wrapper such as `solve(n)` may have.
    for traced_call in reversed(tree.calls):
        was_made_by_main_program = traced_call.called_at.call == NO_CALL
        if was_made_by_main_program and traced_call.results:
            return [TextLine(item.encode(), trace_point=None) for item in traced_call.results]
    return []


class _Origins:
    """Finds where the items were made that the calls of the recursive function returned."""

    def __init__(self, tree: CallTree) -> None:
        self._tree = tree
        self._finder = MovePointFinder(tree.recording)

    def traced_items(self, outermost_call: int) -> list[TextLine]:
        items = self._tree.calls[outermost_call].results
        points = self._points_of_items(outermost_call, depth=0)
        # With a shared list, many items get the same point, or none.
        may_be_a_shared_list = None in points or len(set(points)) < len(points)
        if may_be_a_shared_list:
            for appends_to_one_list in self._tree.recording.appended.values():
                if [item.text.decode() for item in appends_to_one_list] == items:
                    return appends_to_one_list
        return [TextLine(item.encode(), point) for item, point in zip(items, points, strict=True)]

    def _points_of_items(self, call_index: int, depth: int) -> list[TracePoint | None]:
        """Return the trace point of each item that a call returned, or None where it is unknown."""
        items = self._tree.calls[call_index].results
        if not items:
            return []
        inner_calls = self._tree.inner_calls[call_index] if depth < _DEEPEST_CALL else []
        composition = self._composition_of(items, inner_calls)
        if not composition:
            return [None] * len(items)
        points: list[TracePoint | None] = []
        for inner in composition.earlier_calls:
            points += self._points_of_items(inner, depth + 1)
        own_point = self._finder.point_between(
            call_index, composition.earlier_calls, composition.later_calls
        )
        points += [own_point] * composition.own_item_count
        for inner in composition.later_calls:
            points += self._points_of_items(inner, depth + 1)
        return points

    def _composition_of(self, items: list[str], inner_calls: list[int]) -> _Composition | None:
        """Find where a call put its own items among those of its inner calls, or return None."""
        fitting = []
        for split in range(len(inner_calls) + 1):
            earlier_calls, later_calls = inner_calls[:split], inner_calls[split:]
            before = [item for inner in earlier_calls for item in self._tree.calls[inner].results]
            after = [item for inner in later_calls for item in self._tree.calls[inner].results]
            own = items[len(before) : len(items) - len(after)]
            if before + own + after == items:
                fitting.append(_Composition(earlier_calls, len(own), later_calls))
        # If the inner calls returned [], any order fits. The textbook has one call before the move.
        like_the_textbook = [each for each in fitting if len(each.earlier_calls) == 1]
        return next(iter(like_the_textbook or fitting), None)
