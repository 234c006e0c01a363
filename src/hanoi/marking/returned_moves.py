"""Works out when each move was made, for a function that returns its moves in a list.

    def hanoi(n, a, b, c):
        if n == 0:
            return []
        return hanoi(n - 1, a, c, b) + [(a, c)] + hanoi(n - 1, b, a, c)

The recording of a run tells only what each call returned. If a call returned [x, y, z], and its two
inner calls returned [x] and [z], the call must have made y itself, between those inner calls. We
repeat this reasoning for each inner call, until every item has a `TracePoint`, which says at which
step, in which call and on which line it was made. A generator is treated as if it had returned a
list of what it yielded. If all the calls share one list, we use the recorded appends instead.

We say "item" rather than "move", since nobody has yet checked that the list holds moves. Calls are
given by their indexes in `CallTree.calls`. A step is one line that ran, and steps are numbered.
"""

from collections import defaultdict
from typing import NamedTuple

from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import NO_CALL, TextLine, TracePoint

_DEEPEST_CALL = 24  # Only an endless recursion goes deeper.


class _Composition(NamedTuple):
    """How a call put together the list that it returned."""

    earlier_calls: list[int]  # The list begins with the items of these inner calls.
    own_item_count: int  # Then come this many items that the call made itself.
    later_calls: list[int]  # The list ends with the items of these inner calls.


def returned_items(tree: CallTree) -> list[TextLine]:
    """Return the text and the trace point of each item that the main program got back.

    If the recursive function returned none, we take the last list that any function returned to the
    main program. Its items have no trace points.
    """
    if any(tree.calls[call].results for call in tree.outermost_calls):
        origins = _Origins(tree)
        return [item for call in tree.outermost_calls for item in origins.traced_items(call)]
    for call in reversed(tree.calls):
        if call.called_at.call == NO_CALL and call.results:
            return [TextLine(item.encode(), trace_point=None) for item in call.results]
    return []


class _Origins:
    """Finds where the items were made that the calls of the recursive function returned."""

    def __init__(self, tree: CallTree) -> None:
        self._tree = tree
        self._points_by_call: dict[int, list[TracePoint]] = defaultdict(list)
        for point in tree.recording.steps:
            self._points_by_call[point.call].append(point)

    def traced_items(self, outermost_call: int) -> list[TextLine]:
        items = self._tree.calls[outermost_call].results
        points = self._points_of_items(outermost_call, depth=0)
        # Each move is made at a point of its own. So if points repeat, the calls have probably
        # appended to one shared list, and all returned that.
        if len(set(points)) < len(items):
            for appended in self._tree.recording.appended.values():
                if [item.text.decode() for item in appended] == items:
                    return appended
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
        points += [self._point_of_own_items(call_index, composition)] * composition.own_item_count
        for inner in composition.later_calls:
            points += self._points_of_items(inner, depth + 1)
        return points

    def _composition_of(self, items: list[str], inner_calls: list[int]) -> _Composition | None:
        """Find where a call put its own items among those of its inner calls, or return None."""
        # If inner calls return [], several splits fit. We prefer the textbook's, in which one call
        # comes before the move.
        for split in (1, 0, *range(2, len(inner_calls) + 1)):
            earlier_calls, later_calls = inner_calls[:split], inner_calls[split:]
            before = [item for inner in earlier_calls for item in self._tree.calls[inner].results]
            after = [item for inner in later_calls for item in self._tree.calls[inner].results]
            own = items[len(before) : len(items) - len(after)]
            if before + own + after == items:
                return _Composition(earlier_calls, len(own), later_calls)
        return None

    def _point_of_own_items(self, call_index: int, composition: _Composition) -> TracePoint:
        """Choose a line that the call ran between its earlier and its later inner calls."""
        calls = self._tree.calls
        gap = self._steps_between_inner_calls(call_index, composition)
        inner_calls = composition.earlier_calls + composition.later_calls
        lines_with_a_call = {calls[inner].called_at.line for inner in inner_calls}
        points_in_gap = [
            point
            for point in self._points_by_call[call_index]
            if point.step in gap and point.line not in lines_with_a_call
        ]
        if not points_in_gap:
            # The inner calls and the move are all on one line, so we put the move just before
            # whatever ends the gap.
            return TracePoint(step=gap.stop - 1, call=call_index, line=calls[call_index].last_line)
        if composition.earlier_calls:
            return points_in_gap[0]  # The move is the first thing that follows the earlier call.
        return points_in_gap[-1]  # A base case begins with its `if`, and ends with the move.

    def _steps_between_inner_calls(self, call_index: int, composition: _Composition) -> range:
        """If the earlier call took steps 3 to 9 and the later began at 12, these are 10 and 11."""
        calls = self._tree.calls
        start = calls[call_index].first_step
        if composition.earlier_calls:
            # `end_step` follows a call's last step. A paused generator has none, so any step fits.
            start = calls[composition.earlier_calls[-1]].end_step or 0
        if composition.later_calls:
            return range(start, calls[composition.later_calls[0]].first_step)
        # If the call has not returned, we take only its next step.
        return range(start, calls[call_index].end_step or start + 1)
