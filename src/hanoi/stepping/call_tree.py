"""Finds the recursive function among a recording's calls, and arranges its calls as a tree.

Its parameters are recognised by their values, not by their names. If `h(3, "A", "B", "C")` calls
`h(2, "A", "C", "B")`, the first parameter counts the disks and the other three are pegs.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from hanoi.checking import letters_for_peg_names
from hanoi.stepping.recording import NO_CALL, Moment, Recording, TracedCall

# This matches the usual names of the parameter for the target peg, such as "dest" and "to_peg".
# The name is used only when the values do not show which parameter is the target.
TARGET_NAME = re.compile(r"dest|dst|targ|tgt|goal|end|final|^to(?![a-z])|^toPeg", re.IGNORECASE)
_MOST_PARAMETERS_TRIED = 8

_CallAndInnerCall = tuple[TracedCall, TracedCall]


class RecursiveFunction(NamedTuple):
    """Describes the function that moves the tower, and what its parameters are for."""

    name: str
    parameters: tuple[str, ...]
    disks_parameter: str | None = (
        None  # This parameter is the likeliest to hold the number of disks.
    )
    counts_down: bool = False  # The counter was seen to go down by one from a call to the next.
    # These parameters hold pegs. They are (source, spare, target), or (source, target), or ().
    pegs: tuple[str, ...] = ()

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
        # This maps each call of the function to the outermost call that led to it.
        self._outermost: dict[int, int] = {}
        # This maps each call of a helper to the place at which the function waits for it.
        self._waiting_at: dict[int, Moment] = {}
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

    def disks_given_to(self, index: int) -> int | None:
        """Return the number of disks that a call was given."""
        if not (self.function and self.function.disks_parameter):
            return None
        return _number(self.calls[index].value_of(self.function.disks_parameter))

    def pegs_of(self, index: int) -> tuple[str, ...]:
        """Return the values that a call was given for its pegs."""
        parameters = self.function.pegs if self.function else ()
        return tuple(map(self.calls[index].value_of, parameters))

    def letters(self, by_role: str) -> dict[str, str]:
        """Return which of the pegs A, B and C each of the program's values stands for.

        Values with a known order, such as 1, 2, 3, become A, B, C. Any others get the letters of
        `by_role`: with "ABC", the first call's source becomes A, its spare B and its target C.
        """
        values = self._peg_values_by_role()
        if len(values) == 3:
            letters = by_role
        elif len(values) == 2:
            source_letter, target_letter = by_role[0], by_role[-1]
            letters = source_letter + target_letter
        else:
            return {}
        return letters_for_peg_names(values) or dict(zip(values, letters, strict=True))

    def _peg_values_by_role(self) -> list[str]:
        """Return the program's values for the pegs: the source, then any spare, then the target."""
        ordered, all_values = self._ordered_and_all_peg_values()
        spares = [value for value in all_values if value not in ordered]
        before_target, target = ordered[:-1], ordered[-1:]
        return list(dict.fromkeys(before_target + spares + target))  # This drops repeats.

    def _ordered_and_all_peg_values(self) -> tuple[list[str], list[str]]:
        """Return the pegs whose roles are known, source first and target last, and all pegs seen.

        The first list may lack the spare. For `h(3, "L", "R")` it is ["L", "R"], and "M" is only
        in the second, because only the inner calls are given it.
        """
        of_first_call = list(self.pegs_of(self.outermost_calls[0])) if self.outermost_calls else []
        of_all_calls = [peg for index in self._outermost for peg in self.pegs_of(index)]
        tower = self.recording.tower_list
        if not tower:
            return of_first_call, of_all_calls

        # The program keeps its disks in lists, and the list that starts full is the source.
        source = tower.name
        if source in of_first_call:
            return [source, *(name for name in of_first_call if name != source)], of_all_calls

        # The arguments do not name the lists, so take the names from the moves between lists.
        moves = self.recording.list_moves
        list_names = [name for move in moves for name in (move.source, move.target) if name]
        if list_names and list_names[-1] != source:
            return [source, list_names[-1]], list_names  # The last move goes to the target.
        return [source], list_names


def find_recursive_function(recording: Recording) -> RecursiveFunction | None:
    """Return the function that calls itself, and is most like one that moves a tower.

    Having pegs as parameters counts most. Next comes having an effect, which is to print, to move
    a disk between lists, or to return items. Last comes the number of recursive calls.
    """
    effect_moments = [write.moment for writes in recording.writes for write in writes]
    effect_moments += [move.moment for move in recording.list_moves]
    functions = (RecursiveFunction(call.name, tuple(call.arguments)) for call in recording.calls)
    likelihoods = {}
    for function in dict.fromkeys(functions):
        tree = CallTree(recording, function)
        pairs = _recursive_calls(tree)
        if pairs:
            described = _with_pegs(_with_counter(function, pairs), pairs)
            returns_items = any(outer.results for outer, _ in pairs)
            has_effect = returns_items or any(map(tree.moment_in_function, effect_moments))
            likelihoods[described] = (bool(described.pegs), has_effect, len(pairs))
    return max(likelihoods, key=likelihoods.__getitem__, default=None)


