"""The textbook function, and the same function with each of the slips that students make."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

from hanoi.checking.batch import ROUTES, Route

SOURCE, SPARE, TARGET = range(3)  # A step names its pegs by the parameters that hold them.


class Step(NamedTuple):
    """A call on the smaller tower if it has three pegs, and a move if it has two."""

    pegs: tuple[int, ...]

    @property
    def is_call(self) -> bool:
        return len(self.pegs) == 3


FIRST_CALL = Step((SOURCE, TARGET, SPARE))
MOVE = Step((SOURCE, TARGET))
SECOND_CALL = Step((SPARE, SOURCE, TARGET))
STEPS = {"first-call": FIRST_CALL, "move": MOVE, "second-call": SECOND_CALL}


class Function(NamedTuple):
    """A recursive solver. At `base` disks it returns, after one move if it `moves_at_base`."""

    base: int
    moves_at_base: bool
    steps: tuple[Step, ...] = (FIRST_CALL, MOVE, SECOND_CALL)

    def move_count(self, disks: int) -> int:
        moves = int(self.moves_at_base)
        for _ in range(self.base, disks):
            moves = sum(moves if step.is_call else 1 for step in self.steps)
        return moves

    def output(self, disks: int, pegs: str, most_moves: int) -> bytes:
        """The codes of its first moves. `pegs` has the letters of source, spare and target."""

        def move(disk: int, source: str, target: str) -> bytes:
            return bytes([ROUTES.index(Route(source, target)), disk])

        @cache
        def call(disks: int, pegs: str) -> bytes:
            if disks <= self.base:
                return move(disks, pegs[SOURCE], pegs[TARGET]) if self.moves_at_base else b""
            codes = b""
            for step in self.steps:
                named = "".join(pegs[parameter] for parameter in step.pegs)
                codes += call(disks - 1, named) if step.is_call else move(disks, *named)
            return codes[: 2 * most_moves]

        return call(disks, pegs)


# "if n == 0: return", and "if n == 1: move, and return".
RIGHT_FUNCTIONS = Function(0, moves_at_base=False), Function(1, moves_at_base=True)


class Slip(NamedTuple):
    kind: str  # A diagnosis, such as "second-call".
    function: Function


def all_slips() -> Iterator[Slip]:
    """Each right function with one thing changed."""
    for right in RIGHT_FUNCTIONS:
        for kind, steps in wrong_steps(right.steps):
            yield Slip(kind, right._replace(steps=steps))
        for base in right.base - 1, right.base + 1:
            if base >= 0:
                yield Slip("base-case", right._replace(base=base))


def wrong_steps(right: tuple[Step, ...]) -> Iterator[tuple[str, tuple[Step, ...]]]:
    """Each kind of slip in the three steps, with the steps that it leaves."""
    for kind, step in STEPS.items():
        for pegs in permutations((SOURCE, SPARE, TARGET), len(step.pegs)):
            if pegs != step.pegs:
                yield kind, tuple(Step(pegs) if other is step else other for other in right)
        yield "missing-step", tuple(other for other in right if other is not step)
    yield from (("order", steps) for steps in permutations(right) if steps != right)
