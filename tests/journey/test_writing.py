"""These tests type Python into the writing levels, and run it in the real child process."""

import time
from threading import Event

import pygame
import pytest
from cases import slow_except
from course import TYPED, enter, finish, run_code, type_in
from processes import child

from hanoi.journey.course import level_named
from hanoi.journey.writing.case_runner import run_cases
from hanoi.journey.writing.session import WritingSession
from hanoi.play.settings import Settings

DEF = "def hanoi(n, source, spare, target):\n"
HANOI = f"""{DEF}    if n == 0:
        return
    hanoi(n - 1, source, target, spare)
    move(source, target)
    hanoi(n - 1, spare, source, target)
"""
COUNT = "def count(n):\n    if n == 0:\n        return 0\n    "
ITERATIVE = """def hanoi(n, *pegs):
    pegs = pegs if n % 2 else (pegs[0], pegs[2], pegs[1])
    for m in range(1, 2**n):
        move(target=pegs[((m | m - 1) + 1) % 3], source=pegs[(m & m - 1) % 3])
"""


@pytest.fixture
def open_window(open_game, path):
    return lambda: open_game(3, (800, 560), path, reduced_motion=True)


@pytest.fixture
def ui(open_window):
    return open_window()


def first_failure(id, code):
    tries, _ = run_cases(code, level_named(id).exercise, Event())
    return next((one.failure for one in tries if one.failure), None)


@pytest.mark.parametrize("id", slow_except(["8.4"], TYPED))
def test_a_level_is_passed_by_typing(ui, id):
    enter(ui, id)
    type_in(ui, TYPED[id])
    run_code(ui)
    ui.wait(4, frame=0.5)
    assert ui.navigator.store.progress.latest.level_stars == {id: 3}
    assert ui.app.window.title.endswith(" – solved")
    assert ui.controls.find("again")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "code"),
    [
        ("8.1", "for a, b in 'AB', 'AC', 'BC':\n\tmove(a, b)"),
        ("8.4", ITERATIVE),
        ("8.4", HANOI + "n = int(input())\nprint(n)\nhanoi(40, A, B, C)"),
        (
            "8.4",
            HANOI
            + "def go():\n    hanoi(int(input()), 1, 2, 3)\nif __name__ == '__main__':\n    go()",
        ),
        ("8.4", "def move(a, b):\n    print(a, b)\n" + HANOI + "move('A', 'A')"),
        (
            "8.4",
            "hanoi = lambda n, a, b, c: n and [hanoi(n-1,a,c,b), move(a,c), hanoi(n-1,b,a,c)]",
        ),
        ("8.5", "count = lambda n: (1 << n) - 1\nprint(count(64))"),
        (
            "8.5",
            "import functools\n@functools.cache\n"
            "def count(n):\n    return n and count(n-1) + 1 + count(n-1)",
        ),
    ],
)
def test_any_python_that_does_it_passes(id, code):
    assert first_failure(id, code) is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "code", "line", "said"),
    [
        ("8.4", HANOI.replace("0:", "0"), 2, "needs a colon"),
        ("8.4", HANOI.replace("move(source, target)", "move(source, target"), 5, "bracket opens"),
        ("8.1", 'move("A", "B"))', 1, "bracket closes"),
        ("8.1", 'move("A", "B")\nmove("A, "C")', 2, "quote opens"),
        ("8.4", HANOI.replace("    move", "     move"), 5, "does not line up"),
        ("8.4", HANOI.replace("        return", "    return"), 3, "further in"),
        ("8.2", "def two(source, spare, target):\n    ", 1, "Nothing follows"),
        (
            "8.2",
            "def two(source, spare, target):\n    pass\nmove(source, spare)",
            3,
            "only inside its function",
        ),
        ("8.4", HANOI.replace("move(source", "move(sorce"), 5, "Did you mean source?"),
        ("8.1", 'Move("A", "B")', 1, "Did you mean move?"),
        ("8.1", 'move("A", "B")\nmove(A, C)', 2, 'quotes around it: "A"'),
        ("8.1", 'move("A"，"B")', 1, "English sign , in place of ，"),
        ("8.1", "move(“A”, “B”)", 1, 'English sign " in place of “'),
        ("8.1", 'move("A",\u3000"B")', 1, "Chinese space"),
        ("8.4", HANOI.replace("==", "="), 2, "write =="),
        ("8.4", HANOI.replace("source, target, spare", "source, spare"), 4, "too few"),
        ("8.4", HANOI.replace("move(", "move(n, "), 5, "too many"),
        ("8.5", "def count(n):\n    2 ** n - 1", 2, "return missing"),
        ("8.5", "def count(n):\n    retrun 2 ** n - 1", 2, "Did you mean return?"),
        ("8.5", "def count(n):\n    return 2 ^ n - 1", 1, "with **"),
        ("8.5", "def count(n):\n    if n: return 1\n    else n < 1:\n        return 0", 3, "elif"),
        ("8.1", 'move("A", "B") move("A", "C")', 1, "line of its own"),
        ("8.2", "def two(source, spare, target):\n    move(A, B)", 2, "pegs have names"),
        (
            "8.4",
            HANOI.replace("\n    h", "\n        h").replace("    m", "        m"),
            4,
            "ever run",
        ),
        (
            "8.5",
            "def count(n):\n    if n:\n        return 2 * count(n - 1) + 1",
            3,
            "return missing",
        ),
        ("8.4", HANOI.replace("if n == 0:\n        return", "pass\n"), 1, "It never stops"),
        (
            "8.4",
            HANOI.replace("0:\n        return", "1:\n        move(source, target)"),
            2,
            "Should it return?",
        ),
        ("8.4", HANOI.replace("def hanoi", "def tower"), 0, "The level calls hanoi()"),
        ("8.2", 'def two(a, b, c):\n    move("source", "spare")', 2, "only a word"),
        (
            "8.2",
            'def two(a, b, c):\n    move("A", "B"); move("A", "C"); move("B", "C")',
            2,
            "use the names?",
        ),
        ("8.4", HANOI.replace("move(", "print("), 1, "Only move() moves"),
        ("8.4", HANOI.replace("1, spare, source", "1, source, spare"), 6, "Where did line 4 leave"),
        ("8.1", 'move("A", "B")\nmove("A", "C")\nmove("B", "C")\nmove("C", "A")', 4, "has left C"),
        ("8.1", 'move("A", "B")\nmove("A", "C")\nmove("B", "C")\n1 / 0', 4, "Python stopped"),
        ("8.1", "import os\nos._exit(0)", 0, "quits"),
        ("8.5", "import math\ndef count(n):\n    return math.pow(2, n) - 1", 2, "rounded"),
        ("8.5", "def count(n):\n    return str(2 ** n - 1)", 1, "count(1) gives '1'"),
        (
            "8.5",
            "def count(n):\n    return n and count(n - 1) + 1 + count(n - 1)",
            1,
            "two calls have in common",
        ),
    ],
)
def test_a_mistake_gets_one_sentence_at_its_line(low_limits, id, code, line, said):
    failure = first_failure(id, code)
    assert said in f"{failure.headline} {failure.advice}"
    assert failure.line == line


