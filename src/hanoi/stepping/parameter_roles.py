"""Works out what the parameters of a student's recursive function are for.

Students choose any names and any order, so we go by the values. If `h(3, "A", "B", "C")` calls
`h(2, "A", "C", "B")`, the first parameter counts the disks, because it goes down by one. The other
three are pegs, because they exchange three values among themselves.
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
    """One occasion on which the function called itself."""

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
    """Return (source, spare, target), or failing that (source, target), or failing that ()."""
    calls = [call for self_call in self_calls for call in self_call]
    if three := _most_like_pegs(candidates, calls, how_many=3):
        return likeliest_order(three, _passed_on_by_first_call(three, self_calls))
    return _most_like_pegs(candidates, calls, how_many=2)


def _most_like_pegs(
    candidates: Sequence[str], calls: list[TracedCall], how_many: int
) -> tuple[str, ...]:
    choices = combinations(candidates[:_MOST_PARAMETERS_TRIED], how_many)
    best = max(choices, key=lambda choice: _score_as_pegs(choice, calls), default=())
    return best if best and _score_as_pegs(best, calls) > 0 else ()


def _score_as_pegs(parameters: tuple[str, ...], calls: list[TracedCall]) -> int:
    """Count the calls in which these parameters all differ. Return 0 if they cannot be pegs."""
    values_by_call = [tuple(map(call.value_of, parameters)) for call in calls]
    all_values = {value for values in values_by_call for value in values}
    if len(all_values) > 3 or _UNKNOWN_VALUE in all_values:  # There are only three pegs.
        return 0
    never_change = len(set(values_by_call)) <= 1
    if never_change and len(parameters) == 2:  # Two constant parameters could be anything.
        return 0
    return sum(len(set(values)) == len(parameters) for values in values_by_call)


def _passed_on_by_first_call(
    pegs: tuple[str, ...], self_calls: list[SelfCall]
) -> list[dict[str, str]]:
    """Return how the first call hands its pegs to each inner call, as `likeliest_order` needs."""
    first_call = self_calls[0].outer
    parameter_by_value = {first_call.value_of(peg): peg for peg in pegs}
    return [
        {peg: parameter_by_value.get(inner.value_of(peg), "") for peg in pegs}
        for outer, inner in self_calls
        if outer is first_call
    ]


def likeliest_order(
    pegs: Sequence[str], passed: Sequence[Mapping[str, str]], moves: Iterable[tuple[str, ...]] = ()
) -> tuple[str, ...]:
    """Sort three parameters into the order (source, spare, target) that best fits a right solution.

    `passed` has a mapping for each recursive call. If `h(n, a, b, c)` calls `h(n - 1, a, c, b)`,
    the mapping is {"a": "a", "b": "c", "c": "b"}. `moves` has the parameters that each move goes
    from and to, such as ("a", "c").
    """
    known_moves = list(moves)

    def likelihood(order: tuple[str, ...]) -> tuple[bool, bool, int, bool]:
        source, spare, target = order
        fits = [move == (source, target) for move in known_moves]
        if passed:
            # In a right solution, the first call goes to the spare, and the last comes from it.
            first_call = tuple(passed[0].get(parameter) for parameter in order)
            last_call = tuple(passed[-1].get(parameter) for parameter in order)
            fits.append(first_call == (source, target, spare))
            fits.append(last_call == (spare, source, target))
        # A program with one mistake can fit a wrong order best. So unless an order fits in every
        # way, one whose source is the first parameter is preferred.
        source_is_first = source == pegs[0]
        has_a_targets_name = bool(TARGET_NAME.search(target))
        return all(fits), source_is_first, sum(fits), has_a_targets_name

    return max(permutations(pegs), key=likelihood)
