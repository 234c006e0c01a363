"""Answers the seven yes-or-no questions about a student's program, such as "Is every move allowed?"

The questions are called checks. Their answers go into the `Mark`, our verdict on the program.

For example, a program that ends with `hanoi(3, "A", "B", "C")` and prints the right moves passes
every check except READS_SIZE. An answer is None if the runs do not show it: a program that crashes
before its first move has made neither legal nor illegal moves. It has not reached the goal, though,
so that answer is False.
"""

from collections.abc import Iterable

from hanoi.checking import Outcome
from hanoi.marking.judged_program import JudgedProgram
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.mark import Checks
from hanoi.marking.task import Check
from hanoi.stepping.recording import NO_CALL


def checks_of(program: JudgedProgram, counted_runs: list[JudgedRun]) -> Checks:
    """Answer each check.

    Only `counted_runs`, which have the teacher's sizes, have to be correct. The last two checks are
    about how the program is written, so any of its runs is evidence for them.
    """
    has_moves = program.move_format.has_readable_moves
    return {
        Check.RUNS: not any(run.failure for run in counted_runs),
        Check.LEGAL: _all_hold(map(_is_legal, counted_runs)),
        Check.GOAL: all(run.report.outcome.reaches_the_goal for run in counted_runs),
        Check.SHORTEST: _all_hold(map(_is_shortest, counted_runs)),
        Check.PRINTS: program.move_format.is_printed,
        Check.READS_SIZE: _reads_the_size(program) if has_moves else None,
        Check.RECURSIVE: _is_recursive(program) if has_moves else None,
    }


def _all_hold(answers: Iterable[bool | None]) -> bool | None:
    """Return False if any answer is False, or else None if any is unknown, or else True."""
    different = set(answers)
    if False in different:
        return False
    return None if None in different else True


def _is_legal(run: JudgedRun) -> bool | None:
    if run.report.outcome is Outcome.UNREADABLE:
        return None
    if not run.report.move_count:
        # A program that ends without a move fails this check. If it crashed first, we cannot tell.
        return None if run.failure else False
    return run.report.outcome is not Outcome.ILLEGAL


def _is_shortest(run: JudgedRun) -> bool | None:
    if not run.report.outcome.reaches_the_goal:
        return None
    return run.report.outcome is Outcome.OPTIMAL


def _reads_the_size(program: JudgedProgram) -> bool | None:
    """Return whether the program reads a number of disks, and its moves change with that number."""
    first_run = program.raw_runs[0]
    we_added_a_call = bool(first_run.input.call)
    if we_added_a_call:
        return False  # The size was in our call, so the program did not have to read it.
    if not first_run.received_input:
        return False  # It reads neither standard input nor its command line.
    if program.moves_vary:
        return True
    if any(run.failure for run in program.runs):
        return None  # The moves might have begun to differ if the program had not crashed.
    if program.has_hard_coded_size:
        return False  # It reads a number, but makes the same calls and moves whatever it is.
    return None  # The runs do not tell. For example, only one size was tried.


def _is_recursive(program: JudgedProgram) -> bool | None:
    """Return whether the moves are made by a function that calls itself.

    In Java, C and C++, that is read from the code. In Python we watch the recursive function run,
    and ask whether it makes the moves, and whether it looks like `hanoi`:

        Example                                  Makes moves   Looks like it   Answer
        hanoi(n, a, b, c), which prints          yes           yes             True
        show(moves[1:]), on a typed-in list      yes           no              None
        hanoi(n, a, b, c), to no visible effect  no            yes             None
        factorial(n)                             no            no              False
    """
    answer_from_code = program.file.calls_itself  # This is None for Python.
    if answer_from_code is not None:
        return answer_from_code
    traced_runs = [run for run in program.runs if run.recording.steps]
    if not traced_runs:
        return None  # We have seen only its output.
    function = program.move_format.function
    if not function:
        return False  # No function called itself.
    runs_with_moves = [run for run in traced_runs if _recursion_made_the_moves(run)]
    takes_pegs = bool(function.pegs)
    if not runs_with_moves:
        return None if takes_pegs else False
    looks_like_hanoi = takes_pegs or _calls_itself_twice(runs_with_moves[0])
    return True if looks_like_hanoi else None


def _recursion_made_the_moves(run: JudgedRun) -> bool:
    """Return whether the recursive function made a move, or gathered items to be printed later."""
    tree = run.tree
    returned_items = [item for call in tree.outermost_calls for item in tree.calls[call].results]
    if returned_items:
        return True
    # A trace point tells which call was running when a move was made or an item was appended.
    appended_items = [item for items in run.recording.appended.values() for item in items]
    trace_points = [*run.trace_points, *(item.trace_point for item in appended_items)]
    return any(tree.point_in_function(point) is not None for point in trace_points)


def _calls_itself_twice(run: JudgedRun) -> bool:
    calls_by_caller = run.tree.inner_calls  # The main program is the caller NO_CALL.
    return any(len(calls) > 1 for caller, calls in calls_by_caller.items() if caller != NO_CALL)
