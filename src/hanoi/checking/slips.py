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
    moved_disks: bytes  # Each byte is the number of a disk, counted from the smallest.


class _RecursiveSolver(NamedTuple):
    """This models one recursive function. Outside its base case, it takes the `steps` in order."""

    base_case_disks: int
    moves_in_base_case: bool
    steps: tuple[_Step, ...] = tuple(_RIGHT_STEPS.values())
    base_case_move: _Step = _RIGHT_STEPS[Diagnosis.MOVE]

    def move_count(self, disk_count: int) -> int:
        moves = 1 if self.moves_in_base_case else 0
        calls = len([step for step in self.steps if _is_call(step)])
        moves_outside_calls = len(self.steps) - calls
        for _ in range(self.base_case_disks, disk_count):
            moves = calls * moves + moves_outside_calls
        return moves

    def output(self, disk_count: int, pegs: str, most_moves: int) -> _PrintedMoves:
        """Return the first moves that the function prints.

        `pegs` has the letters of the source, the spare peg and the target.
        """

        def move(disk: int, source: str, target: str) -> bytes:
            """Return one move as two bytes: its route and its disk."""
            return bytes([ROUTES.index(Route(source, target)), disk])

        @cache
        def call(disk_count: int, pegs: str) -> bytes:
            if disk_count <= self.base_case_disks:
                source, target = (pegs[parameter] for parameter in self.base_case_move)
                return move(disk_count, source, target) if self.moves_in_base_case else b""
            printed = b""
            for step in self.steps:
                arguments = "".join(pegs[parameter] for parameter in step)
                if _is_call(step):
                    printed += call(disk_count - 1, arguments)
                else:
                    printed += move(disk_count, *arguments)
            return printed[: _BYTES_PER_MOVE * most_moves]

        moves = call(disk_count, pegs)
        return _PrintedMoves(
            routes=moves[0::_BYTES_PER_MOVE], moved_disks=moves[1::_BYTES_PER_MOVE]
        )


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
    kinds = set(_slips_matching_one_run(run, flags))
    if len(kinds) == 1:
        kind = kinds.pop()
        return kind, ADVICE[kind]
    more_flags_may_help = not flags.goal or not flags.implied_disks
    if len(kinds) > 1 and more_flags_may_help:
        return None, Message("Two slips print these moves. Add --disks and --goal to learn which.")
    return None, None


def slips_shared_by_runs(
    runs: Sequence[tuple[int, RunReplay | None]], goal: str | None
) -> set[Diagnosis]:
    """Return the slips with which one and the same function prints all of these runs.

    Each run comes with its number of disks, and is None if it has no moves. The towers start on A.
    """

    def explains(
        function: _RecursiveSolver, pegs: str, disk_count: int, run: RunReplay | None
    ) -> bool:
        if not run:
            return function.move_count(disk_count) == 0
        return _prints(function, disk_count, pegs, run)

    pegs_for_goal = {"C": "ABC", "B": "ACB"}  # Each value is the source, the spare and the target.
    allowed_pegs = [pegs_for_goal[goal]] if goal else pegs_for_goal.values()
    kinds = set()
    for (kind, function), pegs in product(_SLIPS + _WRONG_BASE_MOVES, allowed_pegs):
        if all(explains(function, pegs, disk_count, run) for disk_count, run in runs):
            kinds.add(kind)

    def is_right_for_either_goal(disk_count: int, run: RunReplay | None) -> bool:
        return any(
            explains(_STOPS_AT_ZERO, pegs, disk_count, run) for pegs in pegs_for_goal.values()
        )

    # If each run is a correct solution, the only slip left is that it ends on the wrong peg.
    if all(is_right_for_either_goal(disk_count, run) for disk_count, run in runs):
        kinds.add(Diagnosis.WRONG_PEG)
    return kinds


def _slips_matching_one_run(run: RunReplay, flags: Flags) -> Iterator[Diagnosis]:
    """Yield each slip that prints exactly the moves of this one run.

    Unless `--disks` and `--goal` give them, each likely disk count and each goal is tried.
    """
    puzzle = flags.puzzle()
    is_textbook_puzzle = puzzle.rules.is_classic and puzzle.is_tower
    if not is_textbook_puzzle or run.total_moves == 0:
        return
    source = puzzle.start[0]
    targets = {puzzle.goal[0]} if flags.goal else set(puzzle.rules.pegs)
    disk_counts = (
        [flags.implied_disks] if flags.implied_disks else _likely_disk_counts(run.total_moves)
    )
    for disk_count, target in product(disk_counts, targets - {source}):
        spare = puzzle.rules.spare(source, target)
        for kind, function in _SLIPS:
            if _prints(function, disk_count, source + spare + target, run):
                yield kind
        aimed_at_the_spare = source + target + spare
        if flags.goal and _prints(_STOPS_AT_ZERO, disk_count, aimed_at_the_spare, run):
            yield Diagnosis.WRONG_PEG


def _likely_disk_counts(moves: int) -> list[int]:
    """Return the numbers of disks for which a function with a slip may print that many moves."""
    # With two recursive calls, n disks take 2^n - 1 moves, or about twice or half as many if the
    # base case is wrong. With only one call, there are as many moves as disks.
    n = moves.bit_length()
    return [disk_count for disk_count in {n - 1, n, n + 1, moves} if 1 <= disk_count <= MAX_DISKS]


@lru_cache(maxsize=4096)
def _first_routes(function: _RecursiveSolver, disk_count: int, pegs: str) -> bytes:
    return function.output(disk_count, pegs, _PREVIEW_LENGTH).routes


def _prints(function: _RecursiveSolver, disk_count: int, pegs: str, run: RunReplay) -> bool:
    """Return whether the function prints exactly the run's moves."""
    if function.move_count(disk_count) != run.total_moves:
        return False
    if _first_routes(function, disk_count, pegs) != run.routes[:_PREVIEW_LENGTH]:
        return False
    output = function.output(disk_count, pegs, run.total_moves)
    if output.routes != run.routes:
        return False
    return _disk_numbers_agree(output.moved_disks, run.named_disks, disk_count)


def _disk_numbers_agree(moved_disks: bytes, printed_numbers: bytearray, disk_count: int) -> bool:
    """Return whether the printed numbers name the moved disks, under one way of numbering them.

    Both sequences have one item per move. A move that was printed without a number is skipped.
    """
    pairs = set(zip(moved_disks, printed_numbers, strict=True))
    pairs = {(disk, printed) for disk, printed in pairs if printed != NO_DISK}
    # A program may number three disks upwards from the smallest: 0, 1, 2 or 1, 2, 3 or 2, 3, 4.
    counts_from_smallest = any(
        all(printed == number_of_smallest + (disk - 1) for disk, printed in pairs)
        for number_of_smallest in (0, 1, 2)
    )
    # Or it may number them upwards from the largest: 0, 1, 2 or 1, 2, 3.
    counts_from_largest = any(
        all(printed == number_of_largest + (disk_count - disk) for disk, printed in pairs)
        for number_of_largest in (0, 1)
    )
    return counts_from_smallest or counts_from_largest
