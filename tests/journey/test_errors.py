"""These tests check what a typed level says about each kind of mistake, in the real child."""

from textwrap import indent
from threading import Event

import pytest

from hanoi.journey.course import level_named
from hanoi.journey.writing.case_runner import run_cases

pytestmark = pytest.mark.slow

TWO = "def two(source, spare, target):\n    "
THREE = level_named("8.3").exercise.starting_code
DEF = "def hanoi(n, source, spare, target):\n"
STEPS = """    hanoi(n - 1, source, target, spare)
    move(source, target)
    hanoi(n - 1, spare, source, target)
"""
ELSE = "    else:\n        return\n"
BASE = "    if n == 0: return\n"
COUNT = "def count(n):\n    if n == {}:\n        {}\n    return 2 * count(n - 1) + 1"
GATHER = "def gather(n, target):\n"


def first_failed(id, code):
    outcomes, _ = run_cases(code, level_named(id).exercise, Event())
    return next(outcome for outcome in outcomes if outcome.failure)


def hanoi_going_on(test):
    return f"{DEF}    if {test}:\n{indent(STEPS, '    ')}"


def hanoi_with(base_case):
    return f"{DEF}    {base_case}\n{STEPS}"


@pytest.mark.parametrize(
    ("id", "code", "line", "said"),
    [
        ("8.1", "move(source, target)", 1, 'Here the pegs are "A", "B" and "C"'),
        ("8.1", 'move("A", flag)', 1, 'Here the pegs are "A", "B" and "C"'),
        ("8.1", 'move("source", "target")', 1, 'The pegs are "A", "B" and "C"'),
        ("8.1", 'move("\u0410", "B")', 1, "English keyboard"),
        ("8.1", 'move("A" "C")', 1, "comma is missing"),
        ("8.1", "move('A''C')", 1, "comma is missing"),
        ("8.1", 'move("A"; "C")', 1, "comma is missing"),
        ("8.1", 'move("A". "C")', 1, "comma is missing"),
        ("8.2", TWO + "move(source spare)", 2, "comma is missing"),
        ("8.2", TWO + "move(source. spare)", 2, "comma is missing"),
        ("8.1", 'move "A", "C"', 1, "needs brackets"),
        ("8.1", "move A to C", 1, "needs brackets"),
        ("8.1", 'print "hello"', 1, "needs brackets: print"),
        ("8.4", hanoi_with('if n == "#" return'), 2, "missing before return"),
        ("8.4", hanoi_with("ans = 2 x n"), 2, "To multiply"),
        ("8.4", hanoi_with("for x in 1 to 3: pass"), 2, "cannot read this line"),
        ("8.4", hanoi_with('label = n + " disks"'), 2, "Python stopped at this line"),
        ("8.4", hanoi_with("n = 4 ÷ 2"), 2, "sign / in place of ÷"),
        ("8.2", TWO + "move source spare", 2, "needs brackets"),
        ("8.1", "move(«A», „C“)", 1, 'sign " in place of «'),
        ("8.1", 'move("A", „C“)', 1, 'sign " in place of „'),
        ("8.1", 'move("A”, "C")', 1, 'sign " in place of ”'),
        ("8.1", 'move("A”, “C”)', 1, 'sign " in place of ”'),
        ("8.1", "move(`A`, `C`)", 1, 'sign " in place of `'),
        ("8.1", 'move（"A", "C")', 1, "sign ( in place of （"),
        ("8.1", 'move("A" → "C")', 1, "does not know the sign →"),
        ("8.4", DEF + BASE + STEPS.replace("-", "–"), 3, "sign - in place of –"),
        ("8.1", 'move("A",\u200b "C")', 1, 'After “move("A",” there is an invisible sign (U+200B'),
        ("8.1", '\u00a0move("A", "C")', 1, "begins with an invisible sign (U+00A0 NO-BREAK"),
        ("8.1", 'mo\u200dve("A", "C")', 1, "ZERO WIDTH JOINER"),
        ("8.1", 'move\ufe0f("A", "C")', 1, "VARIATION SELECTOR"),
        ("8.1", '\nmove("A", "C")\0', 2, "U+0000"),
        ("8.2", TWO + "move(source, goal)", 2, "this function are: source, spare, target"),
        ("8.4", hanoi_with("if disks == 0: return"), 2, "are: n, source, spare, target"),
        ("10.4", GATHER + "    move(source, target)", 2, "are: n, target"),
        ("8.3", THREE + "move(two, spare)", 7, "two is a function, not a peg"),
        ("10.4", GATHER + "    move(where, target)", 2, "where is a function, not a peg"),
        ("8.2", TWO + "move(source, print)", 2, "print is a function, not a peg"),
        (
            "8.3",
            THREE + "two(source, spare)",
            7,
            "def two(source, spare, target):\n    two(source, spare)",
        ),
        ("8.4", DEF + "    hanoi(source, target, spare)", 2, DEF + "    hanoi(source, target,"),
        ("8.4", DEF + "    two(n, source, target, spare)", 2, "def two(source, spare, target):"),
        ("8.4", DEF + "    move(n, source, target)", 2, "def move(source, target):"),
        ("8.4", DEF + "    hanoi(source, target, spare, n - 1)", 2, "disks comes first"),
        ("8.4", hanoi_with("if n == 0: stop"), 2, "the word is return"),
        ("8.4", hanoi_with("if n == 0:\n        end()"), 3, "the word is return"),
        ("8.4", hanoi_with("if n == 0: break"), 2, "the word is return"),
        ("8.4", hanoi_with("if n == 0: exit()"), 2, "the word is return"),
        ("8.4", hanoi_with("if n == 0: do nothing"), 2, "the word is return"),
        ("8.4", hanoi_with("if n == 0: retrun"), 2, "Did you mean return?"),
        ("8.4", hanoi_with("if n == 0 return"), 2, "colon (:) is missing before return"),
        ("8.4", hanoi_with("if n == 1 move(source, target)"), 2, "missing before move"),
        ("8.4", hanoi_with("if n == 0;\n        return"), 2, "colon (:) at its end"),
        ("8.4", hanoi_with("if n == 0:"), 2, "a new line under it"),
        ("8.4", DEF + STEPS + BASE, 5, "has to come first"),
        (
            "8.5",
            "def count(n):\n    return 2 * count(n - 1) + 1\n    if n < 1: return 0",
            3,
            "first",
        ),
        ("10.4", GATHER + "    gather(n - 1, where(n))\n" + BASE, 3, "has to come first"),
        ("8.4", DEF + STEPS.replace(" - 1", ""), 2, "just as many disks"),
        ("8.4", DEF + BASE + STEPS.replace("- 1", "- 2"), 2, "go past this if"),
        ("8.4", hanoi_going_on("n != 0").replace("- 1", "- 2") + ELSE, 2, "go past this if"),
        (
            "8.4",
            DEF + "    if n == 0: pass\n    else:\n        return\n        move(source, target)",
            5,
            "Can line 5 ever run",
        ),
        ("8.4", DEF + BASE + "    elif n => 1:\n        return", 3, "cannot read this line"),
        ("8.4", DEF + BASE + "    else: move A to C", 3, "A call needs brackets"),
        ("8.4", DEF + BASE + "    else if n == 1: return", 3, "write elif"),
        ("8.4", DEF + "    if n == 0:\n        return\n    " + ELSE, 4, "line up with its if"),
        ("8.3", THREE + "three(source, target, spare)", 7, "three() calls itself"),
        ("8.5", COUNT.format(0, "return"), 3, "This return gives nothing back"),
        ("8.5", COUNT.format(1, "return"), 3, "This return gives nothing back"),
        ("8.5", COUNT.format(0, "return print(0)"), 3, "This return gives nothing back"),
        ("10.3", "def next_door(n, a, b, c):\n    move(a, c)", 2, "A → C is not allowed"),
        ("10.4", GATHER + "    other = other(where(n), target)", 2, "another name"),
        ("10.4", GATHER + "    other(target, target)", 2, "two different pegs"),
        ("10.4", GATHER + "    where(target)", 2, "number of a disk"),
    ],
)
def test_a_mistake_gets_a_sentence_that_leads_to_the_mend(id, code, line, said):
    failure = first_failed(id, code).failure
    assert said in f"{failure.headline} {failure.advice} {failure.code}"
    assert failure.line == line


def test_a_call_with_the_wrong_pegs_is_played_to_its_end():
    outcome = first_failed("8.3", THREE + "two(source, spare, target)\n    move(source, target)")
    assert [move.target for move in outcome.moves] == ["B", "C", "C"]
    assert str(outcome.failure.headline) == "Line 7: This call put the small tower on C."


def test_three_lines_that_run_away_are_taught_the_base_case():
    outcome = first_failed("8.4", level_named("8.4").exercise.starting_code + STEPS.lstrip())
    assert outcome.failure.code == "if n == 0:\n    return"
    assert outcome.new_line_under == 6


@pytest.mark.parametrize(
    ("id", "code", "advice"),
    [
        ("8.5", "def count(n):\n    return n  # 2^n - 1", "Which three steps"),
        ("8.4", hanoi_with("if n < 9: return") + "def test(): pass", "Does it ever get to move()"),
    ],
)
def test_the_advice_ignores_comments_and_other_functions(id, code, advice):
    assert advice in str(first_failed(id, code).failure.advice)
