"""Each short cut in the drawing gives what the slow, plain way gives."""

from random import Random

import pygame
import pytest
from pygame import Rect, Surface

from hanoi import resources
from hanoi.ui import sprites, text
from hanoi.ui.layout import scale_for


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_a_box_filled_in_strips_is_the_same_box():
    random = Random(0)
    for _ in range(300):
        box = Rect([random.randrange(*span) for span in ((-20, 90), (-20, 20), (1, 90), (80, 160))])
        plain, quick = Surface((80, 150)), Surface((80, 150))
        pygame.draw.rect(plain, "#ff0000", box)
        sprites.fill(quick, box, "#ff0000")
        assert pixels(quick) == pixels(plain), box


@pytest.mark.parametrize("size", [(30, 30), (35, 30), (301, 31), (900, 20), (64, 7)], ids=str)
def test_a_stretched_slab_looks_like_one_drawn_whole(ui, size):
    def on_white(draw):
        paper = Surface(size)
        paper.fill("white")
        paper.blit(draw(*size, "#3080e0"))
        return pixels(paper)

    quick, plain = on_white(sprites.slab), on_white(sprites._short_slab)
    assert max(abs(one - other) for one, other in zip(quick, plain, strict=True)) <= 2


@pytest.mark.parametrize("size", [11, 16, 37])
def test_chinese_text_is_as_wide_as_the_font_says(ui, size):
    letters = {letter for letter in str(resources.load("lang/zh")) if letter >= "\u2e80"}
    font = text._font("汉", size, text.REGULAR)
    assert len(letters) > 300
    for letter in letters:
        assert text.width(letter * 3, size, text.REGULAR) == font.size(letter * 3)[0], letter


@pytest.mark.parametrize("sizes", [((800, 560), (1920, 1080)), ((1920, 1080), (800, 560))], ids=str)
def test_a_resized_window_ends_as_if_it_had_opened_at_that_size(open_game, sizes):
    before, after = sizes
    ui = open_game(5, before)
    ui.resize(after)
    resized = pixels(ui.app.window.surface)
    assert ui.app.scale == scale_for(*after, ui.state.settings.text_size)
    assert resized == pixels(open_game(5, after).app.window.surface)


def test_at_top_speed_no_part_of_the_screen_stands_still_for_more_than_a_frame(open_game):
    ui = open_game(30, panel="moves")
    ui.press(*"]" * 30, "s")
    header, board = (0, 0, 1280, 90), (0, 200, 800, 400)
    panel, bar = (950, 200, 330, 400), (0, 700, 1280, 100)

    def parts():
        return [pixels(ui.app.window.surface.subsurface(r)) for r in (header, board, panel, bar)]

    for _ in range(10):
        before = parts()
        ui.wait(2 / 60, frame=1 / 60)
        assert [old != new for old, new in zip(before, parts(), strict=True)] == [True] * 4
