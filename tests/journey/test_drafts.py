"""A level is found as it was left."""

import json

import pytest
from course import FUNCTION, enter, fill, finish, type_in
from processes import child, sql

from hanoi.journey.tiles.function import Gap
from hanoi.store.progress import EarnStars


@pytest.fixture
def open_window(open_game, path):
    return lambda: open_game(3, (800, 560), path, reduced_motion=True)


def store_draft(path, level, body):
    values = f"'{level}', 'a', 'b', '{body}'"
    sql(path, f"INSERT INTO drafts (item, author, stamp, body) VALUES ({values})")


@pytest.mark.parametrize(
    ("id", "moves"), [("1.5", "AC AB CB"), ("3.3", "AC AB CB"), ("5.2", "AB BC CA")]
)
@pytest.mark.parametrize("reopens", [False, True], ids=["same-window", "new-window"])
def test_moves_and_what_can_be_redone_come_back(open_window, id, moves, reopens):
    ui = open_window()
    timeline = enter(ui, id).timeline
    ui.play(moves)
    end = timeline.position
    ui.press("u", "h")
    position = timeline.position
    cursor = timeline.cursor
    if reopens:
        ui.close()
        ui = open_window()
    session = enter(ui, id)
    assert session.timeline.position == position
    assert session.timeline.cursor == cursor
    assert not session.hint_costs_a_star
    ui.press("ctrl+y")
    assert session.timeline.position == end


@pytest.mark.slow
def test_tiles_and_hints_survive_a_kill(path, open_window):
    code = """
        from course import enter, fill
        ui = Driver(3, data=path)
        enter(ui, "7.2")
        ui.press("h")
        fill(ui, ["source", "target"])
        ui.writer.flush()
        os._exit(9)
    """
    assert child(code).wait(60) == 9
    ui = open_window()
    workshop = enter(ui, "7.2")
    assert [workshop.filling.get(gap) for gap in workshop.level.gaps] == [*FUNCTION[2:4], None]
    assert workshop.selected_gap is Gap.FIRST_TO
    fill(ui, ["spare"])
    ui.press("enter")
    assert ui.navigator.store.progress.latest.level_stars == {"7.2": 2}


def test_a_won_or_restarted_level_begins_anew_and_leaves_no_row(open_window, path):
    ui = open_window()
    enter(ui, "1.5")
    ui.play("AC")
    ui.press("r")
    finish(ui, "1.2")
    finish(ui, "7.1")
    assert enter(ui, "1.2").timeline.length == 0
    ui.close()
    assert sql(path, "SELECT * FROM drafts") == []


@pytest.mark.parametrize(
    "body", ['{"turns": "AC AC", "made": 2, "hinted": false}', "[1]", "{}", "x"]
)
def test_a_draft_that_makes_no_sense_opens_a_fresh_level(open_window, path, body):
    open_window().close()
    store_draft(path, "1.5", body)
    assert enter(open_window(), "1.5").timeline.position == "AAA"


def test_continue_leads_back_to_the_level_that_was_left(open_window):
    ui = open_window()
    enter(ui, "3.5")
    ui.play("AB")
    ui.click("screen:journey", "continue")
    assert ui.navigator.screen.session.level.id == "3.5"
    assert ui.navigator.screen.session.timeline.cursor == 1


def test_code_from_an_earlier_release_opens_as_it_was(open_window, path):
    code = "def hanoi(n, source, spare, target):\n    move(source, target)"
    body = json.dumps({"code": code, "hints": 1, "passed": "", "before": ["", 0]})
    open_window().close()
    store_draft(path, "8.4", body)
    ui = open_window()
    assert enter(ui, "8.4").text.value == code
    assert "three(" not in ui.words()


def codes_reached_by_undo(text):
    codes = [text.value]
    while text.can_undo:
        text.undo()
        codes.append(text.value)
    return codes


@pytest.mark.parametrize("restarts", [1, 12])
def test_restarts_after_single_letters_keep_the_first_code(open_window, restarts):
    ui = open_window()
    session = enter(ui, "8.5")
    type_in(ui, "return 2**n - 1")
    first = session.text.value
    session.restart()
    for letter in "abcdefghijkl"[:restarts]:
        session.text.type(letter)
        session.restart()
    ui.step()
    ui.close()
    assert first in codes_reached_by_undo(enter(open_window(), "8.5").text)


def test_a_reset_clears_passed_code_and_undoing_it_loses_neither_version(open_window):
    ui = open_window()
    session = enter(ui, "8.5")
    start = session.text.value
    type_in(ui, "return 1")
    passed = session.text.value
    ui.store.progress.change(EarnStars("8.5", 3))
    ui.click("screen:journey", "reset")
    assert enter(ui, "8.5").text.value == start
    type_in(ui, "x")
    ui.click("screen:journey", "undo-reset")
    assert enter(ui, "8.5").text.value == start + "x"
    ui.press("backspace")
    ui.close()
    assert codes_reached_by_undo(enter(open_window(), "8.5").text) == [start, passed]
