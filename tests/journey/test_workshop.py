"""These tests compare the levels with gaps to fill with what Python does with the same function."""

from itertools import product
from random import Random

import oracle
import pygame
import pytest
from cases import slow_except
from course import FUNCTION, OPEN_GAPS, enter, fill, finish, tray

from hanoi.journey.course import level_named
from hanoi.journey.tiles.function import Gap, Tile, TileLine, line_of
from hanoi.journey.tiles.session import TileSession
from hanoi.play.settings import Settings

SOURCE = """
def hanoi(n, source, spare, target):
    if n == {}: return
    hanoi({}, {}, {}, {})
    move({}, {})
    hanoi({}, {}, {}, {})
"""


class WentWrongError(Exception):
    pass


def by_python(words, disks):
    """The position at the end or at the first fault, and whether the tower was solved."""
    distances, positions = oracle.distances_from("C" * disks), ["A" * disks]

    def move(source, target):
        here = positions[-1]
        there = oracle.play(here, source, target)
        if not there:
            raise WentWrongError
        positions.append(there)
        if distances[there] >= distances[here]:
            raise WentWrongError

    names = {"move": move}
    exec(SOURCE.format(*words), names)
    try:
        names["hanoi"](disks, "A", "B", "C")
    except (WentWrongError, RecursionError):
        return positions[-1], False
    return positions[-1], positions[-1] == "C" * disks


def first_failure(words):
    results = (by_python(words, disks) for disks in range(1, 7))
    return next((position for position, is_solved in results if not is_solved), None)


def fillings(id):
    """All of them; but of the last level's 820,125, random ones and near misses."""
    trays = [tray(FUNCTION[gap]) for gap in OPEN_GAPS[id]]
    if id != "7.5":
        return list(product(*trays))
    random = Random(0)
    return [
        [random.choice(words) if random.random() < chance else right for words, right in pairs]
        for pairs in [list(zip(trays, FUNCTION, strict=True))]
        for chance in (0.1, 0.25, 1) * 30
    ]


@pytest.fixture
def ui(open_game, path):
    return open_game(3, (800, 560), path, reduced_motion=True)


@pytest.mark.parametrize("id", slow_except(["7.1"], OPEN_GAPS))
def test_the_board_does_what_python_does_with_any_filling(ui, id):
    workshop, passed = enter(ui, id), set()
    for tiles in fillings(id):
        words = list(FUNCTION)
        for gap, tile in zip(OPEN_GAPS[id], tiles, strict=True):
            words[gap] = tile
        ui.post_key("r")
        fill(ui, tiles)
        ui.post_key("enter")
        ui.press("enter")
        if failure := first_failure(words):
            assert workshop.timeline.position == failure, tiles
            assert not workshop.is_won, tiles
            assert workshop.notice
            wrong = next(
                gap for gap, word, right in zip(Gap, words, FUNCTION, strict=True) if word != right
            )
            assert workshop.wrong_line is line_of(wrong)
        else:
            assert workshop.is_won, tiles
            passed.add(tuple(words))
    assert passed == {tuple(FUNCTION)}


@pytest.mark.parametrize("id", OPEN_GAPS)
def test_a_level_gives_three_stars_by_mouse_alone(ui, id):
    workshop = enter(ui, id)
    for number, index in enumerate(OPEN_GAPS[id]):
        gap = list(Gap)[index]
        tile = f"tile:{gap.tiles[tray(FUNCTION[index]).index(FUNCTION[index])].name}"
        ui.drag(tile, f"gap:{gap.name}") if number % 2 else ui.click(tile)
    ui.click("run")
    ui.wait(13, frame=0.5)
    assert workshop.timeline.position == "C" * (7 if id == "7.5" else 3)
    assert ui.navigator.store.progress.latest.level_stars == {id: 3}
    assert ui.controls.find("again")


def test_a_run_that_is_played_to_its_end_gives_its_stars_once():
    """A second time would find the chapter finished already, and so not celebrate it."""
    earned = []
    workshop = TileSession(level_named("7.1"), Settings(), earned.append)
    workshop.place(Tile.SOURCE)
    workshop.place(Tile.TARGET)
    workshop.run()
    workshop.run()
    assert workshop.is_won
    assert earned == [3]


def test_trying_costs_no_star(ui):
    enter(ui, "7.1")
    ui.press("enter")  # With empty gaps, this is no run.
    fill(ui, ["source", "spare"])
    ui.press(*["enter", "enter"] * 4)
    fill(ui, ["source", "target"])
    ui.press("enter")
    assert ui.navigator.store.progress.latest.level_stars == {"7.1": 3}


