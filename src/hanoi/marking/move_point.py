"""Finds the line that made a move, in a function that returns its moves instead of printing them.

From the order of the returned moves, `returned_moves.py` has worked out which call made the move,
and between which of its inner calls. A recording lists the lines that ran as numbered steps, so the
move must be at a step in between. Here, call 0 makes a move between its inner calls 1 and 2, and
the answer is step 5:

    step  call  line
    3     0     moves = hanoi(n - 1, a, c, b)
    4     1         return []
    5     0     moves += [(a, c)]
    6     0     moves += hanoi(n - 1, b, a, c)
    7     2         return []
"""

from collections import defaultdict

from hanoi.stepping.recording import Recording, TracePoint


class MovePointFinder:
    """Finds a move's `TracePoint` (its step, call and line). A call is given by its index."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._points_by_call: dict[int, list[TracePoint]] = defaultdict(list)
        for point in recording.steps:
            self._points_by_call[point.call].append(point)

    def point_between(self, call: int, earlier: list[int], later: list[int]) -> TracePoint:
        """Return where `call` made a move between its `earlier` and its `later` inner calls."""
        calls = self._recording.calls
        steps_between = self._steps_between(call, earlier, later)
        lines_with_a_call = {calls[inner].called_at.line for inner in earlier + later}
        candidates = [
            point
            for point in self._points_by_call[call]
            if point.step in steps_between and point.line not in lines_with_a_call
        ]
        if not candidates:
            # One line has the inner calls and the move, as in `return f(…) + [(a, c)] + f(…)`. The
            # move has no step of its own, so we show it just before the later call begins.
            return TracePoint(step=steps_between.stop - 1, call=call, line=calls[call].last_line)
        if earlier:
            return candidates[0]  # The move is the first thing that follows the earlier call.
        # No call came before the move, so the first lines are tests such as `if n == 1:`.
        return candidates[-1]

    def _steps_between(self, call: int, earlier: list[int], later: list[int]) -> range:
        """Return the steps from the end of the earlier calls to the later: 5 and 6, above."""
        calls = self._recording.calls
        start, stop = calls[call].first_step, self._step_after(call)
        if earlier:
            start = self._step_after(earlier[-1])
        if later:
            stop = calls[later[0]].first_step
        return range(start, stop)

    def _step_after(self, call: int) -> int:
        """Return the step that follows a call. One that never returned lasts to the run's end."""
        end_step = self._recording.calls[call].end_step
        return len(self._recording.steps) if end_step is None else end_step
