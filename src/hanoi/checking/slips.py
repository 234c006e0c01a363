"""This module names the slip, or small mistake, in a recursive solver from its moves alone.

It models this textbook function, and each variant of it that has one slip:

    def hanoi(n, source, spare, target):
        if n == 0: return
        hanoi(n - 1, source, target, spare)
        move(n, source, target)
        hanoi(n - 1, spare, source, target)

A run is the list of moves that a program printed for one tower, and a route is a move's two pegs.
If a run has exactly the moves that a variant prints, the code probably has that variant's slip.
For example, two disks give "A -> B, A -> C, B -> A" if the second call has its pegs mixed up.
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

_BYTES_PER_MOVE = 2  # The first is the route, and the second is the disk.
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
# These are the three correct steps in order. Each key is the diagnosis for a slip in that step.
_RIGHT_STEPS = {
    Diagnosis.FIRST_CALL: (_SOURCE, _TARGET, _SPARE),
    Diagnosis.MOVE: (_SOURCE, _TARGET),
    Diagnosis.SECOND_CALL: (_SPARE, _SOURCE, _TARGET),
}


def _is_call(step: _Step) -> bool:
    return len(step) == len(_PARAMETERS)


class _PrintedMoves(NamedTuple):
    """This is what a function prints. Both fields have one byte per move."""

    routes: bytes  # Each byte is an index into ROUTES.
    disks: bytes


class _RecursiveSolver(NamedTuple):
    """This models one recursive function. Outside its base case, it takes the `steps` in order."""

    base_case_disks: int
    moves_in_base_case: bool
    steps: tuple[_Step, ...] = tuple(_RIGHT_STEPS.values())
    base_case_move: _Step = _RIGHT_STEPS[Diagnosis.MOVE]

    def move_count(self, disks: int) -> int:
        moves = 1 if self.moves_in_base_case else 0
        calls = len([step for step in self.steps if _is_call(step)])
        moves_outside_calls = len(self.steps) - calls
        for _ in range(self.base_case_disks, disks):
            moves = calls * moves + moves_outside_calls
        return moves

    def output(self, disks: int, pegs: str, most_moves: int) -> _PrintedMoves:
        """Return the first moves that the function prints.

        `pegs` has the letters of the source, the spare peg and the target.
        """

        def move(disk: int, source: str, target: str) -> bytes:
            """Return one move as two bytes: its route and its disk."""
            return bytes([ROUTES.index(Route(source, target)), disk])

        @cache
        def call(disks: int, pegs: str) -> bytes:
            if disks <= self.base_case_disks:
                source, target = (pegs[parameter] for parameter in self.base_case_move)
                return move(disks, source, target) if self.moves_in_base_case else b""
            printed = b""
            for step in self.steps:
                arguments = "".join(pegs[parameter] for parameter in step)
                if _is_call(step):
                    printed += call(disks - 1, arguments)
                else:
                    printed += move(disks, *arguments)
            return printed[: _BYTES_PER_MOVE * most_moves]

        moves = call(disks, pegs)
        return _PrintedMoves(routes=moves[0::_BYTES_PER_MOVE], disks=moves[1::_BYTES_PER_MOVE])


# These are the two usual ways to write the function correctly.
_STOPS_AT_ZERO = _RecursiveSolver(base_case_disks=0, moves_in_base_case=False)
_STOPS_AT_ONE = _RecursiveSolver(base_case_disks=1, moves_in_base_case=True)


def _slips_in(right: _RecursiveSolver) -> Iterator[tuple[Diagnosis, _RecursiveSolver]]:
    """Yield each variant of a right function that has one slip, with the kind of that slip."""
    for index, (kind, step) in enumerate(_RIGHT_STEPS.items()):
        before = right.steps[:index]
        after = right.steps[index + 1 :]
        yield Diagnosis.MISSING_STEP, right._replace(steps=before + after)
        for wrong in set(permutations(_PARAMETERS, len(step))) - {step}:
            yield kind, right._replace(steps=(*before, wrong, *after))
    for steps in set(permutations(right.steps)) - {right.steps}:
        yield Diagnosis.ORDER, right._replace(steps=steps)
    for wrong_disks in (right.base_case_disks - 1, right.base_case_disks + 1):
        if wrong_disks >= 0:
            yield Diagnosis.BASE_CASE, right._replace(base_case_disks=wrong_disks)


_SLIPS = [*_slips_in(_STOPS_AT_ZERO), *_slips_in(_STOPS_AT_ONE)]
# These print a wrong move in the base case. They are tried only on several runs together, because
# one run cannot tell them from the slips above.
_WRONG_BASE_MOVES = [
    (Diagnosis.MOVE, _STOPS_AT_ONE._replace(base_case_move=wrong))
    for wrong in permutations(_PARAMETERS, 2)
    if wrong != _RIGHT_STEPS[Diagnosis.MOVE]
]


def diagnose(run: RunReplay, flags: Flags) -> tuple[Diagnosis | None, Message | None]:
    """Return the slip that explains the moves, if exactly one does, and advice for the user."""
    kinds = set(_matching_slips(run, flags))
    if len(kinds) == 1:
        kind = kinds.pop()
        return kind, ADVICE[kind]
    more_flags_may_help = not flags.goal or not flags.size
    if len(kinds) > 1 and more_flags_may_help:
        return None, Message("Two slips print these moves. Add --disks and --goal to learn which.")
    return None, None


def slips_that_explain(
    runs: Sequence[tuple[int, RunReplay | None]], goal: str | None
) -> set[Diagnosis]:
    """Return the slips with which one and the same function prints all of these runs.

    Each run comes with its number of disks, and is None if it has no moves. The towers start on A.
    """

    def explains(function: _RecursiveSolver, pegs: str, disks: int, run: RunReplay | None) -> bool:
        return _prints(function, disks, pegs, run) if run else function.move_count(disks) == 0

    pegs_for_goal = {"C": "ABC", "B": "ACB"}  # Each value is the source, the spare and the target.
    allowed_pegs = [pegs_for_goal[goal]] if goal else pegs_for_goal.values()
    kinds = set()
    for (kind, function), pegs in product(_SLIPS + _WRONG_BASE_MOVES, allowed_pegs):
        if all(explains(function, pegs, disks, run) for disks, run in runs):
            kinds.add(kind)

    def is_right_for_either_goal(disks: int, run: RunReplay | None) -> bool:
        return any(explains(_STOPS_AT_ZERO, pegs, disks, run) for pegs in pegs_for_goal.values())

    # If each run is a correct solution, the only slip left is that it ends on the wrong peg.
    if all(is_right_for_either_goal(disks, run) for disks, run in runs):
        kinds.add(Diagnosis.WRONG_PEG)
    return kinds


def _matching_slips(run: RunReplay, flags: Flags) -> Iterator[Diagnosis]:
    """Yield each slip that prints exactly these moves, within any `--disks` and `--goal` flags."""
    puzzle = flags.puzzle()
    is_textbook_puzzle = puzzle.rules.is_classic and puzzle.is_tower
    if not is_textbook_puzzle or run.total_moves == 0:
        return
    source = puzzle.start[0]
    targets = {puzzle.goal[0]} if flags.goal else set(puzzle.rules.pegs)
    disk_counts = [flags.size] if flags.size else _likely_disk_counts(run.total_moves)
    for disks, target in product(disk_counts, targets - {source}):
        spare = puzzle.rules.spare(source, target)
        for kind, function in _SLIPS:
            if _prints(function, disks, source + spare + target, run):
                yield kind
        aimed_at_the_spare = source + target + spare
        if flags.goal and _prints(_STOPS_AT_ZERO, disks, aimed_at_the_spare, run):
            yield Diagnosis.WRONG_PEG


def _likely_disk_counts(moves: int) -> list[int]:
    """Return the numbers of disks for which a function with a slip may print that many moves."""
    # With two recursive calls, n disks take 2^n - 1 moves, or about twice or half as many if the
    # base case is wrong. With only one call, there are as many moves as disks.
    n = moves.bit_length()
    return [disks for disks in {n - 1, n, n + 1, moves} if 1 <= disks <= MAX_DISKS]


@lru_cache(maxsize=4096)
def _first_routes(function: _RecursiveSolver, disks: int, pegs: str) -> bytes:
    return function.output(disks, pegs, _PREVIEW_LENGTH).routes


def _prints(function: _RecursiveSolver, disks: int, pegs: str, run: RunReplay) -> bool:
    """Return whether the function prints exactly the run's moves."""
    if function.move_count(disks) != run.total_moves:
        return False
    if _first_routes(function, disks, pegs) != run.routes[:_PREVIEW_LENGTH]:
        return False
    output = function.output(disks, pegs, run.total_moves)
    if output.routes != run.routes:
        return False
    return _disk_numbers_agree(output.disks, run.named_disks, disks)


def _disk_numbers_agree(real_disks: bytes, named_disks: bytearray, disks: int) -> bool:
    """Return whether the list names these disks. It may count from 0 or 1, and from either end."""
    pairs = set(zip(real_disks, named_disks, strict=True))
    pairs = {(real, named) for real, named in pairs if named != NO_DISK}
    if not pairs:
        return True
    # Every named number must differ from the real one in the same way. The real disks 1, 2, 3 may
    # be named 0, 1, 2 or 1, 2, 3 or 2, 3, 4, which gives an offset of -1, 0 or 1 from the smallest.
    # They may also be named 2, 1, 0 or 3, 2, 1, which gives an offset of 0 or 1 from the largest.
    offsets_from_smallest = {named - real for real, named in pairs}
    offsets_from_largest = {named + real - disks for real, named in pairs}
    return offsets_from_smallest in ({-1}, {0}, {1}) or offsets_from_largest in ({0}, {1})
