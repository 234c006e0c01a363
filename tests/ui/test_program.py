"""These tests run and step through a student's program on the Code screen."""

import oracle
import pytest
from cases import slow_except
from games import drop_program, finish_run, paste
from marks import COMPILED, compiled
from styles import STYLES, right, with_second_call_wrong

WRONG, WRONG_LINE = with_second_call_wrong("plain")


@pytest.fixture
def mine(tmp_path):
    return tmp_path / "mine.py"


def test_a_dropped_program_is_shown_but_not_run(ui, mine, tmp_path):
    sign = tmp_path / "ran"
    source = f"open({str(sign)!r}, 'w')\n" + right("plain")
    drop_program(ui, mine, source, run=False)
    mine.write_text(source + "# saved\n")
    ui.wait(1)
    assert "mine.py" in ui.words()
    assert "# saved" in ui.words()
    assert not sign.exists()
    ui.press("f5")
    finish_run(ui)
    assert sign.exists()
    assert "Optimal: 7 moves" in ui.words()


@pytest.mark.slow
def test_it_stops_at_the_wrong_move_and_runs_again_when_saved(ui, mine):
    drop_program(ui, mine, WRONG)
    program, words = ui.program, ui.words()
    assert program.timeline.position == "CBA"
    assert program.remark.line == WRONG_LINE
    assert "Move 3 cannot be made" in words
    assert "Line 7 first goes wrong with 2 disks" in words
    ui.press("i", "end")
    assert program.timeline.cursor == 2
    ui.press("home", "space")
    ui.wait(3)
    assert "Move 3 cannot be made" in ui.words()
    mine.write_text(right("plain") + "\n")
    ui.wait(0.5)
    finish_run(ui)
    assert program.timeline.length == 7
    assert "Optimal" in ui.words()


@pytest.mark.parametrize("style", slow_except(["plain"], STYLES))
def test_the_board_keeps_in_step_forwards_and_backwards(open_game, mine, style):
    ui = open_game(3, reduced_motion=True)
    drop_program(ui, mine, right(style), run=False)
    ui.click("disks:3", "run")
    finish_run(ui)
    program, stepper, seen = ui.program, ui.program.stepper, []
    while stepper.can_step:
        before, cursor = stepper.program_state, program.timeline.cursor
        seen.append((before.step, cursor))
        stepper.step_into()
        if program.timeline.cursor > cursor:  # One move, of the disk of a call that is under way.
            disk = program.timeline.move(cursor + 1).disk
            assert program.timeline.cursor == cursor + 1
            assert disk - (style == "counting from 0") in [f.call.disks for f in before.frames]
    assert [move.disk for move in program.timeline.moves_made()] == [
        m[0] for m in oracle.textbook(3)
    ]
    for expected in reversed(seen):
        stepper.step_back()
        assert (stepper.program_state.step, program.timeline.cursor) == expected


def test_over_and_out_move_whole_calls(ui, mine):
    drop_program(ui, mine, right("plain"))
    ui.press("i", "i")
    assert "This line calls hanoi(2, 'A', 'C', 'B')" in ui.words()
    ui.press("o")
    assert ui.navigator.screen.session.timeline.position == "BBA"
    ui.press("t")
    assert ui.navigator.screen.session.timeline.position == "CCC"


@pytest.mark.slow
def test_the_game_in_play_waits_untouched(ui, mine):
    ui.play("AC")
    drop_program(ui, mine, right("plain"))
    ui.press("a", "b", "s")
    ui.wait(1)
    ui.click("screen:play")
    assert ui.position == "CAA"
    assert ui.session.game.assists == set()
    assert ui.shelf == []
    ui.press("k")
    assert "mine.py" in ui.words()
    paste(ui, "A -> C")
    assert ui.navigator.screen.session == ui.session
    assert ui.timeline.length == 1
    ui.press("k", "ctrl+w")
    assert "mine.py" not in ui.words()
    assert "Dart" in ui.words()


def test_the_window_lives_while_a_program_hangs(ui, mine):
    drop_program(ui, mine, "import time\ntime.sleep(600)", run=False)
    ui.press("f5", "m")
    assert ui.program.is_waiting_for_result
    assert ui.navigator.settings.sound
    ui.click("close-screen")
    assert ui.program is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("while True:\n    print('A -> B\\nB -> A\\n' * 1000)", "past the limit"),
        ("def f(:\n", "does not compile"),
        ("", "It makes no move"),
        ("x = '\x1b[2J\x07'\nprint(x)\n" + "# more\n" * 5000, "It makes no move"),
        ("def h(n, a, b, c):\n    h(n - 1, a, c, b)\nh(3, 'A', 'B', 'C')", "never ends"),
    ],
    ids=["endless", "syntax", "empty", "long", "recursion"],
)
def test_a_program_that_fails_can_still_be_stepped(ui, mine, low_limits, source, words):
    drop_program(ui, mine, source)
    assert words in ui.words()
    ui.press("backspace", "o", "t", "i", "home", "i", "end", "g", "esc", "+", "r")
    finish_run(ui)
    assert all(item.words.isprintable() for item in ui.drawn())


def test_a_file_that_cannot_be_shown_says_why(ui, mine):
    drop_program(ui, mine, "#" * 1_000_001, run=False)
    assert "1 MB" in ui.words()
    assert ui.program is None


@pytest.mark.slow
def test_it_shows_what_was_given_and_printed(ui, mine):
    source = right("plain").replace("hanoi(3", "print('Hello')\nhanoi(int(input('Disks? '))")
    drop_program(ui, mine, source)
    assert all(words in ui.words() for words in ("Given: 3", "Hello", "Disks?", "A -> C"))
    ui.click("disks:4")
    finish_run(ui)
    assert "Given: 4" in ui.words()
    assert "changed" not in ui.words()


@pytest.mark.slow
def test_a_size_that_we_changed_is_labelled_and_one_that_cannot_be_stays(ui, mine):
    drop_program(ui, mine, right("plain"))
    assert "Read no input" in ui.words()
    ui.click("disks:5")
    finish_run(ui)
    assert ui.program.timeline.length == 31
    assert "Size changed" in ui.words()
    drop_program(ui, mine, right("counting from 0").replace("int(input())", "4"))
    ui.click("disks:5")
    finish_run(ui)
    assert ui.program.timeline.length == 15
    assert "cannot be changed" in ui.words()


def test_a_program_that_ignores_the_size_is_not_called_optimal(ui, mine):
    drop_program(ui, mine, "int(input())\n" + right("plain"))
    assert "Right only with its own 3" in ui.words()
    assert "Optimal" not in ui.words()


@pytest.mark.slow
@pytest.mark.parametrize("language", COMPILED)
def test_a_compiled_program_is_stepped_with_its_calls(ui, tmp_path, language):
    drop_program(ui, tmp_path / f"Hanoi.{language}", compiled(language))
    ui.press("i", "i")
    assert "This line calls hanoi(2, 'A', 'C', 'B')" in ui.words()
    ui.press("o")
    assert ui.navigator.screen.session.timeline.position == "BBA"
    ui.press("t")
    assert ui.navigator.screen.session.timeline.position == "CCC"
