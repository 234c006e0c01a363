"""Finds the function that moves the tower, among all the calls that were recorded of a program.

A program may have other recursive functions too, such as one that only counts the moves.
"""

from typing import NamedTuple

from hanoi.stepping import parameter_roles
from hanoi.stepping.call_tree import CallTree, RecursiveFunction
from hanoi.stepping.parameter_roles import CallPair
from hanoi.stepping.recording import Recording


class _Rank(NamedTuple):
    """Says how likely a function is to move the tower. A field counts only if those above tie."""

    has_peg_parameters: bool
    has_effect: bool  # It prints, moves a disk between lists, or returns what may be moves.
    recursive_call_count: int


def find_recursive_function(recording: Recording) -> RecursiveFunction | None:
    """Of the functions that call themselves, return the one that is likeliest to move the tower."""
    # `dict.fromkeys` drops the repeats and keeps the order.
    signatures = dict.fromkeys((call.name, tuple(call.arguments)) for call in recording.calls)
    ranks = {}
    for name, parameters in signatures:
        tree = CallTree(recording, RecursiveFunction(name, parameters))
        if call_pairs := _call_pairs_in(tree):
            function = _describe_function(name, parameters, call_pairs)
            has_effect = _returns_moves(call_pairs) or _prints_or_moves_disks(tree)
            ranks[function] = _Rank(bool(function.pegs), has_effect, len(call_pairs))
    return max(ranks, key=lambda function: ranks[function], default=None)


def _returns_moves(call_pairs: list[CallPair]) -> bool:
    """The tracer keeps a call's `results` only if they may be moves, such as a list of pairs."""
    return any(outer.results for outer, _ in call_pairs)


def _prints_or_moves_disks(tree: CallTree) -> bool:
    """Return whether anything was printed, or moved between lists, while the function ran."""
    recording = tree.recording
    points = [write.trace_point for stream in recording.writes for write in stream]
    points += [move.trace_point for move in recording.list_moves]
    return any(tree.point_in_function(point) is not None for point in points)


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
