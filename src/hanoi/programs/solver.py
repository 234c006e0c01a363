"""Finds the recursive function among a run's calls, and its count and pegs by their values."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from hanoi.checking import letters_of
from hanoi.programs.recording import NO_CALL, Call, Place, Recording

# Names only break a tie between orders that the code fits equally well.
TARGET_NAME = re.compile(r"dest|dst|targ|tgt|goal|end|final|^to(?![a-z])|^toPeg", re.IGNORECASE)


class Solver(NamedTuple):
    """The function that carries the tower, by its name and those of its parameters."""

    name: str
    parameters: tuple[str, ...]
    counter: str | None = None
    pegs: tuple[str, ...] = ()  # Source, spare and target; or source and target; or none.


class CallTree:
    """Owns a recording's calls of the solver, by their indexes, and which of them makes which."""

    def __init__(self, recording: Recording, solver: Solver | None) -> None:
        self._recording = recording
        self.calls = recording.calls
        self.solver = solver
        self.inner_calls: dict[int, list[int]] = {NO_CALL: []}  # Made directly, or by a helper.
        self._waiting_at: dict[int, Place] = {}  # For each helper, where the solver waits for it.
        self._outermost: dict[int, int] = {}
        for index, call in enumerate(self.calls if solver else ()):
            caller = self.place_in_solver(call.caller)
            if solver and (call.name, tuple(call.arguments)) == solver[:2]:
                self.inner_calls[index] = []
                self.inner_calls[caller.call if caller else NO_CALL].append(index)
                self._outermost[index] = self._outermost[caller.call] if caller else index
            elif caller:
                self._waiting_at[index] = caller

    def place_in_solver(self, place: Place | None) -> Place | None:
        """Return the same moment in the solver, which may be waiting for a helper."""
        if not place or place.call in self._outermost:
            return place
        waiting = self._waiting_at.get(place.call)
        return waiting and waiting._replace(step=place.step)

    def outermost_at(self, place: Place | None) -> int | None:
        place = self.place_in_solver(place)
        return place and self._outermost[place.call]

    def count_of(self, index: int) -> int | None:
        counter = self.solver and self.solver.counter
        return _number(self.calls[index].value_of(counter)) if counter else None

    def pegs_of(self, index: int) -> tuple[str, ...]:
        return tuple(map(self.calls[index].value_of, self.solver.pegs if self.solver else ()))

    def letters(self, by_role: str) -> dict[str, str]:
        """Return the letter of each peg's value: by their own order, or else as in `by_role`."""
        given = [peg for index in self.inner_calls[NO_CALL][:1] for peg in self.pegs_of(index)]
        met = [peg for index in self._outermost for peg in self.pegs_of(index)]
        if self._recording.tower:
            start, _ = self._recording.tower
            if start not in given:  # The calls know the lists by other names.
                met = [name for move in self._recording.transfers for name in move[:2] if name]
                given = met[-1:]
            given = [start, *(name for name in given if name != start)]
        spares = [name for name in met if name not in given]
        values = list(dict.fromkeys([*given[:-1], *spares, *given[-1:]]))
        if len(values) not in (2, 3):
            return {}
        letters = by_role if len(values) == 3 else by_role[::2]
        return letters_of(values) or dict(zip(values, letters, strict=True))


def find_solver(recording: Recording) -> Solver | None:
    """Return the function that calls itself, and is most like one that moves a tower."""
    deeds = [place for writes in recording.writes for _, place in writes]
    deeds += [transfer.place for transfer in recording.transfers]
    ranked = []
    for function in dict.fromkeys(Solver(c.name, tuple(c.arguments)) for c in recording.calls):
        tree = CallTree(recording, function)
        own = {index: inner for index, inner in tree.inner_calls.items() if index != NO_CALL}
        pairs = [(tree.calls[a], tree.calls[b]) for a, inner in own.items() for b in inner]
        if pairs:
            solver = _with_parameters(function, pairs)
            acts = any(map(tree.place_in_solver, deeds)) or any(a.results for a, _ in pairs)
            ranked.append(((bool(solver.pegs), acts, len(pairs)), solver))
    return max(ranked, key=lambda entry: entry[0])[1] if ranked else None


def likeliest_order(
    pegs: Sequence[str], passed: Sequence[Mapping[str, str]], moves: Iterable[tuple[str, ...]] = ()
) -> tuple[str, ...]:
    """Return three parameters as source, spare and target.

    `passed` has the parameters that each recursive call passes on, and `moves` those of a move.
    """
    routes = list(moves)

    def likelihood(order: tuple[str, ...]) -> tuple[bool, bool, int, bool]:
        source, spare, target = order
        fits = [route == (source, target) for route in routes]
        if passed:
            fits.append(tuple(map(passed[0].get, order)) == (source, target, spare))
            fits.append(tuple(map(passed[-1].get, order)) == (spare, source, target))
        # One slip can make any order look good, so the source is first unless all says no.
        return all(fits), source == pegs[0], sum(fits), bool(TARGET_NAME.search(target))

    return max(permutations(pegs), key=likelihood)


def _with_parameters(function: Solver, pairs: list[tuple[Call, Call]]) -> Solver:
    """`pairs` has each call with each one that it makes. The outermost call's pairs are first."""

    def times_one_less(name: str) -> int:
        numbers = ((_number(a.value_of(name)), _number(b.value_of(name))) for a, b in pairs)
        return sum(a is not None and b == a - 1 for a, b in numbers)

    def times_like_pegs(names: tuple[str, ...]) -> int:
        """Count the calls that have different values in them, of which there are only three."""
        rows = [set(map(call.value_of, names)) for pair in pairs for call in pair]
        values = set().union(*rows)
        varies = len({tuple(map(call.value_of, names)) for pair in pairs for call in pair}) > 1
        is_plausible = len(values) <= 3 and "…" not in values and (varies or len(names) == 3)
        return sum(len(row) == len(names) for row in rows) if is_plausible else 0

    outermost, first = pairs[0]
    numbers = [name for name in function.parameters if _number(first.value_of(name)) is not None]
    counter = max(numbers, key=times_one_less, default=None)
    others = [name for name in function.parameters if name != counter][:8]
    for size in 3, 2:
        pegs = max(combinations(others, size), key=times_like_pegs, default=())
        if pegs and times_like_pegs(pegs):
            break
    else:
        return function._replace(counter=counter)
    if size == 3:
        name_of = {outermost.value_of(peg): peg for peg in pegs}
        inner = [call for caller, call in pairs if caller is outermost]
        passed = [{peg: name_of.get(call.value_of(peg), "") for peg in pegs} for call in inner]
        pegs = likeliest_order(pegs, passed)
    return function._replace(counter=counter, pegs=pegs)


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else None
