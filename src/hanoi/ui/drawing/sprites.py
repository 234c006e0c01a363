"""Small anti-aliased pictures, made from SVG at the size they are shown and cached. In pixels."""

from functools import lru_cache
from io import BytesIO
from math import atan2, cos, degrees, sin, tau

import pygame
from pygame import SRCALPHA, Surface

from hanoi import resources
from hanoi.ui.drawing.theme import BLACK, WHITE, Colour, mix


def _svg(width: int, height: int, body: str) -> Surface:
    document = f'<svg width="{max(width, 1)}" height="{max(height, 1)}">{body}</svg>'
    sprite = pygame.image.load(BytesIO(document.encode()), "sprite.svg")
    return sprite.convert(Surface((1, 1), SRCALPHA))  # As `convert_alpha`, but needs no window.


@lru_cache(maxsize=4)
def logo(size: int) -> Surface:
    return pygame.image.load_sized_svg(resources.ASSETS / "icon.svg", (size, size))


@lru_cache(maxsize=96)
def icon(name: str, size: int, colour: Colour) -> Surface:
    shape = resources.load("icons")[name].replace("INK", colour)
    return _svg(
        size,
        size,
        f'<g transform="scale({size / 24})" fill="none" stroke="{colour}" stroke-width="2" '
        f'stroke-linecap="round" stroke-linejoin="round">{shape}</g>',
    )


@lru_cache(maxsize=256)
def circle(radius: int, colour: Colour, stroke: int = 0) -> Surface:
    paint = (
        f'fill="none" stroke="{colour}" stroke-width="{stroke}"' if stroke else f'fill="{colour}"'
    )
    body = f'<circle cx="{radius}" cy="{radius}" r="{radius - stroke / 2}" {paint}/>'
    return _svg(2 * radius, 2 * radius, body)


@lru_cache(maxsize=12)
def dashed_box(width: int, height: int, radius: int, stroke: int, colour: Colour) -> Surface:
    # Each dash is a path of its own: SDL's stroke-dasharray draws stray spikes.
    radius = max(0, min(radius, (min(width, height) - stroke) // 2))
    across, down = width - stroke - 2 * radius, height - stroke - 2 * radius
    bend = tau * radius / 4

    def point(along: float) -> str:
        x, y, heading = stroke / 2 + radius, stroke / 2, 0.0
        for straight in across, down, across, down:
            run, turn = min(along, straight), max(0, min(along - straight, bend)) / max(radius, 1)
            x += run * cos(heading) + radius * (sin(heading + turn) - sin(heading))
            y += run * sin(heading) - radius * (cos(heading + turn) - cos(heading))
            along, heading = max(0, along - straight - bend), heading + tau / 4
        return f"{x:.2f} {y:.2f}"

    length = 2 * (across + down) + 4 * bend
    count = max(1, round(length / (6 * stroke)))
    dashes = (
        "L".join(point((dash + part) * length / count) for part in (0, 0.25, 0.5))
        for dash in range(count)
    )
    return _svg(
        width,
        height,
        f'<path d="M{"M".join(dashes)}" fill="none" stroke="{colour}" stroke-width="{stroke}" '
        'stroke-linecap="round" stroke-linejoin="round"/>',
    )


@lru_cache(maxsize=8)
def arch(span: int, rise: int, stroke: int, colour: Colour) -> Surface:
    """A curved arrow that points right, or left if `span` is negative."""
    margin, width, lift = stroke * 5, abs(span), rise * 4 / 3
    heading = degrees(atan2(lift, width * 0.2))
    sprite = _svg(
        width + 2 * margin,
        rise + 2 * margin,
        f'<g transform="translate({margin} {margin + rise})" stroke="{colour}" '
        f'stroke-width="{stroke}" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="M0 0C{width * 0.2} {-lift} {width * 0.8} {-lift} {width} 0" fill="none"/>'
        f'<path transform="translate({width} 0) rotate({heading})" fill="{colour}" '
        f'd="M0 0l{-stroke * 3} {-stroke * 1.6}v{stroke * 3.2}z"/></g>',
    )
    return pygame.transform.flip(sprite, span < 0, False)


@lru_cache(maxsize=80)
def slab(width: int, height: int, colour: Colour) -> Surface:
    """A disk or the base, lit from above. The band behind a number keeps the plain colour."""
    stops = (
        (0, mix(colour, WHITE, 0.42)),
        (0.3, colour),
        (0.72, colour),
        (1, mix(colour, BLACK, 0.2)),
    )
    shade = "".join(f'<stop offset="{at}" stop-color="{tone}"/>' for at, tone in stops)
    return _svg(
        width,
        height,
        f'<linearGradient id="lit" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" '
        f'y2="{height}">{shade}</linearGradient><rect width="{width}" height="{height}" '
        f'rx="{min(width, height) * 0.46}" fill="url(#lit)"/>',
    )


@lru_cache(maxsize=24)
def shadow(width: int, height: int, radius: int, blur: int, opacity: float) -> Surface:
    """A soft shadow that reaches `blur` beyond each edge."""
    shrink = max(blur / 4, 1)  # Blurring is slow, so it is done small.
    margin, inner_width, inner_height = (round(side / shrink) for side in (blur, width, height))
    small = _svg(
        inner_width + 2 * margin,
        inner_height + 2 * margin,
        f'<rect x="{margin}" y="{margin}" width="{inner_width}" height="{inner_height}" '
        f'rx="{radius / shrink}" fill="#140c30" opacity="{opacity}"/>',
    )
    soft = pygame.transform.gaussian_blur(small, max(1, margin // 2))
    return pygame.transform.smoothscale(soft, (width + 2 * blur, height + 2 * blur))
