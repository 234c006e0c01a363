"""These tests check the shelf, which keeps the last five unfinished games of all windows."""

import re

import pytest
from games import win
from processes import child, sql

from hanoi.core import solve


def test_a_restart_in_one_window_keeps_the_game_of_another(open_game, path):
    first = open_game(data=path)
    first.play("AC AB")
    first.settle()
    second = open_game(data=path)
    second.click("disks:7")
    second.play(list(solve(7))[:50])
    second.close()
    first.press("r")
    assert first.shelf == ["CBA", solve(7).position(50)]
    first.press("ctrl+b", "ctrl+b")
    assert first.timeline.cursor == 50
    assert first.position == solve(7).position(50)


def test_two_windows_that_play_on_in_one_game_keep_a_game_each(open_game, path):
    first = open_game(data=path)
    first.play("AC")
    first.settle()
    second = open_game(data=path)
    for ui, moves in (second, "AB"), (first, "CB"), (second, "CB"), (first, "AC"):
        ui.play(moves)
        ui.settle()
    assert first.shelf == ["BBA"]
    assert second.shelf == ["BCA"]


def play_one_move_at_each_size(ui, sizes):
    for disks in sizes:
        ui.session.set_disks(disks)
        ui.play("AB")
    ui.press("r")


@pytest.mark.parametrize("stored", [True, False], ids=["in the file", "in memory"])
def test_ctrl_b_goes_round_the_last_five(open_game, path, stored):
    ui, seen = open_game(data=path if stored else None), []
    play_one_move_at_each_size(ui, range(4, 9))
    for _ in range(12):
        ui.press("ctrl+b")
        ui.writer.flush()
        seen.append(len(ui.position))
    assert seen == [8, 7, 6, 5, 4] * 2 + [8, 7]


def test_the_menu_lists_the_last_five_and_the_file_holds_no_more(open_game, path):
    ui = open_game(data=path)
    play_one_move_at_each_size(ui, range(2, 10))
    ui.close()
    assert sql(path, "SELECT count(*) FROM segments") == [(5,)]
    ui = open_game(data=path)
    ui.press("f10")
    assert re.findall(r"(\d) disks At move 1", ui.words()) == list("98765")
    ui.click("game:3")
    assert ui.position == "BAAAAA"


@pytest.mark.slow
def test_finished_and_untouched_games_push_out_none(ui):
    ui.play("AB")
    for _ in range(6):
        ui.press("r")
        win(ui, solve(3))
        ui.press("esc", "+", "-")
    assert ui.shelf == ["BAA"]


@pytest.mark.slow
def test_a_game_that_is_not_on_the_board_is_not_read(ui, path):
    ui.play("AB")
    ui.close()
    sql(path, "UPDATE segments SET moves = 'not moves'")
    code = "from hanoi import cli; App.run = lambda app: None; cli.main(['--disks', '4'])"
    assert child(code).communicate(timeout=60)[0] == ""
    assert not list(path.parent.glob("damaged-*"))


def test_a_game_that_another_window_took_over_is_kept_on_leaving(open_game, path):
    first = open_game(data=path)
    first.play("AC AB CB")
    first.settle()
    second = open_game(data=path)
    second.press("home")
    second.play("AB")
    second.close()
    first.close()
    ui = open_game(data=path)
    assert {ui.position, *ui.shelf} == {"BBA", "BAA"}


def test_a_window_that_only_looked_keeps_no_copy_of_a_game_won_elsewhere(open_game, path):
    first = open_game(data=path)
    first.play(list(solve(3))[:6])
    first.settle()
    second = open_game(data=path)
    win(first, "AC")
    second.press("+")
    second.settle()
    assert second.shelf == []


def test_a_won_game_left_in_mid_replay_is_not_unfinished(ui):
    win(ui, solve(3))
    ui.click("replay")
    ui.wait(1)
    ui.press("r")
    assert ui.shelf == []
