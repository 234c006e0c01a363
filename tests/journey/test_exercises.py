"""These tests check the typed levels' cases, hints, stars, traces and whole programs."""

import re
import subprocess
import sys
from itertools import permutations
from threading import Event

import oracle
import pytest
from course import PASTED, TYPED, enter, run_code, type_in

from hanoi.editing.text import Text
from hanoi.journey.course import LEVELS, level_named
from hanoi.journey.writing.case_runner import run_cases, trace_case
from hanoi.journey.writing.cases import CaseOutcome
from hanoi.journey.writing.editor_aids import type_word
from hanoi.journey.writing.errors import remark_on_error
from hanoi.journey.writing.hints import hint_for, question_for
from hanoi.journey.writing.passing import stars_allowed, third_star_remark
from hanoi.journey.writing.whole_program import whole_program
from hanoi.stepping.recording import RaisedError

TYPED_IDS = [level.id for level in LEVELS if level.exercise]
DEF = "def hanoi(n, source, spare, target):\n"
FIRST = "    hanoi(n - 1, source, target, spare)\n"
MOVE = "    move(source, target)\n"
LAST = "    hanoi(n - 1, spare, source, target)\n"
WRONG_LAST = "    hanoi(n - 1, source, spare, target)\n"
AT_0 = "    if n == 0:\n        return\n"
AT_1 = "    if n == 1:\n        move(source, target)\n        return\n"
HANOI = DEF + AT_0 + FIRST + MOVE + LAST


def exercise_of(id):
    return level_named(id).exercise


def run(id, code):
    return run_cases(code, exercise_of(id), Event())[0]


def stars(id, code):
    return stars_allowed(code, exercise_of(id), run(id, code))


def hint(id, code, outcomes=(), hints_taken=1):
    notice = hint_for(code, exercise_of(id), outcomes, hints_taken)
    return f"{notice.message} {notice.detail or ''}".strip()


def obey(code, words):
    """Edit the code as a hint says. A new line is indented as the editor would indent it."""
    lines = code.rstrip().split("\n")
    number, text = re.fullmatch(r".*?[Ll]ine (\d+)[^:]*:? ?(.*)", words).groups()
    old = lines[int(number) - 1]
    indent = old[: len(old) - len(old.lstrip())]
    if "should be" in words:
        lines[int(number) - 1] = indent + text
    elif "is missing" in words:
        if old.endswith(":"):
            indent += "    "
        elif old.strip().startswith("return"):
            indent = indent[4:]
        lines.insert(int(number), indent + text)
    elif "too far in" in words:
        lines[int(number) - 1] = old[4:]
    else:
        assert "too many" in words
        del lines[int(number) - 1]
    return "\n".join(lines)


@pytest.mark.slow
@pytest.mark.parametrize("id", PASTED)
def test_a_right_solution_makes_the_fewest_moves_that_brute_force_finds(id):
    outcomes = run(id, PASTED[id])
    assert stars_allowed(PASTED[id], exercise_of(id), outcomes) == 3
    for outcome in outcomes:
        puzzle = outcome.puzzle
        fewest = oracle.distances_from(puzzle.start, puzzle.rules.name)[puzzle.goal]
        assert len(outcome.moves) == fewest


def test_the_long_way_takes_2_7_21_and_59_moves():
    puzzles = [case.puzzle for case in exercise_of("10.5").cases]
    fewest = {oracle.distances_from(p.start, "cyclic")[p.goal] for p in puzzles}
    assert fewest == {2, 7, 21, 59}


@pytest.mark.parametrize("id", TYPED_IDS)
def test_the_puzzle_on_the_board_is_one_of_the_cases(id):
    assert level_named(id).puzzle in [case.puzzle for case in exercise_of(id).cases]


@pytest.mark.slow
@pytest.mark.parametrize("id", TYPED_IDS)
def test_obeying_the_hints_leads_from_the_starting_code_to_three_stars(id):
    code = exercise_of(id).starting_code
    assert stars(id, code) == 0
    for _ in range(8):
        words = hint(id, code)
        if "Press Run" in words:
            break
        code = obey(code, words)
    assert stars(id, code) == 3


def going_on_while(test):
    return f"{DEF}    if {test}:\n    {FIRST}    {MOVE}    {LAST}"


@pytest.mark.parametrize("test", ["0 < n", "1 <= n", "0 != n"])
def test_a_right_test_written_backwards_is_not_blamed(test):
    assert "Press Run" in hint("8.4", going_on_while(test))


@pytest.mark.parametrize("test", ["n >= 0", "n > 2", "1 < n"])
def test_a_wrong_test_around_the_steps_is_not_turned_into_a_test_for_stopping(test):
    assert hint("8.4", going_on_while(test)) == "Line 2 should be: if n > 0:"


@pytest.mark.parametrize("base_case", [AT_0, AT_1])
def test_a_wrong_last_call_is_named_whichever_base_case_is_used(base_case):
    line = 4 + base_case.count("\n")
    for pegs in permutations(["source", "spare", "target"]):
        last = f"    hanoi(n-1,{','.join(pegs)})"
        words = hint("8.4", DEF + base_case + FIRST + MOVE + last)
        if pegs == ("spare", "source", "target"):
            assert "Press Run" in words
        else:
            assert words == f"Line {line} should be: {LAST.strip()}"


