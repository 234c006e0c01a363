"""These tests check how players who share a computer are chosen, added, renamed and removed."""

import sqlite3
from contextlib import closing

import pygame
import pytest
from classes import zipped
from course import enter, play_through, type_in
from games import finish_class, win

from hanoi.cli.dispatch import main
from hanoi.core import solve
from hanoi.store.store import Store
from hanoi.ui.shell import launch
from hanoi.ui.shell.actions import ACTION_OF_KEY

pytestmark = pytest.mark.slow
PAIR = "Wilhelmina Mommsen & Maximilian Wöhlmann"


def add_players(path, *names):
    """Store the players. The last of them is the one who played last."""
    with closing(Store(path)) as store:
        for name in names:
            store.switch_to(store.players.add(name).key)


def names(ui):
    ui.settle()
    return [player.name for player in ui.store.players.all()]


def screen_name(ui):
    return type(ui.navigator.screen).__name__


def ask_who_is_playing(ui):
    ui.click("menu", "menu:someone-else")


def type_name(ui, name):
    ui.send(pygame.TEXTINPUT, text=name)
    ui.press("enter")


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


@pytest.fixture
def ann(open_game, path):
    """Return the game as Ann plays it. Bob is the other player."""
    add_players(path, "Bob", "Ann")
    ui = open_game(3, data=path, reduced_motion=True)
    ui.press("enter")
    return ui


def test_one_player_is_not_asked(open_game, path):
    add_players(path, "Ann")
    assert screen_name(open_game(3, data=path)) == "PlayScreen"


@pytest.mark.parametrize(
    ("keys", "name"),
    [(["enter"], "Bob"), (["3"], "Cy"), (["c", "enter"], "Cy"), (["left", "enter"], "Ann")],
)
def test_keys_answer_the_question(open_game, path, keys, name):
    add_players(path, "Cy", "Ann", "Bob")
    ui = open_game(3, data=path)
    ui.press(*keys)
    assert ui.navigator.settings.name == name
    assert screen_name(ui) == "PlayScreen"


def test_any_of_36_players_is_one_click_away_in_the_smallest_window(open_game, path):
    add_players(path, *[f"Child {number:02}" for number in reversed(range(36))])
    ui = open_game(3, (800, 560), path)
    ui.click("player:35")
    assert ui.navigator.settings.name == "Child 35"


def test_the_keys_reach_a_player_who_is_out_of_view(open_game, path):
    add_players(path, "Zoe", *[f"Child {number:02}" for number in reversed(range(60))])
    ui = open_game(3, (800, 560), path)
    ui.press("z")
    assert "Zoe" in ui.words()


def test_nothing_is_touched_before_the_answer(open_game, path, tmp_path):
    add_players(path, "Ann", "Bob")
    before = dump(path)
    ui = open_game(3, data=path, tab="journey")
    harmless = {"enter", "space", "l", "m", "f11", "ctrl+q", "ctrl+o", "ctrl+shift+o"}
    ui.press("esc", "esc", *sorted(ACTION_OF_KEY.keys() - harmless))
    (tmp_path / "moves.txt").write_text("A -> C")
    ui.drop(tmp_path / "moves.txt")
    assert screen_name(ui) == "WhoIsPlayingScreen"
    assert "First choose who is playing." in ui.words()
    ui.close()
    assert dump(path) == before


@pytest.fixture
def navigator_after(monkeypatch):
    """Return a function that runs a command line, and returns the navigator that it would show."""

    def run(*arguments, answer=""):
        shown = []

        def play(window, navigator):
            if answer:
                navigator.play_as(navigator.store.players.named(answer).key)
            shown.append(navigator)
            window.close()

        monkeypatch.setattr(launch, "play", play)
        main(list(arguments))
        return shown[0]

    return run


@pytest.mark.parametrize(("flag", "name"), [("ann", "Ann"), ("Cy", "Cy")])
def test_the_player_flag_skips_the_question(path, navigator_after, flag, name):
    add_players(path, "Ann", "Bob")
    navigator = navigator_after("--player", flag)
    assert not navigator.awaits_a_player
    assert navigator.settings.name == name