@pytest.mark.parametrize(
    ("id", "tiles", "said"),
    [
        ("7.1", ["spare", "target"], "It reaches for a disk on B, but B is empty."),
        ("7.4", ["0", "n", "n - 1"], "It never stops calling itself: n goes 1, 1, 1, 1 …"),
        ("7.4", ["1", "n - 1", "n - 1"], "It has ended, but disk 1 is still on A."),
    ],
)
def test_a_fault_is_told_in_terms_of_the_board(ui, id, tiles, said):
    enter(ui, id)
    fill(ui, tiles)
    ui.press("enter")
    ui.wait(12, frame=0.5)
    assert said in ui.words()


def test_undo_hint_and_restart_work_on_the_tiles(ui):
    workshop = enter(ui, "7.1")
    fill(ui, ["source", "spare"])
    ui.click("hint")
    assert workshop.selected_gap is Gap.MOVE_TO
    assert "Look under the flag." in ui.words()
    ui.click("undo")
    assert Gap.MOVE_FROM in workshop.filling
    assert Gap.MOVE_TO not in workshop.filling
    ui.click("restart")
    assert Gap.MOVE_FROM not in workshop.filling


def test_the_last_level_offers_a_working_program_and_the_code_screen(ui, capsys):
    finish(ui, "7.5")
    ui.click("copy-python")
    exec(pygame.scrap.get_text(), {})
    printed = capsys.readouterr().out.splitlines()
    assert printed == ["Move a disk from {1} to {2}".format(*move) for move in oracle.textbook(7)]
    ui.click("to-code")
    assert ui.navigator.screen.stepper_view.program_state.source == SOURCE.format(*FUNCTION).strip()
    ui.press(*"i" * 40)
    assert ui.navigator.screen.session.timeline.position == "CCC"
    assert ui.position == "AAA"
    assert not ui.session.game.assists


def test_a_second_hint_names_the_tile_and_leaves_one_star(ui):
    enter(ui, "7.1")
    ui.press("h")
    assert "Put “source”" not in ui.words()
    ui.press("h")
    assert "Put “source”" in ui.words()
    fill(ui, ["source", "target"])
    ui.press("enter")
    assert ui.navigator.store.progress.latest.level_stars == {"7.1": 1}


def test_hints_count_after_a_restart_until_the_level_is_won(ui):
    enter(ui, "7.1")
    ui.press("h", "h", "r")
    fill(ui, ["source", "target"])
    ui.press("enter", "enter")
    assert ui.navigator.store.progress.latest.level_stars == {"7.1": 1}
    ui.wait(4, frame=0.5)
    ui.click("again")
    fill(ui, ["source", "target"])
    ui.press("enter")
    assert ui.navigator.store.progress.latest.level_stars == {"7.1": 3}


def test_a_fault_lights_the_players_line_and_its_tiles_swap_by_drag(ui):
    workshop = enter(ui, "7.2")
    fill(ui, ["source", "spare", "target"])
    ui.press("enter", "enter")
    assert workshop.wrong_line is TileLine.FIRST_CALL
    ui.drag("gap:FIRST_VIA", "gap:FIRST_TO")
    ui.press("enter", "enter")
    assert workshop.is_won


def test_a_tile_that_is_carried_away_and_back_is_not_placed(ui):
    workshop = enter(ui, "7.2")
    before = dict(workshop.filling)
    gap = workshop.selected_gap
    tile = f"tile:{gap.tiles[0].name}"
    ui.down(tile)
    ui.hover(f"gap:{gap.name}")
    ui.hover(tile)
    ui.up(tile)
    assert workshop.filling == before
    ui.click(tile)
    assert workshop.filling != before


def test_a_step_is_not_shown_before_its_level(ui):
    shown = {id: (enter(ui, id), ui.words())[1] for id in OPEN_GAPS}
    assert [
        ("hanoi(" in w, "machine finishes" not in w, "if n ==" in w) for w in shown.values()
    ] == [
        (False, False, False),
        (True, False, False),
        (True, True, False),
        (True, True, True),
        (True, True, True),
    ]


def test_running_with_an_empty_gap_says_how_to_fill_it(ui):
    enter(ui, "7.1")
    ui.click("step")
    assert "Click a tile" in ui.words()


def test_the_tooltip_of_over_says_what_it_does(ui):
    enter(ui, "7.1")
    assert ui.controls.find("over").tip == "Do this whole line at once  (F7)"


def test_the_questions_about_n_come_in_the_order_of_their_gaps(ui):
    enter(ui, "7.4")
    assert "When is there nothing to do? And how many" in ui.words()


def test_one_space_is_part_of_a_subtraction_and_a_second_runs(ui):
    enter(ui, "7.4")
    fill(ui, ["0", "n - 1", "n - 1"])
    session = ui.navigator.screen.session
    gap = session.selected_gap
    for key in ["n", "space", "-", "space", "1"]:
        ui.press(key)
    assert session.filling[gap] == "n - 1"
    ui.press("n")
    ui.press("space")
    assert session.stepper is None
    ui.press("space")
    assert session.stepper is not None
