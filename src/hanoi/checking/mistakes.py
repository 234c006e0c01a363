"""Names the mistake in a student's recursive solver from its moves alone.

`solver_models.py` has every variant of the textbook function that has one mistake. If a program
prints exactly the moves that a variant prints, its code probably has the same mistake. For example,
two disks give "A -> B, A -> C, B -> A" if the second recursive call has its pegs mixed up. Each
kind of mistake is a member of the enum `Diagnosis`.

The moves that the program printed for one tower are called a run. `diagnose` explains one run, for
`hanoi check`. `mistakes_shared_by_runs` explains a program's runs on several towers, for marking.
Throughout, `pegs` has the letters of the source, the spare and the target, such as "ABC".
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from hanoi.checking.moves import NO_DISK
from hanoi.checking.replay import RunReplay
from hanoi.checking.report import Diagnosis
from hanoi.checking.solver_models import (
    SOLVER_WITH_BASE_CASE_0,
    WRONG_BASE_MOVES,
    WRONG_SOLVERS,
    RecursiveSolver,
)
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS

_PREVIEW_LENGTH = 32  # This many moves are compared before a variant's whole output is generated.
_PEGS_FOR_GOAL = {"C": "ABC", "B": "ACB"}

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


def diagnose(run: RunReplay, flags: Flags) -> tuple[Diagnosis | None, Message | None]:
    """Return the mistake that explains the moves, if exactly one does, and advice for the user."""
    mistakes = set(_mistakes_matching_one_run(run, flags))
    if len(mistakes) == 1:
        mistake = mistakes.pop()
        return mistake, ADVICE[mistake]
    if len(mistakes) > 1:
        return None, _request_for_missing_flags(flags)
    return None, None


def _request_for_missing_flags(flags: Flags) -> Message | None:
    """Ask for the flags that would tell two mistakes apart, unless both were given."""
    if flags.known_disk_count and flags.goal:
        return None
    if not flags.known_disk_count and not flags.goal:
        return Message("Two slips print these moves. Add --disks and --goal to learn which.")
    missing_flag = "--disks" if flags.goal else "--goal"
    return Message("Two slips print these moves. Add {flag} to learn which.", flag=missing_flag)


def mistakes_shared_by_runs(
    runs: Sequence[tuple[int, RunReplay | None]], goal: str | None
) -> set[Diagnosis]:
    """Return each mistake for which a single variant of the function prints all of these runs.

    Each run comes with its number of disks, and is None if it has no moves. The towers start on A.
    """
    allowed_pegs = [_PEGS_FOR_GOAL[goal]] if goal else _PEGS_FOR_GOAL.values()
    mistakes = set()
    for (mistake, function), pegs in product(WRONG_SOLVERS + WRONG_BASE_MOVES, allowed_pegs):
        if all(_prints(function, disk_count, pegs, run) for disk_count, run in runs):
            mistakes.add(mistake)
    # The caller asks only about a program that has failed. If it moves each tower correctly, it
    # must have moved one to the wrong peg.
    if all(_is_right_for_either_goal(disk_count, run) for disk_count, run in runs):
        mistakes.add(Diagnosis.WRONG_PEG)
    return mistakes


def _is_right_for_either_goal(disk_count: int, run: RunReplay | None) -> bool:
    return any(_is_right(disk_count, pegs, run) for pegs in _PEGS_FOR_GOAL.values())


def _is_right(disk_count: int, pegs: str, run: RunReplay | None) -> bool:
    """Return whether the run has exactly the moves of the textbook function, with no mistake."""
    correct_solver = SOLVER_WITH_BASE_CASE_0
    return _prints(correct_solver, disk_count, pegs, run)


def _mistakes_matching_one_run(run: RunReplay, flags: Flags) -> Iterator[Diagnosis]:
    """Yield each mistake that prints exactly the moves of this one run.

    Unless `--disks` and `--goal` give them, each likely disk count and each goal is tried.
    """
    puzzle = flags.puzzle()
    is_textbook_puzzle = puzzle.rules.is_classic and puzzle.is_tower
    if not is_textbook_puzzle or run.total_moves == 0:
        return
    source = puzzle.start[0]
    targets = {puzzle.goal[0]} if flags.goal else set(puzzle.rules.pegs)
    disk_counts = (
        [flags.known_disk_count] if flags.known_disk_count else _likely_disk_counts(run.total_moves)
    )
    for disk_count, target in product(disk_counts, targets - {source}):
        spare = puzzle.rules.spare(source, target)
        for mistake, function in WRONG_SOLVERS:  # One run cannot show the WRONG_BASE_MOVES.
            if _prints(function, disk_count, source + spare + target, run):
                yield mistake
        aimed_at_the_spare = source + target + spare
        if flags.goal and _is_right(disk_count, aimed_at_the_spare, run):
            yield Diagnosis.WRONG_PEG


def _likely_disk_counts(moves: int) -> list[int]:
    """Return the numbers of disks for which a function with a mistake may print that many moves."""
    n = moves.bit_length()  # With two recursive calls, n disks take 2^n - 1 moves.
    with_wrong_base_case = {n - 1, n + 1}  # That doubles or halves the number of moves.
    with_only_one_call = moves
    disk_counts = {n, *with_wrong_base_case, with_only_one_call}
    return [disk_count for disk_count in disk_counts if 1 <= disk_count <= MAX_DISKS]


@lru_cache(maxsize=4096)
def _first_routes(function: RecursiveSolver, disk_count: int, pegs: str) -> bytes:
    """Return the function's first moves, as one byte for each move's pair of pegs."""
    return function.output(disk_count, pegs, _PREVIEW_LENGTH).routes


def _prints(function: RecursiveSolver, disk_count: int, pegs: str, run: RunReplay | None) -> bool:
    """Return whether the function prints exactly the run's moves, or nothing if `run` is None."""
    if run is None:
        return function.move_count(disk_count) == 0
    if function.move_count(disk_count) != run.total_moves:
        return False
    if _first_routes(function, disk_count, pegs) != run.routes[:_PREVIEW_LENGTH]:
        return False
    output = function.output(disk_count, pegs, run.total_moves)
    if output.routes != run.routes:
        return False
    return _disk_numbers_agree(output.moved_disks, run.named_disks, disk_count)


def _disk_numbers_agree(moved_disks: bytes, named_disks: bytearray, disk_count: int) -> bool:
    """Return whether the printed numbers name the moved disks, under one way of numbering them.

    Both sequences have one item per move. A move that was printed without a number is skipped.
    """
    pairs = set(zip(moved_disks, named_disks, strict=True))
    pairs = {(disk, printed) for disk, printed in pairs if printed != NO_DISK}
    # A program may call its smallest disk 0, 1 or 2, and count upwards from there.
    counts_from_smallest = any(
        all(printed == number_of_smallest + (disk - 1) for disk, printed in pairs)
        for number_of_smallest in (0, 1, 2)
    )
    # Or it may call its largest disk 0 or 1, and give the smaller ones higher numbers.
    counts_from_largest = any(
        all(printed == number_of_largest + (disk_count - disk) for disk, printed in pairs)
        for number_of_largest in (0, 1)
    )
    return counts_from_smallest or counts_from_largest
