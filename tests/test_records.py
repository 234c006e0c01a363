import json

import pygame
import pytest
from driver import hanoi

from hanoi.core import Puzzle, solve
from hanoi.store.database import default_path

LONG_WAY = "AB BC AB CB AC BA BC AC"


def win(ui, moves, seconds=0):
    first, *rest = moves.split() if isinstance(moves, str) else [m[1] + m[2] for m in moves]
    ui.play(first)
    ui.step(seconds)
    ui.play(" ".join(rest))
    ui.settle()


def table(ui):
    return ui.writer.tables.get(Puzzle.tower(3), [])


def test_ranking_is_by_moves_then_undos_then_time(ui):
    win(ui, LONG_WAY, 1)
    assert "Number 1" in ui.words()
    ui.click("again")
    ui.play("AB")
    ui.press("u")
    win(ui, solve(3), 2)
    for seconds in 30, 40:
        ui.click("again")
        win(ui, solve(3), seconds)
    assert "Number 2 of 4" in ui.words()
    assert [(r.moves, r.undos, r.seconds) for r in table(ui)] == [
        (7, 0, 30),
        (7, 0, 40),
        (7, 1, 2),
        (8, 0, 1),
    ]


@pytest.mark.parametrize("name", ["小明", "a'); --", "\0\x1b[2J\u200b😀", "é" * 24])
def test_a_name_is_stored_whole_and_remembered(open_game, name):
    ui = open_game(data=default_path())
    win(ui, solve(3))
    ui.click("name")
    ui.send(pygame.TEXTEDITING, text="xiao", start=0, length=0)
    assert "xiao" in ui.words()
    ui.send(pygame.TEXTEDITING, text="", start=0, length=0)
    ui.state.form.entry.type(name)  # SDL's queue cuts a text at NUL.
    ui.press("r", "enter", "enter")
    win(ui, solve(3))
    ui.press("esc", "w")
    ui.close()
    assert [entry["name"] for entry in json.loads(hanoi("records", "--json").stdout)] == [name] * 2
    assert "\x1b" not in hanoi("records").stdout


def test_typing_after_a_win_begins_the_name(ui):
    win(ui, solve(3))
    ui.send(pygame.KEYDOWN, key=pygame.K_r, mod=pygame.KMOD_LSHIFT, unicode="R")
    ui.send(pygame.TEXTINPUT, text="ose ")
    ui.settle()
    assert table(ui)[0].name == "Rose"


def test_a_name_that_is_too_long_is_told_the_limit(ui):
    win(ui, solve(3))
    ui.tab_to("name")
    ui.send(pygame.TEXTINPUT, text="x" * 25)
    assert "24 characters" in ui.words()


@pytest.mark.parametrize(
    ("assist", "use"),
    [
        ("hint", lambda ui: ui.press("h")),
        ("solver", lambda ui: (ui.press("s"), ui.wait(1), ui.press("home"))),
        ("panel", lambda ui: (ui.click("tab:map"), ui.play("AC"), ui.click("tab:moves", "undo"))),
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
    assert (entry["assisted"], entry["assists"], entry["rank"]) == (True, [assist], None)


def test_one_game_counts_once(open_game):
    for _ in range(2):
        ui = open_game(data=default_path())
        ui.press("home")
        win(ui, solve(3))
        ui.press("u")
        win(ui, "AC")
        assert "counts once" in ui.words()
        ui.close()
    assert len(json.loads(hanoi("records", "--json").stdout)) == 1


def test_replay_delete_and_undelete(ui):
    win(ui, LONG_WAY)
    ui.press("+")
    ui.play("AB")
    for _ in range(2):
        ui.press("w")
        ui.settle()
        assert "solved 3 disks" in ui.words()
        ui.tab_to("puzzles")
        ui.press("up")
        ui.click("replay")
        ui.wait(5)
        assert (ui.position, ui.timeline.cursor, len(table(ui))) == ("CCC", 8, 1)
    assert ui.session.dropped.timeline.position == "BAAA"
    ui.press("w")
    ui.click("delete")
    ui.settle()
    assert not table(ui)
    ui.click("restore")
    ui.settle()
    assert len(table(ui)) == 1


def test_ten_thousand_records_draw_only_a_screenful(ui):
    win(ui, solve(3))
    (record,) = table(ui)
    ui.writer.submit(lambda db: [db.add_record(record._replace(id=str(n))) for n in range(9999)])
    ui.press("esc", "w")
    ui.settle()
    assert len(table(ui)) == 10_000
    assert len(ui.drawn()) < 120


def test_no_records_yet():
    assert hanoi("records", "--json").stdout == "[]\n"
    assert "No records yet" in hanoi("records").stdout
    assert not default_path().exists()
