"""Runs the code that a player has typed on each test case of the level's exercise.

The code runs in a child process. What it did is then judged by `judge_moves`, or by `judge_count`
in the exercise that only counts moves. A failed case gets a remark for the player, such as:

    Line 2: Disk 2 cannot land on B: disk 1 is in the way.
    Where can disk 2 go now?
"""

from collections.abc import Sequence
from threading import Event

from hanoi.core.message import Message
from hanoi.journey.writing.cases import Case, CaseOutcome
from hanoi.journey.writing.code_structure import constants_in_functions
from hanoi.journey.writing.exercise import Exercise
from hanoi.journey.writing.judge_count import judge_count
from hanoi.journey.writing.judge_moves import judge_moves
from hanoi.running.level_code import (
    TIMEOUT_EXCEPTION_NAME,
    LevelCall,
    LevelJob,
    run_level_code,
    trace_level_code,
)
from hanoi.stepping.recording import CaseResult, Recording


def run_cases(code: str, exercise: Exercise, cancel: Event) -> tuple[list[CaseOutcome], str]:
    """Return the outcome of each case, and what the code printed. Raises CannotRun or Cancelled.

    The outcomes end with the first case in which the code raised an exception.
    """
    results, printed = _run_in_child_process(code, exercise, cancel)
    has_peg_letters = bool(constants_in_functions(code) & {"A", "B", "C"})
    outcomes: list[CaseOutcome] = []
    for case, result in zip(exercise.cases, results, strict=False):
        if exercise.only_counts:
            is_right_so_far = not any(earlier.failure for earlier in outcomes)
            outcome = judge_count(code, exercise, case, result, is_right_so_far=is_right_so_far)
        else:
            outcome = judge_moves(code, exercise, case, result)
            # A function that is given its pegs as parameters should not need a letter such as "A".
            if "source" in exercise.parameters and has_peg_letters:
                outcome = _ask_about_hard_coded_pegs(outcome, outcomes)
        has_timed_out = result.error is not None and result.error.kind == TIMEOUT_EXCEPTION_NAME
        outcomes.append(outcome._replace(has_timed_out=has_timed_out))
    return outcomes, printed


def trace_case(code: str, exercise: Exercise, outcome: CaseOutcome, cancel: Event) -> Recording:
    """Run the outcome's case again, under the tracer. Raises CannotRun or Cancelled.

    If the code could not be loaded, the recording has no steps.
    """
    job = _job_for(exercise, [outcome.case])
    # The start of an endless loop is enough to step through, so it gets a short time limit.
    call = job.calls[0]._replace(is_quick=outcome.has_timed_out)
    return trace_level_code(code, job._replace(calls=[call]), cancel)


def _job_for(exercise: Exercise, cases: Sequence[Case]) -> LevelJob:
    """Return a call for each case. The optional case for the third star has a short time limit."""
    calls = [
        LevelCall(exercise.arguments_of(case), case.puzzle.start, is_quick=case.is_for_third_star)
        for case in cases
    ]
    return LevelJob(exercise.function, exercise.given, calls)


def _run_in_child_process(
    code: str, exercise: Exercise, cancel: Event
) -> tuple[list[CaseResult], str]:
    """Run the code, and return the result of each case and what was printed."""
    run = run_level_code(code, _job_for(exercise, exercise.cases), cancel)
    if not exercise.function:  # The top-level code makes the moves, so loading it is the only case.
        return [run.loading], run.printed
    if run.loading.error:  # No case has run, so the first one fails with that error and no moves.
        return [run.loading._replace(requests=[])], run.printed
    return run.cases, run.printed


def _ask_about_hard_coded_pegs(outcome: CaseOutcome, earlier: list[CaseOutcome]) -> CaseOutcome:
    """Change a failure's advice if an earlier case, with as many disks but other pegs, passed."""
    case = outcome.case
    has_passed_with_other_pegs = any(
        other.case.disks == case.disks and not other.failure for other in earlier
    )
    if not outcome.failure or outcome.has_raised or not has_passed_with_other_pegs:
        return outcome
    question = Message(
        "Now source is {source} and target is {target}. Does every move use the names?",
        source=case.pegs[0],
        target=case.pegs[-1],
    )
    return outcome._replace(failure=outcome.failure._replace(advice=question))
