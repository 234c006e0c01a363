"""Names the slip in a solver from its moves alone.

It holds the textbook function, and the same function with each of the slips that students make.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import permutations, product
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


# A step names its pegs by the parameters that hold them. With three it is a call on the smaller
# tower, and with two it is a move.
_Step = tuple[int, ...]
_SOURCE, _SPARE, _TARGET = _PARAMETERS = range(3)
_STEPS = {
    Diagnosis.FIRST_CALL: (_SOURCE, _TARGET, _SPARE),
    Diagnosis.MOVE: (_SOURCE, _TARGET),
    Diagnosis.SECOND_CALL: (_SPARE, _SOURCE, _TARGET),
}


class _Function(NamedTuple):
    """This recursive solver returns at `base` disks, after one move if it `moves_at_base`."""

    base: int
    moves_at_base: bool
    steps: tuple[_Step, ...] = tuple(_STEPS.values())

    def move_count(self, disks: int) -> int:
        moves = int(self.moves_at_base)
        calls = sum(len(step) == 3 for step in self.steps)
        for _ in range(self.base, disks):
            moves = calls * moves + len(self.steps) - calls
        return moves

    def output(self, disks: int, pegs: str, most_moves: int) -> bytes:
        """Return the route and the disk of its first moves. `pegs` has source, spare and target."""

        def move(disk: int, source: str, target: str) -> bytes:
            return bytes([ROUTES.index(Route(source, target)), disk])

        @cache
        def call(disks: int, pegs: str) -> bytes:
            if disks <= self.base:
                return move(disks, pegs[_SOURCE], pegs[_TARGET]) if self.moves_at_base else b""
            codes = b""
            for step in self.steps:
                named = "".join(pegs[parameter] for parameter in step)
                codes += call(disks - 1, named) if len(step) == 3 else move(disks, *named)
            return codes[: 2 * most_moves]

        return call(disks, pegs)


# "if n == 0: return", and "if n == 1: move, and return".
_RIGHT_FUNCTIONS = _Function(0, moves_at_base=False), _Function(1, moves_at_base=True)


def _slips_in(right: _Function) -> Iterator[tuple[Diagnosis, _Function]]:
    """Yield each kind of slip, with each function that it makes of a right one."""
    for index, (kind, step) in enumerate(_STEPS.items()):
        before, after = right.steps[:index], right.steps[index + 1 :]
        yield Diagnosis.MISSING_STEP, right._replace(steps=before + after)
        for wrong in set(permutations(_PARAMETERS, len(step))) - {step}:
            yield kind, right._replace(steps=(*before, wrong, *after))
    for steps in set(permutations(right.steps)) - {right.steps}:
        yield Diagnosis.ORDER, right._replace(steps=steps)
    for base in {max(right.base - 1, 0), right.base + 1} - {right.base}:
        yield Diagnosis.BASE_CASE, right._replace(base=base)


_SLIPS = [slip for right in _RIGHT_FUNCTIONS for slip in _slips_in(right)]


def diagnose(run: Replay, flags: Flags) -> tuple[Diagnosis | None, Message | None]:
    """Return the kind of slip that prints exactly these moves, if just one does, and advice."""
    kinds = set(_matching_slips(run, flags))
    if len(kinds) == 1:
        kind = kinds.pop()
        return kind, ADVICE[kind]
    if kinds and not (flags.goal and flags.size):
        return None, Message("Two slips print these moves. Add --disks and --goal to learn which.")
    return None, None


def _matching_slips(run: Replay, flags: Flags) -> Iterator[Diagnosis]:
    """Yield each slip that prints exactly these moves, for a size and goal that the flags allow."""
    puzzle, moves = flags.puzzle(), run.total_moves
    if not (puzzle.rules.is_classic and puzzle.is_tower and moves):
        return
    source = puzzle.start[0]
    targets = {puzzle.goal[0]} if flags.goal else set(puzzle.rules.pegs)
    # With one call, n disks take n moves; with two, 2^n - 1, or twice or half as many.
    likely_sizes = {moves, *range(moves.bit_length() - 1, moves.bit_length() + 2)}
    sizes = [flags.size] if flags.size else [n for n in likely_sizes if 1 <= n <= MAX_DISKS]
    for disks, target in product(sizes, targets - {source}):
        spare = puzzle.rules.spare(source, target)
        pegs = source + spare + target
        yield from (kind for kind, function in _SLIPS if _prints(function, disks, pegs, run))
        if flags.goal and _prints(_RIGHT_FUNCTIONS[0], disks, source + target + spare, run):
            yield Diagnosis.WRONG_PEG


@lru_cache(maxsize=4096)
def _first_routes(function: _Function, disks: int, pegs: str) -> bytes:
    return function.output(disks, pegs, _QUICK_LOOK)[::2]


def _prints(function: _Function, disks: int, pegs: str, run: Replay) -> bool:
    if function.move_count(disks) != run.total_moves:
        return False
    if _first_routes(function, disks, pegs) != run.routes[:_QUICK_LOOK]:
        return False
    codes = function.output(disks, pegs, run.total_moves)
    if codes[::2] != run.routes[: run.total_moves]:
        return False
    pairs = {pair for pair in zip(codes[1::2], run.named_disks, strict=True) if pair[1] != NO_DISK}
    # Disks may be counted from 0 or from 1, and from either end.
    from_smallest = {named - real for real, named in pairs}
    from_largest = {named + real - disks for real, named in pairs}
    return from_smallest in (set(), {0}, {-1}, {1}) or from_largest in ({0}, {1})