@pytest.mark.slow
def test_a_failure_stops_the_board_and_back_and_step_go_through_the_run(ui):
    writing = enter(ui, "8.3")
    type_in(ui, "two(source, target, spare)\nmove(source, target)\ntwo(source, spare, target)")
    run_code(ui)
    assert writing.timeline.position == "BBC"
    assert writing.remark.line == 9
    assert "Line 9: It reaches for a disk on A, but A is empty." in ui.words()
    ui.click("back", "back")
    assert writing.timeline.position == "BBA"
    assert "So disk 3 goes from A to C." in ui.words()
    ui.press("f6", "f6")
    type_in(ui, "#r")  # The click has left the keys with the editor.
    assert writing.timeline.position == "BBC"
    assert writing.text.value[-3:] == ")#r"


@pytest.mark.slow
def test_run_becomes_stop_while_the_code_hangs(ui, low_limits):
    writing = enter(ui, "8.1")
    type_in(ui, "while True: print(1)")
    ui.press("f5")
    assert "Stop" in ui.words()
    ui.click("run")
    assert not writing.is_waiting_for_result
    assert "It goes on and on" in str(run_code(ui).remark.headline)


def test_a_first_hint_asks_and_a_second_gives_one_line(ui):
    enter(ui, "8.2")
    ui.click("hint")
    assert "move(source, spare)" not in ui.words()
    ui.click("hint")
    type_in(ui, "m")
    assert "move(source, spare)" in ui.words()
    type_in(ui, TYPED["8.2"][1:])
    ui.click("restart", "undo")
    run_code(ui)
    assert ui.navigator.store.progress.latest.level_stars == {"8.2": 1}


def test_a_hint_while_a_win_is_played_does_not_lower_the_stars_that_are_celebrated():
    earned = []
    writing = WritingSession(level_named("8.4"), Settings(), earned.append)
    writing.text.replace_all(HANOI)
    writing.run()
    while writing.is_waiting_for_result:
        time.sleep(0.005)
        writing.tick(0)
    writing.give_hint()
    writing.run()
    writing.close()
    assert earned == [3]
    assert writing.stars_to_celebrate == 3


