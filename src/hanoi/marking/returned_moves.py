"""Works out when each move was made, for a function that returns its moves in a list.

    def hanoi(n, a, b, c):
        if n == 0:
            return []
        return hanoi(n - 1, a, c, b) + [(a, c)] + hanoi(n - 1, b, a, c)

The recording of a run tells only what each call returned. If a call returned [x, y, z], and its two
inner calls returned [x] and [z], the call must have made y itself, between those inner calls. We
repeat this reasoning for each inner call, until every item has a Moment (a step, call and line).

We say "item" rather than "move", since nobody has yet checked that the list holds moves. Calls are
given by their indexes in `CallTree.calls`.
"""

from collections import defaultdict
from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import NO_CALL, Moment, TextLine

_DEEPEST_CALL = 24  # Only an endless recursion goes deeper.


class _Composition(NamedTuple):
    """How a call put together the list that it returned."""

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
        moments = _with_moments_of_appending(moments, items, tree)
        for item, moment in zip(items, moments, strict=True):
            lines.append(TextLine(item.encode(), moment))
    return lines


def _with_moments_of_appending(
    moments: list[Moment | None], items: list[str], tree: CallTree
) -> list[Moment | None]:
    """Return the moments at which the items were appended, if those are more exact than `moments`.

    If all calls append to one shared list and return that list, what they return does not show who
    made which item, and many items get the same moment.
    """
    for appended in tree.recording.appended.values():
        is_the_returned_list = [item.text.decode() for item in appended] == items
        some_share_a_moment = len(set(moments)) < len(items)
        if is_the_returned_list and some_share_a_moment:
            moments = [item.moment for item in appended]
    return moments


def _items_returned_without_recursion(tree: CallTree) -> list[TextLine]:
    """Return the items of a function that is not recursive. Their moments are not known.

    Of the calls from the file's top level, we take the last one that returned any items.
    """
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
    # The call's own items may follow any number of its inner calls. In the usual function they
    # follow one, so 1 is tried first.
    earlier_call_counts = [0, *range(2, len(inner_calls) + 1)]
    if inner_calls:
        earlier_call_counts.insert(0, 1)
    for count in earlier_call_counts:
        earlier_calls, later_calls = inner_calls[:count], inner_calls[count:]
        before = list(chain.from_iterable(tree.calls[inner].results for inner in earlier_calls))
        after = list(chain.from_iterable(tree.calls[inner].results for inner in later_calls))
        own = items[len(before) : len(items) - len(after)]
        if before + own + after == items:
            return _Composition(earlier_calls, len(own), later_calls)
    return None


def _moment_of_own_items(
    index: int, composition: _Composition, tree: CallTree, own_steps: list[Moment]
) -> Moment:
    """Choose the step at which the call at `index` made its own items.

    That step lies in the gap between the call's earlier and later inner calls.
    """
    call = tree.calls[index]
    earlier = [tree.calls[inner] for inner in composition.earlier_calls]
    later = [tree.calls[inner] for inner in composition.later_calls]
    # `end_step` is None for a call that never returned, so both bounds need a fallback.
    gap_start = (earlier[-1].end_step or 0) if earlier else call.first_step
    gap_end = later[0].first_step if later else (call.end_step or gap_start + 1)
    lines_with_a_call = {inner.caller.line for inner in earlier + later}
    steps_in_gap = [
        moment
        for moment in own_steps
        if gap_start <= moment.step < gap_end and moment.line not in lines_with_a_call
    ]
    if not steps_in_gap:  # The inner calls and the move are all on one line.
        return Moment(step=gap_end - 1, call=index, line=call.last_line)
    if earlier:
        return steps_in_gap[0]  # The move is the first thing that follows the earlier call.
    # With no earlier call, as in a base case, the gap begins with the `if` and ends with the move.
    return steps_in_gap[-1]
