import pygame
import pytest
from processes import child

from hanoi.core import Puzzle
from hanoi.play.game import Game
from hanoi.play.session import Session
from hanoi.play.settings import Settings
from hanoi.ui.drawing import fitting
from hanoi.ui.drawing.styles import Face
from hanoi.ui.frame import draw_frame
from hanoi.ui.state import State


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


@pytest.mark.parametrize("panel", ["moves", "recursion", "map"])
def test_redrawing_in_parts_gives_the_whole_picture(open_game, panel):
    ui = open_game(5, panel=panel, speed=1000)
    ui.drag("A", (1270, 20))
    ui.press("s")
    for _ in range(4):
        ui.wait(0.5)
        in_parts = pygame.image.tobytes(ui.app.window.surface, "RGB")
        ui.send(pygame.WINDOWEXPOSED)
        assert in_parts == pygame.image.tobytes(ui.app.window.surface, "RGB")


def test_a_dense_screen_gets_more_pixels_and_the_same_clicks(ui, monkeypatch):
    dense = pygame.Surface((2560, 1600))
    before = {item.words: item.rect for item in ui.drawn()}["Minimum"]
    monkeypatch.setattr(type(ui.app.window), "surface", dense)
    after = {item.words: item.rect for item in ui.drawn()}["Minimum"]
    assert after.w == pytest.approx(before.w * 2, rel=0.06)
    ui.click((150, 400), (750, 400))
    assert ui.position == "CAA"


def test_a_frame_needs_no_window_and_no_database():
    code = """
        import sqlite3
        sqlite3.connect = pygame.Window = pygame.display.init = None
        from hanoi.play.settings import Settings
        from hanoi.ui.frame import draw_frame
        surface = pygame.Surface((900, 600))
        draw_frame(surface, State(Session(Game(Puzzle.tower(4)), Settings(panel="recursion"))))
        print(len({tuple(surface.get_at((x, 400))) for x in range(900)}) > 10)
    """
    assert child(code).communicate(timeout=60)[0] == "True\n"


def test_a_frame_on_a_plain_surface_is_the_windows(open_game):
    surface = pygame.Surface((1280, 800))
    draw_frame(surface, State(Session(Game(Puzzle.tower(5)), Settings())))
    assert pixels(surface) == pixels(open_game(5).app.window.surface)
