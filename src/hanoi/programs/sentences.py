"""What happened in one run of a program, in a plain sentence or two."""

import re

from hanoi.checking.wording import FOUR_PEGS
from hanoi.core.message import Message, quoted
from hanoi.core.puzzle import is_tower, short
from hanoi.programs.attempt import Attempt
from hanoi.programs.recording import Cause, Failure

_PYTHON_2 = re.compile(r"Missing parentheses in call to|name '(?:raw_input|xrange)' is not defined")
_MISSING_MODULE = re.compile(r"ModuleNotFoundError: No module named '(?P<name>.*?)'")
_LONGEST_ERROR = 160


def outcome_of(attempt: Attempt) -> Message:
    report, failure = attempt.report, attempt.recording.failure
    if report.refusal:
        return Message(
            "Move {move} cannot be made. {why}.", move=report.move, why=report.refusal.why
        )
    if failure:
        return _failure_in_words(failure)
    if report.kind == "optimal" or not report.puzzle:
        return report.summary
    if report.kind == "solved":
        return Message(
            "It takes {n} moves, where {minimum} would do.", n=report.moves, minimum=report.minimum
        )
    if not report.moves:
        return Message("It makes no move.")
    if is_tower(report.position):
        return Message(
            "The tower ends on {peg}, not on {goal}.",
            peg=report.labels.peg(short(report.position)),
            goal=report.labels.peg(short(report.puzzle.goal)),
        )
    return Message("It stops short of the goal after {n} {n:move|moves}.", n=report.moves)


def way_out_of(attempt: Attempt) -> Message | None:
    """For a run whose moves were not found: what was seen, and the flag that would settle it."""
    report, uncalled = attempt.report, attempt.recording.uncalled
    if uncalled and not report.moves:
        return Message(
            "It never calls {function}. Say how to, with {size} for the size, as in {flag}",
            function=quoted(uncalled),
            size="{n}",
            flag="--call \"solve({n}, 'A', 'B', 'C')\"",
        )
    if report.puzzle:
        return None
    if report.advice is FOUR_PEGS:
        return Message("It uses a fourth peg, but programs are judged on three.")
    if not report.details:
        return report.advice
    text = report.details[0].values["text"]
    return Message("It printed “{text}”. {remedy}", text=text, remedy=report.advice)


def _failure_in_words(failure: Failure) -> Message:
    what = _what_failed(failure)
    if not failure.line or failure.cause is Cause.ENDLESS_RECURSION:  # That has no one line.
        return what
    return Message("Line {line:d}: {what}", line=failure.line, what=what)


def _what_failed(failure: Failure) -> Message:
    error = quoted(failure.error, _LONGEST_ERROR).rstrip(".")
    if _PYTHON_2.search(error):
        return Message("This is Python 2, and the program is run with Python 3.")
    if missing := _MISSING_MODULE.match(error):
        return Message("It needs the module {name}, which is not installed.", name=missing["name"])
    sentences = {
        Cause.SYNTAX: Message("Python cannot read this ({error}).", error=error),
        Cause.ERROR: Message("It ended with an error ({error}).", error=error),
        Cause.ENDLESS_RECURSION: Message("The recursion never ends."),
        Cause.TIME: Message(
            "It was still running after {n:g} {n:second|seconds}.", n=failure.limit
        ),
        Cause.STEPS: Message(
            "It was still running after {n} steps, perhaps in an endless loop.",
            n=int(failure.limit),
        ),
        Cause.OUTPUT: Message("It printed more than the limit of 64 MiB."),
    }
    return sentences[failure.cause]
