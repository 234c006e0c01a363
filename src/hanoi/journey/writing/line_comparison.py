"""Compares a few lines of a player's code with the lines of an answer, and returns the first fix.

    The player's lines          The answer
    2  move(source, spare)      move(source, spare)
    3  move(spare, target)      move(source, target)
                                move(spare, target)

Here the result is Fix(FixKind.ADD_BELOW, line=2, code="move(source, target)").
"""

import ast
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from hanoi.journey.writing.exercise import Exercise
from hanoi.journey.writing.standard_form import CodeLine, NotComparable, lines_of


class FixKind(Enum):
    """Says what has to be done to a line."""

    REPLACE = auto()
    ADD_BELOW = auto()
    DELETE = auto()
    INDENT = auto()
    UNINDENT = auto()
    PUT_FIRST = auto()  # The `if` of the base case has to move to the top of the function.


class Fix(NamedTuple):
    """One change to one line, which brings the player's code nearer to the answer."""

    kind: FixKind
    line: int  # This is 0 if a line is to be added at the very top.
    code: str = ""  # This is the line to add, or the replacement.
    is_in_base_case: bool = False  # Only `recursion_comparison.py` can tell this, and sets it.


def compare_with_answer(
    block: list[ast.stmt], exercise: Exercise, *, line_above: int
) -> Fix | None:
    """Compare a block with the exercise's answer. A bare `return` at its end does no harm."""
    lines = lines_of(block)
    if lines and lines[-1].text == "return":
        lines.pop()
    return compare_lines(lines, exercise.answer, line_above=line_above)


def compare_lines(lines: list[CodeLine], answer: Sequence[str], *, line_above: int) -> Fix | None:
    """Return the fix for the first of the player's `lines` that differs from the answer, if any.

    `line_above` is the number of the line under which a missing first line would be added.
    Raises NotComparable if the player has an `if` that the answer lacks, or has two or more lines
    too many.
    """
    if_lines = {line.text.strip() for line in lines if line.text.endswith(":")}
    has_an_extra_if = not if_lines.issubset(wanted.strip() for wanted in answer)
    if has_an_extra_if or len(lines) > len(answer) + 1:
        raise NotComparable

    matching_count = 0  # This many lines at the top are the same as the answer's.
    for line, wanted in zip(lines, answer, strict=False):
        if line.text != wanted:
            break
        matching_count += 1
    last_matching_line = lines[matching_count - 1].number if matching_count else line_above
    return _fix_at_top(lines[matching_count:], answer[matching_count:], last_matching_line)


def _fix_at_top(lines: list[CodeLine], answer: Sequence[str], line_above: int) -> Fix | None:
    """Say how to fix the first of `lines`, or which line to add if there are none.

    The matching lines at the top have been taken off both `lines` and `answer`.
    """
    if not answer:
        return Fix(FixKind.DELETE, lines[0].number) if lines else None
    wanted, *wanted_later = answer
    add_wanted_line = Fix(FixKind.ADD_BELOW, line_above, wanted.strip())
    if not lines:
        return add_wanted_line

    typed, number = lines[0]
    only_indent_is_wrong = typed.strip() == wanted.strip()
    if only_indent_is_wrong:
        return Fix(FixKind.INDENT if len(typed) < len(wanted) else FixKind.UNINDENT, number)
    skips_a_line = len(lines) < len(answer) and typed.strip() in map(str.strip, wanted_later)
    if skips_a_line:  # The example at the top of this module is such a case.
        return add_wanted_line
    is_an_extra_line = len(lines) > len(answer) and lines[1].text == wanted
    if is_an_extra_line:
        return Fix(FixKind.DELETE, number)
    return Fix(FixKind.REPLACE, number, wanted.strip())
