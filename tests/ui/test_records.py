import json

import pygame
import pytest
from games import LONG_WAY, win
from processes import hanoi, sql

from hanoi.core import ADJACENT, CYCLIC, Puzzle, solve
from hanoi.store.database.location import default_path
from hanoi.store.database.record_rows import decode_record


@pytest.mark.slow
def test_ranking_is_by_moves_then_undos_then_time(ui):
    win(ui, LONG_WAY, 1)
    ui.click("again")
    ui.play("AB")
    ui.press("u")
    win(ui, solve(3), 2)
    for seconds in 30, 40:
        ui.click("again")
        win(ui, solve(3), seconds)
    assert "Number 2 of 4" in ui.words()
    assert [(r.moves, r.undos, r.seconds) for r in ui.records()] == [
        (7, 0, 30),
        (7, 0, 40),
        (7, 1, 2),
        (8, 0, 1),
    ]


@pytest.mark.parametrize("name", ["小明", "a'); --", "\0\x1b[2J\u200b😀", "é" * 40])
def test_a_name_is_stored_without_control_characters_and_remembered(open_game, name):
    ui = open_game(data=default_path())
    win(ui, solve(3))
    ui.click("name")
    ui.send(pygame.TEXTEDITING, text="xiao", start=0, length=0)
    assert "xiao" in ui.words()
    ui.send(pygame.TEXTEDITING, text="", start=0, length=0)
    ui.navigator.dialog.name.type(name)  # SDL's queue cuts a text at NUL.
    ui.click("again")
    win(ui, solve(3))
    ui.press("esc", "w")
    ui.close()
    stored = [entry["name"] for entry in json.loads(hanoi("records", "--json").stdout)]
    assert stored == [name.replace("\0\x1b", "")] * 2
    assert "\x1b" not in hanoi("records").stdout


@pytest.mark.parametrize(
    ("assist", "use"),
    [
        ("hint", lambda ui: ui.press("h")),
        ("solver", lambda ui: (ui.press("s"), ui.wait(1), ui.press("home"))),
        (
            "panel",
            lambda ui: (ui.click("panel", "tab:map"), ui.play("AC"), ui.click("tab:moves", "undo")),
        ),
    ],
)
def test_help_leaves_a_mark_that_does_not_wash_off(open_game, assist, use):
    ui = open_game(data=default_path())
    use(ui)
    ui.close()
    ui = open_game(data=default_path())
    ui.play("AB")
    ui.press("r", "ctrl+b", "home")
    win(ui, solve(3))
    assert "not ranked" in ui.words()
    ui.close()
    (entry,) = json.loads(hanoi("records", "--json").stdout)
    assert entry["assisted"]
    assert entry["assists"] == [assist]
    assert entry["rank"] is None


def test_one_game_counts_once(open_game):
    for _ in range(2):
        ui = open_game(data=default_path())
        ui.press("home")
        win(ui, solve(3))
        ui.press("esc", "u")
        win(ui, "AC")
        assert "counts once" in ui.words()
        ui.close()
    assert len(json.loads(hanoi("records", "--json").stdout)) == 1


def test_no_records_yet():
    assert hanoi("records", "--json").stdout == "[]\n"
    assert "No records yet" in hanoi("records").stdout
    assert not default_path().exists()


def test_of_many_records_only_a_page_is_read(ui, path, monkeypatch):
    win(ui, solve(3))
    sql(
        path,
        "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 9999)"
        " INSERT INTO records SELECT n, 'Copy ' || n, rules, start, goal, seed, moves, minimum, n,"
        " seconds, date, assists, kind, stars, timeline FROM copies, records",
    )
    decoded = []
    monkeypatch.setattr(
        "hanoi.store.records.decode_record",
        lambda row: decoded.append(row) or decode_record(row),
    )
    ui.press("esc", "w", "enter")
    assert "2 Copy 1 " in ui.words()
    ui.hover("records")
    ui.send(pygame.MOUSEWHEEL, y=-5000)
    assert "10,000 Copy 9999 " in ui.words()
    assert len(decoded) < 200


@pytest.mark.parametrize("keys", [["ctrl+b"], ["r"], ["r", "ctrl+b"], ["+"]], ids=" ".join)
def test_a_game_left_while_the_winning_disk_flies_announces_no_win(ui, keys):
    win(ui, LONG_WAY)
    ui.click("again")
    ui.play("AB")
    ui.press("r")
    ui.play(solve(3))
    ui.press(*keys)
    ui.settle()
    ui.send(pygame.TEXTINPUT, text="Ann")
    assert ui.navigator.dialog is None
    assert [(record.moves, record.name) for record in ui.records()] == [(7, ""), (8, "")]


def test_a_name_goes_to_the_record_of_its_own_win(ui):
    win(ui, LONG_WAY)
    ui.click("again")
    win(ui, solve(3))
    ui.click("add-name")
    ui.send(pygame.TEXTINPUT, text="Ann")
    assert [(record.moves, record.name) for record in ui.records()] == [(7, "Ann"), (8, "")]


@pytest.mark.slow
def test_the_grid_has_the_best_stars_of_each_kind_and_size(ui):
    scrambles = Puzzle.scrambled(3, 1), Puzzle.scrambled(3, 2, rules=CYCLIC)
    win(ui, LONG_WAY)
    for puzzle in Puzzle.tower(2, rules=CYCLIC), *scrambles:
        ui.press("esc")
        ui.session.start(puzzle)
        win(ui, solve(puzzle))
    grid = {("classic", 3): (2, 1), ("cyclic", 2): (3, 1), ("scrambled", 3): (3, 2)}
    assert ui.store.leaderboard.grid() == grid
    ui.click("records", "cell:scrambled:3")
    assert ui.words().count("No name") == 2
    ui.press("esc", "up", "right", "right", "enter")
    assert "Cyclic · 2 disks" in ui.words()
    ui.click("back", "cell:adjacent:5")
    assert "No records yet" in ui.words()
    ui.click("start")
    assert ui.session.game.puzzle == Puzzle.tower(5, rules=ADJACENT)


@pytest.mark.slow
def test_replay_delete_and_undelete(ui):
    win(ui, LONG_WAY)
    ui.press("esc", "+")
    ui.play("AB")
    for _ in range(2):
        ui.click("records", "cell:classic:3", "replay")
        ui.wait(5)
        assert ui.position == "CCC"
        assert ui.timeline.cursor == 8
        assert len(ui.records()) == 1
    assert ui.shelf == ["BAAA"]
    ui.press("w", "enter")
    ui.click("delete")
    ui.settle()
    assert "No records yet" in ui.words()
    ui.click("restore")
    ui.settle()
    assert "No name" in ui.words()
    assert len(ui.records()) == 1


def test_every_deleted_record_can_be_restored(ui):
    win(ui, solve(3))
    ui.click("again")
    win(ui, solve(3))
    ui.press("esc", "w", "enter")
    for _ in range(2):
        ui.click("delete")
        ui.settle()
    assert ui.records() == []
    ui.click("restore", "restore")
    ui.settle()
    assert len(ui.records()) == 2