def _recursive_calls(tree: CallTree) -> list[_CallAndInnerCall]:
    """Return a pair of the outer and the inner call for each time the function calls itself."""
    return [
        (tree.calls[outer], tree.calls[inner])
        for outer, inner_calls in tree.inner_calls.items()
        for inner in inner_calls
        if outer != NO_CALL
    ]


def likeliest_order(
    pegs: Sequence[str], passed: Sequence[Mapping[str, str]], moves: Iterable[tuple[str, ...]] = ()
) -> tuple[str, ...]:
    """Return three parameters in the order of source, spare and target.

    `passed` has a mapping for each recursive call. If `h(n, a, b, c)` calls `h(n - 1, a, c, b)`,
    the mapping is {"a": "a", "b": "c", "c": "b"}. `moves` has the parameters that each move goes
    from and to, such as ("a", "c").
    """
    routes = list(moves)

    def likelihood(order: tuple[str, ...]) -> tuple[bool, bool, int, bool]:
        source, spare, target = order
        fits = [route == (source, target) for route in routes]
        if passed:
            # In a correct solution, the first call goes to the spare, and the last comes from it.
            first_call = tuple(passed[0].get(parameter) for parameter in order)
            last_call = tuple(passed[-1].get(parameter) for parameter in order)
            fits.append(first_call == (source, target, spare))
            fits.append(last_call == (spare, source, target))
        # A program with one mistake can fit a wrong order best. So unless an order fits in every
        # way, one whose source is the first parameter is preferred.
        return all(fits), source == pegs[0], sum(fits), bool(TARGET_NAME.search(target))

    return max(permutations(pegs), key=likelihood)


def _with_counter(function: RecursiveFunction, pairs: list[_CallAndInnerCall]) -> RecursiveFunction:
    """Add the numeric parameter that most often goes down by one from a call to its inner call."""

    def times_one_less(name: str) -> int:
        numbers = ((_number(a.value_of(name)), _number(b.value_of(name))) for a, b in pairs)
        return sum(outer is not None and inner == outer - 1 for outer, inner in numbers)

    _, first_inner = pairs[0]
    numeric = [n for n in function.parameters if _number(first_inner.value_of(n)) is not None]
    if not numeric:
        return function
    counter = max(numeric, key=times_one_less)
    return function._replace(
        disks_parameter=counter, counts_down=times_one_less(counter) > len(pairs) / 2
    )


def _with_pegs(function: RecursiveFunction, pairs: list[_CallAndInnerCall]) -> RecursiveFunction:
    """Add the three parameters that are most like pegs, or failing that, two."""
    calls = [call for pair in pairs for call in pair]

    def times_like_pegs(names: tuple[str, ...]) -> int:
        """Count the calls in which these parameters all differ. Return 0 if they are not pegs."""
        arguments_by_call = [tuple(map(call.value_of, names)) for call in calls]
        values = {value for arguments in arguments_by_call for value in arguments}
        # There are only three pegs. "…" stands for a value that the tracer could not write down.
        if len(values) > 3 or "…" in values:
            return 0
        never_change = len(set(arguments_by_call)) <= 1
        if never_change and len(names) == 2:  # Two constant parameters could be anything.
            return 0
        return sum(len(set(arguments)) == len(names) for arguments in arguments_by_call)

    others = [name for name in function.parameters if name != function.disks_parameter]
    for how_many in 3, 2:
        choices = combinations(others[:_MOST_PARAMETERS_TRIED], how_many)
        pegs = max(choices, key=times_like_pegs, default=())
        if pegs and times_like_pegs(pegs):
            return function._replace(pegs=_in_order(pegs, pairs) if how_many == 3 else pegs)
    return function


def _in_order(pegs: tuple[str, ...], pairs: list[_CallAndInnerCall]) -> tuple[str, ...]:
    """Sort three parameters into source, spare and target, by how the first call passes them on."""
    outermost, _ = pairs[0]
    parameter_by_value = {outermost.value_of(peg): peg for peg in pegs}
    passed = [
        {peg: parameter_by_value.get(inner.value_of(peg), "") for peg in pegs}
        for outer, inner in pairs
        if outer is outermost
    ]
    return likeliest_order(pegs, passed)


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else None
