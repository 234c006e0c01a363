"""Judges one case of the exercise in which the player's count(n) returns the number of moves.

A wrong result gets a remark that ends in a leading question, such as:

    count(2) gives 4, but 2 disks take 3.
    Which three steps move a tower, and how many moves does each take?
"""

from hanoi.core.message import Message, Plural, printable
from hanoi.editing.remark import Remark
from hanoi.journey.writing.cases import Case, CaseOutcome
from hanoi.journey.writing.code_structure import (
    last_line_of,
    line_of_def,
    line_of_empty_return,
    number_of_calls,
    without_comments,
)
from hanoi.journey.writing.errors import EMPTY_RETURN, at_line, remark_on_error
from hanoi.journey.writing.exercise import Exercise
from hanoi.running.level_code import TIMEOUT_EXCEPTION_NAME
from hanoi.stepping.recording import CaseResult

_FEWEST_DISKS_THAT_TAKE_LONG = 15  # With fewer disks, running out of time means an endless loop.


def judge_count(
    code: str, exercise: Exercise, case: Case, result: CaseResult, *, is_right_so_far: bool
) -> CaseOutcome:
    """Return the case's outcome. `is_right_so_far` says that every smaller case has passed."""
    function = exercise.function
    failure = None
    if result.error:
        hit_a_limit = result.error.kind in (TIMEOUT_EXCEPTION_NAME, "MemoryError")
        if hit_a_limit and is_right_so_far and case.disks >= _FEWEST_DISKS_THAT_TAKE_LONG:
            failure = _remark_on_slowness(code, function)
        else:
            failure = remark_on_error(result.error, code, exercise)
    elif result.value == "None":
        failure = _remark_on_missing_number(code, function, case.disks)
    elif result.value.removesuffix(".0") != str(2**case.disks - 1):  # The value is a repr.
        failure = _remark_on_wrong_number(code, function, case.disks, result.value)
    return CaseOutcome(case, failure, value=result.value, has_raised=result.error is not None)


def _remark_on_slowness(code: str, function: str) -> Remark:
    """The remark speaks of the largest case, 64 disks, even if a smaller one was too slow."""
    headline = Message("The numbers are right, but with 64 disks it would outlast a lifetime.")
    if number_of_calls(code, function, inside=function) > 1:
        question = Message("It calls itself twice. What do the two calls have in common?")
    else:
        question = Message("Can you get the number without counting every move?")
    return Remark(headline, question, line_of_def(code, function))


def _remark_on_missing_number(code: str, function: str, disks: int) -> Remark:
    if line := line_of_empty_return(code, function):
        return Remark(at_line(line, EMPTY_RETURN), advice=None, line=line)
    headline = Message("count({n}) gives nothing back.", n=disks)
    line = last_line_of(code, function) or line_of_def(code, function)
    return Remark(headline, Message("Is a return missing?"), line)


def _remark_on_wrong_number(code: str, function: str, disks: int, value: str) -> Remark:
    headline = Plural(
        "count({n}) gives {value}, but {n} disk takes {right}.",
        "count({n}) gives {value}, but {n} disks take {right}.",
        n=disks,
        value=printable(value),
        right=2**disks - 1,
    )
    question = _question_on_wrong_count(code, value)
    return Remark(headline, question, line_of_def(code, function))


def _question_on_wrong_count(code: str, value: str) -> Message:
    if "^" in without_comments(code):
        return Message("In Python, a power is written with **. Did you mean that by ^?")
    if "e+" in value:  # The value is a large float, such as 1.8e+19.
        return Message("Numbers with a point are rounded. Can you keep to whole numbers?")
    return Message("Which three steps move a tower, and how many moves does each take?")
