"""Gives each move that a function returned or yielded a step, so that the board can follow."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from hanoi.programs.recording import Outline, Place, Recording, Said

_DEEPEST_CALL = 24  # Below it lies only an endless recursion.


class Returned:
    """Owns the outermost call's results, and the steps at which each call used its pegs."""

    def __init__(
        self, recording: Recording, outline: Outline, inner_calls: Mapping[int, list[int]]
    ) -> None:
        self._recording = recording
        self._calls = recording.calls
        self._outline = outline
        self._inner_calls = inner_calls
        self._move_steps = defaultdict(list)
        for step, call in enumerate(recording.step_calls):
            if recording.step_lines[step] in outline.move_lines:
                self._move_steps[call].append(step)

    def moves(self) -> Iterator[Said]:
        """Each at a step of the call that contributed it, and none before the one before it."""
        outermost, step = self._recording.outermost, 0
        owners = self._owners(outermost, depth=0)
        for text, owner, next_owner in zip_longest(
            self._calls[outermost].results, owners, owners[1:]
        ):
            own_steps, latest = self._move_steps[owner], self._latest_step(owner, next_owner)
            fitting = [own for own in own_steps if step <= own <= latest]
            step = fitting[0] if fitting else max(step, latest)
            shown_at = fitting[:1] or own_steps[-1:]
            line = self._recording.step_lines[shown_at[0]] if shown_at else self._outline.line
            yield Said(text, Place(step, owner, line))

    def _owners(self, call: int, depth: int) -> list[int]:
        """For each of a call's results, the call that contributed it: itself, or one inside it."""
        results = self._calls[call].results
        owners = [call] * len(results)
        for inner in self._inner_calls[call] if depth < _DEEPEST_CALL else ():
            part = self._calls[inner].results
            for begin in range(len(results) - len(part) + 1 if part else 0):
                stretch = slice(begin, begin + len(part))
                is_free = owners[begin] == call
                if is_free and results[begin] == part[0] and results[stretch] == part:
                    owners[stretch] = self._owners(inner, depth + 1)
                    break
        return owners

    def _latest_step(self, owner: int, next_owner: int | None) -> int:
        """At which `owner` can have added its move: before the call that has the next one."""
        if next_owner is not None:
            for inner in (self._calls[index] for index in self._inner_calls[owner]):
                if inner.first_step <= self._calls[next_owner].first_step < (inner.end_step or 0):
                    return inner.first_step - 1
        return (self._calls[owner].end_step or len(self._recording.step_lines)) - 1
