"""Answers the seven checks of a program, such as "Every move is allowed".

Each answer is True, False, or None where the program's runs do not tell.
"""

from collections.abc import Iterable

from hanoi.checking import Outcome
from hanoi.marking.judge import JudgedRun
from hanoi.marking.run_sizes import JudgedProgram
from hanoi.marking.task import Check
from hanoi.stepping.recording import NO_CALL


def checks_of(program: JudgedProgram, counted: list[JudgedRun]) -> dict[Check, bool | None]:
    """Return the checks of a program. The first four look only at the `counted` runs."""
    source = program.move_format.source
    return {
        Check.RUNS: not any(judged.failure for judged in counted),
        Check.LEGAL: _all_hold(map(_is_legal, counted)),
        Check.GOAL: all(judged.report.outcome.reaches_the_goal for judged in counted),
        Check.SHORTEST: _all_hold(map(_is_shortest, counted)),
        Check.PRINTS: bool(source and source.is_printed),
        Check.READS_SIZE: _reads_the_size(program) if source else None,
        Check.RECURSIVE: _is_recursive(program) if source else None,
    }


def _all_hold(answers: Iterable[bool | None]) -> bool | None:
    """Return False if any answer is False, or else None if any is unknown, or else True."""
    different = set(answers)
    if False in different:
        return False
    return None if None in different else True


def _is_legal(judged: JudgedRun) -> bool | None:
    report = judged.report
    if report.outcome is Outcome.UNREADABLE or (judged.failure and not report.moves):
        return None
    return report.outcome is not Outcome.ILLEGAL and bool(report.moves)


def _is_shortest(judged: JudgedRun) -> bool | None:
    outcome = judged.report.outcome
    return outcome is Outcome.OPTIMAL if outcome.reaches_the_goal else None


def _reads_the_size(program: JudgedProgram) -> bool | None:
    """Return whether its moves change with the size that it is given."""
    first_run = program.size_runs.runs[0]
    if first_run.input.call:
        return False  # We had to call its function ourselves.
    if not first_run.could_learn_disk_count:
        return False
    if program.moves_vary:
        return True
    # Runs that all fail after the same first moves say nothing about what it did with the size.
    if any(judged.failure for judged in program.judged_runs):
        return None
    return False if program.has_hard_coded_size else None


def _is_recursive(program: JudgedProgram) -> bool | None:
    """Return whether the function that makes the moves calls itself."""
    if program.runner.source.calls_itself is not None:
        return program.runner.source.calls_itself  # The code alone has settled it.
    function = program.move_format.function
    takes_pegs = bool(function and function.pegs)
    traced_runs = [judged for judged in program.judged_runs if judged.run.recording.steps]
    if not traced_runs:
        return None
    run_with_recursion = next(filter(_moves_come_from_the_function, traced_runs), None)
    if not run_with_recursion:
        # A recursive function that takes pegs may still make the moves, in a way that we missed.
        return None if takes_pegs else False
    if takes_pegs or _calls_itself_twice(run_with_recursion):
        return True
    return None  # The recursion may only be printing a list of moves that was typed in.


def _calls_itself_twice(judged: JudgedRun) -> bool:
    inner_calls = judged.tree.inner_calls
    return any(len(inner_calls[call]) > 1 for call in inner_calls if call != NO_CALL)


def _moves_come_from_the_function(judged: JudgedRun) -> bool:
    """Return whether the recursive function makes, appends or returns the moves."""
    tree = judged.tree
    first_appends = [items[0].moment for items in judged.run.recording.appended.values()]
    returns_items = any(tree.calls[call].results for call in tree.outermost_calls)
    moments = [*judged.moments, *first_appends]
    return returns_items or any(tree.moment_in_function(moment) for moment in moments)
