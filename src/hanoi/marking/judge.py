"""Judges one run of a student's program.

For example, we typed 2, and the program printed "A -> B", "A -> C" and "B -> C". `judge_run` has
the checker replay these moves on a tower of 2 disks. It returns a JudgedRun which says that they
are optimal, which line printed each move, and which call started the recursion.

A "tower" is one solution in the output, and its "size" is its number of disks. The moves are judged
twice. The checker first guesses the size from the moves alone, and finds that those three solve 2
disks. Then it replays them with the intended size. Had we typed 3, they would now be wrong.
"""

from collections.abc import Mapping

from hanoi.checking import Diagnosis, Outcome, Report, rejudge_with_disks
from hanoi.core.puzzle import MAX_DISKS
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.move_format import MoveFormat, MoveSource
from hanoi.marking.move_origins import outermost_call_of, trace_points_of_moves
from hanoi.marking.task import Task
from hanoi.marking.towers import JudgedTower, judge_towers
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree


def judge_run(
    run: ProgramRun, move_format: MoveFormat, task: Task, given_size: int | None
) -> JudgedRun:
    """Judge a run that was told to move `given_size` disks. With None, the program chose."""
    tree = CallTree(run.recording, move_format.function)
    towers = judge_towers(run, tree, move_format, task)
    tower = _tower_to_judge(towers, given_size)
    report_for_guessed_size = tower.report

    trace_points = trace_points_of_moves(tower, tree)
    outermost = outermost_call_of(tower, trace_points, tree)

    intended_size = given_size or _size_chosen_by_program(tower, outermost, tree, move_format)
    report_for_intended_size = _replayed_with(intended_size, report_for_guessed_size)
    return JudgedRun(
        program_run=run,
        move_format=move_format,
        tree=tree,
        peg_letters=_letters_of_peg_arguments(report_for_intended_size, tree, move_format, task),
        towers=towers,
        size=intended_size,
        report=report_for_intended_size,
        trace_points=trace_points,
        outermost_index=outermost,
        size_solved=_size_solved(report_for_guessed_size),
    )


def _tower_to_judge(towers: list[JudgedTower], given_size: int | None) -> JudgedTower:
    """Choose among the towers of a run such as `for n in (1, 2, 3): hanoi(n, …)`.

    Return the first illegal tower, or else the one of the given size, or else the largest.
    """
    for tower in towers:
        if tower.is_illegal_or_unreadable:
            return tower
    for tower in towers:
        if tower.report.disks == given_size:
            return tower
    return max(towers, key=lambda tower: tower.report.disks or 0)


def _size_chosen_by_program(
    tower: JudgedTower, outermost: int | None, tree: CallTree, move_format: MoveFormat
) -> int | None:
    """Return how many disks a program means to move, if it did not take that number from us.

    The best evidence is a list of disks such as [3, 2, 1]. The next best is the argument of the
    outermost call, `hanoi(3, …)`, and the last is the moves themselves.
    """
    tower_list = tree.recording.tower_list
    if tower_list and move_format.move_source is MoveSource.PEG_LISTS:
        return min(tower_list.disks, MAX_DISKS)
    size_by_argument = None if outermost is None else tree.disks_given_to(outermost)
    move_count = tower.report.moves or 0
    size_by_moves = (tower.report.disks or 0) if move_count else 0
    if size_by_argument is None or not 1 <= size_by_argument <= MAX_DISKS:
        return size_by_moves or None
    # The argument misleads if the program counts from 0. Its `hanoi(2, …)` then makes all 7 moves
    # of 3 disks.
    counts_from_zero = size_by_moves > size_by_argument and move_count >= 2**size_by_moves - 1
    return size_by_moves if counts_from_zero else size_by_argument


def _replayed_with(size: int | None, report: Report) -> Report:
    """Return a report on the same moves, replayed on a tower of `size` disks."""
    if size and size != report.disks and report.replay:
        return rejudge_with_disks(report, size)
    return report


def _size_solved(report: Report) -> int | None:
    """Return how many disks the moves carry by the shortest way, even if to the wrong peg."""
    is_shortest = report.outcome is Outcome.OPTIMAL or report.diagnosis is Diagnosis.WRONG_PEG
    return report.disks if is_shortest else None


def _letters_of_peg_arguments(
    report: Report, tree: CallTree, move_format: MoveFormat, task: Task
) -> Mapping[str, str]:
    """Return our letter for each peg that the function is passed, as in {"left": "A", …}.

    The calls will be compared with the moves, so both must use the same letter for a peg.
    """
    letter_of_argument = move_format.peg_letters or tree.letters(task.pegs)
    # If the program prints its arguments, as in "Left -> Right", the checker has given them letters
    # of its own, and we follow those.
    letter_of_printed = {name.lower(): letter for letter, name in report.labels.peg_names.items()}
    if all(argument.lower() in letter_of_printed for argument in letter_of_argument):
        return {argument: letter_of_printed[argument.lower()] for argument in letter_of_argument}
    return letter_of_argument
