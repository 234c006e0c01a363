"""Works out when each move was made, for a function that returns its moves in a list.

    def hanoi(n, a, b, c):
        if n == 0:
            return []
        return hanoi(n - 1, a, c, b) + [(a, c)] + hanoi(n - 1, b, a, c)

The recording of a run tells only what each call returned. If a call returned [x, y, z], and its two
inner calls returned [x] and [z], the call must have made y itself, between those inner calls. We
repeat this reasoning for each inner call, until every item has a Moment (a step, call and line).
"""

from collections import defaultdict
from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import NO_CALL, Moment, TextLine

_DEEPEST_CALL = 24  # Only an endless recursion goes deeper.


class _Composition(NamedTuple):
    """How a call put its list together. Calls are given by their indexes in `CallTree.calls`."""

    earlier_calls: list[int]  # The list begins with the items of these inner calls.
    own_item_count: int  # Then come this many items that the call made itself.
    later_calls: list[int]  # The list ends with the items of these inner calls.


def returned_items(tree: CallTree) -> list[TextLine]:
    """Return the items that the function handed back to the main program, each with its moment."""
    calls_with_items = [index for index in tree.outermost_calls if tree.calls[index].results]
    if not calls_with_items:
        return _items_returned_without_recursion(tree)
    steps_by_call = defaultdict(list)
    for step in tree.recording.steps:
        steps_by_call[step.call].append(step)
    lines = []
    for index in calls_with_items:
        items = tree.calls[index].results
        moments = _moments_of_items(index, tree, steps_by_call, depth=0)
        # If all calls append to one shared list and return that list, many items get the same
        # moment. The moments at which the items were appended are then more exact.
        for appended in tree.recording.appended.values():
            is_the_returned_list = [item.text.decode() for item in appended] == items
            if is_the_returned_list and len(set(moments)) < len(items):
                moments = [item.moment for item in appended]
        for item, moment in zip(items, moments, strict=True):
            lines.append(TextLine(item.encode(), moment))
    return lines


def _items_returned_without_recursion(tree: CallTree) -> list[TextLine]:
    """Return the items of the last call from the file's top level that returned any."""
    for call in reversed(tree.calls):
        if call.caller.call == NO_CALL and call.results:
            return [TextLine(item.encode(), None) for item in call.results]
    return []


def _moments_of_items(
    index: int, tree: CallTree, steps_by_call: Mapping[int, list[Moment]], depth: int
) -> list[Moment | None]:
    """Return the moment of each item that the call at `index` returned."""
    items = tree.calls[index].results
    inner_calls = tree.inner_calls[index] if depth < _DEEPEST_CALL else []
    composition = _composition_of(items, inner_calls, tree)
    if not composition:
        return [None] * len(items)
    own_moment = _moment_of_own_items(index, composition, tree, steps_by_call[index])
    moments: list[Moment | None] = []
    for inner in composition.earlier_calls:
        moments += _moments_of_items(inner, tree, steps_by_call, depth + 1)
    moments += [own_moment] * composition.own_item_count
    for inner in composition.later_calls:
        moments += _moments_of_items(inner, tree, steps_by_call, depth + 1)
    return moments


def _composition_of(
    items: list[str], inner_calls: list[int], tree: CallTree
) -> _Composition | None:
    """Find where a call put its own items among those of its inner calls, or return None."""
    # The usual function puts its move after one inner call, so that split is tried first.
    splits = sorted(range(len(inner_calls) + 1), key=lambda split: split != 1)
    for split in splits:
        earlier_calls, later_calls = inner_calls[:split], inner_calls[split:]
        before = list(chain.from_iterable(tree.calls[inner].results for inner in earlier_calls))
        after = list(chain.from_iterable(tree.calls[inner].results for inner in later_calls))
        own = items[len(before) : len(items) - len(after)]
        if before + own + after == items:
            return _Composition(earlier_calls, len(own), later_calls)
    return None


def _moment_of_own_items(
    index: int, composition: _Composition, tree: CallTree, own_steps: list[Moment]
) -> Moment:
    """Choose a step of the call that lies after its earlier calls and before its later calls."""
    call = tree.calls[index]
    earlier = [tree.calls[inner] for inner in composition.earlier_calls]
    later = [tree.calls[inner] for inner in composition.later_calls]
    # `end_step` is None for a call that never returned, so both bounds need a fallback.
    start = (earlier[-1].end_step or 0) if earlier else call.first_step
    end = later[0].first_step if later else (call.end_step or start + 1)
    lines_with_a_call = {inner.caller.line for inner in earlier + later}
    between = [
        moment
        for moment in own_steps
        if start <= moment.step < end and moment.line not in lines_with_a_call
    ]
    if not between:  # The inner calls and the move are all on one line.
        return Moment(end - 1, index, call.last_line)
    if earlier:
        return between[0]  # The move is the first thing that follows the earlier call.
    return between[-1]  # In a base case the `if` runs first, so the move is the last step.
