"""Works out the seven checks. Each is True, False, or None where the runs do not tell."""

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
    runs = program.size_runs.runs
    if runs[0].input.call or not runs[0].may_know_the_size:
        return False
    if program.moves_vary:
        return True
    # Runs that all fail after the same first moves say nothing about what it did with the size.
    has_failed = any(judged.failure for judged in program.judged_runs)
    return False if program.has_own_size and not has_failed else None


def _is_recursive(program: JudgedProgram) -> bool | None:
    """Return whether the function that makes the moves calls itself."""
    if program.runner.source.calls_itself is not None:
        return program.runner.source.calls_itself
    function = program.move_format.function
    has_pegs = bool(function and function.pegs)
    traced = [judged for judged in program.judged_runs if judged.run.recording.steps]
    for judged in filter(_moves_come_from_the_function, traced):
        inner_calls = judged.tree.inner_calls
        branches = any(len(inner_calls[call]) > 1 for call in inner_calls if call != NO_CALL)
        # One that neither has pegs nor branches may only be printing a list that was typed in.
        return True if has_pegs or branches else None
    return False if traced and not has_pegs else None


def _moves_come_from_the_function(judged: JudgedRun) -> bool:
    tree = judged.tree
    first_appends = [items[0].moment for items in judged.run.recording.appended.values()]
    returns_items = any(tree.calls[call].results for call in tree.outermost_calls)
    return returns_items or any(map(tree.moment_in_function, [*judged.moments, *first_appends]))
