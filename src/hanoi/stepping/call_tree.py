"""Finds the recursive function among a recording's calls, and arranges its calls as a tree.

Its parameters are recognised by their values, not by their names. If `h(3, "A", "B", "C")` calls
`h(2, "A", "C", "B")`, the first parameter counts the disks and the other three are pegs.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from hanoi.checking import letters_of
from hanoi.stepping.recording import NO_CALL, Moment, Recording, TracedCall

# Names only break a tie between orders that the code fits equally well.
TARGET_NAME = re.compile(r"dest|dst|targ|tgt|goal|end|final|^to(?![a-z])|^toPeg", re.IGNORECASE)
_MOST_PARAMETERS_TRIED = 8

_CallAndInnerCall = tuple[TracedCall, TracedCall]


class RecursiveFunction(NamedTuple):
    """Describes the function that moves the tower, and what its parameters are for."""

    name: str
    parameters: tuple[str, ...]
    counter: str | None = None  # This parameter is the likeliest to hold the number of disks.
    counts_down: bool = False  # The counter was seen to go down by one from a call to the next.
    pegs: tuple[str, ...] = ()  # These are source, spare and target; or source and target; or none.

    def is_called_by(self, call: TracedCall) -> bool:
        return call.name == self.name and tuple(call.arguments) == self.parameters


class CallTree:
    """Knows which calls of the recursive function make which. A call is given by its index.

    Any other function that runs during such a call is a helper, and is not in the tree.
    """

    def __init__(self, recording: Recording, function: RecursiveFunction | None) -> None:
        self.recording = recording
        self.calls = recording.calls
        self.function = function
        # A call's inner calls are those that it makes itself or through a helper.
        self.inner_calls: dict[int, list[int]] = {NO_CALL: []}
        self._outermost: dict[int, int] = {}
        self._waiting_at: dict[int, Moment] = {}  # The function waits here for each helper.
        if not function:
            return
        for index, call in enumerate(self.calls):
            caller = self.moment_in_function(call.caller)
            if function.is_called_by(call):
                self.inner_calls[index] = []
                self.inner_calls[caller.call if caller else NO_CALL].append(index)
                self._outermost[index] = self._outermost[caller.call] if caller else index
            elif caller:
                self._waiting_at[index] = caller

    @property
    def outermost_calls(self) -> list[int]:
        return self.inner_calls[NO_CALL]

    def moment_in_function(self, moment: Moment | None) -> Moment | None:
        """Return where the function is at that moment, or None if it is not running.

        If a helper is running, that is the line at which the function waits for the helper.
        """
        if not moment or moment.call in self._outermost:
            return moment
        waiting = self._waiting_at.get(moment.call)
        return waiting._replace(step=moment.step) if waiting else None

    def outermost_at(self, moment: Moment | None) -> int | None:
        """Return the outermost call that is under way at that moment."""
        moment = self.moment_in_function(moment)
        return self._outermost[moment.call] if moment else None

    def count_of(self, index: int) -> int | None:
        """Return the number of disks that a call was given."""
        if not (self.function and self.function.counter):
            return None
        return _number(self.calls[index].value_of(self.function.counter))

    def pegs_of(self, index: int) -> tuple[str, ...]:
        """Return the values that a call was given for its pegs."""
        parameters = self.function.pegs if self.function else ()
        return tuple(map(self.calls[index].value_of, parameters))

    def letters(self, by_role: str) -> dict[str, str]:
        """Return which of the pegs A, B and C each of the program's values stands for.

        Values such as 1, 2, 3 have an order of their own. For any others, `by_role` has the letters
        of the first call's source, spare and target.
        """
        given = list(self.pegs_of(self.outermost_calls[0])) if self.outermost_calls else []
        seen = [peg for index in self._outermost for peg in self.pegs_of(index)]
        if tower := self.recording.tower_list:
            if tower.name not in given:  # The calls know the lists by other names.
                moves = self.recording.list_moves
                seen = [name for move in moves for name in (move.source, move.target) if name]
                given = seen[-1:]
            given = [tower.name, *(name for name in given if name != tower.name)]
        spares = [name for name in seen if name not in given]
        values = list(dict.fromkeys([*given[:-1], *spares, *given[-1:]]))
        if len(values) not in (2, 3):
            return {}
        letters = by_role if len(values) == 3 else by_role[0] + by_role[-1]
        return letters_of(values) or dict(zip(values, letters, strict=True))


def find_recursive_function(recording: Recording) -> RecursiveFunction | None:
    """Return the function that calls itself, and is most like one that moves a tower."""
    effects = [write.moment for writes in recording.writes for write in writes]
    effects += [move.moment for move in recording.list_moves]
    functions = (RecursiveFunction(call.name, tuple(call.arguments)) for call in recording.calls)
    likelihoods = {}
    for function in dict.fromkeys(functions):
        tree = CallTree(recording, function)
        pairs = [
            (tree.calls[outer], tree.calls[inner])
            for outer, inner_calls in tree.inner_calls.items()
            for inner in inner_calls
            if outer != NO_CALL
        ]
        if pairs:
            function = _with_pegs(_with_counter(function, pairs), pairs)
            returns_items = any(outer.results for outer, _ in pairs)
            has_effect = returns_items or any(map(tree.moment_in_function, effects))
            likelihoods[function] = (bool(function.pegs), has_effect, len(pairs))
    return max(likelihoods, key=likelihoods.__getitem__, default=None)


def likeliest_order(
    pegs: Sequence[str], passed: Sequence[Mapping[str, str]], moves: Iterable[tuple[str, ...]] = ()
) -> tuple[str, ...]:
    """Return three parameters in the order of source, spare and target.

    `passed` says, for each recursive call, which of them it passes on as which. `moves` has the two
    that each move uses.
    """
    routes = list(moves)

    def likelihood(order: tuple[str, ...]) -> tuple[bool, bool, int, bool]:
        source, spare, target = order
        fits = [route == (source, target) for route in routes]
        if passed:
            fits.append(tuple(map(passed[0].get, order)) == (source, target, spare))
            fits.append(tuple(map(passed[-1].get, order)) == (spare, source, target))
        # One slip can make any order look good. So unless an order fits in every way, we prefer one
        # whose source is the first parameter.
        return all(fits), source == pegs[0], sum(fits), bool(TARGET_NAME.search(target))

    return max(permutations(pegs), key=likelihood)


def _with_counter(function: RecursiveFunction, pairs: list[_CallAndInnerCall]) -> RecursiveFunction:
    def times_one_less(name: str) -> int:
        numbers = ((_number(a.value_of(name)), _number(b.value_of(name))) for a, b in pairs)
        return sum(outer is not None and inner == outer - 1 for outer, inner in numbers)

    _, first_inner = pairs[0]
    numeric = [n for n in function.parameters if _number(first_inner.value_of(n)) is not None]
    if not numeric:
        return function
    counter = max(numeric, key=times_one_less)
    return function._replace(counter=counter, counts_down=times_one_less(counter) > len(pairs) / 2)


def _with_pegs(function: RecursiveFunction, pairs: list[_CallAndInnerCall]) -> RecursiveFunction:
    """Add the parameters that hold pegs. The first of `pairs` are those of an outermost call."""
    calls = [call for pair in pairs for call in pair]

    def times_like_pegs(names: tuple[str, ...]) -> int:
        """Count the calls that have different values in these parameters, out of three in all."""
        rows = [tuple(map(call.value_of, names)) for call in calls]
        values = {value for row in rows for value in row}
        varies = len(set(rows)) > 1
        is_plausible = len(values) <= 3 and "…" not in values and (varies or len(names) == 3)
        return sum(len(set(row)) == len(names) for row in rows) if is_plausible else 0

    others = [name for name in function.parameters if name != function.counter]
    for how_many in 3, 2:
        choices = combinations(others[:_MOST_PARAMETERS_TRIED], how_many)
        pegs = max(choices, key=times_like_pegs, default=())
        if pegs and times_like_pegs(pegs):
            return function._replace(pegs=_in_order(pegs, pairs) if how_many == 3 else pegs)
    return function


def _in_order(pegs: tuple[str, ...], pairs: list[_CallAndInnerCall]) -> tuple[str, ...]:
    outermost, _ = pairs[0]
    parameter_with = {outermost.value_of(peg): peg for peg in pegs}
    passed = [
        {peg: parameter_with.get(inner.value_of(peg), "") for peg in pegs}
        for outer, inner in pairs
        if outer is outermost
    ]
    return likeliest_order(pegs, passed)


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else None
