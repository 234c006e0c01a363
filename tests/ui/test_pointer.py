"""These tests check that unsteady hands and double clicks do what the player meant."""

import pygame
import pytest
from games import win

from hanoi.core import ADJACENT, CYCLIC, Puzzle, solve


def double_click(ui, target):
    point = ui.point(target)
    ui.click(point)
    ui.wait(0.125)
    ui.click(point, double=True)


@pytest.mark.parametrize("size", [(800, 560), (1280, 800)], ids=str)
@pytest.mark.parametrize("slip", [(20, 0), (0, -20), (-14, 14)], ids=str)
def test_a_click_that_slips_20_pixels_is_a_click(open_game, size, slip):
    ui = open_game(3, size)
    for x, y in ui.point("A", 0.98), ui.point("B"), ui.point("undo", 0.9):
        ui.drag((x, y), (x + slip[0], y + slip[1]))
    assert ui.timeline.cursor == 0
    assert ui.timeline.length == 1


def test_a_double_click_lifts_a_disk_and_drops_it_once(ui):
    double_click(ui, "A")
    assert ui.session.held_peg == "A"
    double_click(ui, "C")
    assert ui.position == "CAA"
    assert ui.session.held_peg is None


def test_the_second_press_of_a_double_click_can_drag(ui):
    ui.click("A")
    ui.down("A")
    ui.hover("B")
    ui.up("B")
    assert ui.position == "BAA"


def test_a_slow_second_click_counts(ui):
    ui.click("A")
    ui.wait(0.5)
    ui.click("A", double=True)
    assert ui.session.held_peg is None


@pytest.mark.parametrize("rules", [CYCLIC, ADJACENT], ids=["cyclic", "adjacent"])
def test_where_a_disk_moves_twice_running_it_is_lifted_again_at_once(open_game, rules):
    ui = open_game(Puzzle.tower(3, rules=rules))
    ui.click("A", "B", "B", "C", double=True)
    assert ui.position == "CAA"


def test_a_double_click_starts_the_demo_and_stops_it_once(ui):
    double_click(ui, "solve")
    assert ui.session.playback.playing
    double_click(ui, "solve")  # Starting again is none of the four cases.
    assert ui.session.playback.playing


@pytest.mark.parametrize(
    ("key", "target"), [("ctrl+,", "close"), ("ctrl+,", (5, 400)), ("n", "start")]
)
def test_a_double_click_does_not_go_through_a_dialog(ui, key, target):
    ui.press(key)
    double_click(ui, target)
    assert ui.navigator.dialog is None
    assert ui.session.held_peg is None
    assert ui.session.notice is None


def test_buttons_that_step_count_every_press(open_game):
    ui = open_game(4)
    ui.play(list(solve(4))[:5])
    double_click(ui, "undo")
    double_click(ui, "hint")
    assert ui.timeline.cursor == 3
    assert ui.session.hint.depth == 1
    ui.press("n")
    double_click(ui, "more")
    assert "6 disks" in ui.words()


def test_the_screen_behind_the_win_card_takes_its_clicks(ui):
    win(ui, solve(3))
    ui.click("disks:5")
    assert ui.navigator.dialog is None
    assert ui.position == "AAAAA"


def test_a_touchpad_scrolls_by_whole_notches(open_game):
    ui = open_game(7, panel="moves")
    ui.play(list(solve(7))[:60])
    ui.hover("log")
    ui.send(pygame.MOUSEWHEEL, y=1, precise_y=0.2)
    top = ui.navigator.screen.side_panel.log_scroll.top
    ui.send(pygame.MOUSEWHEEL, y=1, precise_y=0.2)
    assert ui.navigator.screen.side_panel.log_scroll.top == top - 3


def test_a_list_that_was_scrolled_away_keeps_following_a_selection_that_returns(open_game):
    ui = open_game(7, panel="moves")
    ui.play(list(solve(7))[:60])
    ui.hover("log")
    ui.send(pygame.MOUSEWHEEL, y=20)
    assert not ui.controls.find("log:59")
    ui.press("u", "ctrl+y")
    assert ui.controls.find("log:59")


def test_a_list_stays_still_while_its_selection_moves_within_view(open_game):
    ui = open_game(7, panel="moves")
    ui.play(list(solve(7))[:60])
    before = ui.controls.find("log:55").rect
    ui.press("u")
    assert ui.controls.find("log:55").rect == before
