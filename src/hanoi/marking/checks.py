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
from hanoi.stepping.recording import NO_CALL


def checks_of(program: JudgedProgram, runs: list[JudgedRun]) -> Checks:
    """Answer each check. `runs` are the ones among `program.runs` that count for the mark."""
    # This says where we saw the moves, such as in the output or in a list that was returned. It is
    # None if we saw no moves.
    moves_found_in = program.move_format.move_source
    return {
        Check.RUNS: not any(run.failure for run in runs),
        Check.LEGAL: _all_hold(map(_is_legal, runs)),
        Check.GOAL: all(run.report.outcome.reaches_the_goal for run in runs),
        Check.SHORTEST: _all_hold(map(_is_shortest, runs)),
        Check.PRINTS: moves_found_in.is_printed if moves_found_in else False,
        Check.READS_SIZE: _reads_the_size(program) if moves_found_in else None,
        Check.RECURSIVE: _is_recursive(program) if moves_found_in else None,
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
    first_run = program.program_runs[0]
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

    For a compiled language, that is read from the code. For Python, it is read from the recording
    of the calls. Having a recursive function is not enough, since the moves may be typed in:

        True     The recursive function made the moves, and it takes pegs or calls itself twice.
        False    There is no recursive function, or it neither made the moves nor takes pegs.
        None     Any other case is unclear.
    """
    if program.file.calls_itself is not None:
        return program.file.calls_itself
    recorded_runs = [run for run in program.runs if run.recording.steps]
    if not recorded_runs:
        return None
    function = program.move_format.function
    takes_pegs = bool(function and function.pegs)
    run = next(filter(_recursive_function_made_the_moves, recorded_runs), None)
    if run is None:
        return None if takes_pegs else False
    looks_like_a_solver = takes_pegs or _calls_itself_twice(run)
    return True if looks_like_a_solver else None


def _recursive_function_made_the_moves(run: JudgedRun) -> bool:
    """Return whether the function returned a list of moves, made a move, or began to fill a list.

    A function may return or collect its moves, for the main program to print them later.
    """
    tree = run.tree
    returned_a_list = any(tree.calls[call].results for call in tree.outermost_calls)
    if returned_a_list:
        return True
    # A trace point tells which call and line were running when a move was made or an item added.
    first_appends = [items[0] for items in run.recording.appended.values()]
    trace_points = [*run.trace_points, *(item.trace_point for item in first_appends)]
    return any(tree.point_in_function(trace_point) for trace_point in trace_points)


def _calls_itself_twice(run: JudgedRun) -> bool:
    return any(
        len(inner_calls) > 1
        for caller, inner_calls in run.tree.inner_calls.items()
        if caller != NO_CALL  # NO_CALL stands for the main program.
    )
