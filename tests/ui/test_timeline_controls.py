import pygame
import pytest

from hanoi.core import ADJACENT, CYCLIC, Puzzle, count, solve


def test_every_way_to_scrub(ui):
    ui.play(solve(3))
    ui.settle()
    ui.click("replay", "panel")
    ui.wait(0.75)
    assert ui.timeline.cursor == 2
    ui.drag(ui.point("scrubber", 0.1), ui.point("scrubber", 0.72))
    assert ui.position == "ABC"
    assert not ui.session.playback.playing
    ui.click("log:2")
    ui.press("right")
    assert ui.position == "BBC"
    ui.play("BC")
    assert ui.position == "CBC"
    assert ui.timeline.length == 5


def test_any_move_of_64_disks_is_reached_exactly(ui):
    ui.press("n", "6", "4", "enter")
    assert "585 billion years" in ui.words()
    for key in ["g", *str(2**63), "enter", "left"]:  # All before the field is first drawn.
        ui.post_key(key)
    ui.step()
    assert ui.position == "B" * 63 + "A"
    assert ui.navigator.screen.title == f"Tower of Hanoi – 64 disks – move {2**63 - 1}"
    assert f"{2**63:,} to go" in ui.words()
    assert len(ui.timeline.segments) == 1


@pytest.mark.parametrize("typed", ["8", "-1", "x", "", "²²"])
def test_a_move_out_of_range_gets_the_range(ui, typed):
    ui.press("g")
    ui.send(pygame.TEXTINPUT, text=typed)
    ui.press("enter")
    assert "must be from 0 to 7" in ui.words()


@pytest.mark.parametrize("disks", [9, 20, 64])
def test_the_top_speed_finishes_in_about_ten_seconds(open_game, disks):
    ui = open_game(disks)
    ui.press(*"]" * 30, "s")
    ui.wait(3, frame=0.5)
    assert ui.session.playback.playing
    ui.wait(27, frame=1)
    assert ui.position == "C" * disks
    assert ui.timeline.cursor == 2**disks - 1


def test_the_help_works_out_the_present_count(open_game):
    ui = open_game(5)
    ui.click("menu", "menu:help", "page:count")
    assert "T(5) = 2 × 15 + 1 = 31 = 2⁵ − 1" in ui.words()


@pytest.mark.parametrize("rules", [CYCLIC, ADJACENT], ids=["cyclic", "adjacent"])
def test_the_last_move_of_the_longest_game_can_be_typed_with_its_commas(open_game, rules):
    puzzle = Puzzle.tower(rules.max_disks, rules=rules)
    ui = open_game(puzzle)
    ui.press("g")
    ui.controls.focused_entry.type(f"{count(puzzle):,}")
    ui.press("enter")
    assert ui.position == puzzle.goal
