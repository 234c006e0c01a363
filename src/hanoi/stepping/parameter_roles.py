"""Works out what the parameters of a student's recursive function are for.

Students choose any names and any order, so we go by the values. If `h(3, "A", "B", "C")` calls
`h(2, "A", "C", "B")`, the first parameter counts the disks, because it goes down by one. The other
three are pegs, because they exchange three values among themselves.

A peg's role is source, spare or target. A right function hands its pegs on in a known pattern, so
the roles are found by trying each order of the three parameters against that pattern.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from hanoi.stepping.recording import TracedCall

# This matches the usual names of the target's parameter, such as "dest", "to_peg" and "toRod", but
# not "tower".
TARGET_NAME = re.compile(
    r"dest|dst|targ|tgt|goal|end|final|^to(?![a-z])|^topeg|^(?-i:to[A-Z])", re.IGNORECASE
)
_MOST_PARAMETERS_TRIED = 8
_UNKNOWN_VALUE = "…"  # The tracer writes this for a value that has no short text.


class CallPair(NamedTuple):
    """One occasion on which the function called itself: the `outer` call made the `inner` one."""

    outer: TracedCall
    inner: TracedCall


def find_disks_parameter(parameters: Sequence[str], call_pairs: list[CallPair]) -> str | None:
    """Return the numeric parameter that most often goes down by one, or None if none is numeric."""
    sample = call_pairs[0].inner
    numeric = [name for name in parameters if sample.number_of(name) is not None]
    return max(numeric, key=lambda name: _times_decremented(name, call_pairs), default=None)


def usually_counts_down(parameter: str, call_pairs: list[CallPair]) -> bool:
    return _times_decremented(parameter, call_pairs) > len(call_pairs) / 2


def _times_decremented(parameter: str, call_pairs: list[CallPair]) -> int:
    times = 0
    for outer, inner in call_pairs:
        number = outer.number_of(parameter)
        if number is not None and inner.number_of(parameter) == number - 1:
            times += 1
    return times


def find_peg_parameters(candidates: Sequence[str], call_pairs: list[CallPair]) -> tuple[str, ...]:
    """Return the parameters that hold pegs, in the order (source, spare, target).

    If only two hold pegs, they are taken to be (source, target). If none does, return ().
    """
    calls = [call for outer, inner in call_pairs for call in (outer, inner)]
    if three := _most_like_pegs(candidates, calls, how_many=3):
        return likeliest_order(three, _arguments_of_recursive_calls(three, call_pairs))
    return _most_like_pegs(candidates, calls, how_many=2)


def _most_like_pegs(
    candidates: Sequence[str], calls: list[TracedCall], how_many: int
) -> tuple[str, ...]:
    """Return the group of parameters whose values most often all differ, as a call's pegs do.

    Return () if no group of `how_many` parameters can be pegs.
    """
    best_group: tuple[str, ...] = ()
    best_count = 0
    for group in combinations(candidates[:_MOST_PARAMETERS_TRIED], how_many):
        # This is like [("A", "B", "C"), ("A", "C", "B"), …].
        values_by_call = [tuple(map(call.value_of, group)) for call in calls]
        calls_where_all_differ = sum(len(set(values)) == how_many for values in values_by_call)
        if calls_where_all_differ > best_count and _can_be_pegs(values_by_call):
            best_group, best_count = group, calls_where_all_differ
    return best_group


def _can_be_pegs(values_by_call: list[tuple[str, ...]]) -> bool:
    all_values = {value for values in values_by_call for value in values}
    if len(all_values) > 3 or _UNKNOWN_VALUE in all_values:  # There are only three pegs.
        return False
    # Three parameters that never change may be pegs that the student forgot to swap. Two that never
    # change could be anything.
    is_a_constant_pair = len(set(values_by_call)) == 1 and len(values_by_call[0]) == 2
    return not is_a_constant_pair


def _arguments_of_recursive_calls(
    parameters: tuple[str, ...], call_pairs: list[CallPair]
) -> list[dict[str, str]]:
    """Work out from their values how the outermost call's own calls are written in the code.

    If `h(a="X", b="Y")` called `h(a="Y", b="Z")`, that gives {"a": "b", "b": ""}. The new `a` is
    the caller's `b`, and the new `b` is none of the caller's parameters.
    """
    outermost = call_pairs[0].outer
    parameter_by_value = {outermost.value_of(name): name for name in parameters}
    return [
        {name: parameter_by_value.get(inner.value_of(name), "") for name in parameters}
        for outer, inner in call_pairs
        if outer is outermost
    ]


class _Evidence(NamedTuple):
    """Says what speaks for one order of the pegs. A field counts only if those above it tie."""

    has_no_mismatch: bool
    # A program with one mistake can match a wrong order best, so this outweighs `match_count`.
    source_is_first_parameter: bool
    match_count: int
    target_has_usual_name: bool


def likeliest_order(
    parameters: Sequence[str],
    recursive_calls: Sequence[Mapping[str, str]],
    moves: Iterable[tuple[str, ...]] = (),
) -> tuple[str, ...]:
    """Sort three parameters into the order (source, spare, target) that best fits a right solution.

    Each of `recursive_calls` has the argument for each parameter, as keyword arguments would. So
    the call `h(n - 1, a=b, b=a, c=c)` is {"a": "b", "b": "a", "c": "c"}. `moves` has the parameters
    that each move goes from and to, such as ("a", "c").
    """
    known_moves = list(moves)

    def evidence_for(order: tuple[str, ...]) -> _Evidence:
        source, spare, target = order
        matches = [move == (source, target) for move in known_moves]
        if recursive_calls:
            # A right `hanoi(n, source, spare, target)` first calls `hanoi(n - 1, source, target,
            # spare)`, and last calls `hanoi(n - 1, spare, source, target)`.
            first_call = [recursive_calls[0].get(parameter) for parameter in order]
            last_call = [recursive_calls[-1].get(parameter) for parameter in order]
            matches.append(first_call == [source, target, spare])
            matches.append(last_call == [spare, source, target])
        return _Evidence(
            has_no_mismatch=all(matches),
            source_is_first_parameter=source == parameters[0],
            match_count=sum(matches),
            target_has_usual_name=bool(TARGET_NAME.search(target)),
        )

    return max(permutations(parameters), key=evidence_for)
