"""Collects the lines of text that may hold a run's moves, and notes when each line was made.

For a program that prints its moves, `lines_of(MoveSource.PRINTED, run, tree)` gives lines like

    TextLine(b"A -> C", TracePoint(step=12, call=3, line=5))

The TracePoint says that line 5 of the program printed this text, during call number 3. With it, we
can later point from a wrong move to the code that made the move.
"""

import re
from collections.abc import Iterator

from hanoi.marking.move_format import MoveSource
from hanoi.marking.returned_moves import returned_items
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import STDERR, STDOUT, Recording, TextLine, TracePoint

_LINE_END = re.compile(b"\r\n?|\n")


def lines_of(source: MoveSource, run: ProgramRun, tree: CallTree) -> list[TextLine]:
    """Return the lines that the run printed, logged, returned or appended to a list."""
    match source:
        case MoveSource.PRINTED:
            return list(_written_lines(run.stdout, STDOUT, tree))
        case MoveSource.STDERR:
            return list(_written_lines(run.stderr, STDERR, tree))
        case MoveSource.RETURNED:
            return returned_items(tree)
        case MoveSource.APPENDED:  # If it appends to several lists, we take the longest.
            return max(run.recording.appended.values(), key=len, default=[])
        case MoveSource.PEG_LISTS:
            # The program keeps each peg as a list, as in `target.append(source.pop())`. Such moves
            # are not text, and are in `run.recording.list_moves`.
            return []


def _written_lines(output: bytes, stream: int, tree: CallTree) -> Iterator[TextLine]:
    """Split the output into lines, each with the trace point of the write that finished it.

    With `print(move, end=" ")` all the moves share one line. So we also end a line wherever
    another call of the recursive function starts to write.
    """
    recording = tree.recording
    # The marker may have added a call such as `hanoi(3, …)` at the end of the program. What was
    # printed before that call is not about our tower, so it is skipped. `writes` leaves it out too.
    start = recording.bytes_before_our_call[stream]
    unfinished_line = bytearray()
    previous_trace_point = None
    for end, trace_point in recording.writes[stream]:  # This write produced `output[start:end]`.
        has_text = bool(unfinished_line.strip())
        if has_text and _call_at(trace_point, tree) != _call_at(previous_trace_point, tree):
            yield TextLine(bytes(unfinished_line), previous_trace_point)
            unfinished_line.clear()
        # A write of "C\nA to" finishes the present line with "C", and begins another with "A to".
        continuation, *new_lines = _LINE_END.split(output[start:end])
        unfinished_line += continuation
        for text in new_lines:
            yield TextLine(bytes(unfinished_line), trace_point)
            unfinished_line = bytearray(text)
        start, previous_trace_point = end, trace_point

    # Any output after the last recorded write becomes one TextLine, even if it has many lines.
    if unrecorded := output[start:]:
        yield TextLine(bytes(unfinished_line) + unrecorded, _last_trace_point(recording))
    elif unfinished_line:
        yield TextLine(bytes(unfinished_line), previous_trace_point)


def _call_at(trace_point: TracePoint | None, tree: CallTree) -> int | None:
    """Return the index of the call of the recursive function that is running at that point."""
    in_function = tree.point_in_function(trace_point)
    return in_function.call if in_function else None


def _last_trace_point(recording: Recording) -> TracePoint | None:
    """Return the program's last step, or None if the program was not recorded to its end."""
    is_complete = recording.steps and not recording.is_cut_short
    return recording.steps[-1] if is_complete else None
