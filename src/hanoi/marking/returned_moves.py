"""Works out when each move was made, for a function that returns its moves in a list.

    def hanoi(n, a, b, c):
        if n == 0:
            return []
        return hanoi(n - 1, a, c, b) + [(a, c)] + hanoi(n - 1, b, a, c)

The recording of a run tells only what each call returned. If a call returned [x, y, z], and its two
inner calls returned [x] and [z], the call must have made y itself, between those inner calls. We
repeat this reasoning for each inner call, until every item has a `TracePoint`, which says at which
step, in which call and on which line it was made.

We say "item" rather than "move", since nobody has yet checked that the list holds moves. Calls are
given by their indexes in `CallTree.calls`.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import NO_CALL, TextLine, TracedCall, TracePoint

_DEEPEST_CALL = 24  # Only an endless recursion goes deeper.


class _Composition(NamedTuple):
    """How a call put together the list that it returned."""

    earlier_calls: list[int]  # The list begins with the items of these inner calls.
    own_item_count: int  # Then come this many items that the call made itself.
    later_calls: list[int]  # The list ends with the items of these inner calls.


def returned_items(tree: CallTree) -> list[TextLine]:
    """Return the items that the main program got back from a function, with their trace points."""
    return _items_of_recursive_function(tree) or _items_of_any_function(tree)


def _items_of_recursive_function(tree: CallTree) -> list[TextLine]:
    points_by_call = defaultdict(list)
    for step in tree.recording.steps:
        points_by_call[step.call].append(step)
    lines = []
    for index in tree.outermost_calls:  # These calls, such as `hanoi(3, …)`, start the recursion.
        items = tree.calls[index].results
        trace_points = _trace_points_of_items(index, tree, points_by_call, depth=0)
        # If all calls append to one shared list and return that, what they return does not show who
        # made which item, and many items get the same trace point. The appends do show it.
        if len(set(trace_points)) < len(items):
            trace_points = _trace_points_of_appends(items, tree) or trace_points
        for item, trace_point in zip(items, trace_points, strict=True):
            lines.append(TextLine(item.encode(), trace_point))
    return lines


def _items_of_any_function(tree: CallTree) -> list[TextLine]:
    """Return the last list that a call at the file's top level returned. It has no trace points."""
    for call in reversed(tree.calls):
        if call.called_at.call == NO_CALL and call.results:
            return [TextLine(item.encode(), trace_point=None) for item in call.results]
    return []


def _trace_points_of_appends(items: list[str], tree: CallTree) -> list[TracePoint | None]:
    """Return where each item was appended, or [] if no list was filled with just these items."""
    for appended in tree.recording.appended.values():
        if [item.text.decode() for item in appended] == items:
            return [item.trace_point for item in appended]
    return []


def _trace_points_of_items(
    index: int, tree: CallTree, points_by_call: Mapping[int, list[TracePoint]], depth: int
) -> list[TracePoint | None]:
    """Return the trace point of each item that the call at `index` returned."""
    items = tree.calls[index].results
    if not items:
        return []
    inner_calls = tree.inner_calls[index] if depth < _DEEPEST_CALL else []
    composition = _composition_of(items, inner_calls, tree)
    if not composition:
        return [None] * len(items)
    own_point = _trace_point_of_own_items(index, composition, tree, points_by_call[index])
    trace_points: list[TracePoint | None] = []
    for inner in composition.earlier_calls:
        trace_points += _trace_points_of_items(inner, tree, points_by_call, depth + 1)
    trace_points += [own_point] * composition.own_item_count
    for inner in composition.later_calls:
        trace_points += _trace_points_of_items(inner, tree, points_by_call, depth + 1)
    return trace_points


def _composition_of(
    items: list[str], inner_calls: list[int], tree: CallTree
) -> _Composition | None:
    """Find where a call put its own items among those of its inner calls, or return None."""
    usual_count = 1  # This is tried first, since several counts fit if an inner call returns [].
    for earlier_call_count in (usual_count, *range(len(inner_calls) + 1)):
        earlier_calls = inner_calls[:earlier_call_count]
        later_calls = inner_calls[earlier_call_count:]
        before = [item for inner in earlier_calls for item in tree.calls[inner].results]
        after = [item for inner in later_calls for item in tree.calls[inner].results]
        own = items[len(before) : len(items) - len(after)]
        if before + own + after == items:
            return _Composition(earlier_calls, len(own), later_calls)
    return None


def _trace_point_of_own_items(
    index: int, composition: _Composition, tree: CallTree, own_points: list[TracePoint]
) -> TracePoint:
    """Choose at which of its `own_points` the call at `index` made its own items."""
    call = tree.calls[index]
    earlier = [tree.calls[inner] for inner in composition.earlier_calls]
    later = [tree.calls[inner] for inner in composition.later_calls]
    gap = _steps_between(earlier, later, call)
    lines_with_a_call = {inner.called_at.line for inner in earlier + later}
    points_in_gap = [
        trace_point
        for trace_point in own_points
        if trace_point.step in gap and trace_point.line not in lines_with_a_call
    ]
    if not points_in_gap:  # The inner calls and the move are all on one line.
        return TracePoint(step=gap.stop - 1, call=index, line=call.last_line)
    if earlier:
        return points_in_gap[0]  # The move is the first thing that follows the earlier call.
    # With no earlier call, as in a base case, the gap begins with the `if` and ends with the move.
    return points_in_gap[-1]


def _steps_between(earlier: list[TracedCall], later: list[TracedCall], call: TracedCall) -> range:
    """Return the numbers of the steps between the earlier and the later inner calls of `call`.

    If the earlier call took steps 3 to 9, and the later one began at step 12, these are 10 and 11.
    """
    start = earlier[-1].end_step if earlier else call.first_step
    if start is None:  # The earlier call is a paused generator, which has no end.
        start = 0
    if later:
        return range(start, later[0].first_step)
    if call.end_step:
        return range(start, call.end_step)
    return range(start, start + 1)  # The call has not returned, so we take only its next step.
