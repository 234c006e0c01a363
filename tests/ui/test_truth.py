"""The board shows nothing that the rules forbid, and says what they are."""

from itertools import product

import pygame
import pytest
from course import enter
from games import win

from hanoi.core import Puzzle, solve
from hanoi.ui.board import annotations
from hanoi.ui.toolkit.drawing import theme
from hanoi.ui.toolkit.widgets.kit import Kit


def ghosts(ui):
    kit = Kit(ui.app.display.viewport, theme.load("light"), ui.controls)
    return ui.navigator.screen.board.scene(kit).ghosts()


def test_a_ghost_stands_on_the_base_or_on_a_larger_disk():
    positions = ["".join(pegs) for pegs in product("ABC", repeat=4)]
    for position, wanted in product(positions, repeat=2):
        for peg, ghost in annotations.ghosts(position, wanted, "ABC").items():
            real = [disk for disk, at in enumerate(position, 1) if at == peg]
            assert ghost.level == len(real)
            assert all(disk > ghost.disks[0] for disk in real)


def test_a_scattered_goal_is_on_a_card_and_hidden_disks_have_no_ghost(open_game):
    ui = open_game(Puzzle.scrambled(5, 7))
    assert ghosts(ui) == {}
    assert ui.controls.find("goal").label == "Goal. Peg A: 1, 2, 5. Peg B: 3, 4. Peg C: empty"
    enter(ui, "5.5")
    assert ghosts(ui) == {}
    enter(ui, "1.5")
    assert ghosts(ui) == {"C": ([3, 2, 1], 0)}


def test_a_disk_over_a_peg_that_cannot_take_it_gets_a_red_place(ui):
    ui.play("AC")
    ui.down("A")
    ui.hover((ui.point("C")[0], 200))
    ui.wait(1)
    x, y = ui.navigator.screen.board.geometry.slot("C", 1)
    red, green, blue, _ = ui.picture().get_at((x + 60, y))
    assert red > max(green, blue) + 30


def test_both_rules_are_told_until_the_first_win(open_game, path):
    rules = "One disk at a time, and never a bigger one on a smaller one."
    ui = open_game(3, data=path)
    assert rules in ui.words()
    ui.play("AC")
    assert rules in ui.words()
    win(ui, list(solve(3))[1:])
    ui.press("esc", "r")
    ui.close()
    assert rules not in open_game(3, data=path).words()


def test_a_press_on_a_buried_disk_is_explained_three_times(ui):
    told = []
    for level in 2, 0, 0, 0, 0:
        ui.click(tuple(map(round, ui.navigator.screen.board.geometry.slot("A", level))))
        told.append("Only the top disk can move. Disk 3 has to wait." in ui.words())
        assert ui.session.held_disk == 1
        ui.press("esc")
    assert told == [False, True, True, True, False]


@pytest.mark.parametrize("by_pointer", [False, True])
def test_a_tooltip_that_came_with_tab_goes(ui, by_pointer):
    ui.tab_to("records")
    assert "Records  (W)" in ui.words()
    if by_pointer:
        ui.send(pygame.MOUSEMOTION, pos=ui.point("restart"))
    ui.wait(1 if by_pointer else 3)
    assert "Records  (W)" not in ui.words()
    assert ("Restart  (R)" in ui.words()) == by_pointer
