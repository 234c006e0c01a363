"""Finds the recursive function in a recording of a program, and arranges its calls as a tree.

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

from hanoi.stepping import parameter_roles
from hanoi.stepping.parameter_roles import CallPair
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
        # While a helper runs, the recursive function waits at this point. The keys are 3 and 4.
        self._point_waiting_for: dict[CallIndex, TracePoint] = {}
        if function:
            for index, call in enumerate(self.calls):
                self._add_call(index, call, function)

    def _add_call(self, index: CallIndex, call: TracedCall, function: RecursiveFunction) -> None:
        """Add a call of the recursive function or of a helper. Its callers are added already."""
        caller = self.point_in_function(call.called_at)  # This is None outside the recursion.
        if not function.matches(call):
            if caller:
                self._point_waiting_for[index] = caller
            return
        self.inner_calls[index] = []
        if caller:
            self.inner_calls[caller.call].append(index)
            self._outermost_of[index] = self._outermost_of[caller.call]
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
        waiting = self._point_waiting_for.get(trace_point.call)
        return TracePoint(trace_point.step, waiting.call, waiting.line) if waiting else None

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

    def letters(self, role_letters: str) -> dict[str, str]:
        """Return our letter for each of the program's peg names, as in {"left": "A", …}.

        `role_letters` has the letters of the task's source, spare and target, such as "ABC".
        """
        outermost = self.outermost_calls
        first_call_pegs = list(self.pegs_of(outermost[0])) if outermost else []
        all_call_pegs = [peg for index in self.inner_calls for peg in self.pegs_of(index)]
        return peg_letters(first_call_pegs, all_call_pegs, self.recording, role_letters)


class _Rank(NamedTuple):
    """Says how likely a function is to move the tower. A field counts only if those above tie."""

    has_peg_parameters: bool
    has_effect: bool  # It prints, moves a disk between lists, or returns what may be moves.
    recursive_call_count: int


def find_recursive_function(recording: Recording) -> RecursiveFunction | None:
    """Of the functions that call themselves, return the one that is likeliest to move the tower."""
    effects = [write.trace_point for stream in recording.writes for write in stream]
    effects += [move.trace_point for move in recording.list_moves]
    # `dict.fromkeys` drops the repeats and keeps the order.
    signatures = dict.fromkeys((call.name, tuple(call.arguments)) for call in recording.calls)
    ranks = {}
    for name, parameters in signatures:
        tree = CallTree(recording, RecursiveFunction(name, parameters))
        if call_pairs := _call_pairs_in(tree):
            function = _describe_function(name, parameters, call_pairs)
            has_effect = any(outer.results for outer, _ in call_pairs) or any(
                tree.point_in_function(effect) is not None for effect in effects
            )
            ranks[function] = _Rank(bool(function.pegs), has_effect, len(call_pairs))
    return max(ranks, key=lambda function: ranks[function], default=None)


def _call_pairs_in(tree: CallTree) -> list[CallPair]:
    """Return each recursive call, paired with the call that made it."""
    return [
        CallPair(tree.calls[outer], tree.calls[inner])
        for outer, inner_calls in tree.inner_calls.items()
        for inner in inner_calls
    ]


def _describe_function(
    name: str, parameters: tuple[str, ...], call_pairs: list[CallPair]
) -> RecursiveFunction:
    disks = parameter_roles.find_disks_parameter(parameters, call_pairs)
    others = [parameter for parameter in parameters if parameter != disks]
    return RecursiveFunction(
        name,
        parameters,
        disks_parameter=disks,
        counts_down=disks is not None and parameter_roles.usually_counts_down(disks, call_pairs),
        pegs=parameter_roles.find_peg_parameters(others, call_pairs),
    )
