"""These tests check the celebration of a win, its card, and the field for the player's name."""

import pygame
import pytest
from games import LONG_WAY, win

from hanoi.core import FOUR_PEGS, Puzzle, solve
from hanoi.ui.screens.play.win_dialog import WinDialog


def test_the_disk_lands_the_tower_celebrates_and_then_the_card_opens(ui):
    ui.play(solve(3))
    phases = []
    for _ in range(64):
        ui.step(1 / 32)
        navigator = ui.navigator
        phases.append(
            (
                navigator.screen.board.motion.busy,
                navigator.screen.board.celebrated_seconds is not None,
                bool(navigator.dialog),
            )
        )
    assert [phase for phase in dict.fromkeys(phases) if any(phase)] == [
        (True, False, False),
        (False, True, False),
        (False, False, True),
    ]


def test_reduced_motion_has_no_celebration(open_game):
    ui = open_game(3, reduced_motion=True)
    ui.play(solve(3))
    ui.wait(3 / 32)
    assert isinstance(ui.navigator.dialog, WinDialog)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(800, 560), (820, 1280), (1280, 800)], ids=str)
@pytest.mark.parametrize("text_size", [100, 125])
@pytest.mark.parametrize(
    "puzzle",
    [
        pytest.param(Puzzle.tower(5), id="to-C"),
        pytest.param(Puzzle("AAA", "BBB"), id="to-B"),
        pytest.param(Puzzle("CCC", "AAA"), id="to-A"),
        pytest.param(Puzzle.scrambled(4, 7), id="scrambled"),
        pytest.param(Puzzle.tower(4, rules=FOUR_PEGS), id="four-pegs"),
    ],
)
def test_the_card_is_clear_of_the_tower(open_game, size, text_size, puzzle):
    ui = open_game(3, size, text_size=text_size, panel="moves", reduced_motion=True)
    ui.session.start(puzzle)
    win(ui, solve(puzzle))
    card, geometry = ui.controls.find("card").rect, ui.navigator.screen.board.motion.geometry
    disks = [
        geometry.bounds(disk, place) for disk, place in geometry.disk_centres(puzzle.goal).items()
    ]
    assert card.collidelist(disks) < 0
    assert all(map(ui.app.display.viewport.area.contains, [card, *disks]))


def test_a_detour_is_explained_and_can_be_tried_again(ui):
    win(ui, "AC AB CA AB AC BA BC AC", seconds=72.5)
    words = ui.words()
    assert "Solved in 8 moves 1 more than the minimum  ·  1:12.5  ·  your best so far" in words
    assert "Move 3 cost 1 extra: disk 1 belonged on B, to clear the way for disk 3." in words
    ui.press("enter", "enter")
    assert ui.position == "CBA"
    assert ui.timeline.length == 2
    assert "Assisted" in ui.words()
    win(ui, "CB AC BA BC AC")
    assert [(record.moves, record.stars) for record in ui.records()] == [(8, 2), (7, 2)]


def test_after_a_perfect_tower_comes_one_disk_more(ui):
    win(ui, solve(3))
    assert "Perfect!" in ui.words()
    ui.press("enter", "enter")
    assert ui.position == "AAAA"
    assert ui.navigator.dialog is None


def test_after_a_perfect_scramble_comes_another(open_game):
    puzzle = Puzzle.scrambled(3, "first")
    ui = open_game(puzzle)
    win(ui, solve(puzzle))
    ui.press("enter", "enter")
    assert ui.session.game.puzzle.seed not in (None, "first")


def test_the_personal_best_is_that_of_the_name(ui):
    win(ui, solve(3), seconds=5)
    ui.press(*"ann")
    ui.click("again")
    win(ui, LONG_WAY)
    assert "Your best: 7 moves in 0:05.0" in ui.words()
    ui.click("name")
    ui.press(*"bob")
    ui.settle()
    assert "your best so far" in ui.words()


def test_the_name_is_asked_for_once_and_no_stray_key_changes_it(ui):
    win(ui, solve(3))
    ui.press(*"rose", "enter")
    ui.click("again")
    win(ui, solve(3))
    assert ui.controls.focused_id == "bigger"
    ui.press("x", "1", "r")
    assert ui.position == "AAA"
    assert [record.name for record in ui.records()] == ["rose", "rose"]


def test_someone_who_gave_no_name_is_not_asked_again(ui):
    win(ui, solve(3))
    ui.press("esc", "r")
    win(ui, solve(3))
    ui.press("left")
    assert ui.navigator.dialog is None
    assert ui.timeline.cursor == 6


def test_a_name_that_is_too_long_is_told_the_limit(ui):
    win(ui, solve(3))
    ui.send(pygame.TEXTINPUT, text="x" * 41)
    assert "40 characters" in ui.words()


def test_a_stored_win_is_not_called_unstored_if_only_its_name_cannot_be_saved(ui, monkeypatch):
    def fail(change):
        raise OSError("The disk is full.")

    win(ui, solve(3))
    monkeypatch.setattr(ui.store.file, "write", fail)
    ui.press("a")
    ui.settle()
    assert ui.writer.failure
    assert "not stored" not in ui.words()


def test_a_name_typed_during_the_first_celebration_is_text(ui):
    ui.play(solve(3))
    ui.wait(0.8)
    ui.press(*"rose")
    assert ui.position == "CCC"
    assert ui.records()[0].name == "rose"


@pytest.mark.parametrize(
    ("key", "moves"), [("h", solve(3)), ("m", LONG_WAY)], ids=["hint", "move 1"]
)
def test_where_there_is_no_later_point_to_try_from_the_main_button_starts_over(ui, key, moves):
    ui.press(key)
    win(ui, moves)
    ui.press("enter", "enter")
    assert ui.position == "AAA"
    assert ui.session.game.assists == set()


def test_the_first_win_offers_the_journey_in_place_of_the_graph(ui):
    win(ui, LONG_WAY)
    assert "Moves to go" not in ui.words()
    ui.click("to-journey")
    assert ui.navigator.screen.tab == "journey"


def test_a_later_win_has_the_graph_and_still_offers_the_journey(ui):
    win(ui, LONG_WAY)
    ui.click("again")
    win(ui, LONG_WAY)
    assert "Moves to go" in ui.words()
    assert ui.controls.find("to-journey")


def test_the_journey_is_not_offered_once_it_has_been_seen(open_game):
    ui = open_game(3, has_seen_journey=True)
    win(ui, LONG_WAY)
    assert "Moves to go" in ui.words()
    assert not ui.controls.find("to-journey")
