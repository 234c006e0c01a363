"""Collects the lines of a run that may hold its moves, each with the moment at which it was made.

A program usually prints its moves. It may also log them, return them, or append them to a list.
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
    """Return the lines of that source. The last may hold many, if they were not traced."""
    match source:
        case MoveSource.PRINTED:
            return list(_written_lines(run.stdout, STDOUT, tree))
        case MoveSource.LOGGED:
            return list(_written_lines(run.stderr, STDERR, tree))
        case MoveSource.RETURNED:
            return list(_returned_items(tree))
        case MoveSource.APPENDED:
            return max(run.recording.appended.values(), key=len, default=[])
        case MoveSource.LISTS:
            return []  # The tracer has recorded those moves themselves, so there is no text.


def _written_lines(data: bytes, stream: int, tree: CallTree) -> Iterator[TextLine]:
    """Split a stream at its line ends, and wherever another call begins to write on one line."""

    def call_at(moment: Moment | None) -> int | None:
        in_function = tree.moment_in_function(moment)
        return in_function.call if in_function else None

    recording = tree.recording
    start = recording.bytes_before_our_call[stream]
    line = bytearray()
    last_moment = None
    for end, moment in recording.writes[stream]:
        if line.strip() and call_at(moment) != call_at(last_moment):
            yield TextLine(bytes(line), last_moment)
            line.clear()
        first, *others = _LINE_END.split(data[start:end])
        line += first
        for text in others:
            yield TextLine(bytes(line), moment)
            line = bytearray(text)
        start, last_moment = end, moment
    if data[start:]:
        # No event followed this. Either the tracer had stopped, or the last step ended the program.
        was_traced = recording.steps and not recording.is_cut_short
        last_moment = recording.steps[-1] if was_traced else None
    if rest := bytes(line) + data[start:]:
        yield TextLine(rest, last_moment)


def _returned_items(tree: CallTree) -> Iterator[TextLine]:
    """Yield what the outermost recursive calls returned, or else the last other call that did."""
    returning = [index for index in tree.outermost_calls if tree.calls[index].results]
    if not returning:
        others = [call for call in tree.calls if call.caller.call == NO_CALL and call.results]
        if others:
            yield from (TextLine(text.encode(), None) for text in others[-1].results)
        return
    steps_by_call = defaultdict(list)
    for step in tree.recording.steps:
        steps_by_call[step.call].append(step)
    for index in returning:
        results = tree.calls[index].results
        moments = _moments_of_results(index, tree, steps_by_call, depth=0)
        # If one list was handed from call to call, its appends tell the moments more exactly.
        for appended in tree.recording.appended.values():
            is_that_list = [item.text.decode() for item in appended] == results
            if is_that_list and len(set(moments)) < len(appended):
                moments = [item.moment for item in appended]
        for text, moment in zip(results, moments, strict=True):
            yield TextLine(text.encode(), moment)


def _moments_of_results(
    index: int, tree: CallTree, steps_by_call: Mapping[int, list[Moment]], depth: int
) -> list[Moment | None]:
    """Return when each item that a call returned was made.

    A call returns the items of its inner calls, with items of its own put in between two of them.
    """
    call = tree.calls[index]
    inner = tree.inner_calls[index] if depth < _DEEPEST_CALL else []
    found = _own_items_among(call.results, [tree.calls[i].results for i in inner])
    if not found:
        return [None] * len(call.results)
    calls_before, own_items = found
    earlier, later = inner[:calls_before], inner[calls_before:]

    start = (tree.calls[earlier[-1]].end_step or 0) if earlier else call.first_step
    end = tree.calls[later[0]].first_step if later else call.end_step or start + 1
    call_lines = {tree.calls[i].caller.line for i in inner}
    between = [
        m for m in steps_by_call[index] if start <= m.step < end and m.line not in call_lines
    ]
    if between:
        moment = between[0] if earlier else between[-1]
    else:
        moment = Moment(end - 1, index, call.last_line)

    def moments_in(calls: list[int]) -> Iterator[Moment | None]:
        for i in calls:
            yield from _moments_of_results(i, tree, steps_by_call, depth + 1)

    return [*moments_in(earlier), *[moment] * own_items, *moments_in(later)]


def _own_items_among(results: list[str], inner: list[list[str]]) -> tuple[int, int] | None:
    """Return after how many inner calls a call's own items stand, and how many they are."""
    usual_first = sorted(range(len(inner) + 1), key=lambda calls_before: calls_before != 1)
    for calls_before in usual_first:
        before, after = list(chain(*inner[:calls_before])), list(chain(*inner[calls_before:]))
        own = results[len(before) : len(results) - len(after)]
        if [*before, *own, *after] == results:
            return calls_before, len(own)
    return None
