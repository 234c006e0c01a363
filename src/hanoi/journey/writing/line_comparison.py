"""Compares a few lines of a player's code with the lines of an answer, and says what to mend first.

    The player's lines          The answer
    2  move(source, spare)      move(source, spare)
    3  move(spare, target)      move(source, target)
                                move(spare, target)

Here the result is Difference(Mend.ADD_BELOW, line=2, code="move(source, target)").
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from hanoi.journey.writing.standard_form import CodeLine, NotComparable


class Mend(Enum):
    """Says what has to be done to a line."""

    REPLACE = auto()
    ADD_BELOW = auto()
    DELETE = auto()
    INDENT = auto()
    UNINDENT = auto()
    PUT_FIRST = auto()


class Difference(NamedTuple):
    mend: Mend
    line: int  # This is 0 if a line is to be added at the very top.
    code: str = ""  # This is the line to add, or the replacement.
    is_in_base_case: bool = False


def compare_lines(
    lines: list[CodeLine], answer: Sequence[str], *, line_above: int
) -> Difference | None:
    """Return the first difference, if any. `line_above` is the line just above the player's lines.

    Raises NotComparable if the player has an `if` that the answer lacks, or several lines too many.
    """
    has_an_extra_if = any(
        line.text.endswith(":") and line.text.strip() not in answer for line in lines
    )
    if has_an_extra_if or len(lines) > len(answer) + 1:
        raise NotComparable
    has_too_few = len(lines) < len(answer)
    has_one_too_many = len(lines) > len(answer)

    last_right_line = line_above
    for index, wanted in enumerate(answer):
        if index == len(lines):  # The player's lines have run out.
            return Difference(Mend.ADD_BELOW, last_right_line, wanted.strip())
        typed, number = lines[index]
        if typed == wanted:
            last_right_line = number
            continue
        if typed.strip() == wanted.strip():  # Only the indent is wrong.
            return Difference(Mend.INDENT if len(typed) < len(wanted) else Mend.UNINDENT, number)
        is_needed_later = typed.strip() in (later.strip() for later in answer[index + 1 :])
        if has_too_few and is_needed_later:
            return Difference(Mend.ADD_BELOW, last_right_line, wanted.strip())
        if has_one_too_many and lines[index + 1].text == wanted:
            return Difference(Mend.DELETE, number)
        return Difference(Mend.REPLACE, number, wanted.strip())
    return Difference(Mend.DELETE, lines[-1].number) if has_one_too_many else None
