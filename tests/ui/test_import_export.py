"""These tests paste, drop and copy lists of moves."""

import ctypes
import os
import struct
import sys
from pathlib import Path

import pygame
import pytest
from games import finish_work, paste

from hanoi.core import Puzzle, solve

RIGHT = "A -> B\nA -> C\nB -> C\n"
WRONG = "A -> B\nA -> B\nB -> C\n"


def test_a_pasted_list_is_ready_to_play_and_counts_as_help(ui):
    ui.play("AC")
    paste(ui, RIGHT)
    assert "Optimal: 3 moves" in ui.words()
    ui.press("space")
    ui.wait(2)
    assert ui.position == "CC"
    assert ui.session.game.assists == {"import"}
    assert ui.shelf == ["CAA"]


def test_a_dropped_illegal_list_shows_its_fault(ui, tmp_path):
    (tmp_path / "list").write_text(WRONG, encoding="utf-16")
    ui.send(pygame.DROPFILE, file=str(tmp_path / "list"))
    finish_work(ui)
    assert ui.position == "BA"
    assert ui.session.notice.refused_move == (2, "A", "B")


@pytest.mark.parametrize(
    "text", ["hello", "A -> B\nB -> A\n" * (2**19 + 1)], ids=["prose", "too long"]
)
def test_a_paste_that_cannot_be_read_changes_nothing(ui, text):
    ui.play("AC")
    game = ui.session.game
    paste(ui, text)
    assert "Unreadable" in ui.words()
    assert ui.session.game == game
    assert ui.position == "CAA"
    assert game.assists == set()


def test_a_pasted_program_is_known_by_its_last_line_too(ui):
    paste(ui, ("#" * 199 + "\n") * 1400 + "print(1)")
    assert ui.controls.find("editor")


@pytest.mark.parametrize(
    ("flags", "limit"),
    [("--disks 99", "from 1 to 64"), ("--rules four-pegs --disks 40", "at most 12 disks")],
)
def test_a_list_for_a_puzzle_past_a_limit_is_refused_with_the_limit(ui, flags, limit):
    game = ui.session.game
    paste(ui, f"# {flags}\nA -> B\n")
    assert ui.session.game == game
    assert limit in ui.words()


@pytest.mark.parametrize("puzzle", [Puzzle.tower(64), Puzzle("AAAA", "BBBB"), Puzzle("CCA", "AAC")])
@pytest.mark.parametrize("cursor", [0, 1, 4])
def test_copy_and_paste_restore_the_puzzle(open_game, puzzle, cursor):
    ui = open_game(puzzle)
    ui.session.go_to(cursor)
    ui.press("ctrl+c")
    text = pygame.scrap.get_text()
    assert text.splitlines()[1:] == [str(solve(puzzle).move(k + 1)) for k in range(cursor)]
    ui.session.start(Puzzle.tower(2))
    ui.press("ctrl+v")
    finish_work(ui)
    assert ui.session.game.puzzle == puzzle
    assert ui.timeline.cursor == cursor


def test_copying_too_much_names_the_limit(open_game):
    ui = open_game(64)
    ui.session.go_to(2**20 + 1)
    ui.press("ctrl+c")
    assert "1,048,576" in ui.words()


def test_a_paste_that_arrives_empty_says_to_drop_the_file(ui):
    paste(ui, "")
    assert "drop its file on this window" in ui.words()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep file names as Unicode")
def test_a_dropped_file_with_a_gbk_name_is_read(ui, tmp_path):
    name = bytes(tmp_path) + "/作业.txt".encode("gbk")
    Path(os.fsdecode(name)).write_text(RIGHT)
    # pygame cannot post such an event, so it goes into SDL's queue directly.
    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    ui.post_key("m")
    sdl.SDL_PushEvent(struct.pack("IIP40x", pygame.DROPFILE, 0, sdl.SDL_strdup(name)))
    ui.step()
    finish_work(ui)
    assert "Optimal: 3 moves" in ui.words()
    assert ui.navigator.settings.sound


def test_a_pasted_mistake_is_named(ui):
    paste(ui, "A -> B\nA -> C\nB -> A\n")
    assert "Look at the second recursive call" in ui.words()


def test_a_long_list_is_read_over_many_frames_and_a_key_can_stop_it(ui, monkeypatch):
    monkeypatch.setattr("hanoi.play.import_list._UNNOTICED_SECONDS", 0)
    pygame.scrap.put_text("\n".join(map(str, solve(14))))
    ui.press("ctrl+v")
    assert "Reading the list" in ui.words()
    ui.play("AC")
    assert not ui.session.is_computing
    assert ui.position == "CAA"
    ui.press("ctrl+v")
    finish_work(ui)
    assert ui.timeline.length == 16383
    assert "Optimal: 16,383 moves" in ui.words()
