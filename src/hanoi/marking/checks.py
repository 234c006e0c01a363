"""Answers the seven yes-or-no questions about a student's program, such as "Is every move allowed?"

The questions are called checks. Their answers go into the `Mark`, our verdict on the program.

For example, a program that ends with `hanoi(3, "A", "B", "C")` and prints the right moves passes
every check except READS_SIZE. An answer is None if the runs do not show it: a program that crashes
before its first move has made neither legal nor illegal moves.
"""

from collections.abc import Iterable

from hanoi.checking import Outcome
from hanoi.marking.judged_program import JudgedProgram
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.mark import Checks
from hanoi.marking.task import Check


def checks_of(program: JudgedProgram, runs: list[JudgedRun]) -> Checks:
    """Answer each check. `runs` are those of `program.runs` whose sizes count for the mark."""
    has_moves = program.move_format.move_source is not None
    return {
        Check.RUNS: not any(run.failure for run in runs),
        Check.LEGAL: _all_hold(map(_is_legal, runs)),
        Check.GOAL: all(run.report.outcome.reaches_the_goal for run in runs),
        Check.SHORTEST: _all_hold(map(_is_shortest, runs)),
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
    if not run.report.moves:
        # A program that ends without a move fails this check. If it crashed first, we cannot tell.
        return None if run.failure else False
    return run.report.outcome is not Outcome.ILLEGAL


def _is_shortest(run: JudgedRun) -> bool | None:
    if not run.report.outcome.reaches_the_goal:
        return None
    return run.report.outcome is Outcome.OPTIMAL


def _reads_the_size(program: JudgedProgram) -> bool | None:
    """Return whether the program reads a number of disks, and its moves change with that number."""
    first_run = program.runs[0].program_run  # This has the input that we gave.
    if first_run.input.call:
        return False  # We had to call its function ourselves.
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

    Having a recursive function is not enough, since the moves may be typed into a `print`.
    """
    if program.file.calls_itself is not None:
        return program.file.calls_itself  # For Java or C, this has been read from the code.
    recorded_runs = [run for run in program.runs if run.recording.steps]
    if not recorded_runs:
        return None  # We have seen only its output.
    function = program.move_format.function  # This is the recursive function that ran.
    if not function:
        return False
    run = next(filter(_recursion_made_the_moves, recorded_runs), None)
    if run and (function.pegs or _calls_itself_twice(run)):
        return True  # It has the shape of the usual `hanoi(n, a, b, c)`.
    if run:
        return None  # It may only print a typed-in list, as in `show(moves[1:])`.
    if function.pegs:
        return None  # It is passed pegs, so it may make the moves in a way that we do not see.
    return False  # It has nothing to do with the moves, like `factorial(n)`.


def _recursion_made_the_moves(run: JudgedRun) -> bool:
    """Return whether the recursive function made a move, or gathered items to be printed later."""
    tree = run.tree  # This holds the calls of the recursive function, and of no other.
    returned_a_list = any(tree.calls[index].results for index in tree.outermost_calls)
    # A trace point tells which call was running when a move was made or an item was appended.
    appends = [item.trace_point for items in run.recording.appended.values() for item in items]
    return returned_a_list or any(map(tree.point_in_function, [*run.trace_points, *appends]))


def _calls_itself_twice(run: JudgedRun) -> bool:
    tree = run.tree
    calls_of_the_function = filter(tree.is_call_of_function, tree.inner_calls)
    return any(len(tree.inner_calls[index]) > 1 for index in calls_of_the_function)
