"""These tests check the Journey's map, its stored progress and its commands."""

import json

import pytest
from course import enter, finish
from processes import child, hanoi, launched, sql

from hanoi.core import Puzzle
from hanoi.journey.course import LEVELS, level_named, level_to_continue
from hanoi.journey.progress import Progress


@pytest.fixture
def open_window(open_game, path):
    return lambda: open_game(3, (800, 560), path, reduced_motion=True)


@pytest.fixture
def ui(open_window):
    return open_window()


def stored(*windows):
    for ui in windows:
        ui.writer.flush()
    return json.loads(hanoi("progress", "--json").stdout)["levels"]


def test_a_newcomer_opens_on_play_and_is_invited_once(ui, open_window):
    assert ui.navigator.screen.tab == "play"
    assert ui.position == "AAA"
    ui.click("invitation")
    ui.click("continue")
    assert ui.navigator.screen.session.level.id == "1.1"
    ui.click("screen:play")
    ui.close()
    assert "New here?" not in open_window().words()


def earn(ui, path, ids):
    ui.writer.flush()
    sql(
        path,
        *(
            f"INSERT INTO progress (item, stars, stars_before_reset) VALUES ('{id}', 3, 0)"
            for id in ids
        ),
    )


def test_continue_goes_on_from_the_level_played_last_even_in_a_later_run(ui, open_window):
    finish(ui, "2.3")
    finish(ui, "1.3")
    ui.close()
    ui = open_window()
    ui.click("screen:journey", "continue")
    assert ui.navigator.screen.session.level.id == "1.4"


def chapters(*numbers):
    return [f"{chapter}.{level}" for chapter in numbers for level in range(1, 6)]


@pytest.mark.parametrize(
    ("won", "last_played", "expected"),
    [
        (chapters(1, 2, 3), "3.5", "7.1"),
        ([*chapters(1, 2, 3), "4.1"], "4.1", "7.1"),
        (["3.5", "4.1"], "4.1", "7.1"),
        (chapters(1, 2, 3), "4.1", "4.1"),
        (chapters(7, 8), "8.5", "1.1"),
        (chapters(1, 2, 3, 7, 8), "8.5", "4.1"),
        ([*chapters(1, 2, 3, 7, 8), "10.1"], "10.1", "10.2"),
    ],
)
def test_continue_keeps_to_the_road_while_any_of_it_is_left(won, last_played, expected):
    progress = Progress(dict.fromkeys(won, 3), frozenset())
    assert level_to_continue(progress, level_named(last_played)).id == expected


def test_continue_starts_over_after_a_reset(ui):
    finish(ui, "1.3")
    ui.click("to-map", "reset", "continue")
    assert ui.navigator.screen.session.level.id == "1.1"


@pytest.mark.parametrize(("won", "is_on_top"), [("3.5", False), ("4.2", True)])
def test_the_daily_puzzle_comes_first_once_chapter_4_has_a_star(ui, path, won, is_on_top):
    earn(ui, path, [won])
    ui.press("j")
    assert (ui.controls.find("week").rect.y < ui.controls.find("road").rect.y) == is_on_top


def test_the_stars_of_chapter_10_are_read_back(ui, path):
    earn(ui, path, ["10.1"])
    assert stored() == {"10.1": 3}


def test_the_arrow_keys_follow_the_road(ui):
    ui.press("j", "right", "right", "right", "enter")
    assert ui.navigator.screen.session.level.id == "7.1"


def test_any_level_opens_by_keyboard(ui):
    ui.press("j", "right", "right", "up", "enter")
    assert ui.navigator.screen.session.level.id == "3.2"
    ui.play("AB")
    assert ui.app.window.title == "Tower of Hanoi – level 3.2 – move 7"


def test_the_end_of_the_journey_is_marked(ui, path):
    ui.writer.flush()
    sql(
        path,
        *(
            f"INSERT INTO progress (item, stars, stars_before_reset) VALUES ('{level.id}', 1, 0)"
            for level in LEVELS[1:]
        ),
    )
    finish(ui, "1.1")
    assert "You have finished the Journey! 52 of 150 stars." in ui.words()


