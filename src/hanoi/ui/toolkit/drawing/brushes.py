"""The functions that strokes are painted with. In pixels.

Each must give the same pixels however the surface is clipped, or a repainted piece would show.
"""

from pygame import Rect, Surface

from hanoi.ui.toolkit.drawing import fonts, sprites
from hanoi.ui.toolkit.drawing.strokes import Box
from hanoi.ui.toolkit.drawing.styles import Face
from hanoi.ui.toolkit.drawing.theme import Colour, mix

GRADIENT_BANDS = 48


def rounded_box(surface: Surface, box: Box, radius: int, colour: Colour) -> None:
    x, y, width, height = box
    if radius:
        _corners(surface, box, sprites.circle(radius, colour))
        for top in y, y + height - radius:
            _fill(surface, (x + radius, top, width - 2 * radius, radius), colour)
    _fill(surface, (x, y + radius, width, height - 2 * radius), colour)


def outline(surface: Surface, box: Box, radius: int, pen: int, colour: Colour) -> None:
    x, y, width, height = box
    _corners(surface, box, sprites.circle(radius, colour, pen))
    for top in y, y + height - pen:
        _fill(surface, (x + radius, top, width - 2 * radius, pen), colour)
    for left in x, x + width - pen:
        _fill(surface, (left, y + radius, pen, height - 2 * radius), colour)


def gradient(surface: Surface, top: Colour, bottom: Colour) -> None:
    """Down the whole surface."""
    clip, (width, height) = surface.get_clip(), surface.size
    first, last = (y * GRADIENT_BANDS // height for y in (clip.top, clip.bottom))
    for band in range(first, min(last + 1, GRADIENT_BANDS)):
        y, below = height * band // GRADIENT_BANDS, height * (band + 1) // GRADIENT_BANDS
        _fill(surface, (0, y, width, below - y), mix(top, bottom, band / (GRADIENT_BANDS - 1)))


def shadow(surface: Surface, sprite: Surface, top_left: tuple[int, int], left_out: Box) -> None:
    """Only its rim, since a box will cover the middle."""
    whole, hole = Rect(top_left, sprite.size), Rect(left_out)
    for side in (
        Rect(whole.x, whole.y, whole.w, hole.y - whole.y),
        Rect(whole.x, hole.bottom, whole.w, whole.bottom - hole.bottom),
        Rect(whole.x, hole.y, hole.x - whole.x, hole.h),
        Rect(hole.right, hole.y, whole.right - hole.right, hole.h),
    ):
        surface.blit(sprite, side, side.move(-whole.x, -whole.y))


def text(
    surface: Surface, words: str, top_left: tuple[int, int], size: int, face: Face, colour: Colour
) -> None:
    surface.blit(fonts.render(words, size, face, colour), top_left)


def _corners(surface: Surface, box: Box, circle: Surface) -> None:
    """Put a quarter of `circle` in each corner."""
    (x, y, width, height), radius = box, circle.width // 2
    for left, from_x in (x, 0), (x + width - radius, radius):
        for top, from_y in (y, 0), (y + height - radius, radius):
            surface.blit(circle, (left, top), (from_x, from_y, radius, radius))


def _fill(surface: Surface, box: Box, colour: Colour) -> None:
    # pygame would shift a rectangle that begins off the surface, and flip a negative one.
    if box[2] > 0 and box[3] > 0 and (shown := surface.get_clip().clip(box)):
        surface.fill(colour, shown)
