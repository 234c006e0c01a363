"""Paints boxes, gradients, shadows and text onto a surface. All sizes are in pixels.

Often only a part of the window is repainted. So each function must give the same pixels however
the surface is clipped, or the edge of the repainted part would be visible.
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
        _paint_corners(surface, box, sprites.circle(radius, colour))
        for top in (y, y + height - radius):
            _fill(surface, (x + radius, top, width - 2 * radius, radius), colour)
    _fill(surface, (x, y + radius, width, height - 2 * radius), colour)


def outline(surface: Surface, box: Box, radius: int, line_width: int, colour: Colour) -> None:
    x, y, width, height = box
    _paint_corners(surface, box, sprites.circle(radius, colour, line_width))
    for top in (y, y + height - line_width):
        _fill(surface, (x + radius, top, width - 2 * radius, line_width), colour)
    for left in (x, x + width - line_width):
        _fill(surface, (left, y + radius, line_width, height - 2 * radius), colour)


def gradient(surface: Surface, top: Colour, bottom: Colour) -> None:
    """Fill the surface with bands of colour that fade from `top` to `bottom`."""
    width, height = surface.size
    clip = surface.get_clip()
    first_band = clip.top * GRADIENT_BANDS // height
    last_band = min(clip.bottom * GRADIENT_BANDS // height, GRADIENT_BANDS - 1)
    for band in range(first_band, last_band + 1):
        band_top = height * band // GRADIENT_BANDS
        band_bottom = height * (band + 1) // GRADIENT_BANDS
        colour = mix(top, bottom, band / (GRADIENT_BANDS - 1))
        _fill(surface, (0, band_top, width, band_bottom - band_top), colour)


def shadow(surface: Surface, sprite: Surface, top_left: tuple[int, int], covered: Box) -> None:
    """Paint the four sides of a shadow's sprite. Its middle is skipped, since a box covers it."""
    whole = Rect(top_left, sprite.size)
    hole = Rect(covered)
    above = Rect(whole.x, whole.y, whole.w, hole.y - whole.y)
    below = Rect(whole.x, hole.bottom, whole.w, whole.bottom - hole.bottom)
    left = Rect(whole.x, hole.y, hole.x - whole.x, hole.h)
    right = Rect(hole.right, hole.y, whole.right - hole.right, hole.h)
    for side_on_surface in (above, below, left, right):
        # `blit` takes the part to copy in the sprite's coordinates, which start at its top left.
        side_in_sprite = side_on_surface.move(-whole.x, -whole.y)
        surface.blit(sprite, side_on_surface, area=side_in_sprite)


def text(
    surface: Surface, words: str, top_left: tuple[int, int], size: int, face: Face, colour: Colour
) -> None:
    surface.blit(fonts.render(words, size, face, colour), top_left)


def _paint_corners(surface: Surface, box: Box, circle: Surface) -> None:
    """Put a quarter of `circle` in each corner."""
    x, y, width, height = box
    radius = circle.width // 2
    right = x + width - radius
    bottom = y + height - radius
    surface.blit(circle, (x, y), (0, 0, radius, radius))
    surface.blit(circle, (x, bottom), (0, radius, radius, radius))
    surface.blit(circle, (right, y), (radius, 0, radius, radius))
    surface.blit(circle, (right, bottom), (radius, radius, radius, radius))


def _fill(surface: Surface, box: Box, colour: Colour) -> None:
    """Fill the visible part of a box.

    `Surface.fill` alone would shift a box that begins off the surface, and would flip a box
    whose size is negative.
    """
    _, _, width, height = box
    if width <= 0 or height <= 0:
        return
    visible = surface.get_clip().clip(box)
    if visible:
        surface.fill(colour, visible)
