"""Decides whether a player's code passes its level, and whether it may have the third star.

Passing code gets only two stars if it fails an optional case, or does not call the helper function
that the exercise is about.
"""

from collections.abc import Sequence

from hanoi.core.message import Message
from hanoi.editing.remark import Remark
from hanoi.journey.writing.cases import CaseOutcome
from hanoi.journey.writing.code_structure import number_of_calls
from hanoi.journey.writing.exercise import Exercise
from hanoi.play.stars import MAX_STARS


def is_passed(exercise: Exercise, outcomes: Sequence[CaseOutcome]) -> bool:
    """Return whether the code was right in every case, except those for the third star."""
    passed = {outcome.case for outcome in outcomes if not outcome.failure}
    return all(case in passed or case.is_for_third_star for case in exercise.cases)


def praise(exercise: Exercise) -> Message:
    """Return the sentence that says that the code has passed."""
    if len(exercise.cases) == 1:
        return Message("It works.")
    return Message("It works for every case.")


def stars_allowed(code: str, exercise: Exercise, outcomes: Sequence[CaseOutcome]) -> int:
    """Return the stars that the code earns if no hint was taken. It is 0 if it has not passed."""
    if not is_passed(exercise, outcomes):
        return 0
    return MAX_STARS - 1 if third_star_remark(code, exercise, outcomes) else MAX_STARS


def third_star_remark(
    code: str, exercise: Exercise, outcomes: Sequence[CaseOutcome]
) -> Remark | None:
    """For code that has passed, say how to get the third star. Return None if it has earned it."""
    for outcome in outcomes:
        if remark := outcome.failure:  # The code has passed, so this case is the optional one.
            advice = remark.advice
            if advice:
                advice = Message("For the third star: {how}", how=advice)
            # The level is passed all the same, so the remark is shown in the style of a success.
            return remark._replace(advice=advice, is_good=True)
    helper = exercise.call_for_third_star
    if helper and not number_of_calls(code, helper, inside=exercise.function):
        how = Message("Can {name}() make some of these moves for you?", name=helper)
        advice = Message("For the third star: {how}", how=how)
        return Remark(praise(exercise), advice, line=None, is_good=True)
    return None
