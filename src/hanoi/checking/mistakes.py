"""Names the mistake in a student's recursive function from its moves alone.

`solver_models.py` has a "solver" for each way to write the textbook function with one mistake. If a
program prints exactly the moves that a solver prints, its code probably has the same mistake. For
example, two disks give "A -> B, A -> C, B -> A" if the second recursive call has its pegs mixed up.
The enum `Diagnosis` lists the kinds of mistake.

The moves that the program printed for one tower are called a run. `diagnose` explains one run, for
`hanoi check`. `mistakes_shared_by_runs` explains a program's runs on several towers, for marking.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from hanoi.checking.replay import RunReplay
from hanoi.checking.report import Diagnosis
from hanoi.checking.solver_matching import output_matches
from hanoi.checking.solver_models import (
    CORRECT_SOLVER,
    SOLVERS_WITH_WRONG_BASE_MOVE,
    WRONG_SOLVERS,
    Pegs,
)
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS

_PEGS_FOR_GOAL = {"C": Pegs("A", spare="B", target="C"), "B": Pegs("A", spare="C", target="B")}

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
    """Ask for the flags that would tell the mistakes apart, unless both were given."""
    values = {"--disks": flags.known_disk_count, "--goal": flags.goal}
    missing = [flag for flag, value in values.items() if not value]
    if len(missing) == 2:
        return Message("Two slips print these moves. Add --disks and --goal to learn which.")
    if missing:
        return Message("Two slips print these moves. Add {flag} to learn which.", flag=missing[0])
    return None


def _mistakes_matching_one_run(run: RunReplay, flags: Flags) -> Iterator[Diagnosis]:
    """Yield each mistake that prints exactly the moves of this one run.

    Unless `--disks` and `--goal` give them, each likely disk count and each goal is tried.
    """
    puzzle = flags.puzzle()
    is_textbook_puzzle = puzzle.rules.is_classic and puzzle.moves_a_whole_tower
    if not is_textbook_puzzle or run.total_moves == 0:
        return
    source = puzzle.start[0]
    targets = {puzzle.goal[0]} if flags.goal else set(puzzle.rules.pegs)
    disk_counts = (
        [flags.known_disk_count] if flags.known_disk_count else _likely_disk_counts(run.total_moves)
    )
    for disk_count, target in product(disk_counts, targets - {source}):
        spare = puzzle.rules.spare(source, target)
        for mistake, solver in WRONG_SOLVERS:
            if output_matches(solver, disk_count, Pegs(source, spare, target), run):
                yield mistake
        # A correct function may have been called with its last two pegs swapped. That is a mistake
        # only if we were told the goal.
        swapped = Pegs(source, target, spare)
        if flags.goal and output_matches(CORRECT_SOLVER, disk_count, swapped, run):
            yield Diagnosis.WRONG_PEG


def _likely_disk_counts(move_count: int) -> list[int]:
    """Return the numbers of disks for which a solver with a mistake may print that many moves."""
    n = move_count.bit_length()  # With two recursive calls, n disks give 2^n - 1 moves.
    disk_counts = {
        n,
        n - 1,  # A wrong base case may double the number of moves.
        n + 1,  # Or it may halve it.
        move_count,  # If one recursive call is missing, each disk gives one move.
    }
    return [disk_count for disk_count in disk_counts if 1 <= disk_count <= MAX_DISKS]


def mistakes_shared_by_runs(
    runs: Sequence[tuple[int, RunReplay | None]], goal: str | None
) -> set[Diagnosis]:
    """Return each mistake whose solver prints all the runs of a program that is known to be wrong.

    Each run comes with its number of disks, and is None if it has no moves. The towers start on A,
    and `goal` is "B", "C", or None for either.
    """
    allowed_pegs = [_PEGS_FOR_GOAL[goal]] if goal else _PEGS_FOR_GOAL.values()
    solvers = WRONG_SOLVERS + SOLVERS_WITH_WRONG_BASE_MOVE  # The latter show only in several runs.
    mistakes = set()
    for (mistake, solver), pegs in product(solvers, allowed_pegs):
        if all(output_matches(solver, disk_count, pegs, run) for disk_count, run in runs):
            mistakes.add(mistake)
    # If a wrong program moves each tower perfectly, it must have moved one to the wrong peg.
    if all(_is_perfect_for_some_goal(disk_count, run) for disk_count, run in runs):
        mistakes.add(Diagnosis.WRONG_PEG)
    return mistakes


def _is_perfect_for_some_goal(disk_count: int, run: RunReplay | None) -> bool:
    all_pegs = _PEGS_FOR_GOAL.values()
    return any(output_matches(CORRECT_SOLVER, disk_count, pegs, run) for pegs in all_pegs)
