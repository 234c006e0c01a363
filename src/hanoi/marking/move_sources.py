"""Collects the lines of a run that may hold its moves, each with the moment at which it was made.

A program usually prints its moves. It may also log them, return them, or append them to a list.
A Moment is a point in the recording of a run: the number of a step, its call, and its line of code.
A step is one line that the program ran. A call is identified by its index in `CallTree.calls`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from itertools import chain

from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import NO_CALL, STDERR, STDOUT, Moment, TextLine

_DEEPEST_CALL = 24  # Only an endless recursion goes deeper.
_LINE_END = re.compile(b"\r\n?|\n")


class MoveSource(Enum):
    """Where a program's moves are. They are tried in this order."""

    PRINTED = auto()
    LOGGED = auto()  # It writes them to standard error.
    LISTS = auto()  # It moves disks between lists.
    RETURNED = auto()
    APPENDED = auto()

    @property
    def is_printed(self) -> bool:
        return self in (MoveSource.PRINTED, MoveSource.LOGGED)


def lines_of(source: MoveSource, run: ProgramRun, tree: CallTree) -> list[TextLine]:
    """Return the lines of that source. Output after the recording ends is one last TextLine."""
    match source:
        case MoveSource.PRINTED:
            return list(_written_lines(run.stdout, STDOUT, tree))
        case MoveSource.LOGGED:
            return list(_written_lines(run.stderr, STDERR, tree))
        case MoveSource.RETURNED:
            return list(_returned_items(tree))
        case MoveSource.APPENDED:  # The longest list that was appended to is taken for the moves.
            return max(run.recording.appended.values(), key=len, default=[])
        case MoveSource.LISTS:
            return []  # The tracer has recorded those moves themselves, so there is no text.


def _written_lines(data: bytes, stream: int, tree: CallTree) -> Iterator[TextLine]:
    """Split the output into lines, each with the moment at which it was finished.

    If two calls of the recursive function write on one line, as with `print(move, end=" ")`, that
    line is split between them too.
    """

    def call_at(moment: Moment | None) -> int | None:
        in_function = tree.moment_in_function(moment)
        return in_function.call if in_function else None

    recording = tree.recording
    # If we added the call of the function, what the file printed before that is left out.
    start = recording.bytes_before_our_call[stream]
    line = bytearray()  # This collects the text of the unfinished line.
    last_moment = None  # This is the moment of the previous write.
    for end, moment in recording.writes[stream]:  # One write produced `data[start:end]`.
        if line.strip() and call_at(moment) != call_at(last_moment):
            yield TextLine(bytes(line), last_moment)
            line.clear()
        # A write of "C\nA to" finishes the present line with "C", and begins another with "A to".
        continuation, *new_lines = _LINE_END.split(data[start:end])
        line += continuation
        for text in new_lines:
            yield TextLine(bytes(line), moment)
            line = bytearray(text)
        start, last_moment = end, moment

    # What remains is the unfinished line, and any output that follows the last recorded write.
    unrecorded = data[start:]
    if unrecorded:
        # If the recording is complete, its last step wrote this. Otherwise the moment is unknown.
        was_traced = recording.steps and not recording.is_cut_short
        last_moment = recording.steps[-1] if was_traced else None
    if final_text := bytes(line) + unrecorded:
        yield TextLine(final_text, last_moment)


def _returned_items(tree: CallTree) -> Iterator[TextLine]:
    """Yield the items of the lists that the outermost recursive calls returned."""
    returning = [
        call_index for call_index in tree.outermost_calls if tree.calls[call_index].results
    ]
    if not returning:
        yield from _items_returned_without_recursion(tree)
        return
    steps_by_call = defaultdict(list)
    for step in tree.recording.steps:
        steps_by_call[step.call].append(step)
    for call_index in returning:
        results = tree.calls[call_index].results
        moments = _moments_of_results(call_index, tree, steps_by_call, depth=0)
        # If all calls append to one shared list and return it, many items get the same moment
        # above. The moments at which they were appended are then more exact.
        for appended in tree.recording.appended.values():
            is_that_list = [item.text.decode() for item in appended] == results
            some_share_a_moment = len(set(moments)) < len(results)
            if is_that_list and some_share_a_moment:
                moments = [item.moment for item in appended]
        for text, moment in zip(results, moments, strict=True):
            yield TextLine(text.encode(), moment)