def test_a_level_leaves_the_game_in_play_and_the_leaderboard_alone(ui):
    ui.play("AC AB CB")
    ui.press("ctrl+z")
    game = ui.session.game
    before = game.id, game.clock.seconds, ui.position, ui.timeline.length
    finish(ui, "1.5")
    ui.press("esc")
    ui.click("screen:play")
    game = ui.navigator.screen.session.game
    assert (game.id, game.clock.seconds, ui.position, ui.timeline.length) == before
    assert ui.records(Puzzle.tower(3)) == []
    assert ui.shelf == []


@pytest.mark.slow
def test_stars_survive_a_kill_before_the_card_shows(path):
    code = """
        from course import enter
        ui = Driver(3, data=path)
        enter(ui, "1.2")
        ui.play("AB AC BC")
        ui.writer.flush()
        os._exit(9)
    """
    assert child(code).wait(60) == 9
    assert stored() == {"1.2": 3}


def test_two_windows_add_up_and_keep_the_best(ui, open_window):
    other = open_window()
    finish(ui, "1.1")
    finish(other, "1.2")
    enter(other, "1.1")
    other.play("AB BA AB BC")
    assert stored(ui, other) == {"1.1": 3, "1.2": 3}
    ui.click("to-map")
    assert "6 / 150" in ui.words()


def test_a_reset_can_be_undone_later_and_loses_nothing_earned_since(ui, open_window):
    finish(ui, "1.1")
    ui.click("to-map", "reset")
    assert stored(ui) == {}
    ui.close()
    ui = open_window()
    finish(ui, "1.2")
    ui.click("to-map")
    ui.tab_to("undo-reset")
    ui.press("enter")
    assert stored(ui) == {"1.1": 3, "1.2": 3}


def test_rows_that_make_no_sense_are_passed_over(ui, path):
    finish(ui, "1.1")
    ui.close()
    rows = "('1.2', 9, 0), ('1.3', 'x', 0), ('9.9', 3, 0), ('2026-13-01', 3, 0)"
    sql(path, f"INSERT INTO progress (item, stars, stars_before_reset) VALUES {rows}")
    assert json.loads(hanoi("progress", "--json").stdout) == {"levels": {"1.1": 3}, "daily": []}


def test_progress_as_text(ui):
    finish(ui, "1.2")
    ui.close()
    lines = hanoi("progress").stdout.splitlines()
    assert lines[0] == " 1  ... *** ... ... ...  First steps"
    assert lines[-2] == "3 of 150 stars."


def test_progress_without_a_data_file_creates_none(tmp_path):
    assert hanoi("progress", "--json").stdout == '{"levels": {}, "daily": []}\n'
    assert not (tmp_path / "data").exists()


@pytest.mark.slow
def test_the_level_flag_opens_it():
    assert launched("--level", "4.3").split()[0] == "ACCB"


@pytest.mark.parametrize("id", ["11.1", "1.6", "3", "", "x"])
def test_an_unknown_level_is_refused_with_the_range(id):
    result = hanoi("--level", id)
    assert result.returncode == 2
    assert "from 1.1 to 10.5" in result.stderr


@pytest.mark.parametrize(
    ("stars", "said", "goes_on"),
    [
        (0, "1 level is still to be won.", True),
        (2, "1 more star is to be had.", True),
        (3, "and every star!", False),
    ],
)
def test_the_map_says_what_is_left(ui, path, stars, said, goes_on):
    ui.writer.flush()
    earned = {**{level.id: 3 for level in LEVELS}, "4.2": stars}
    sql(
        path,
        *(
            f"INSERT INTO progress (item, stars, stars_before_reset) VALUES ('{id}', {n}, 0)"
            for id, n in earned.items()
        ),
    )
    ui.press("j")
    assert said in ui.words()
    assert bool(ui.controls.find("continue")) == goes_on
