"""Writes the report on a list of moves that was refused, with advice on how to make it readable.

Unreadable: It is not clear whether this is a move.
  Line 1: 3 disks: A -> C
If it prints where each move goes from and to, give its wording and its names for A, B and C, …
"""

from hanoi.checking.faults import quote_line
from hanoi.checking.mistakes import ADVICE
from hanoi.checking.report import NoMoves, Outcome, Report, Unreadable
from hanoi.checking.text.reader import MoveListReader
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message

GIVE_A_PATTERN = Message(
    "If it prints where each move goes from and to, give its wording and its names for A, B and C, "
    "such as {flags}",
    flags='--pattern "from {from} to {to}" --pegs red,green,blue',  # Any shell takes these quotes.
)
_USE_A_USUAL_WORDING = Message(
    "A form that works, one move a line: “Move disk 1 from A to C”, or “A -> C”."
)


def unreadable(error: HanoiError, default_advice: Message | None = _USE_A_USUAL_WORDING) -> Report:
    """Return a report that says why the list was refused, at which line, and what to do."""
    report = Report(Outcome.UNREADABLE, Message("Unreadable: {why}.", why=error.message))
    if isinstance(error, Unreadable):
        report.read_error = error
        report.line = error.line
        report.diagnosis = error.diagnosis
        report.advice = error.advice or default_advice
        if error.line and error.text:
            report.details.append(quote_line(error.line, error.text))
    return report


def error_with_advice(error: Unreadable, reader: MoveListReader) -> Unreadable:
    """Add fitting advice to the error and return it, or return a new one if a crash caused it."""
    if error.advice:
        return error
    crash = reader.crash_detector.crash
    has_found_moves = reader.wording is not None
    if crash and not has_found_moves:
        why = Message(
            "The program crashed before any move that can be read: {error}", error=crash.error
        )
        advice = ADVICE.get(crash.diagnosis) or Message("Mend that first.")
        error = NoMoves(why, crash.line, advice=advice)
        error.diagnosis = crash.diagnosis
    elif error.text:  # The error quotes a line, which `--pattern` may make readable.
        error.advice = GIVE_A_PATTERN
    return error
