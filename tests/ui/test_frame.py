"""These tests check when a frame is drawn, and that it is right at any size of window."""

import pygame
import pytest
from games import win
from processes import child

from hanoi.core import Puzzle, solve
from hanoi.play.game import Game
from hanoi.play.play_session import PlaySession
from hanoi.play.settings import Settings
from hanoi.store.autosave import Autosave
from hanoi.store.store import Store
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.renderer import draw_frame
from hanoi.ui.toolkit.drawing import fitting
from hanoi.ui.toolkit.drawing.styles import Face


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("sizes", [((800, 560), (1920, 1080)), ((1920, 1080), (800, 560))], ids=str)
def test_a_resized_window_ends_as_if_it_had_opened_at_that_size(open_game, sizes):
    before, after = sizes
    ui = open_game(5, before)
    ui.resize(after)
    resized = pixels(ui.app.window.surface)
    assert resized == pixels(open_game(5, after).app.window.surface)


def test_wrapping_keeps_words_whole_and_marks_off_the_line_start(ui):
    sentence = "先按 Escape 键，再点击柱子。好吗？好的，好的。"
    for room in range(70, 260, 7):
        lines = fitting.wrap(sentence, 18, Face.REGULAR, room)
        assert "".join(lines).replace(" ", "") == sentence.replace(" ", "")
        assert any("Escape" in line for line in lines)
        assert not any(line[0] in "，。？" for line in lines)


def test_it_draws_only_when_something_changed(ui):
    ui.play("AC")
    ui.hover((150, 400))
    ui.wait(1)
    assert not ui.hover((152, 410))
    assert sum(ui.step(1 / 32) for _ in range(64)) == 2  # The clock's two seconds.


@pytest.mark.parametrize("view", [{"panel": "moves"}, {"tab": "code"}, {"panel": "map"}], ids=str)
def test_redrawing_in_parts_gives_the_whole_picture(open_game, view):
    ui = open_game(5, speed=1000, **view)
    ui.drag("A", (1270, 20))
    ui.press("s")
    for _ in range(8):
        ui.wait(0.3)
        in_parts = pygame.image.tobytes(ui.app.window.surface, "RGB")
        ui.send(pygame.WINDOWEXPOSED)
        assert in_parts == pygame.image.tobytes(ui.app.window.surface, "RGB")


def test_a_dense_screen_gets_more_pixels_and_the_same_clicks(ui, monkeypatch):
    dense = pygame.Surface((2560, 1600))
    before = {item.words: item.rect for item in ui.drawn()}["Restart"]
    monkeypatch.setattr(type(ui.app.window), "surface", dense)
    after = {item.words: item.rect for item in ui.drawn()}["Restart"]
    assert after.w == pytest.approx(before.w * 2, rel=0.06)
    ui.click((150, 400), (1050, 400))
    assert ui.position == "CAA"


def test_more_pixels_in_the_same_window_are_painted_without_an_event(ui, monkeypatch):
    dense, whole = pygame.Surface((2560, 1600)), pygame.Surface((2560, 1600))
    monkeypatch.setattr(type(ui.app.window), "surface", dense)
    ui.step()
    monkeypatch.setattr(type(ui.app.window), "surface", whole)
    ui.send(pygame.WINDOWEXPOSED)
    assert pixels(dense) == pixels(whole)


@pytest.mark.slow
def test_a_frame_needs_no_window_and_no_database():
    code = """
        import sqlite3
        sqlite3.connect = pygame.Window = pygame.display.init = None
        from hanoi.play.settings import Settings
        from hanoi.store.autosave import Autosave
        from hanoi.store.store import Store
        from hanoi.ui.shell.navigator import Navigator
        from hanoi.ui.shell.renderer import draw_frame
        surface = pygame.Surface((900, 600))
        session = PlaySession(Game(Puzzle.tower(4)), Settings(tab="code"))
        draw_frame(surface, Navigator(Autosave(session, Store(None))))
        print(len({tuple(surface.get_at((x, 400))) for x in range(900)}) > 10)
    """
    assert child(code).communicate(timeout=60)[0] == "True\n"


def test_a_frame_on_a_plain_surface_is_the_windows(open_game):
    surface = pygame.Surface((1280, 800))
    session = PlaySession(Game(Puzzle.tower(5)), Settings())
    draw_frame(surface, Navigator(Autosave(session, Store(None))))
    assert pixels(surface) == pixels(open_game(5).app.window.surface)


def test_redrawing_in_parts_leaves_no_trace_of_a_drag_or_of_confetti(ui):
    def assert_whole():
        in_parts = pixels(ui.app.window.surface)
        ui.send(pygame.WINDOWEXPOSED)
        assert in_parts == pixels(ui.app.window.surface)

    ui.drag("A", (5, 5))
    ui.wait(1)
    assert_whole()
    ui.play(solve(3))
    ui.wait(1.2)
    assert_whole()


@pytest.mark.slow
@pytest.mark.parametrize("size", [(200, 766), (683, 100), (40, 40), (1, 1), (3, 2000)], ids=str)
def test_no_size_crashes_it(ui, size):
    ui.resize(size)
    assert ui.app.window.surface.size == size
    win(ui, solve(3))
    keys = "esc w enter w f10 esc v esc ctrl+, esc g esc f1 esc r p h k o k n 6 4 enter h k"
    for key in keys.split():
        ui.press(key)
    ui.click("B")
    ui.resize((800, 560))
    assert "hanoi(64, A, B, C)" in ui.words()
