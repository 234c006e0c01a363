"""These tests check which line a hint picks out, and how the player's code is read for it."""

from textwrap import indent

import pytest

from hanoi.journey.writing.code_structure import text_of_line
from hanoi.journey.writing.exercise import HANOI, TWO
from hanoi.journey.writing.hints import hint_for

DEF = "def hanoi(n, source, spare, target):\n"
CALLS = indent("\n".join(HANOI.answer), "    ")


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ('  print("#", n)  # the "size"', 'print("#", n)'),
        (r"print('it\'s #1')#", r"print('it\'s #1')"),
        ("n = 1  # it's one, isn't it", "n = 1"),
        ('move("A, B)  # open', 'move("A, B)'),
    ],
)
def test_a_comment_begins_only_outside_a_string(line, text):
    assert text_of_line(line, 1) == text


@pytest.mark.parametrize(
    ("exercise", "code", "said"),
    [
        (HANOI, f"{DEF}    if n > 0:\n        return\n{CALLS}", "Line 2 should be: if n == 0:"),
        (HANOI, f"{DEF}    if n == 0:\n{indent(CALLS, '    ')}", "Line 2 should be: if n > 0:"),
        (TWO, "def two(a, b, c):\n    move(a, b)\nmove(a, c)", "Line 3 must begin further in."),
        (TWO, "def two(a, b, c):  # to do", "A line is missing under line 1: move(a, b)"),
    ],
)
def test_a_hint_names_the_line_that_is_wrong(exercise, code, said):
    hint = hint_for(code, exercise, outcomes=[], hints_taken=1)
    assert " ".join(str(part) for part in hint[:2] if part) == said
