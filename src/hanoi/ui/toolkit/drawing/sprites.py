"""Makes small anti-aliased pictures (sprites), such as icons and circles, and caches them.

Each sprite is written as SVG and rendered at the size at which it is shown. Sizes are in pixels.
"""

from functools import lru_cache
from io import BytesIO
from math import atan2, ceil, degrees

import pygame
from pygame import SRCALPHA, Surface

from hanoi import resources
from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.drawing.theme import Colour

SHADOW_COLOUR = "#1c0f24"
ICON_GRID = 24  # The icons in the assets are drawn on a square of this size.


def svg(width: int, height: int, body: str) -> Surface:
    """Render SVG elements, such as `<circle .../>`, to a surface of this size."""
    document = f'<svg width="{max(width, 1)}" height="{max(height, 1)}">{body}</svg>'
    picture = pygame.image.load(BytesIO(document.encode()), "sprite.svg")
    # This does what `convert_alpha` does, but it works without a window.
    return picture.convert(Surface((1, 1), SRCALPHA))


@lru_cache(maxsize=4)
def logo(size: int) -> Surface:
    return pygame.image.load_sized_svg(resources.ASSETS / "icon.svg", (size, size))


@lru_cache(maxsize=96)
def icon(name: str, size: int, colour: Colour) -> Surface:
    shape = resources.load("icons")[name].replace("INK", colour)
    return svg(
        size,
        size,
        f'<g transform="scale({size / ICON_GRID})" fill="none" stroke="{colour}" stroke-width="2" '
        f'stroke-linecap="round" stroke-linejoin="round">{shape}</g>',
    )


@lru_cache(maxsize=256)
def circle(radius: int, colour: Colour, line_width: int = 0) -> Surface:
    """Return a filled circle, or a ring if a `line_width` is given."""
    if line_width:
        paint = f'fill="none" stroke="{colour}" stroke-width="{line_width}"'
    else:
        paint = f'fill="{colour}"'
    body = f'<circle cx="{radius}" cy="{radius}" r="{radius - line_width / 2}" {paint}/>'
    return svg(2 * radius, 2 * radius, body)


@lru_cache(maxsize=256)
def line(start: Point, end: Point, line_width: int, colour: Colour) -> Surface:
    """Return a straight line. We avoid pygame's lines, whose pixels change with the clipping."""
    x0, y0 = start
    x1, y1 = end
    return svg(
        ceil(max(x0, x1)) + line_width,
        ceil(max(y0, y1)) + line_width,
        f'<path d="M{x0} {y0}L{x1} {y1}" stroke="{colour}" stroke-width="{line_width}" '
        'stroke-linecap="round"/>',
    )


@lru_cache(maxsize=8)
def curved_arrow(span: int, rise: int, line_width: int, colour: Colour) -> Surface:
    """Return an arrow that reaches `span` to the right, and bends upwards by `rise`.

    A negative `span` makes the arrow point left, and a negative `rise` makes it bend downwards.
    """
    width, height = abs(span), abs(rise)
    margin = line_width * 5
    # A Bézier curve rises to 3/4 of the height of its control points.
    control_height = height * 4 / 3
    control_inset = width * 0.2
    curve = f"M0 0C{control_inset} {-control_height} {width * 0.8} {-control_height} {width} 0"
    head = f"M0 0l{-line_width * 3} {-line_width * 1.6}v{line_width * 3.2}z"
    head_angle = degrees(atan2(control_height, control_inset))
    sprite = svg(
        width + 2 * margin,
        height + 2 * margin,
        f'<g transform="translate({margin} {margin + height})" stroke="{colour}" '
        f'stroke-width="{line_width}" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{curve}" fill="none"/>'
        f'<path transform="translate({width} 0) rotate({head_angle})" fill="{colour}" '
        f'd="{head}"/></g>',
    )
    return pygame.transform.flip(sprite, flip_x=span < 0, flip_y=rise < 0)


@lru_cache(maxsize=24)
def shadow(width: int, height: int, radius: int, blur: int, opacity: float) -> Surface:
    """Return the soft shadow of a rounded box. The shadow reaches `blur` beyond each edge."""
    # Blurring is slow, so we blur a small picture and then enlarge it.
    shrink = max(blur / 4, 1)
    margin = round(blur / shrink)
    inner_width = round(width / shrink)
    inner_height = round(height / shrink)
    small = svg(
        inner_width + 2 * margin,
        inner_height + 2 * margin,
        f'<rect x="{margin}" y="{margin}" width="{inner_width}" height="{inner_height}" '
        f'rx="{radius / shrink}" fill="{SHADOW_COLOUR}" opacity="{opacity}"/>',
    )
    soft = pygame.transform.gaussian_blur(small, max(1, margin // 2))
    return pygame.transform.smoothscale(soft, (width + 2 * blur, height + 2 * blur))
