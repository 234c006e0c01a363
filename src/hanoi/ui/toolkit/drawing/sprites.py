"""Small anti-aliased pictures, made from SVG at the size they are shown and cached.

Sizes are in pixels, and a `pen` is the width of a line.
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


def svg(width: int, height: int, body: str) -> Surface:
    """A sprite from the elements of an SVG document."""
    document = f'<svg width="{max(width, 1)}" height="{max(height, 1)}">{body}</svg>'
    picture = pygame.image.load(BytesIO(document.encode()), "sprite.svg")
    return picture.convert(Surface((1, 1), SRCALPHA))  # As `convert_alpha`, but it needs no window.


@lru_cache(maxsize=4)
def logo(size: int) -> Surface:
    return pygame.image.load_sized_svg(resources.ASSETS / "icon.svg", (size, size))


@lru_cache(maxsize=96)
def icon(name: str, size: int, colour: Colour) -> Surface:
    shape = resources.load("icons")[name].replace("INK", colour)
    return svg(
        size,
        size,
        f'<g transform="scale({size / 24})" fill="none" stroke="{colour}" stroke-width="2" '
        f'stroke-linecap="round" stroke-linejoin="round">{shape}</g>',
    )


@lru_cache(maxsize=256)
def circle(radius: int, colour: Colour, pen: int = 0) -> Surface:
    paint = f'fill="none" stroke="{colour}" stroke-width="{pen}"' if pen else f'fill="{colour}"'
    body = f'<circle cx="{radius}" cy="{radius}" r="{radius - pen / 2}" {paint}/>'
    return svg(2 * radius, 2 * radius, body)


@lru_cache(maxsize=256)
def line(start: Point, end: Point, pen: int, colour: Colour) -> Surface:
    """A sprite, since the pixels of pygame's own lines depend on how they are clipped."""
    (x0, y0), (x1, y1) = start, end
    return svg(
        ceil(max(x0, x1)) + pen,
        ceil(max(y0, y1)) + pen,
        f'<path d="M{x0} {y0}L{x1} {y1}" stroke="{colour}" stroke-width="{pen}" '
        'stroke-linecap="round"/>',
    )


@lru_cache(maxsize=8)
def arch(span: int, rise: int, pen: int, colour: Colour) -> Surface:
    """A curved arrow that points right, or left if `span` is negative, and bends up by `rise`."""
    hangs, rise = rise < 0, abs(rise)
    margin, width, lift = pen * 5, abs(span), rise * 4 / 3  # A Bézier rises 3/4 of its `lift`.
    heading = degrees(atan2(lift, width * 0.2))
    sprite = svg(
        width + 2 * margin,
        rise + 2 * margin,
        f'<g transform="translate({margin} {margin + rise})" stroke="{colour}" '
        f'stroke-width="{pen}" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="M0 0C{width * 0.2} {-lift} {width * 0.8} {-lift} {width} 0" fill="none"/>'
        f'<path transform="translate({width} 0) rotate({heading})" fill="{colour}" '
        f'd="M0 0l{-pen * 3} {-pen * 1.6}v{pen * 3.2}z"/></g>',
    )
    return pygame.transform.flip(sprite, span < 0, hangs)


@lru_cache(maxsize=24)
def shadow(width: int, height: int, radius: int, blur: int, opacity: float) -> Surface:
    """A soft shadow that reaches `blur` beyond each edge."""
    shrink = max(blur / 4, 1)  # Blurring is slow, so it is done small.
    margin, inner_width, inner_height = (round(side / shrink) for side in (blur, width, height))
    small = svg(
        inner_width + 2 * margin,
        inner_height + 2 * margin,
        f'<rect x="{margin}" y="{margin}" width="{inner_width}" height="{inner_height}" '
        f'rx="{radius / shrink}" fill="{SHADOW_COLOUR}" opacity="{opacity}"/>',
    )
    soft = pygame.transform.gaussian_blur(small, max(1, margin // 2))
    return pygame.transform.smoothscale(soft, (width + 2 * blur, height + 2 * blur))
