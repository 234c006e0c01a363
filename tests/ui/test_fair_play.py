"""These tests check which kinds of help count as assistance, and which time the clock counts."""

import pygame
import pytest
from games import win

from hanoi.core import solve


def test_a_game_by_hand_gives_nothing_away(open_game):
    ui = open_game(3, panel="moves")
    ui.play("AC CA AC")
    ui.press("u", "space")
    assert not any(word in ui.words() for word in ("to go", "detour", "Assisted"))
    ui.press("g")
    assert "9" not in ui.words()  # The move that the goal would be.


def test_the_coach_shows_it_and_counts_as_a_hint(open_game):
    ui = open_game(3, panel="moves")
    ui.click("menu", "menu:settings", "coach:True", "close")
    assert "7 to go" in ui.words()
    assert ui.session.game.assists == set()
    ui.play("AC CA")
    assert all(words in ui.words() for words in ("7 to go", "detour +2", "Assisted"))
    assert ui.session.game.assists == {"hint"}


def test_a_demo_shows_it(ui):
    ui.press("s")
    assert "7 to go" in ui.words()


@pytest.mark.parametrize("key", ["h", "s", "kf"])
def test_the_label_comes_the_moment_a_game_is_assisted(ui, key):
    ui.play("AC")
    assert "Assisted" not in ui.words()
    ui.press(*key)
    assert "Assisted" in ui.words()


def test_the_clock_can_be_hidden_and_still_counts(ui):
    ui.click("menu", "menu:settings", "show_clock:False", "close")
    assert "0:00" not in ui.words()
    win(ui, solve(3), seconds=3)
    assert ui.records()[0].seconds == 3


@pytest.mark.parametrize(
    ("leave", "come_back"),
    [
        (lambda ui: ui.press("f1"), lambda ui: ui.press("esc")),
        (lambda ui: ui.press("f10"), lambda ui: ui.press("esc")),
        (lambda ui: ui.click("screen:journey"), lambda ui: ui.click("screen:play")),
        (lambda ui: ui.send(pygame.WINDOWMINIMIZED), lambda ui: ui.send(pygame.WINDOWRESTORED)),
    ],
    ids=["a dialog", "the menu", "another screen", "minimised"],
)
def test_the_clock_runs_only_while_the_game_is_in_view(ui, leave, come_back):
    ui.wait(5, frame=1)
    ui.play("AC")
    ui.wait(3, frame=1)
    leave(ui)
    ui.wait(9, frame=1)
    come_back(ui)
    ui.wait(2, frame=1)
    ui.play(list(solve(3))[1:])
    ui.wait(9, frame=1)
    assert ui.session.game.clock.seconds == 5


def test_a_sleep_counts_as_nothing(ui):
    ui.play("AC")
    for seconds in 0.5, 1.01, 3600, 1:
        ui.step(seconds)
    assert ui.session.game.clock.seconds == 1.5


def test_a_cost_is_shown_before_it_is_taken_and_a_glance_at_the_code_is_free(ui):
    ui.play("AC")
    assert "−1" in ui.words()
    ui.press("k")
    ui.wait(2, frame=1)
    assert "one star, and no rank" in ui.words()
    assert "hanoi(3, A" not in ui.words()
    assert ui.session.game.assists == set()
    assert ui.session.game.clock.seconds == 2
    ui.click("play", "screen:play")
    assert not ui.session.game.assists
    ui.press("h")
    assert "−1" not in ui.words()
