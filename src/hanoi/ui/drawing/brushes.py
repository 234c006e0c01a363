"""The functions that strokes are painted with. In pixels.

Each must give the same pixels however the surface is clipped, or a repainted piece would show.
"""

from pygame import Rect, Surface

from hanoi.ui.drawing import fonts, sprites
from hanoi.ui.drawing.strokes import Box
from hanoi.ui.drawing.styles import Face
from hanoi.ui.drawing.theme import Colour, mix

GRADIENT_BANDS = 48


def rounded_box(surface: Surface, box: Box, corner: int, colour: Colour) -> None:
    x, y, width, height = box
    if corner:
        _corners(surface, box, sprites.circle(corner, colour))
        for top in y, y + height - corner:
            _fill(surface, (x + corner, top, width - 2 * corner, corner), colour)
    _fill(surface, (x, y + corner, width, height - 2 * corner), colour)


def outline(surface: Surface, box: Box, corner: int, pen: int, colour: Colour) -> None:
    x, y, width, height = box
    _corners(surface, box, sprites.circle(corner, colour, pen))
    for top in y, y + height - pen:
        _fill(surface, (x + corner, top, width - 2 * corner, pen), colour)
    for left in x, x + width - pen:
        _fill(surface, (left, y + corner, pen, height - 2 * corner), colour)


def gradient(surface: Surface, top: Colour, bottom: Colour) -> None:
    """Down the whole surface."""
    clip, (width, height) = surface.get_clip(), surface.size
    first, last = (y * GRADIENT_BANDS // height for y in (clip.top, clip.bottom))
    for band in range(first, min(last + 1, GRADIENT_BANDS)):
        y, below = height * band // GRADIENT_BANDS, height * (band + 1) // GRADIENT_BANDS
        _fill(surface, (0, y, width, below - y), mix(top, bottom, band / (GRADIENT_BANDS - 1)))


def shadow(surface: Surface, sprite: Surface, corner: tuple[int, int], left_out: Box) -> None:
    """Only its rim, since a box will cover the middle."""
    whole, hole = Rect(corner, sprite.size), Rect(left_out)
    for side in (
        Rect(whole.x, whole.y, whole.w, hole.y - whole.y),
        Rect(whole.x, hole.bottom, whole.w, whole.bottom - hole.bottom),
        Rect(whole.x, hole.y, hole.x - whole.x, hole.h),
        Rect(hole.right, hole.y, whole.right - hole.right, hole.h),
    ):
        surface.blit(sprite, side, side.move(-whole.x, -whole.y))


def text(
    surface: Surface, words: str, corner: tuple[int, int], size: int, face: Face, colour: Colour
) -> None:
    surface.blit(fonts.render(words, size, face, colour), corner)


def _corners(surface: Surface, box: Box, circle: Surface) -> None:
    """Put a quarter of `circle` in each corner."""
    (x, y, width, height), corner = box, circle.width // 2
    for left, from_x in (x, 0), (x + width - corner, corner):
        for top, from_y in (y, 0), (y + height - corner, corner):
            surface.blit(circle, (left, top), (from_x, from_y, corner, corner))


def _fill(surface: Surface, box: Box, colour: Colour) -> None:
    # pygame would shift a rectangle that begins off the surface, and flip a negative one.
    if box[2] > 0 and box[3] > 0 and (shown := surface.get_clip().clip(box)):
        surface.fill(colour, shown)
