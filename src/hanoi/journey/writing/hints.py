"""Gives hints about the code that a player has typed.

The first hint only asks a question. Later hints compare the code with the level's answer, and give
the first `Fix` that it needs, as in "Line 4 should be: move(source, target)". If the code is too
unlike the answer to be compared, they name its first wrong move. Code that already passes gets
hints about the level's third star instead.
"""

from collections.abc import Sequence

from hanoi.core import solve
from hanoi.core.message import Message
from hanoi.journey.level import Level
from hanoi.journey.writing.cases import CaseOutcome
from hanoi.journey.writing.code_structure import line_of_def
from hanoi.journey.writing.differences import first_fix, parse_unfinished
from hanoi.journey.writing.exercise import HANOI, Exercise
from hanoi.journey.writing.line_comparison import Fix, FixKind
from hanoi.journey.writing.passing import is_passed, praise, third_star_remark
from hanoi.play.events import Notice

UNREADABLE_CODE = Notice(Message("Python cannot read your code yet. Press Run to see why."))
_RUN_IT = Message("Press Run, and see what your code does.")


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
    fix = first_fix(tree, exercise)
    if fix and not outcomes and _may_be_another_formula(fix, exercise):
        fix = None  # Only a run can tell. A formula that has been run and gets here has failed.
    if hints_taken == 0:
        return _first_hint(exercise, fix)
    if fix:
        return _describe_fix(fix)
    failed = next((outcome for outcome in outcomes if outcome.failure), None)
    return _hint_from_failed_case(exercise, failed) if failed else Notice(_RUN_IT)


def _may_be_another_formula(fix: Fix, exercise: Exercise) -> bool:
    """Return whether the fix replaces a formula that may be right, such as `2 ** n - 1`."""
    return exercise.only_counts and fix.kind is FixKind.REPLACE and not fix.is_in_base_case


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


def _first_hint(exercise: Exercise, fix: Fix | None) -> Notice:
    """Return the first hint, which may point at a line but gives no code."""
    question = exercise.first_hint
    if fix is None:
        return Notice(question)
    if fix.is_in_base_case:
        question = Message("With how many disks should it stop, and what must it do then?")
    if fix.kind is FixKind.ADD_BELOW:  # A line is missing, so there is none to point at.
        return Notice(question)
    return Notice(Message("Look again at line {line:d}.", line=fix.line), question)


def _describe_fix(fix: Fix) -> Notice:
    line = fix.line
    code = _as_message(fix.code)
    match fix.kind:
        case FixKind.REPLACE:
            return Notice(Message("Line {line:d} should be:", line=line), code)
        case FixKind.ADD_BELOW if line == 0:  # Line 0 stands for the very top of the editor.
            return Notice(Message("The first line is missing:"), code)
        case FixKind.ADD_BELOW:
            return Notice(Message("A line is missing under line {line:d}:", line=line), code)
        case FixKind.DELETE:
            return Notice(Message("Line {line:d} is one too many. Take it out.", line=line))
        case FixKind.INDENT:
            return Notice(Message("Line {line:d} must begin further in.", line=line))
        case FixKind.UNINDENT:
            return Notice(Message("Line {line:d} begins too far in.", line=line))
        case FixKind.PUT_FIRST:
            return Notice(
                Message("The if in line {line:d} has to come first, under the def.", line=line)
            )


def _hint_from_failed_case(exercise: Exercise, failed: CaseOutcome) -> Notice:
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
    """Give away the first line of the recursive case, such as `return 2 * count(n - 1) + 1`."""
    return Notice(Message("One line that would help:"), _as_message(exercise.answer[0]))


def _as_message(code: str) -> Message:
    return Message("{code}", code=code)


def question_for(level: Level, code: str) -> Message | None:
    """Return the question that is always shown under a level's task. It is not a hint.

    In the hanoi() level, the editor starts with three() from the previous level. Until the player
    deletes that function, a special question points to it as a model.
    """
    if level.exercise is HANOI and line_of_def(code, "three"):
        return Message("three() used two(). Write the same three lines with hanoi() and n - 1.")
    return level.question
