"""From a program's attempts at several sizes to what is wrong with it."""

from collections.abc import Sequence

from hanoi.checking.diagnosis import ADVICE
from hanoi.core.message import Message
from hanoi.programs.attempt import Attempt
from hanoi.programs.findings import Finding, finding_for
from hanoi.programs.mark import Mark
from hanoi.programs.recording import Cause
from hanoi.programs.sentences import outcome_of, way_out_of
from hanoi.programs.traced_call import TracedCall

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


def explained(attempts: Sequence[Attempt]) -> Mark:
    """`attempts` are in order of size, and at least one is not optimal."""
    wrong = [attempt for attempt in attempts if attempt.verdict != "optimal"]
    reported = _attempt_to_report(wrong)
    diagnosis, witness = _diagnosis(reported, attempts)
    finding = _finding(diagnosis, witness, reported)
    recording = reported.recording
    was_never_called = recording.uncalled and not reported.report.moves
    never_ran = recording.failure and recording.failure.cause is Cause.SYNTAX
    return Mark(
        verdict="unreadable" if was_never_called else reported.verdict,
        outcome=outcome_of(reported),
        diagnosis=diagnosis,
        disks=None if never_ran else wrong[0].disks,
        line=finding.line,
        advice=finding.advice,
    )


def fails_at_any_size(attempt: Attempt) -> bool:
    """Whether another size would only fail in the same way, and perhaps slowly."""
    failure = attempt.recording.failure
    return attempt.verdict == "error" and failure is not None and failure.cause is not Cause.ERROR


def _attempt_to_report(wrong: Sequence[Attempt]) -> Attempt:
    """The first. If that shows no move, the largest unreadable one, whose remedy is the fullest."""
    first, unreadable = wrong[0], [attempt for attempt in wrong if attempt.verdict == "unreadable"]
    shows_nothing = not first.report.moves and first.verdict != "error"
    return unreadable[-1] if unreadable and shows_nothing else first


def _diagnosis(reported: Attempt, attempts: Sequence[Attempt]) -> tuple[str | None, Attempt]:
    """And the attempt that shows it best."""
    failure = reported.recording.failure
    if failure and fails_at_any_size(reported):
        return _DIAGNOSIS_OF_FAILURE[failure.cause], reported
    if _ignores_the_size(attempts):
        return "fixed-size", reported
    wrong = [attempt for attempt in attempts if attempt.verdict != "optimal"]
    largest = wrong[-1]  # A few moves can be read in many ways.
    if largest.report.diagnosis and not largest.recording.failure:
        return largest.report.diagnosis, largest
    # With two disks, a program that crashes has got furthest. With one, it shows the least.
    for attempt in sorted(wrong, key=lambda attempt: attempt.disks == 1):
        traced = TracedCall.of(attempt) if attempt.report.puzzle else None
        if traced and (diagnosis := traced.diagnosis()):
            return diagnosis, attempt
    if failure and (reported.verdict == "error" or failure.cause is Cause.ENDLESS_RECURSION):
        return _DIAGNOSIS_OF_FAILURE[failure.cause], reported
    return None, reported


def _ignores_the_size(attempts: Sequence[Attempt]) -> bool:
    routes, sizes = attempts[0].routes, {attempt.recording.size for attempt in attempts}
    are_alike = all(a.routes == routes and not a.recording.failure for a in attempts)
    return bool(routes) and len(sizes) > 1 and are_alike


def _finding(diagnosis: str | None, witness: Attempt, reported: Attempt) -> Finding:
    failure, traced = reported.recording.failure, TracedCall.of(witness)
    if diagnosis == "fixed-size":
        return Finding(None, _FIXED_SIZE)
    if diagnosis in ADVICE:
        return finding_for(diagnosis, traced) if traced else Finding(None, ADVICE[diagnosis])
    if reported.verdict == "error" and failure:
        return Finding(
            failure.line, _UNANSWERED if reported.recording.was_left_unanswered else None
        )
    move = reported.report.move or reported.report.first_wasted
    place = reported.places[move - 1] if move and reported.places else None
    place = place and (reported.evidence.place_in_solver(place) or place)
    if place and place.line:
        return Finding(place.line, Message("Move {move} comes from here.", move=move))
    return Finding(None, way_out_of(reported))