def _items_returned_without_recursion(tree: CallTree) -> list[TextLine]:
    """Return the items of the last call from the file's top level that returned any."""
    for call in reversed(tree.calls):
        if call.caller.call == NO_CALL and call.results:
            return [TextLine(text.encode(), None) for text in call.results]
    return []


def _moments_of_results(
    call_index: int, tree: CallTree, steps_by_call: Mapping[int, list[Moment]], depth: int
) -> list[Moment | None]:
    """Return when each item that a call returned was made.

    We expect code like `return hanoi(…) + [move] + hanoi(…)`. It returns the items of an earlier
    inner call, then an item of its own, and then the items of a later inner call.
    """
    call = tree.calls[call_index]
    inner_calls = tree.inner_calls[call_index] if depth < _DEEPEST_CALL else []
    found = _find_own_items(call.results, [tree.calls[inner].results for inner in inner_calls])
    if not found:
        return [None] * len(call.results)
    calls_before, own_item_count = found
    earlier_calls = inner_calls[:calls_before]
    later_calls = inner_calls[calls_before:]

    moments: list[Moment | None] = []
    for inner in earlier_calls:
        moments += _moments_of_results(inner, tree, steps_by_call, depth + 1)
    own_moment = _moment_between(
        earlier_calls, later_calls, call_index, tree, steps_by_call[call_index]
    )
    moments += [own_moment] * own_item_count
    for inner in later_calls:
        moments += _moments_of_results(inner, tree, steps_by_call, depth + 1)
    return moments


def _moment_between(
    earlier_calls: list[int],
    later_calls: list[int],
    call_index: int,
    tree: CallTree,
    steps: list[Moment],
) -> Moment:
    """Return the moment at which call `call_index` most likely made its own move.

    That is one of its `steps` after the `earlier_calls` have ended, and before the `later_calls`.
    """
    call = tree.calls[call_index]
    # The move lies in the steps from `start` up to `end`. A call that never returned has no
    # `end_step`, which is why both bounds have a fallback.
    start = call.first_step
    if earlier_calls:
        start = tree.calls[earlier_calls[-1]].end_step or 0
    end = call.end_step or start + 1
    if later_calls:
        end = tree.calls[later_calls[0]].first_step
    lines_with_a_call = {tree.calls[inner].caller.line for inner in earlier_calls + later_calls}
    between = [
        moment
        for moment in steps
        if start <= moment.step < end and moment.line not in lines_with_a_call
    ]
    if not between:  # The calls and the move are all on one line.
        return Moment(end - 1, call_index, call.last_line)
    if earlier_calls:
        return between[0]  # The move is the first thing that follows the earlier call.
    return between[-1]  # In a base case the `if` runs first, so the move is the last step.


def _find_own_items(results: list[str], inner_results: list[list[str]]) -> tuple[int, int] | None:
    """Find the items that a call added to those of its inner calls. Return None if that fails.

    Return (number of inner calls before those items, number of those items). If the inner calls
    returned [a] and [d], and the call returned [a, b, c, d], that is (1, 2).
    """
    places = range(len(inner_results) + 1)
    # The textbook's move follows one inner call, so that place is tried first.
    usual_place_first = sorted(places, key=lambda calls_before: calls_before != 1)
    for calls_before in usual_place_first:
        before = list(chain(*inner_results[:calls_before]))
        after = list(chain(*inner_results[calls_before:]))
        own = results[len(before) : len(results) - len(after)]
        if before + own + after == results:
            return calls_before, len(own)
    return None
