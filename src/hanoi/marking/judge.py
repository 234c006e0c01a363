"""Judges one run of a student's program, and links its moves to the calls that made them.

For example, we typed 2, and the program printed "A -> B", "A -> C" and "B -> C". `judge_run` has
the checker replay these moves on a tower of 2 disks. It returns a JudgedRun which says that they
are optimal, which line printed each move, and which call started the recursion.

A "size" is a number of disks. A Moment is a point in the recording of the run: a step, with its
call and line. An "outermost call", such as `hanoi(3, …)`, is one that starts the recursion.
"""

from collections.abc import Mapping
from itertools import groupby

from hanoi.checking import Diagnosis, Outcome, Report, rejudge_with_disks
from hanoi.core.puzzle import MAX_DISKS
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.move_format import MoveFormat, MoveSource
from hanoi.marking.move_sources import lines_of
from hanoi.marking.task import Task
from hanoi.marking.towers import JudgedTower, judge_towers
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import Moment


def judge_run(run: ProgramRun, move_format: MoveFormat, task: Task, size: int | None) -> JudgedRun:
    """Judge a run that should move `size` disks. With None, the program chooses how many."""
    tree = CallTree(run.recording, move_format.function)
    # The checker first judges the moves without being told the size, which it guesses from them.
    towers = judge_towers(run, tree, move_format, task)
    tower = _tower_to_judge(towers, size)

    moments = _moments_of_moves(tower, run, tree)
    outermost = _outermost_call(tree, moments, has_moves=bool(tower.report.moves))

    # If the size that was meant differs from that guess, the moves are judged again.
    size = size or _size_chosen_by_program(tower.report, tree, outermost, move_format)
    report = _report_for_size(tower.report, size)
    peg_letters = move_format.peg_letters or tree.letters(task.pegs)
    return JudgedRun(
        raw=run,
        move_format=move_format,
        tree=tree,
        peg_letters=_peg_letters_as_printed(peg_letters, report),
        towers=towers,
        size=size,
        report=report,
        moments=moments,
        outermost_index=outermost,
        size_solved=_size_solved(tower.report),
    )


def _tower_to_judge(towers: list[JudgedTower], size: int | None) -> JudgedTower:
    """Choose among the towers of a run such as `for n in (1, 2, 3): hanoi(n, …)`.

    Return the first illegal tower, or else the one of `size` disks, or else the largest.
    """
    for tower in towers:
        if tower.is_illegal_or_unreadable:
            return tower
    for tower in towers:
        if tower.report.disks == size:
            return tower
    return max(towers, key=lambda tower: tower.report.disks or 0)


def _report_for_size(report: Report, size: int | None) -> Report:
    """Return a report on the same moves, replayed on a tower of `size` disks.

    Without this, a program that should move 3 disks would be optimal if it solved only 2.
    """
    if size and size != report.disks and report.replay:
        return rejudge_with_disks(report, size)
    return report


def _size_solved(report: Report) -> int | None:
    """Return how many disks the moves carry by the shortest way, even if to the wrong peg."""
    is_shortest = report.outcome is Outcome.OPTIMAL or report.diagnosis is Diagnosis.WRONG_PEG
    return report.disks if is_shortest else None


def _moments_of_moves(tower: JudgedTower, run: ProgramRun, tree: CallTree) -> list[Moment | None]:
    """Return the point in the recording at which each move was made.

    Usually a move is made when it is printed. But in `for move in hanoi(3, …): print(move)`, the
    function has made each move earlier, when it put the move into its list.
    """
    move_count = tower.report.moves
    was_output_by_the_function = tower.moments and tree.moment_in_function(tower.moments[0])
    if not move_count or was_output_by_the_function:
        return tower.moments
    return _moments_of_collecting(move_count, run, tree) or tower.moments


def _moments_of_collecting(move_count: int, run: ProgramRun, tree: CallTree) -> list[Moment | None]:
    """Return when the function put each of its moves into a list, or [] if it did not do so.

    The items of a list count as the moves if one outermost call made exactly `move_count` of them.
    """
    returned_list = lines_of(MoveSource.RETURNED, run, tree)
    lists_appended_to = run.recording.appended.values()
    for items in (returned_list, *lists_appended_to):
        item_moments = (item.moment for item in items)
        for outermost_call, group in groupby(item_moments, key=tree.outermost_at):
            moments = list(group)
            if outermost_call is not None and len(moments) == move_count:
                return moments
    return []


def _outermost_call(tree: CallTree, moments: list[Moment | None], *, has_moves: bool) -> int | None:
    """Return the index of the call, such as `hanoi(3, …)`, that led to the tower's moves."""
    call_of_first_move = tree.outermost_at(moments[0]) if moments else None
    if call_of_first_move is not None:
        return call_of_first_move
    if has_moves and len(tree.outermost_calls) > 1:
        return None  # We cannot tell to which of the calls the moves belong.
    return tree.outermost_calls[-1] if tree.outermost_calls else None


def _size_chosen_by_program(
    report: Report, tree: CallTree, outermost: int | None, move_format: MoveFormat
) -> int | None:
    """Return how many disks a program means to move, if it did not take that number from us.

    The best evidence is a list of disks such as [3, 2, 1]. The next best is the argument of
    `hanoi(3, …)`, and the last is the moves themselves.
    """
    tower_list = tree.recording.tower_list
    if tower_list and move_format.move_source is MoveSource.PEG_LISTS:
        return min(tower_list.disks, MAX_DISKS)
    size_by_argument = None if outermost is None else tree.disks_given_to(outermost)
    move_count = report.moves or 0
    size_by_moves = (report.disks or 0) if move_count else 0
    if size_by_argument is None or not 1 <= size_by_argument <= MAX_DISKS:
        return size_by_moves or None
    # The argument misleads if the program counts from 0. Its `hanoi(2, …)` then makes all 7 moves
    # of 3 disks.
    counts_from_zero = size_by_moves > size_by_argument and move_count >= 2**size_by_moves - 1
    return size_by_moves if counts_from_zero else size_by_argument


def _peg_letters_as_printed(peg_letters: Mapping[str, str], report: Report) -> Mapping[str, str]:
    """Give the function's peg arguments the same letters as the checker gave the printed pegs.

    For example, if the printed name "Left" was read as peg A, the argument "left" is peg A too.
    Unless every argument was printed, `peg_letters` is returned as it is.
    """
    letter_of_name = {name.lower(): letter for letter, name in report.labels.peg_names.items()}
    if all(argument.lower() in letter_of_name for argument in peg_letters):
        return {argument: letter_of_name[argument.lower()] for argument in peg_letters}
    return peg_letters
