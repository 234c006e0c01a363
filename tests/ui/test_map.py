from math import dist

import oracle
import pytest

from hanoi.ui.screens.play.triangle import points


def test_on_the_map_a_move_is_a_step_to_a_neighbouring_point():
    spots = points(4)
    for position, spot in spots.items():
        near = {other for other in spots if dist(spot, spots[other]) == pytest.approx(1 / 15)}
        assert near >= set(oracle.neighbours(position).values())
    assert len({(round(x, 6), round(y, 6)) for x, y in spots.values()}) == 81


def test_the_map_shows_a_position_by_pointer_and_by_key(open_game):
    ui = open_game(3, panel="map")
    corner = ui.controls.find("map").rect.inflate(-20, -20).bottomleft
    ui.hover(corner)
    assert "BBB" in ui.words()
    ui.hover("A")
    ui.tab_to("map")
    ui.press("right")
    assert "CAA" in ui.words()


def test_the_panel_says_what_the_map_costs_before_it_is_opened(open_game):
    ui = open_game(3, panel="moves")
    ui.play("AC")
    assert "Map: leaves one star" in ui.words()
    ui.click("tab:map")
    ui.wait(0.1)
    assert "Assisted" in ui.words()
    assert "leaves one star" not in ui.words()


def test_the_button_that_would_reopen_the_map_shows_the_cost(open_game):
    ui = open_game(3, panel="map")
    assert "Map: leaves one star" in ui.words()
    ui.click("close-panel")
    ui.play("AC")
    assert "−2" in ui.words()
    assert ui.session.game.assists == set()
