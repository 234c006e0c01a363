"""These tests play the classic game through real events."""

from fractions import Fraction

import pygame
import pytest
from games import win

from hanoi.core import solve
from hanoi.ui.board import annotations
from hanoi.ui.screens.dialogs.help import HelpDialog


def test_it_switches_in_the_game(ui):
    ui.click("menu", "menu:language")
    assert "自动演示" in ui.words()
    assert ui.navigator.screen.title == "汉诺塔 – 3 个圆盘 – 第 0 步"
    ui.press("l")
    assert "Auto-solve" in ui.words()


def test_clicks_drags_and_keys_mix(ui):
    ui.click("A", "C")
    ui.drag("A", "B")
    ui.press("3", "b")
    ui.click("A")
    ui.press("[3]")  # The number pad.
    ui.press("2")
    ui.click("A")
    ui.click("B")
    ui.drag("B", "C")
    ui.down("A")
    ui.press("c")
    ui.up("B")
    assert ui.navigator.screen.title == "Tower of Hanoi – 3 disks – move 7 – solved"


def test_the_whole_column_is_a_target(open_game):
    ui = open_game(3, panel="none")
    ui.click((1, 80), (1279, 640), (425, 400), (428, 400))
    assert ui.position == "CBA"


def test_254_keys_in_one_second_solve_7_disks(open_game):
    ui = open_game(7)
    for index, peg in enumerate(peg for move in solve(7) for peg in move[1:]):
        ui.post_key(peg.lower())
        if index % 5 == 0:
            ui.step(1 / 60)
    ui.step()
    assert ui.position == "C" * 7
    assert ui.timeline.cursor == 127


def test_clicks_within_one_frame_meet_the_controls_that_the_last_one_left(ui):
    undo = ui.point("undo")
    for point in ui.point("A"), ui.point("B"), undo:
        ui.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
        ui.post(pygame.MOUSEBUTTONUP, pos=point, button=1)
    ui.step()
    assert ui.timeline.cursor == 0
    assert ui.timeline.length == 1


@pytest.mark.parametrize(
    ("keys", "reason", "shaken"),
    [("2", "Peg B is empty", "B"), ("1313", "Disk 2 is larger than disk 1", 2)],
)
def test_a_refusal_shakes_and_says_why(ui, keys, reason, shaken):
    ui.press(*keys)
    ui.step(0.03)
    assert reason in ui.words()
    assert ui.navigator.screen.board.motion.shake_offset(shaken)
    assert ui.session.held_peg is None


@pytest.mark.parametrize(
    "gesture",
    [
        lambda ui: ui.click("A", "A"),
        lambda ui: ui.press("1", "1"),
        lambda ui: ui.press("1", "esc"),
        lambda ui: ui.drag("A", (1500, 400)),
        lambda ui: ui.drag("A", (450, -5)),
        lambda ui: (ui.down("A"), ui.hover("B"), ui.hover("A"), ui.up("A")),
        lambda ui: (ui.down("A"), ui.hover("B"), ui.send(pygame.WINDOWFOCUSLOST), ui.up("B")),
    ],
)
def test_putting_a_disk_back_is_no_move(ui, gesture):
    gesture(ui)
    ui.wait(1)
    assert ui.timeline.length == 0
    assert ui.session.held_peg is None
    assert ui.navigator.screen.board.drag_point is None
    assert ui.session.game.clock.seconds == 0


def test_a_press_after_a_lost_release_ends_the_drag(ui):
    ui.down("A")
    ui.hover("B")
    ui.down("C")
    assert ui.position == "CAA"
    assert ui.navigator.screen.board.drag_point is None


@pytest.mark.parametrize("interrupt_after", [None, 0.05, 0.15, 0.3])
def test_a_flight_never_passes_through_a_peg(ui, interrupt_after):
    motion = ui.navigator.screen.board.motion
    geometry, path = motion.geometry, []
    ui.play("AC")
    for frame in range(100):
        if frame / 100 == interrupt_after:
            ui.play("CB")
        ui.step(0.01)
        path.append(motion.centre_of(1))
    between = [y for x, y in path if x not in map(geometry.x, "ABC")]
    assert len(between) > 5
    assert max(between) + geometry.disk_thickness / 2 < geometry.rod_top
    assert path[-1] == geometry.slot(ui.position[0], 0)


