"""Models the textbook recursive solver, and each variant of it that has one small mistake.

    def hanoi(n, source, spare, target):
        if n == 0: return
        hanoi(n - 1, source, target, spare)
        move(n, source, target)
        hanoi(n - 1, spare, source, target)

A `RecursiveSolver` holds such a function as data, and can work out which moves it would print.
WRONG_SOLVERS lists the variants, which `mistakes.py` compares with a student's output.
"""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

from hanoi.checking.moves import ROUTES, Route
from hanoi.checking.report import Diagnosis

_BYTES_PER_MOVE = 2  # The first is the move's route (its pair of pegs), and the second its disk.

# A step is one statement of the function, written as the peg parameters that it passes on:
#     hanoi(n - 1, source, target, spare)    is    (_SOURCE, _TARGET, _SPARE)
#     move(n, source, target)                is    (_SOURCE, _TARGET)
_Step = tuple[int, ...]
_PARAMETERS = range(3)
_SOURCE, _SPARE, _TARGET = _PARAMETERS
_FIRST_CALL = (_SOURCE, _TARGET, _SPARE)
_MOVE = (_SOURCE, _TARGET)
_SECOND_CALL = (_SPARE, _SOURCE, _TARGET)
_DIAGNOSIS_IF_WRONG = {
    _FIRST_CALL: Diagnosis.FIRST_CALL,
    _MOVE: Diagnosis.MOVE,
    _SECOND_CALL: Diagnosis.SECOND_CALL,
}


def _is_call(step: _Step) -> bool:
    return len(step) == 3  # A call passes on three pegs, and a move only two.


class Pegs(NamedTuple):
    """These are the letters of the pegs with which the function is called."""

    source: str
    spare: str
    target: str


class _PrintedMoves(NamedTuple):
    """This is what a function prints. Both fields have one byte per move."""

    routes: bytes  # Each byte is an index into ROUTES.
    moved_disks: bytes  # Each byte is the number of a disk, counted from the smallest.


class RecursiveSolver(NamedTuple):
    """This models one recursive function. Outside its base case, it takes the `steps` in order."""

    base_case_disks: int  # This is the 0 in `if n == 0`.
    moves_in_base_case: bool  # If true, the base case makes `base_case_move` before it returns.
    steps: tuple[_Step, ...] = (_FIRST_CALL, _MOVE, _SECOND_CALL)
    base_case_move: _Step = _MOVE

    def move_count(self, disk_count: int) -> int:
        """Return how many moves the function prints, counting up from the base case."""
        moves = 1 if self.moves_in_base_case else 0
        calls = len([step for step in self.steps if _is_call(step)])
        moves_outside_calls = len(self.steps) - calls
        for _ in range(self.base_case_disks, disk_count):
            moves = calls * moves + moves_outside_calls
        return moves

    def output(self, disk_count: int, pegs: Pegs, most_moves: int) -> _PrintedMoves:
        """Return the moves that the function prints, up to `most_moves` of them."""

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

        moves = call(disk_count, "".join(pegs))
        return _PrintedMoves(
            routes=moves[0::_BYTES_PER_MOVE], moved_disks=moves[1::_BYTES_PER_MOVE]
        )


# These are the two usual ways to write the function correctly.
CORRECT_SOLVER = RecursiveSolver(base_case_disks=0, moves_in_base_case=False)
_CORRECT_WITH_BASE_CASE_1 = RecursiveSolver(base_case_disks=1, moves_in_base_case=True)


def _wrong_variants(right: RecursiveSolver) -> Iterator[tuple[Diagnosis, RecursiveSolver]]:
    """Yield each variant of a right function that has one mistake, with its diagnosis."""
    for index, step in enumerate(right.steps):
        before = right.steps[:index]
        after = right.steps[index + 1 :]
        yield Diagnosis.MISSING_STEP, right._replace(steps=before + after)
        for with_wrong_pegs in set(permutations(_PARAMETERS, len(step))) - {step}:
            yield (
                _DIAGNOSIS_IF_WRONG[step],
                right._replace(steps=(*before, with_wrong_pegs, *after)),
            )
    for steps in set(permutations(right.steps)) - {right.steps}:
        yield Diagnosis.ORDER, right._replace(steps=steps)
    for wrong_disks in (right.base_case_disks - 1, right.base_case_disks + 1):
        if wrong_disks >= 0:
            yield Diagnosis.BASE_CASE, right._replace(base_case_disks=wrong_disks)


WRONG_SOLVERS = [
    *_wrong_variants(CORRECT_SOLVER),
    *_wrong_variants(_CORRECT_WITH_BASE_CASE_1),
]
# These print a wrong move in the base case. They are listed apart, because it takes the output for
# several sizes of tower to tell them from the variants above.
SOLVERS_WITH_WRONG_BASE_MOVE = [
    (Diagnosis.MOVE, _CORRECT_WITH_BASE_CASE_1._replace(base_case_move=wrong))
    for wrong in permutations(_PARAMETERS, 2)
    if wrong != _MOVE
]