def test_hints_count_after_a_restart_until_the_level_is_passed(ui):
    writing = enter(ui, "8.2")
    ui.click("hint", "hint", "restart")
    type_in(ui, TYPED["8.2"])
    run_code(ui)
    assert ui.navigator.store.progress.latest.level_stars == {"8.2": 1}
    ui.wait(4, frame=0.5)
    ui.click("again")
    run_code(ui, writing.exercise.starting_code + "\n    ".join(writing.exercise.answer) + "\n")
    assert ui.navigator.store.progress.latest.level_stars == {"8.2": 3}


@pytest.mark.slow
def test_code_survives_a_kill_and_a_restart_can_be_undone_later(path, open_window):
    code = """
        from course import enter, type_in
        ui = Driver(3, data=path)
        enter(ui, "8.5")
        type_in(ui, "return 汉")
        ui.click("restart")
        type_in(ui, "pass")
        ui.writer.flush()
        os._exit(9)
    """
    assert child(code).wait(60) == 9
    ui = open_window()
    writing = enter(ui, "8.5")
    assert writing.text.value == COUNT + "pass"
    ui.press("ctrl+z")
    assert writing.text.value == COUNT + "return 汉"


def test_two_windows_on_one_level_lose_neither_version(open_window):
    windows = open_window(), open_window()
    for ui in windows:
        enter(ui, "8.5")
    for ui, words in zip(windows, ["return 1", "return 2"], strict=True):
        type_in(ui, words)
        ui.writer.flush()
    text = enter(open_window(), "8.5").text
    assert text.value == COUNT + "return 2"
    text.undo()
    assert text.value == COUNT + "return 1"


@pytest.mark.slow
def test_the_end_of_the_course_has_a_picture_to_save(ui, tmp_path, choose_file):
    finish(ui, "8.4")
    assert not ui.controls.find("certificate")
    finish(ui, "8.5")
    assert "You have finished the course!" in ui.words()
    ui.press("enter")
    type_in(ui, "小明")
    for words in "小明", "2 levels won", "spare, source, target":
        assert words in ui.words()
    choose_file(ui, tmp_path / "mine", lambda: ui.click("save"))
    assert pygame.image.load(tmp_path / "mine.png").size == (1920, 1200)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "text_size"), [((1200, 680), 100), ((1280, 800), 125)], ids=str)
@pytest.mark.parametrize("id", ["8.4", "8.5"])
def test_the_card_of_a_win_leaves_the_code_in_view(open_game, size, text_size, id):
    ui = open_game(3, size, reduced_motion=True, text_size=text_size)
    finish(ui, id)
    assert ui.controls.find("card").rect.bottom < ui.controls.find("editor").rect.top
    assert "def" in ui.words().split()


def edit(ui, code):
    pygame.scrap.put_text(code)
    ui.press("ctrl+a", "ctrl+v")


@pytest.mark.parametrize(
    ("id", "code", "wrong", "right", "said"),
    [
        ("8.4", HANOI.replace("0:", "0"), "== 0", "== 0:", "needs a colon"),
        ("8.4", HANOI.replace("move(source", "move(sorce"), "sorce", "source", "not know sorce"),
        ("8.5", COUNT + "return 2 * cont(n - 1) + 1", "cont", "count", "not know cont"),
    ],
)
def test_an_error_of_pythons_goes_when_its_line_is_edited(ui, id, code, wrong, right, said):
    enter(ui, id)
    writing = run_code(ui, code)
    assert said in ui.words()
    edit(ui, "# This line moves the others down.\n" + code)
    assert said in ui.words()
    edit(ui, code.replace(wrong, right))
    assert writing.remark is None
    assert said not in ui.words()


def test_a_remark_about_a_wrong_move_stays_when_its_line_is_edited(ui):
    enter(ui, "8.1")
    run_code(ui, 'move("A", "B")\nmove("A", "B")')
    edit(ui, 'move("A", "B")\nmove("A", "C")')
    assert "Line 2: Disk 2 cannot land on B" in ui.words()


def test_a_hint_on_code_that_cannot_be_read_costs_no_star():
    session = WritingSession(level_named("8.4"), Settings(), earn=pytest.fail)
    session.text.type("= = (")
    session.give_hint()
    session.give_hint()
    assert "cannot read your code" in str(session.notice.message)
    assert session.hint_costs_a_star
