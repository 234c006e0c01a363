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

# This matches the usual names of the parameter for the target peg, such as "dest" and "to_peg".
# The name is used only when the values do not show which parameter is the target.
TARGET_NAME = re.compile(r"dest|dst|targ|tgt|goal|end|final|^to(?![a-z])|^toPeg", re.IGNORECASE)
_MOST_PARAMETERS_TRIED = 8
_UNKNOWN_VALUE = "…"  # The tracer writes this for a value that has no short text.


class SelfCall(NamedTuple):
    """One occasion on which the function called itself: the `outer` call made the `inner` one."""

    outer: TracedCall
    inner: TracedCall


def find_disks_parameter(parameters: Sequence[str], self_calls: list[SelfCall]) -> str | None:
    """Return the numeric parameter that most often goes down by one, or None if none is numeric."""
    sample = self_calls[0].inner
    numeric = [name for name in parameters if sample.number_of(name) is not None]
    return max(numeric, key=lambda name: _times_decremented(name, self_calls), default=None)


def usually_counts_down(parameter: str, self_calls: list[SelfCall]) -> bool:
    return _times_decremented(parameter, self_calls) > len(self_calls) / 2


def _times_decremented(parameter: str, self_calls: list[SelfCall]) -> int:
    times = 0
    for outer, inner in self_calls:
        number = outer.number_of(parameter)
        if number is not None and inner.number_of(parameter) == number - 1:
            times += 1
    return times


def find_peg_parameters(candidates: Sequence[str], self_calls: list[SelfCall]) -> tuple[str, ...]:
    """Return the parameters that hold pegs, in the order (source, spare, target).

    If only two hold pegs, they are taken to be (source, target). If none does, return ().
    """
    calls = [call for self_call in self_calls for call in self_call]
    if pegs := _most_like_pegs(candidates, calls, how_many=3):
        return likeliest_order(pegs, _pegs_passed_by_outermost_call(pegs, self_calls))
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


def _pegs_passed_by_outermost_call(
    pegs: tuple[str, ...], self_calls: list[SelfCall]
) -> list[dict[str, str]]:
    """For each call that the outermost call makes, map each parameter to the one passed for it.

    If `h(n, a, b, c)` calls `h(n - 1, b, a, c)`, that call gives {"a": "b", "b": "a", "c": "c"}.
    """
    outermost = self_calls[0].outer
    parameter_by_value = {outermost.value_of(peg): peg for peg in pegs}
    return [
        {peg: parameter_by_value.get(inner.value_of(peg), "") for peg in pegs}
        for outer, inner in self_calls
        if outer is outermost
    ]


def likeliest_order(
    pegs: Sequence[str], passed: Sequence[Mapping[str, str]], moves: Iterable[tuple[str, ...]] = ()
) -> tuple[str, ...]:
    """Sort three parameters into the order (source, spare, target) that best fits a right solution.

    `passed` has a mapping for each recursive call, from each parameter to the argument that it is
    given. If `h(n, a, b, c)` calls `h(n - 1, b, a, c)`, that is {"a": "b", "b": "a", "c": "c"}.
    `moves` has the parameters that each move goes from and to, such as ("a", "c").
    """
    known_moves = list(moves)

    def likelihood(order: tuple[str, ...]) -> tuple[bool, bool, int, bool]:
        """Return a sort key, with the weightiest evidence first."""
        source, spare, target = order
        fits = [move == (source, target) for move in known_moves]
        if passed:
            # In a right solution, the first call takes the smaller disks from the source to the
            # spare, and the last call takes them from the spare to the target.
            # Each key is a parameter, and its value is the argument that is passed for it.
            first_call = {source: source, spare: target, target: spare}
            last_call = {source: spare, spare: source, target: target}
            fits.append(_includes(passed[0], first_call))
            fits.append(_includes(passed[-1], last_call))
        # A program with one mistake can fit a wrong order best. So unless an order fits in every
        # way, one whose source is the first parameter is preferred.
        source_is_first = source == pegs[0]
        has_a_targets_name = bool(TARGET_NAME.search(target))
        return all(fits), source_is_first, sum(fits), has_a_targets_name

    return max(permutations(pegs), key=likelihood)


def _includes(arguments: Mapping[str, str], wanted: Mapping[str, str]) -> bool:
    return all(arguments.get(parameter) == value for parameter, value in wanted.items())
