"""These tests check the parts that several screens share, and the dialogs for wins and records."""

import sqlite3

import pygame
import pytest
from classes import zipped
from course import enter, run_code, type_in
from games import finish_class, win

from hanoi.core import solve
from hanoi.core.message import Message
from hanoi.play.settings import TEXT_SIZES
from hanoi.store.database import transactions
from hanoi.ui.toolkit.drawing import theme

WINDOWS = [(800, 560), (820, 1280), (1000, 1000), (1200, 680), (1280, 800), (1920, 1080)]


def pixel_size_of(ui, word):
    texts = (item.stroke[2] for item in ui.drawn())
    return next(size for words, _, size, _, _ in texts if words == word)


@pytest.mark.parametrize("size", WINDOWS, ids=str)
@pytest.mark.parametrize("screen", ["python", "java", "level"])
def test_larger_text_never_makes_the_code_smaller(open_game, size, screen):
    ui = open_game(3, size, tab="code", language="zh")
    if screen == "level":
        enter(ui, "8.3")
    else:
        ui.click(f"code:{screen}")
    sizes = []
    for text_size in TEXT_SIZES:
        ui.navigator.settings.text_size = text_size
        sizes.append(pixel_size_of(ui, "if" if screen == "java" else "def"))
    assert min(sizes) == sizes[0]


def test_all_levels_has_an_outline_in_high_contrast(open_game):
    ui = open_game(theme="contrast")
    enter(ui, "2.1")
    ui.refresh()
    rect = ui.controls.find("all-levels").rect
    on_the_edge = round(rect.centerx), round(rect.top)
    assert ui.picture().get_at(on_the_edge) == pygame.Color(theme.load("contrast").edge)


@pytest.mark.parametrize("size", WINDOWS, ids=str)
def test_the_banner_leaves_the_marks_button_free(open_game, tmp_path, size):
    ui = open_game(3, size)
    ui.drop(zipped({"ann.py": "", "bob.py": ""}, tmp_path / "class.zip"))
    finish_class(ui)
    for folders in 1, 12:
        path = "/my long folder" * folders
        ui.navigator.banner.feedback = Message("Saved as {path}", path=path)
        ui.refresh()
        assert not ui.controls.find("banner").rect.colliderect(ui.controls.find("save").rect)


def test_the_end_of_a_line_stays_in_view_when_the_editor_narrows(open_game):
    ui = open_game(3, (1280, 680))
    ui.press("ctrl+n")
    type_in(ui, "x" * 44 + "END")
    ui.refresh()
    ui.resize((1000, 680))
    assert "END" in ui.words()


def test_a_win_does_not_go_to_another_player_of_the_typed_name(ui):
    win(ui, solve(3))
    ui.store.players.add("Bob")
    ui.send(pygame.TEXTINPUT, text="Bob")
    assert ui.navigator.settings.name == "Bob 2"
    assert ui.records()[0].name == "Bob 2"


@pytest.mark.parametrize("button", ["replay", "delete"])
def test_a_record_in_a_locked_file_is_not_called_damaged(ui, monkeypatch, button):
    def refuse(*_):
        raise sqlite3.OperationalError("database is locked")

    win(ui, solve(3))
    ui.settle()
    ui.press("esc", "w", "enter")
    with monkeypatch.context() as patch:
        patch.setattr(transactions, "reading", refuse)
        ui.click(button)
        assert "cannot be read just now" in ui.words()
    assert len(ui.records()) == 1


def test_fewer_disks_than_too_many_is_the_most_that_are_allowed(ui):
    ui.click("disks")
    ui.send(pygame.TEXTINPUT, text="999")
    ui.click("fewer", "start")
    assert ui.session.puzzle.disks == 64


def test_the_editor_follows_the_cursor_while_a_line_is_marked(open_game):
    ui = open_game(3, (1000, 640))
    enter(ui, "8.1")
    type_in(ui, "oops\n" + "pass\n" * 40 + "last_line")
    run_code(ui)
    assert "last_line" not in ui.words()
    ui.press("left")
    assert "last_line" in ui.words()
