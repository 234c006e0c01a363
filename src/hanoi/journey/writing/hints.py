"""Gives hints about the code that a player has typed.

The first hint only asks a question. Later hints compare the code with the level's answer, and name
the first line to mend, as in "Line 4 should be: move(source, target)". If the code is too unlike
the answer to be compared, they name its first wrong move. Code that already passes gets hints about
the level's third star instead.
"""

from collections.abc import Sequence

from hanoi.core import solve
from hanoi.core.message import Message
from hanoi.journey.level import Level
from hanoi.journey.writing.cases import CaseOutcome
from hanoi.journey.writing.code_structure import line_of_def
from hanoi.journey.writing.differences import first_difference, parse_unfinished
from hanoi.journey.writing.exercise import HANOI, Exercise
from hanoi.journey.writing.line_comparison import Difference, Mend
from hanoi.journey.writing.passing import is_passed, praise, third_star_remark
from hanoi.play.events import Notice

UNREADABLE_CODE = Notice(Message("Python cannot read your code yet. Press Run to see why."))
_RUN_IT = Message("Press Run, and see what your code does.")


def question_for(level: Level, code: str) -> Message | None:
    """Return the question that is shown under a level's task.

    The level in which hanoi() is written starts with three(), from the level before, in the editor.
    Until the player deletes that function, a special question points to it as a model.
    """
    if level.exercise is HANOI and line_of_def(code, "three"):
        return Message("three() used two(). Write the same three lines with hanoi() and n - 1.")
    return level.question


def hint_for(
    code: str, exercise: Exercise, outcomes: Sequence[CaseOutcome], hints_taken: int
) -> Notice:
    """Return the next hint. `hints_taken` is 0 for the first.

    `outcomes` are the results of testing this very code. They are empty if it has not been run
    since it was edited.
    """
    tree = parse_unfinished(code)
    if tree is None:
        return UNREADABLE_CODE
    if is_passed(exercise, outcomes):
        return _hint_after_passing(code, exercise, outcomes, hints_taken)
    difference = first_difference(tree, exercise)
    has_been_run = bool(outcomes)
    if difference and not has_been_run and _may_be_another_formula(difference, exercise):
        difference = None
    if hints_taken == 0:
        return _question(exercise, difference)
    if difference:
        return _how_to_mend(difference)
    failed = next((outcome for outcome in outcomes if outcome.failure), None)
    return _first_wrong_move(exercise, failed) if failed else Notice(_RUN_IT)


def _may_be_another_formula(difference: Difference, exercise: Exercise) -> bool:
    """Return whether a line that differs from the answer may still count the moves rightly.

    For example, `2 ** n - 1` is as good as `2 * count(n - 1) + 1`, and only a run can show that.
    """
    is_a_different_step = difference.mend is Mend.REPLACE and not difference.is_in_base_case
    return exercise.only_counts and is_a_different_step


def _hint_after_passing(
    code: str, exercise: Exercise, outcomes: Sequence[CaseOutcome], hints_taken: int
) -> Notice:
    """Return a hint about the third star, which is all that is left to earn."""
    remark = third_star_remark(code, exercise, outcomes)
    if remark is None:  # The code has earned that star too.
        return Notice(praise(exercise))
    if hints_taken == 0:
        return Notice(remark.advice or remark.headline)
    return _helpful_line(exercise)


def _question(exercise: Exercise, difference: Difference | None) -> Notice:
    """Return the first hint, which may point at a line but gives no code."""
    question = exercise.first_hint
    if difference is None:
        return Notice(question)
    if difference.is_in_base_case:
        question = Message("With how many disks should it stop, and what must it do then?")
    if difference.mend is Mend.ADD_BELOW:  # A line is missing, so there is none to point at.
        return Notice(question)
    return Notice(Message("Look again at line {line:d}.", line=difference.line), question)


def _how_to_mend(difference: Difference) -> Notice:
    line = difference.line
    code = _as_message(difference.code)
    match difference.mend:
        case Mend.REPLACE:
            return Notice(Message("Line {line:d} should be:", line=line), code)
        case Mend.ADD_BELOW if line == 0:
            return Notice(Message("The first line is missing:"), code)
        case Mend.ADD_BELOW:
            return Notice(Message("A line is missing under line {line:d}:", line=line), code)
        case Mend.DELETE:
            return Notice(Message("Line {line:d} is one too many. Take it out.", line=line))
        case Mend.INDENT:
            return Notice(Message("Line {line:d} must begin further in.", line=line))
        case Mend.UNINDENT:
            return Notice(Message("Line {line:d} begins too far in.", line=line))
        case Mend.PUT_FIRST:
            return Notice(
                Message("The if in line {line:d} has to come first, under the def.", line=line)
            )


def _first_wrong_move(exercise: Exercise, failed: CaseOutcome) -> Notice:
    """Say what the first wrong or missing move should be, or else repeat what went wrong."""
    assert failed.failure
    if exercise.only_counts:  # The code makes no moves.
        return _helpful_line(exercise)
    if not failed.has_raised:
        for index, right_move in enumerate(solve(failed.puzzle)):
            is_missing = index == len(failed.moves)
            if is_missing or failed.moves[index] != right_move:
                hint = Message(
                    "Move {number} should take disk {disk} from {source} to {target}.",
                    number=index + 1,
                    disk=right_move.disk,
                    source=right_move.source,
                    target=right_move.target,
                )
                return Notice(hint, failed.failure.headline)
    return Notice(failed.failure.headline, failed.failure.advice)


def _helpful_line(exercise: Exercise) -> Notice:
    """Give away the first line of `exercise.answer`, which leaves out any base case."""
    return Notice(Message("One line that would help:"), _as_message(exercise.answer[0]))


def _as_message(code: str) -> Message:
    return Message("{code}", code=code)
