"""Marks one program by running it at several sizes."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hanoi.checking.diagnosis import ADVICE
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.programs.attempt import Attempt
from hanoi.programs.launching import CannotStart, read_source, run_command, run_python
from hanoi.programs.recording import MOST_RECORDED_STEPS, Cause, Failure, Recording
from hanoi.programs.sentences import outcome_of, way_out_of
from hanoi.programs.slip import Finding, TracedCall
from hanoi.programs.task import Task

STEPS_A_SECOND = 100_000  # Of the time limit. An endless loop is known long before that is up.
CLEAREST_SIZE = 3  # The smallest at which every step of the function shows in its moves.

_DIAGNOSIS_OF_FAILURE = {
    Cause.ERROR: "crash",
    Cause.SYNTAX: "crash",
    Cause.OUTPUT: "crash",
    Cause.ENDLESS_RECURSION: "base-case",
    Cause.TIME: "too-slow",
    Cause.STEPS: "too-slow",
}
_FIXED_SIZE = Message(
    "It makes the same moves whatever the size. Does it read the number of disks from its input, "
    "and use it?"
)
_UNANSWERED = Message("Only its first input() is given the size. Later ones get an empty line.")


class Mark(NamedTuple):
    """What does not apply is None."""

    verdict: str  # One of the checker's, or "error".
    outcome: Message
    diagnosis: str | None = None
    disks: int | None = None  # The smallest size that fails.
    line: int | None = None  # The line of the source to look at.
    advice: Message | None = None

    @property
    def message(self) -> Message:
        message = self.outcome
        if self.disks:
            message = Message("With {n} {n:disk|disks}: {what}", n=self.disks, what=message)
        if self.advice and self.line:
            message = Message(
                "{what} See line {line:d}. {advice}",
                what=message,
                line=self.line,
                advice=self.advice,
            )
        elif self.advice:
            message = Message("{what} {advice}", what=message, advice=self.advice)
        return message


def mark_file(path: Path, sizes: Sequence[int], task: Task) -> Mark:
    """Raises CannotStart or Cancelled."""
    try:
        if task.command:
            return mark(partial(run_command, path, task=task), sizes, task)
        return mark_source(path, read_source(path), sizes, task)
    except CannotStart:
        raise
    except HanoiError as error:
        return Mark("unreadable", Message("Unreadable: {why}.", why=error.message))


def mark_source(path: Path, source: str, sizes: Sequence[int], task: Task) -> Mark:
    most_steps = max(MOST_RECORDED_STEPS, round(task.seconds * STEPS_A_SECOND))
    return mark(partial(run_python, path, source, task=task, most_steps=most_steps), sizes, task)


def mark(run: Callable[[int], Recording], sizes: Sequence[int], task: Task) -> Mark:
    """The verdict of the first size that is not optimal. Larger ones help to name the slip."""
    attempts: list[Attempt] = []
    for size in sizes:
        attempts.append(attempt := Attempt(run(size), task))
        if attempt.verdict != "optimal":
            break
        if attempt.recording.cannot_resize:
            outcome = Message(
                "Optimal with its own {n} {n:disk|disks}. No other size could be tried, as its "
                "disks are objects; have it read the size with input().",
                n=attempt.disks,
            )
            return Mark("optimal", outcome)
    else:
        return Mark("optimal", _all_optimal(sizes))
    failed = attempts[-1]
    if not (failed.verdict == "error" and _is_final(failed.recording.failure)):
        larger = range(size + 1, max(size + 1, CLEAREST_SIZE) + 1)
        attempts += (Attempt(run(size), task) for size in larger)
    return explained(failed, attempts)


def explained(failed: Attempt, attempts: Sequence[Attempt]) -> Mark:
    """The mark for an attempt that is not optimal. `attempts` are all of them, smallest first."""
    wrong = [attempt for attempt in attempts if attempt.verdict != "optimal"]
    unread = next((a for a in reversed(wrong) if a.verdict == "unreadable"), None)
    if unread and not failed.report.moves and failed.verdict != "error":
        failed = unread if failed.verdict != "unreadable" or unread.report.advice else failed
    diagnosis, witness = _diagnosis(failed, attempts)
    finding = _finding(diagnosis, witness, failed)
    verdict = (
        "unreadable" if failed.recording.uncalled and not failed.report.moves else failed.verdict
    )
    is_about_the_file = failed.recording.failure and failed.recording.failure.cause is Cause.SYNTAX
    disks = None if is_about_the_file else wrong[0].disks
    return Mark(verdict, outcome_of(failed), diagnosis, disks, finding.line, finding.advice)


def _all_optimal(sizes: Sequence[int]) -> Message:
    if len(sizes) == 1:
        return Message("Optimal with {n} {n:disk|disks}.", n=sizes[0])
    return Message("Optimal with {first} to {last} disks.", first=sizes[0], last=sizes[-1])


def _is_final(failure: Failure | None) -> bool:
    """Whether another size would only fail in the same way, and perhaps slowly."""
    return failure is not None and failure.cause is not Cause.ERROR


def _diagnosis(failed: Attempt, attempts: Sequence[Attempt]) -> tuple[str | None, Attempt]:
    """And the attempt that shows it best: the largest, since few moves can be read in many ways."""
    failure = failed.recording.failure
    if failed.verdict == "error" and failure and _is_final(failure):
        return _DIAGNOSIS_OF_FAILURE[failure.cause], failed
    sizes = {attempt.recording.size for attempt in attempts}
    are_alike = all(a.routes == failed.routes and not a.recording.failure for a in attempts)
    if failed.routes and len(sizes) > 1 and are_alike:
        return "fixed-size", failed
    wrong = [attempt for attempt in reversed(attempts) if attempt.verdict != "optimal"]
    for attempt in wrong[:1]:
        if attempt.report.diagnosis and not attempt.recording.failure:
            return attempt.report.diagnosis, attempt
    # With two disks, a program that crashes has got furthest. With one, it shows the least.
    for attempt in sorted(wrong, key=lambda attempt: (attempt.disks == 1, attempt.disks or 0)):
        traced = TracedCall.of(attempt) if attempt.report.puzzle else None
        if traced and (diagnosis := traced.diagnosis()):
            return diagnosis, attempt
    if failed.verdict == "error" or (failure and failure.cause is Cause.ENDLESS_RECURSION):
        return (_DIAGNOSIS_OF_FAILURE[failure.cause] if failure else None), failed
    return None, failed


def _finding(diagnosis: str | None, witness: Attempt, failed: Attempt) -> Finding:
    failure, traced = failed.recording.failure, TracedCall.of(witness)
    if diagnosis == "fixed-size":
        return Finding(None, _FIXED_SIZE)
    if diagnosis in ADVICE:
        return traced.finding(diagnosis) if traced else Finding(None, ADVICE[diagnosis])
    if failed.verdict == "error" and failure:
        return Finding(failure.line, _UNANSWERED if failed.recording.was_left_unanswered else None)
    move = failed.report.move or failed.report.first_wasted
    place = failed.places[move - 1] if move and failed.places else None
    place = place and (failed.evidence.in_solver(place) or place)
    if place and place.line:
        return Finding(place.line, Message("Move {move} comes from here.", move=move))
    return Finding(None, way_out_of(failed))
