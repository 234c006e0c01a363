from random import Random

import oracle
import pygame
import pytest
from games import each_rule_set, finish_work
from processes import hanoi

from hanoi.core import ADJACENT, CYCLIC, FOUR_PEGS, Puzzle, count
from hanoi.store.database.location import default_path
from hanoi.ui.screens.play.win_dialog import WinDialog


@pytest.mark.slow
@each_rule_set
@pytest.mark.parametrize("scrambled", [False, True])
def test_everything_works_in_every_variant(open_game, monkeypatch, rules, scrambled):
    ui, random = open_game(data=default_path()), Random(1)
    ui.click("variants", f"variant:{rules.name}")
    if scrambled:
        monkeypatch.setattr("hanoi.play.play_session.random", random)
        ui.click("variants", "variant:scrambled")
        assert f"Seed {ui.session.game.puzzle.seed}" in ui.words()
    puzzle = ui.session.game.puzzle
    assert puzzle.rules == rules
    assert bool(puzzle.seed) == scrambled
    for _ in range(2):
        ui.drag(*random.choice(list(oracle.neighbours(ui.position, rules.name))))
    ui.press("u", "ctrl+c", "v", "enter", "ctrl+v")
    finish_work(ui)
    ui.close()

    ui = open_game(data=default_path(), coach=True)
    assert ui.session.game.puzzle == puzzle
    assert ui.session.game.puzzle.seed == puzzle.seed
    assert ui.timeline.cursor == 1
    while left := oracle.distances_from(ui.position, rules.name)[puzzle.goal]:
        assert f" {left} to go" in ui.words()
        ui.press("h", "enter")
        ui.click(*ui.session.hint.subgoal.move[1:])
    ui.settle()
    assert type(ui.navigator.dialog) is WinDialog
    assert len(ui.records(puzzle)) == 1
    ui.press("esc", "home", "s")
    ui.wait(20, frame=1)
    assert ui.position == puzzle.goal
    assert ui.timeline.cursor == count(puzzle)


def test_a_shared_seed_can_be_typed(ui):
    ui.press("v")
    ui.click("seed")
    ui.send(pygame.TEXTINPUT, text="42")
    ui.press("enter")
    assert ui.session.game.puzzle == Puzzle.scrambled(3, 42)


def test_the_error_about_a_seed_goes_when_the_seed_is_edited(ui):
    ui.press("v")
    ui.click("seed")
    ui.send(pygame.TEXTINPUT, text="42!")
    ui.press("enter")
    assert "letters or digits" in ui.words()
    ui.press("backspace")
    assert "letters or digits" not in ui.words()


def test_a_refusal_explains_the_rule(open_game):
    ui = open_game(Puzzle.tower(3, rules=ADJACENT))
    ui.press("1", "3")
    assert "A → C is not allowed. Disks move only to a neighbouring peg" in ui.words()


@pytest.mark.parametrize("view", [{"tab": "code"}, {"panel": "map"}], ids=str)
def test_a_panel_that_does_not_apply_says_so(open_game, view):
    ui = open_game(Puzzle.tower(3, rules=CYCLIC), **view)
    ui.play("AB")
    assert "the classic rules" in ui.words()
    assert not ui.session.game.assists


@pytest.mark.slow
def test_the_window_stays_alive_while_a_table_is_made(open_game):
    ui = open_game(Puzzle.scrambled(11, "fresh", rules=FOUR_PEGS))
    ui.drag(*next(iter(oracle.neighbours(ui.position, "four-pegs"))))
    ui.press("g", "esc", "n", "esc", "]", "h")
    assert ui.timeline.cursor == 1
    assert not ui.timeline.knows_distances
    while ui.session.is_computing:
        ui.step()
    to_go = ui.timeline.fewest_moves_left
    ui.press("enter")
    ui.play([ui.session.hint.subgoal.move])
    assert ui.timeline.fewest_moves_left == to_go - 1


def test_the_window_keeps_to_twelve_disks_on_four_pegs(open_game):
    ui = open_game(20)
    ui.click("variants", "variant:four-pegs")
    ui.press("+")
    assert ui.position == "A" * 12
    assert "at most 12 disks" in ui.words()


def test_a_start_that_is_the_goal_earns_no_record(open_game):
    assert hanoi("count", "--goal", "A").stdout == "0\n"
    ui = open_game(Puzzle("AB", "AB"))
    ui.play("AC CA")
    ui.settle()
    assert ui.navigator.dialog is None
    assert ui.session.game.record_id == ""


@pytest.mark.parametrize("key", ["w", "n", "g", "v", "f1", "f10", "ctrl+,"])
def test_a_dialog_survives_a_pasted_list_arriving_behind_it(ui, key, monkeypatch):
    monkeypatch.setattr("hanoi.play.import_list._UNNOTICED_SECONDS", 0)
    puzzle = Puzzle.scrambled(8, f"behind-{len(key)}{ord(key[-1])}", rules=FOUR_PEGS)
    pygame.scrap.put_text(f"# --disks 8 --rules four-pegs --scramble {puzzle.seed}")
    ui.post_key("ctrl+v")
    ui.press(key)
    assert ui.session.is_computing
    finish_work(ui)
    assert ui.session.game.puzzle == puzzle
    assert bool(ui.navigator.dialog)
    assert bool(ui.words())
