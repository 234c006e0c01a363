"""Finds the recursive function in a recording of a program, and arranges its calls as a tree.

The marker uses the tree to tell which call made each move, and the stepper draws it. A call is
identified by its index in the recording. For example:

    0  main()
    1      hanoi(2, A, B, C)           The function is `hanoi`, and call 1 is its outermost call.
    2          hanoi(1, A, C, B)       Calls 2 and 5 are the inner calls of call 1.
    3              move(A, B)          `move` is a helper, which is not in the tree.
    4          move(A, C)
    5          hanoi(1, B, A, C)

A `TracePoint` is one step of the recording, with the call and the line that were running then.
"""

from typing import NamedTuple

from hanoi.stepping import parameter_roles
from hanoi.stepping.parameter_roles import SelfCall
from hanoi.stepping.peg_letters import peg_letters
from hanoi.stepping.recording import NO_CALL, Recording, TracedCall, TracePoint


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
        # This maps each call of the function to the recursive calls that it makes, by itself or
        # through a helper. In the example above, it is {NO_CALL: [1], 1: [2, 5], 2: [], 5: []}.
        self.inner_calls: dict[int, list[int]] = {NO_CALL: []}
        # This maps each call of the function to the outermost call that led to it.
        self._outermost_of: dict[int, int] = {}
        # This maps each call of a helper to the trace point in the function that led to it.
        self._origin_of_helper: dict[int, TracePoint] = {}
        if function:
            for index, call in enumerate(self.calls):
                self._add_call(index, call, function)

    def _add_call(self, index: int, call: TracedCall, function: RecursiveFunction) -> None:
        """Add a call of the function or of a helper. Its callers have been added before it."""
        origin = self.point_in_function(call.called_at)  # This is None outside the recursion.
        if not function.matches(call):
            if origin:
                self._origin_of_helper[index] = origin
            return
        self.inner_calls[index] = []
        if origin:
            self.inner_calls[origin.call].append(index)
            self._outermost_of[index] = self._outermost_of[origin.call]
        else:
            self.inner_calls[NO_CALL].append(index)
            self._outermost_of[index] = index

    @property
    def outermost_calls(self) -> list[int]:
        return self.inner_calls[NO_CALL]

    def point_in_function(self, trace_point: TracePoint | None) -> TracePoint | None:
        """Return where the recursive function is at that trace point, or None if it is not running.

        In the example above, a trace point in call 3 (the helper `move`) gives the same step, but
        with call 2 and the line on which that called `move`.
        """
        if not trace_point:
            return None
        if self.is_call_of_function(trace_point.call):
            return trace_point
        origin = self._origin_of_helper.get(trace_point.call)
        return TracePoint(trace_point.step, origin.call, origin.line) if origin else None

    def is_call_of_function(self, index: int) -> bool:
        return index != NO_CALL and index in self.inner_calls

    def outermost_at(self, trace_point: TracePoint | None) -> int | None:
        """Return the outermost call that is under way at that trace point."""
        trace_point = self.point_in_function(trace_point)
        return self._outermost_of[trace_point.call] if trace_point else None

    def disks_given_to(self, index: int) -> int | None:
        """Return the number of disks that a call was given."""
        if not (self.function and self.function.disks_parameter):
            return None
        return self.calls[index].number_of(self.function.disks_parameter)

    def pegs_of(self, index: int) -> tuple[str, ...]:
        """Return the pegs that a call was given, by the program's own names for them."""
        parameters = self.function.pegs if self.function else ()
        return tuple(map(self.calls[index].value_of, parameters))

    def letters(self, source_spare_target: str) -> dict[str, str]:
        """Return our letter for each of the program's peg names, as in {"left": "A", …}.

        `source_spare_target` has the letters of those three pegs in the task, such as "ABC".
        """
        outermost = self.outermost_calls
        first_call_pegs = list(self.pegs_of(outermost[0])) if outermost else []
        all_call_pegs = [peg for index in self._outermost_of for peg in self.pegs_of(index)]
        return peg_letters(first_call_pegs, all_call_pegs, self.recording, source_spare_target)


def find_recursive_function(recording: Recording) -> RecursiveFunction | None:
    """Of the functions that call themselves, return the one that is likeliest to move the tower.

    Having pegs as parameters counts most. Next comes having an effect, which is to print, to move
    a disk from one Python list to another, or to return something that may be moves. Last comes the
    number of recursive calls.
    """
    effect_trace_points = [write.trace_point for stream in recording.writes for write in stream]
    effect_trace_points += [move.trace_point for move in recording.list_moves]
    # `dict.fromkeys` drops the repeats and keeps the order.
    signatures = dict.fromkeys((call.name, tuple(call.arguments)) for call in recording.calls)
    likelihoods = {}
    for name, parameters in signatures:
        tree = CallTree(recording, RecursiveFunction(name, parameters))
        if self_calls := _self_calls_in(tree):
            function = _describe_function(name, parameters, self_calls)
            returns_items = any(self_call.outer.results for self_call in self_calls)
            has_effect = returns_items or any(map(tree.point_in_function, effect_trace_points))
            likelihoods[function] = (bool(function.pegs), has_effect, len(self_calls))
    return max(likelihoods, key=lambda function: likelihoods[function], default=None)


def _self_calls_in(tree: CallTree) -> list[SelfCall]:
    """Return each recursive call, paired with the call that made it."""
    return [
        SelfCall(tree.calls[outer], tree.calls[inner])
        for outer, inner_calls in tree.inner_calls.items()
        if outer != NO_CALL
        for inner in inner_calls
    ]


def _describe_function(
    name: str, parameters: tuple[str, ...], self_calls: list[SelfCall]
) -> RecursiveFunction:
    disks = parameter_roles.find_disks_parameter(parameters, self_calls)
    others = [parameter for parameter in parameters if parameter != disks]
    return RecursiveFunction(
        name,
        parameters,
        disks_parameter=disks,
        counts_down=disks is not None and parameter_roles.usually_counts_down(disks, self_calls),
        pegs=parameter_roles.find_peg_parameters(others, self_calls),
    )