@pytest.mark.parametrize(
    ("id", "code", "said"),
    [
        ("8.4", DEF + FIRST + MOVE + LAST, "missing under line 1: if n == 0: return"),
        ("8.4", DEF + AT_0 + FIRST + LAST, "missing under line 4: move(source, target)"),
        ("8.4", DEF + FIRST + MOVE + LAST + AT_0, "line 5 has to come first"),
        ("8.4", DEF + AT_0 + FIRST + MOVE + MOVE + LAST, "Line 6 is one too many"),
        ("8.4", DEF + AT_0 + "    " + FIRST, "Line 4 begins too far in"),
        ("8.4", DEF + AT_0 + FIRST + MOVE.lstrip(), "Line 5 must begin further in"),
        ("8.4", HANOI.replace("0:\n        return", "1:\n    " + MOVE), "under line 3: return"),
        ("8.4", HANOI.replace("n == 0", "n == 2"), "Line 2 should be: if n == 0:"),
        ("8.4", "def hanoi(k, a, b, c):\n    ", "hanoi(k - 1, a, c, b)"),
        ("8.4", DEF + "    hanoi(", "cannot read"),
        ("8.4", HANOI.replace("return", "return 0"), "Press Run"),
        (
            "8.4",
            DEF + "    if n == 1: return move(source, target)\n" + FIRST,
            "under line 3: move(",
        ),
        ("8.4", DEF + "    if n == 0: stop\n" + FIRST, "Line 2 should be: if n == 0: return"),
        ("8.4", HANOI.replace("return", "stop"), "Line 3 should be: return"),
        ("8.5", "def count(n):\n    if n == 0:\n        return", "Line 3 should be: return 0"),
        ("8.5", "def count(n):\n    if n == 0:\n        return 1", "Line 3 should be: return 0"),
        ("8.5", exercise_of("8.5").starting_code + "return 1 + count(n - 1) * 2", "Press Run"),
        ("10.5", "def long_way(n, a, b, c):\n if n == 1:\n  move(a, b)", "be: if n == 0:"),
    ],
)
def test_a_hint_names_the_first_line_to_mend(id, code, said):
    assert said in hint(id, code)


def test_the_long_way_may_not_stop_at_one_disk_in_an_else():
    steps = "".join(f"  {line}\n" for line in exercise_of("10.5").answer)
    base_case = "  move(source, spare)\n  move(spare, target)"
    code = f"def long_way(n, source, spare, target):\n if n > 1:\n{steps} else:\n{base_case}"
    assert hint("10.5", code) == "Line 2 should be: if n > 0:"


def test_a_return_that_skips_the_last_step_is_named():
    lines = list(exercise_of("10.4").answer)
    lines.insert(3, "    return")
    code = "def gather(n, target):\n" + AT_0 + "".join(f"    {line}\n" for line in lines)
    assert hint("10.4", code).startswith("Line 7 is one too many")


def test_a_wrong_base_case_under_an_else_gets_the_question_about_stopping():
    code = going_on_while("n > 0") + "    else:\n    " + MOVE
    assert "should it stop" in hint("8.4", code, hints_taken=0)


def test_a_first_hint_points_at_the_line_but_gives_no_code():
    words = hint("8.4", DEF + AT_1 + FIRST + MOVE + WRONG_LAST, hints_taken=0)
    assert "line 7" in words
    assert "hanoi(" not in words


@pytest.mark.slow
def test_code_of_another_shape_is_shown_its_first_wrong_move():
    code = DEF + "    for _ in range(n):\n        move(source, target)"
    assert hint("8.4", code, run("8.4", code)).startswith("Move 1 should take disk 1 from A to B.")


def test_three_is_cited_only_if_it_is_there():
    level = level_named("8.4")
    assert "three()" in str(question_for(level, level.exercise.starting_code))
    assert "three()" not in str(question_for(level, DEF))
    assert "three()" not in hint("8.4", DEF, hints_taken=0)


@pytest.mark.slow
def test_seven_moves_without_two_earn_two_stars():
    names = {"A": "source", "B": "spare", "C": "target"}
    routes = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]
    moves = [f"move({names[source]}, {names[target]})" for source, target in routes]
    assert stars("8.3", exercise_of("8.3").starting_code + "\n    ".join(moves)) == 2


@pytest.mark.slow
def test_a_count_that_is_too_slow_for_64_disks_earns_two_stars():
    exercise = exercise_of("8.5")
    code = exercise.starting_code + "return count(n - 1) + 1 + count(n - 1)"
    outcomes = run("8.5", code)
    assert stars_allowed(code, exercise, outcomes) == 2
    assert "have in common" in str(third_star_remark(code, exercise, outcomes).advice)


@pytest.mark.slow
def test_a_slow_count_is_not_called_right_if_its_numbers_are_wrong():
    code = exercise_of("8.5").starting_code + "return count(n - 1) + 2 + count(n - 1)"
    assert "goes on and on" in str(run("8.5", code)[-1].failure.headline)