def test_the_level_of_the_command_line_opens_after_the_answer(path, navigator_after):
    add_players(path, "Ann", "Bob")
    navigator = navigator_after("--level", "1.2", answer="Ann")
    assert "1.2" in navigator.screen.title


@pytest.mark.slow
def test_a_class_is_marked_without_asking_who_is_playing(path, tmp_path, navigator_after):
    add_players(path, "Ann", "Bob")
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "cy.py").write_text("print('A -> C')")
    navigator = navigator_after("mark", str(tmp_path / "class"), "--show")
    assert not navigator.awaits_a_player
    assert navigator.has_a_class


def test_a_child_adds_themselves(ann):
    ask_who_is_playing(ann)
    ann.click("new-player")
    type_name(ann, PAIR)
    ann.press("j")
    assert names(ann) == ["Bob", "Ann", PAIR]
    assert ann.controls.find("player").label.startswith(PAIR)


@pytest.mark.parametrize(("name", "refusal"), [(" ", "Type a name"), ("BOB", "Another player has")])
def test_a_bad_name_is_refused(ann, name, refusal):
    ask_who_is_playing(ann)
    ann.click("new-player")
    type_name(ann, name)
    assert refusal in ann.words()
    assert names(ann) == ["Bob", "Ann"]


def test_each_player_has_their_own_games(ann):
    ann.play("AB")
    ann.press("r")
    ann.play("AC AB")
    ask_who_is_playing(ann)
    ann.press("2")
    assert ann.position == "AAA"
    assert ann.shelf == []
    ask_who_is_playing(ann)
    ann.press("1")
    assert ann.position == "CBA"
    assert ann.shelf == ["BAA"]


def test_each_player_has_their_own_stars_and_code(ann):
    enter(ann, "1.1")
    play_through(ann, "1.1")
    enter(ann, "8.4")
    type_in(ann, "secret")
    ask_who_is_playing(ann)
    ann.press("2")
    assert "0 / 150" in ann.words()
    enter(ann, "8.4")
    assert "secret" not in ann.controls.find("editor").entry.content[0]
    ask_who_is_playing(ann)
    ann.press("1")
    assert "3 / 150" in ann.words()
    enter(ann, "8.4")
    assert "secret" in ann.controls.find("editor").entry.content[0]


def test_each_player_has_their_own_unsaved_program(ann):
    ann.press("ctrl+n")
    type_in(ann, "secret")
    ask_who_is_playing(ann)
    ann.press("2")
    assert "secret" not in ann.words()
    ask_who_is_playing(ann)
    ann.press("1")
    ann.settle()
    assert "secret" in ann.words()


def test_a_class_stays_open(ann, tmp_path):
    ann.drop(zipped({"zed.py": "print(1)"}, tmp_path / "class.zip"))
    finish_class(ann)
    ask_who_is_playing(ann)
    ann.press("2")
    ann.click("screen:class")
    assert "zed" in ann.words()


def test_a_player_is_renamed(ann):
    ann.press("j")
    ann.click("player", "rename")
    type_name(ann, "Annie")
    assert ann.navigator.settings.name == "Annie"
    assert names(ann) == ["Bob", "Annie"]


def test_a_removed_player_comes_back_with_their_game(ann):
    ann.play("AC")
    ann.press("j")
    ann.click("player", "remove", "yes")
    assert names(ann) == ["Bob"]
    assert ann.position == "AAA"
    ann.click("restore")
    assert names(ann) == ["Bob", "Ann"]
    assert ann.position == "CAA"


def test_the_name_on_the_card_changes_only_that_record(ann):
    win(ann, solve(3))
    ann.click("name")
    type_name(ann, "Grandpa")
    ann.click("again")
    win(ann, solve(3))
    assert sorted(record.name for record in ann.records()) == ["Ann", "Grandpa"]
    assert names(ann) == ["Bob", "Ann"]


@pytest.mark.parametrize("name", [PAIR, "W" * 40, "汉" * 40])
def test_a_long_name_fits_on_the_certificate(open_game, name):
    ui = open_game(3, (800, 560), name=name)
    ui.open_certificate()
    assert name in [text.words for text in ui.drawn() if text.rect.y < 280]
