"""Arranges the recorded calls of a program's recursive function as a tree.

The marker uses the tree to tell which call made each move, and the stepper draws it. A call is
identified by its index in the recording. For example:

    0  main()
    1      hanoi(2, A, B, C)           `hanoi` is the recursive function, with this outermost call.
    2          hanoi(1, A, C, B)       Calls 2 and 5 are the inner calls of call 1.
    3              move(A, B)          Any other function is a helper, and is not in the tree.
    4          move(A, C)
    5          hanoi(1, B, A, C)

A `TracePoint(step, call, line)` is one step of the recording, with the call and line that ran then.
"""

from typing import NamedTuple

from hanoi.stepping.peg_letters import peg_letters
from hanoi.stepping.recording import Recording, TracedCall, TracePoint

CallIndex = int  # This is an index in `recording.calls`.


class RecursiveFunction(NamedTuple):
    """Describes the function that moves the tower, and what its parameters are for."""

    name: str
    parameters: tuple[str, ...]
    disks_parameter: str | None = None  # This is the likeliest to hold the number of disks.
    counts_down: bool = False  # `disks_parameter` usually goes down by one in an inner call.
    # These parameters hold pegs. They are (source, spare, target), or (source, target), or ().
    pegs: tuple[str, ...] = ()

    def matches(self, call: TracedCall) -> bool:
        return call.name == self.name and tuple(call.arguments) == self.parameters


class CallTree:
    """Knows which calls of the recursive function make which. It is empty without a function."""

    def __init__(self, recording: Recording, function: RecursiveFunction | None) -> None:
        self.recording = recording
        self.calls = recording.calls
        self.function = function
        # The comments show the values for the example above.
        self.outermost_calls: list[CallIndex] = []  # [1]
        # Every call of the recursive function is a key. It makes its inner calls by itself or
        # through a helper.
        self.inner_calls: dict[CallIndex, list[CallIndex]] = {}  # {1: [2, 5], 2: [], 5: []}
        self._outermost_of: dict[CallIndex, CallIndex] = {}  # {1: 1, 2: 1, 5: 1}
        # For each call of a helper, this has the line of the recursive function that it came from.
        self._origin_of_helper: dict[CallIndex, TracePoint] = {}
        if function:
            for index, call in enumerate(self.calls):
                self._add_call(index, call, function)

    def _add_call(self, index: CallIndex, call: TracedCall, function: RecursiveFunction) -> None:
        """Add a call of the recursive function or of a helper. Its callers are added already."""
        # This is the call and the line of the recursive function that made the call, if any did.
        origin = self.point_in_function(call.called_at)
        is_a_helper = not function.matches(call)
        if is_a_helper:
            if origin:
                self._origin_of_helper[index] = origin
            return
        self.inner_calls[index] = []
        if origin:
            self.inner_calls[origin.call].append(index)
            self._outermost_of[index] = self._outermost_of[origin.call]
        else:
            self.outermost_calls.append(index)
            self._outermost_of[index] = index

    def point_in_function(self, trace_point: TracePoint | None) -> TracePoint | None:
        """Return where the recursive function is at that trace point, or None if it is not running.

        In the example above, say that call 2 calls the helper `move` on line 6. Then the point
        `TracePoint(step=9, call=3, line=2)` in `move` gives `TracePoint(step=9, call=2, line=6)`.
        """
        if not trace_point:
            return None
        if self.is_call_of_function(trace_point.call):
            return trace_point
        origin = self._origin_of_helper.get(trace_point.call)
        return TracePoint(trace_point.step, origin.call, origin.line) if origin else None

    def is_call_of_function(self, index: CallIndex) -> bool:
        return index in self.inner_calls

    def outermost_at(self, trace_point: TracePoint | None) -> CallIndex | None:
        """Return the outermost call that is under way at that trace point."""
        trace_point = self.point_in_function(trace_point)
        return self._outermost_of[trace_point.call] if trace_point else None

    def disks_given_to(self, index: CallIndex) -> int | None:
        """Return the number of disks that a call was given."""
        if self.function is None or not self.function.disks_parameter:
            return None
        return self.calls[index].number_of(self.function.disks_parameter)

    def pegs_of(self, index: CallIndex) -> tuple[str, ...]:
        """Return the pegs that a call was given, by the program's own names for them."""
        parameters = self.function.pegs if self.function else ()
        return tuple(map(self.calls[index].value_of, parameters))

    def letter_of_each_peg_name(self, role_letters: str) -> dict[str, str]:
        """Return our letter for each of the program's peg names, as in {"left": "A", …}.

        `role_letters` is "ABC" if the task's tower goes from A by way of B to C, or else "ACB".
        """
        outermost = self.outermost_calls
        first_call_pegs = list(self.pegs_of(outermost[0])) if outermost else []
        all_call_pegs = [peg for index in self.inner_calls for peg in self.pegs_of(index)]
        return peg_letters(first_call_pegs, all_call_pegs, self.recording, role_letters)
