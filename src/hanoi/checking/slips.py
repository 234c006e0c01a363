"""This module names the slip, or small mistake, in a recursive solver from its moves alone.

It models the textbook function, and each variant of it that has one slip. If a list has exactly the
moves that a variant prints, the code probably has that slip. For example, "A -> B, A -> C, B -> A"
is what two disks give if the second recursive call has its pegs in the wrong order.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import permutations, product
from typing import NamedTuple

from hanoi.checking.moves import NO_DISK, ROUTES, Route
from hanoi.checking.replay import RunReplay
from hanoi.checking.report import Diagnosis
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS

_PREVIEW_LENGTH = 32  # This many moves are compared before a variant's whole output is generated.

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


# A step is one statement of the function, written as the parameters that it passes on. A step with
# three parameters is a recursive call on the smaller tower, and a step with two is a move.
_Step = tuple[int, ...]
_PARAMETERS = range(3)
_SOURCE, _SPARE, _TARGET = _PARAMETERS
_STEPS = {
    Diagnosis.FIRST_CALL: (_SOURCE, _TARGET, _SPARE),
    Diagnosis.MOVE: (_SOURCE, _TARGET),
    Diagnosis.SECOND_CALL: (_SPARE, _SOURCE, _TARGET),
}


def _is_call(step: _Step) -> bool:
    return len(step) == len(_PARAMETERS)


class _RecursiveSolver(NamedTuple):
    """This models a function whose base case is `base` disks, and which otherwise takes `steps`."""

    base: int
    moves_at_base: bool
    steps: tuple[_Step, ...] = tuple(_STEPS.values())
    base_move: _Step = _STEPS[Diagnosis.MOVE]

    def move_count(self, disks: int) -> int:
        moves = 1 if self.moves_at_base else 0
        calls = len([step for step in self.steps if _is_call(step)])
        for _ in range(self.base, disks):
            moves = calls * moves + len(self.steps) - calls
        return moves

    def output(self, disks: int, pegs: str, most_moves: int) -> bytes:
        """Return the first moves as two bytes each: the index into ROUTES, and then the disk.

        `pegs` has the letters of the source, the spare peg and the target.
        """

        def move(disk: int, source: str, target: str) -> bytes:
            return bytes([ROUTES.index(Route(source, target)), disk])

        @cache
        def call(disks: int, pegs: str) -> bytes:
            if disks <= self.base:
                source, target = (pegs[parameter] for parameter in self.base_move)
                return move(disks, source, target) if self.moves_at_base else b""
            codes = b""
            for step in self.steps:
                named = "".join(pegs[parameter] for parameter in step)
                if _is_call(step):
                    codes += call(disks - 1, named)
                else:
                    codes += move(disks, *named)
            return codes[: 2 * most_moves]

        return call(disks, pegs)


_RIGHT_FUNCTIONS = (
    _RecursiveSolver(base=0, moves_at_base=False),  # if n == 0: return
    _RecursiveSolver(base=1, moves_at_base=True),  # if n == 1: move, and return
)


def _slips_in(right: _RecursiveSolver) -> Iterator[tuple[Diagnosis, _RecursiveSolver]]:
    """Yield each variant of a right function that has one slip, with the kind of that slip."""
    for index, (kind, step) in enumerate(_STEPS.items()):
        before = right.steps[:index]
        after = right.steps[index + 1 :]
        yield Diagnosis.MISSING_STEP, right._replace(steps=before + after)
        for wrong in set(permutations(_PARAMETERS, len(step))) - {step}:
            yield kind, right._replace(steps=(*before, wrong, *after))
    for steps in set(permutations(right.steps)) - {right.steps}:
        yield Diagnosis.ORDER, right._replace(steps=steps)
    for base in {max(right.base - 1, 0), right.base + 1} - {right.base}:
        yield Diagnosis.BASE_CASE, right._replace(base=base)


_SLIPS = [slip for right in _RIGHT_FUNCTIONS for slip in _slips_in(right)]
# It takes runs of several sizes to tell these from the slips above.
_WRONG_BASE_MOVES = [
    (Diagnosis.MOVE, _RecursiveSolver(base=1, moves_at_base=True, base_move=wrong))
    for wrong in permutations(_PARAMETERS, 2)
    if wrong != _STEPS[Diagnosis.MOVE]
]


def diagnose(run: RunReplay, flags: Flags) -> tuple[Diagnosis | None, Message | None]:
    """Return the slip that explains the moves, if exactly one does, and advice for the user."""
    kinds = set(_matching_slips(run, flags))
    if len(kinds) == 1:
        kind = kinds.pop()
        return kind, ADVICE[kind]
    if kinds and not (flags.goal and flags.size):
        return None, Message("Two slips print these moves. Add --disks and --goal to learn which.")
    return None, None


def slips_that_explain(
    runs: Sequence[tuple[int, RunReplay | None]], goal: str | None
) -> set[Diagnosis]:
    """Return the slips with which one and the same function prints all of these runs.

    Each run comes with its number of disks, and is None if it has no moves. The towers start on A.
    """

    def prints(function: _RecursiveSolver, pegs: str, disks: int, run: RunReplay | None) -> bool:
        return _prints(function, disks, pegs, run) if run else function.move_count(disks) == 0

    pegs_for_goal = {"C": "ABC", "B": "ACB"}
    allowed_pegs = [pegs_for_goal[goal]] if goal else pegs_for_goal.values()
    kinds = {
        kind
        for (kind, function), pegs in product(_SLIPS + _WRONG_BASE_MOVES, allowed_pegs)
        if all(prints(function, pegs, *run) for run in runs)
    }
    right = _RIGHT_FUNCTIONS[0]
    if all(any(prints(right, pegs, *run) for pegs in pegs_for_goal.values()) for run in runs):
        kinds.add(Diagnosis.WRONG_PEG)
    return kinds


def _matching_slips(run: RunReplay, flags: Flags) -> Iterator[Diagnosis]:
    """Yield each slip that prints exactly these moves, for a size and goal that the flags allow."""
    puzzle = flags.puzzle()
    moves = run.total_moves
    if not (puzzle.rules.is_classic and puzzle.is_tower and moves):
        return
    source = puzzle.start[0]
    targets = {puzzle.goal[0]} if flags.goal else set(puzzle.rules.pegs)
    # With one recursive call, n disks take n moves. With two calls they take 2^n - 1 moves, or
    # about twice or half as many if the base case is wrong.
    likely_sizes = {moves, *range(moves.bit_length() - 1, moves.bit_length() + 2)}
    sizes = [flags.size] if flags.size else [n for n in likely_sizes if 1 <= n <= MAX_DISKS]
    for disks, target in product(sizes, targets - {source}):
        spare = puzzle.rules.spare(source, target)
        pegs = source + spare + target
        yield from (kind for kind, function in _SLIPS if _prints(function, disks, pegs, run))
        if flags.goal and _prints(_RIGHT_FUNCTIONS[0], disks, source + target + spare, run):
            yield Diagnosis.WRONG_PEG


@lru_cache(maxsize=4096)
def _first_routes(function: _RecursiveSolver, disks: int, pegs: str) -> bytes:
    return function.output(disks, pegs, _PREVIEW_LENGTH)[::2]


def _prints(function: _RecursiveSolver, disks: int, pegs: str, run: RunReplay) -> bool:
    """Return whether the function prints exactly the run's moves."""
    if function.move_count(disks) != run.total_moves:
        return False
    if _first_routes(function, disks, pegs) != run.routes[:_PREVIEW_LENGTH]:
        return False
    codes = function.output(disks, pegs, run.total_moves)
    if codes[::2] != run.routes[: run.total_moves]:
        return False
    return _disk_numbers_agree(codes[1::2], run.named_disks, disks)


def _disk_numbers_agree(real_disks: bytes, named_disks: bytearray, disks: int) -> bool:
    """Return whether the list names these disks. It may count from 0 or 1, and from either end."""
    pairs = set(zip(real_disks, named_disks, strict=True))
    pairs = {(real, named) for real, named in pairs if named != NO_DISK}
    if not pairs:
        return True
    offsets_from_smallest = {named - real for real, named in pairs}
    offsets_from_largest = {named + real - disks for real, named in pairs}
    return offsets_from_smallest in ({-1}, {0}, {1}) or offsets_from_largest in ({0}, {1})
