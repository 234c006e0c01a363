"""Names the slip in a solver from its moves alone.

It holds the textbook function, and the same function with each of the slips that students make.
"""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

from hanoi.checking.moves import NO_DISK, ROUTES, Route
from hanoi.checking.replay import Replay
from hanoi.checking.report import Diagnosis
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS

_QUICK_LOOK = 32  # So many moves are compared before a long output is made.

ADVICE = {
    Diagnosis.FIRST_CALL: Message(
        "Look at the first recursive call. The smaller tower has to get out of the way of the "
        "largest disk. Where must it start, and where must it end?"
    ),
    Diagnosis.SECOND_CALL: Message(
        "Look at the second recursive call. The first call left the smaller tower on the spare "
        "peg. Where does the second take it from, and where must it go?"
    ),
    Diagnosis.MOVE: Message(
        "Look at the move between the two calls. The smaller tower is out of the way. Where is "
        "the largest disk, and where must it go?"
    ),
    Diagnosis.ORDER: Message(
        "Look at the order of the three steps. What has to happen before the largest disk can "
        "move, and what only after it?"
    ),
    Diagnosis.MISSING_STEP: Message(
        "One of the three steps is missing. Move two disks by hand: which of your three moves "
        "does the function never make?"
    ),
    Diagnosis.BASE_CASE: Message(
        "Look at the base case. What is the smallest tower that the function is called with, and "
        "what should happen then?"
    ),
    Diagnosis.WRONG_PEG: Message(
        "The method is right, but the tower ends on another peg. Look at the outermost call: "
        "which of its pegs does the function take for the target?"
    ),
}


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
STEPS = {Diagnosis.FIRST_CALL: FIRST_CALL, Diagnosis.MOVE: MOVE, Diagnosis.SECOND_CALL: SECOND_CALL}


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
    kind: Diagnosis
    function: Function


def _all_slips() -> Iterator[Slip]:
    """Each right function with one thing changed."""
    for right in RIGHT_FUNCTIONS:
        for kind, steps in _wrong_steps(right.steps):
            yield Slip(kind, right._replace(steps=steps))
        for base in right.base - 1, right.base + 1:
            if base >= 0:
                yield Slip(Diagnosis.BASE_CASE, right._replace(base=base))


def _wrong_steps(right: tuple[Step, ...]) -> Iterator[tuple[Diagnosis, tuple[Step, ...]]]:
    """Each kind of slip in the three steps, with the steps that it leaves."""
    for kind, step in STEPS.items():
        for pegs in permutations((SOURCE, SPARE, TARGET), len(step.pegs)):
            if pegs != step.pegs:
                yield kind, tuple(Step(pegs) if other is step else other for other in right)
        yield Diagnosis.MISSING_STEP, tuple(other for other in right if other is not step)
    yield from ((Diagnosis.ORDER, steps) for steps in permutations(right) if steps != right)


def diagnose(run: Replay, flags: Flags) -> tuple[Diagnosis | None, Message | None]:
    """The one kind of slip that prints exactly these moves, if there is just one; and advice."""
    kinds = {slip.kind for slip in _matching_slips(run, flags)}
    if len(kinds) == 1:
        kind = kinds.pop()
        return kind, ADVICE[kind]
    if kinds and not (flags.goal and flags.size):
        return None, Message("Two slips print these moves. Add --disks and --goal to learn which.")
    return None, None


def _matching_slips(run: Replay, flags: Flags) -> Iterator[Slip]:
    """Every slip that prints exactly these moves, for some size and goal that the flags allow."""
    puzzle = flags.puzzle()
    if not (puzzle.rules.is_classic and puzzle.is_tower and run.total_moves):
        return
    source = puzzle.start[0]
    targets = {puzzle.goal[0]} if flags.goal else set(puzzle.rules.pegs)
    for disks in [flags.size] if flags.size else _likely_sizes(run.total_moves):
        for target in targets - {source}:
            spare = puzzle.rules.spare(source, target)
            pegs = source + spare + target
            yield from (slip for slip in _all_slips() if _prints(slip.function, disks, pegs, run))
            right = RIGHT_FUNCTIONS[0]
            if flags.goal and _prints(right, disks, source + target + spare, run):
                yield Slip(Diagnosis.WRONG_PEG, right)


def _likely_sizes(moves: int) -> set[int]:
    """With one call, n disks take n moves; with two, 2^n - 1, or twice or half as many."""
    by_doubling = moves.bit_length()
    sizes = {moves, by_doubling - 1, by_doubling, by_doubling + 1}
    return {size for size in sizes if 1 <= size <= MAX_DISKS}


def _prints(function: Function, disks: int, pegs: str, run: Replay) -> bool:
    if function.move_count(disks) != run.total_moves:
        return False
    if function.output(disks, pegs, _QUICK_LOOK)[::2] != run.routes[:_QUICK_LOOK]:
        return False
    codes = function.output(disks, pegs, run.total_moves)
    if codes[::2] != run.routes:
        return False
    pairs = {pair for pair in zip(codes[1::2], run.named_disks, strict=True) if pair[1] != NO_DISK}
    # Disks may be counted from 0 or from 1, and from either end.
    from_smallest = {named - real for real, named in pairs}
    from_largest = {named + real - disks for real, named in pairs}
    return from_smallest in (set(), {0}, {-1}, {1}) or from_largest in ({0}, {1})
