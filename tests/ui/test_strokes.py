"""Painting only what differs gives the same pixels as painting everything."""

from random import Random

import pygame
import pytest
from pygame import FRect, Surface

from hanoi.ui.toolkit.drawing import theme
from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.strokes import paint
from hanoi.ui.toolkit.drawing.styles import LABEL

AREA, SCALE, SIZE = FRect(0, 0, 200, 120), 1.5, (300, 180)
LIGHT = theme.load("light")


def strokes_of(draw):
    canvas = Canvas(AREA, SCALE, LIGHT)
    draw(canvas)
    return canvas.strokes


SKY = strokes_of(lambda canvas: canvas.gradient(LIGHT.sky, LIGHT.ground))


def any_shape(random):
    start, end = ((random.uniform(-20, 220), random.uniform(-20, 140)) for _ in range(2))
    rect, colour = FRect(start, (random.uniform(20, 60), 24)), random.choice(LIGHT.disks)
    ways = [
        lambda canvas: canvas.box(rect, colour, 6),
        lambda canvas: canvas.outline(rect, colour, 6),
        lambda canvas: canvas.shadow(rect, 8, 0.5),
        lambda canvas: canvas.circle(start, 9, colour),
        lambda canvas: canvas.line(start, end, colour, random.choice([0.5, 1, 3])),
        lambda canvas: canvas.text("Hanoi", rect, LABEL, colour),
        lambda canvas: canvas.dim("#f0e0f0"),
    ]
    return strokes_of(random.choices(ways, [5] * 6 + [1])[0])


@pytest.mark.parametrize("seed", range(3))
def test_strokes_may_come_go_repeat_and_change_their_order(seed):
    random, surface, shown = Random(seed), Surface(SIZE), []
    shapes = [any_shape(random) for _ in range(30)]
    picked = random.choices(shapes, k=12)
    for _ in range(100):
        picked.insert(random.randrange(12), random.choice([*shapes, *picked]))
        del picked[random.randrange(13)]
        front, back = (
            [stroke for shape in half for stroke in shape] for half in (picked[:6], picked[6:])
        )
        layers = [SKY, back, front][: random.choice([2, 3, 3, 3])]
        paint(surface, layers, shown)
        shown, whole = layers, Surface(SIZE)
        for box, brush, arguments in (stroke for layer in layers for stroke in layer):
            whole.set_clip(whole.get_rect().clip(box))
            brush(whole, *arguments)
        assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_only_what_differs_is_painted():
    def with_a_box_at(x):
        return [SKY, strokes_of(lambda canvas: canvas.box(FRect(x, 20, 20, 20), "#ff0000"))]

    surface = Surface(SIZE, pygame.SRCALPHA)
    paint(surface, with_a_box_at(30), shown=with_a_box_at(20))
    assert surface.get_bounding_rect() == (30, 30, 45, 30)