def test_undo_and_redo(ui):
    ui.play("AC AB CB")
    ui.press("ctrl+z", "u", "left", "left")
    assert ui.position == "AAA"
    ui.press("ctrl+y", "cmd+shift+z", "right", "right")
    assert ui.position == "BBA"
    ui.click("undo", "undo", "redo")
    ui.play("CA")
    assert ui.position == "ABA"
    assert ui.timeline.length == 3


@pytest.mark.parametrize("before", [("1",), ("s",)], ids=["a disk in hand", "a demo"])
def test_a_new_count_resets_everything_and_can_be_taken_back(ui, before):
    ui.play("AC")
    ui.wait(2)
    ui.press(*before)
    ui.click("disks:5")
    ui.wait(1)
    assert ui.position == "AAAAA"
    assert ui.session.held_peg is None
    assert not ui.session.playback.playing
    assert "0 moves Minimum 31" in ui.words()
    assert "0:00" in ui.words()
    ui.press("+", "-", "r")
    ui.click("bring-back")
    assert ui.position == "CAA"
    assert ui.session.game.clock.seconds == 2


def test_undo_never_swaps_the_game(ui):
    ui.play("AB")
    ui.press("+", "left")
    assert ui.position == "AAAA"


def test_the_demo_can_be_stopped_resumed_and_taken_over(ui):
    ui.play("AB")
    ui.click("solve")
    ui.wait(1)
    assert ui.timeline.cursor == 3
    ui.click("solve")
    ui.wait(2)
    assert ui.timeline.cursor == 3
    ui.press("space")
    ui.wait(0.5)
    assert ui.position == "BBA"
    ui.play("BA")
    ui.wait(2)
    assert ui.position == "ABA"
    assert ui.timeline.length == 5


def test_a_finished_demo_only_says_so(ui):
    ui.press("s")
    ui.wait(5)
    assert ui.navigator.dialog is None
    assert "Solved in 7 moves" in ui.words()


def test_the_log_follows_scrolls_and_closes(open_game):
    ui = open_game(6, panel="moves")
    ui.play(list(solve(6))[:40])
    assert "40 Disk 4 B → A" in ui.words()
    assert ui.controls.find("log:0") is None
    ui.hover("log")
    ui.send(pygame.MOUSEWHEEL, y=20)
    assert "1 Disk 1 A → B" in ui.words()
    ui.click("close-panel")
    assert "→" not in ui.words()


@pytest.mark.parametrize("delay", [0, 0.9], ids=["in flight", "while celebrating"])
def test_a_win_that_is_undone_opens_nothing(ui, delay):
    ui.play(solve(3))
    ui.wait(delay)
    ui.press("ctrl+z")
    ui.wait(2)
    assert ui.navigator.dialog is None


def test_help_shows_rules_and_keys(ui):
    ui.press("f1")
    assert isinstance(ui.navigator.dialog, HelpDialog)
    assert "Never put a larger disk" in ui.words()
    ui.tab_to("page:keys")
    ui.press("enter")
    assert "Ctrl+Z" in ui.words()
    ui.press("1", "esc")
    assert ui.navigator.dialog is None
    assert ui.session.held_peg is None


@pytest.mark.slow
def test_fast_playback_retitles_the_window_seldom_and_ends_on_the_right_title(open_game):
    ui, titles = open_game(20), set()
    ui.press(*"]" * 30, "s")
    for _ in range(60):
        ui.step(1 / 60)
        titles.add(ui.app.window.title)
    assert 3 <= len(titles) <= 5
    ui.press("space")
    assert ui.app.window.title.endswith(f"move {ui.session.timeline.cursor}")