@pytest.mark.parametrize(
    ("id", "said"), [("8.1", "It works."), ("8.2", "It works for every case.")]
)
def test_only_a_level_with_several_cases_speaks_of_every_case(id, said):
    outcomes = [CaseOutcome(case) for case in exercise_of(id).cases]
    assert hint(id, exercise_of(id).starting_code, outcomes) == said


def trace(id, code, disks):
    exercise = exercise_of(id)
    case = next(case for case in exercise.cases if case.disks == disks)
    return trace_case(code, exercise, CaseOutcome(case), Event())


@pytest.mark.slow
def test_a_trace_knows_the_call_and_the_line_of_each_move():
    recording = trace("8.4", HANOI + 'hanoi(5, "A", "B", "C")', disks=2)
    points = [request.trace_point for request in recording.requests]
    assert [recording.calls[point.call].value_of("n") for point in points] == ["1", "2", "1"]
    assert [point.line for point in points] == [5, 5, 5]


@pytest.mark.slow
def test_a_given_function_is_not_stepped_into():
    recording = trace("8.4", DEF + "    two(source, spare, target)", disks=2)
    assert [call.name for call in recording.calls] == ["hanoi"]
    assert len(recording.requests) == 3


@pytest.mark.slow
def test_calls_that_never_stop_pile_up_in_the_trace():
    recording = trace("8.4", DEF + FIRST + MOVE + LAST, disks=1)
    assert [call.value_of("n") for call in recording.calls[:4]] == ["1", "0", "-1", "-2"]
    assert recording.is_too_deep


@pytest.mark.slow
def test_a_trace_of_slow_code_is_complete():
    recording = trace("8.4", "import time\n" + DEF + "    time.sleep(0.4)\n" + MOVE, disks=1)
    assert len(recording.requests) == 1


@pytest.mark.slow
def test_a_trace_ends_at_the_line_that_raised():
    recording = trace("8.4", DEF + MOVE + "    1 / 0\n" + MOVE, disks=1)
    assert [step.line for step in recording.steps] == [2, 3]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "code"),
    [
        ("8.4", HANOI),
        ("8.4", DEF + "    if n == 2: return two(source, spare, target)\n" + HANOI[len(DEF) :]),
        ("8.4", "def move(a, b):\n    pass\n" + HANOI + "n = int(input())\nhanoi(n, 1, 2, 3)"),
        ("10.4", PASTED["10.4"]),
    ],
)
def test_the_whole_program_runs_outside_the_game(id, code):
    command = [sys.executable, "-I", "-c", whole_program(code, exercise_of(id))]
    printed = subprocess.run(command, input="3", capture_output=True, text=True, check=True).stdout
    routes = ["".join(pegs) for pegs in re.findall(r"from (\w) to (\w)", printed)]
    assert routes == ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]


def test_the_whole_program_defines_move_for_the_given_two(capsys):
    code = DEF + "    two(source, spare, target)"
    exec(whole_program(code, exercise_of("8.4")), {"input": lambda prompt: "2"})
    assert capsys.readouterr().out.count("Move a disk") == 3


@pytest.mark.parametrize("id", TYPED_IDS)
def test_the_words_of_a_level_can_close_the_bracket_that_they_open(id):
    assert ")" in exercise_of(id).words


def test_a_whole_call_can_be_written_by_clicking_words(ui):
    session = enter(ui, "8.1")
    ui.click("word:move(", 'word:"A"', 'word:"C"', "word:)")
    assert session.text.value == 'move("A", "B")\nmove("A", "C")'


def test_the_level_that_needs_multiplication_explains_its_sign(ui):
    enter(ui, "8.5")
    assert "2 * 3 is 6" in ui.words()


@pytest.mark.slow
def test_the_chapter_after_the_end_of_the_road_is_offered_as_an_extra(ui):
    enter(ui, "8.5")
    type_in(ui, TYPED["8.5"])
    run_code(ui)
    ui.wait(4, frame=0.5)
    assert ui.controls.find("next").label.startswith("Extra: ")


@pytest.mark.parametrize("typed", ['move("A"', "move('A'"])
def test_a_word_button_adds_a_comma_after_either_kind_of_quote(typed):
    text = Text(typed)
    type_word(text, '"C"')
    assert text.value == typed + ', "C"'


@pytest.mark.parametrize(
    ("line", "types", "blames_a_peg"),
    [
        ("source - 1", "'str' and 'int'", True),
        ("1 + source", "'int' and 'str'", True),
        ("print(n + ' disks')", "'int' and 'str'", False),
    ],
)
def test_a_peg_in_a_sum_is_noticed_on_either_side(line, types, blames_a_peg):
    error = RaisedError("TypeError", f"unsupported operand type(s): {types}", line=2)
    remark = remark_on_error(error, f"{DEF}    {line}\n", level_named(TYPED_IDS[-1]).exercise)
    assert ("A peg stands" in str(remark.headline)) == blames_a_peg