def test_a_newcomer_sees_one_line_and_few_controls_until_the_first_move(ui, open_game, path):
    assert "Move every disk to C: click one peg, then another." in ui.words()
    live = {control.id for control in ui.controls.all if control.press or control.drag}
    assert len(live - {"peg:A", "peg:B", "peg:C"}) <= 18
    assert not live & {"scrubber", "tab:moves"}
    ui.play("AC")
    ui.press("u", "r")
    ui.close()
    assert "Move every disk" not in open_game(data=path).words()


def test_the_speed_is_a_multiple_that_rises_to_the_right(open_game):
    ui, seen = open_game(7), []
    assert "1×" in ui.words()
    for across in range(1, 20):
        ui.click(ui.point("speed", across / 20))
        seen.append(ui.session.playback.milliseconds_per_move)
    assert seen == sorted(seen, reverse=True)
    assert seen[0] == 1000
    assert seen[-1] == 100
    assert "5×" in ui.words()
    ui.press("s")
    ui.wait(1)
    assert ui.timeline.cursor == 10
    ui.press("[")
    ui.wait(1)
    assert ui.timeline.cursor == 16


@pytest.mark.parametrize(("key", "speed"), [("[", 500), ("]", Fraction(1000, 3))])
def test_a_speed_between_two_stops_goes_to_its_neighbours(open_game, key, speed):
    ui = open_game(speed=Fraction(400))
    assert "1.25×" in ui.words()
    ui.press(key)
    assert ui.session.playback.milliseconds_per_move == speed


def test_the_scrubber_is_there_only_with_something_to_watch(ui):
    def has_scrubber():
        return ui.controls.find("scrubber") is not None

    ui.play("AC AB")
    ui.press("u")
    assert not has_scrubber()
    ui.press("s", "s")
    assert has_scrubber()
    ui.play("AB")
    assert not has_scrubber()


@pytest.mark.parametrize("by_hand", [True, False])
def test_auto_solve_at_the_goal_starts_again_from_the_start(ui, by_hand):
    if by_hand:
        win(ui, solve(3))
    else:
        ui.press("s")
        ui.wait(5)
    assert "Auto-solve" in ui.words()
    ui.click("solve")
    ui.wait(0.75)
    assert ui.position == "CBA"
    assert ui.session.playback.playing
    assert ui.navigator.dialog is None
    assert [record.assists for record in ui.records()] == ([()] if by_hand else [])


def test_stop_has_its_own_tooltip(open_game):
    ui = open_game(7)
    ui.click("solve")
    ui.wait(1)
    assert "Stop  (S)" in ui.words()


def test_another_size_is_stepped_to_or_typed(ui):
    ui.click("disks", "more", "more", "more", "fewer")
    assert "5 disks take 31 moves" in ui.words()
    ui.press("up", "+", "enter")
    assert ui.position == "A" * 7
    ui.press("n", "6", "5", "enter")
    assert "from 1 to 64" in ui.words()
    ui.press("backspace", "4", "enter")
    assert ui.position == "A" * 64


def test_a_landing_disk_settles_with_a_small_bounce(ui):
    ui.play("AC")
    geometry, heights = ui.navigator.screen.board.motion.geometry, []
    for _ in range(100):
        ui.step(0.005)
        x, y = ui.navigator.screen.board.motion.centre_of(1)
        if x == geometry.x("C"):
            heights.append(geometry.slot("C", 0)[1] - y)
    touch = next(index for index, height in enumerate(heights) if height < 1)
    assert 2 < max(heights[touch:]) < geometry.disk_thickness / 4
    assert heights[-1] == min(heights) == 0


def test_with_a_disk_in_hand_open_pegs_show_its_place_and_shut_ones_a_lock(ui, monkeypatch):
    shown = []
    monkeypatch.setattr(annotations, "draw_lock", lambda kit, at, _: shown.append(("shut", at[0])))
    monkeypatch.setattr(annotations, "draw_landing_place", lambda *a, lit: shown.append(a[2:]))
    ui.play("AC")
    ui.press("a")
    assert shown == [(2, "B", 0), ("shut", ui.navigator.screen.board.motion.geometry.x("C"))]
