"""Writes the pieces of SVG from which the board's sprites are made. Lengths are in pixels.

The outline of a shape is a list of drawing commands, each of which goes on from where the last one
ended. A triangle is `path(move_to(0, 0), line_to(9, 0), line_to(0, 7))`.
"""

from collections.abc import Iterable

from pygame import RLEACCEL, Surface

from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.drawing.sprites import svg
from hanoi.ui.toolkit.drawing.theme import Colour

SMALLEST_ARC_RADIUS = 0.1  # SVG draws an arc of radius 0 as a straight line.


def path(*commands: str) -> str:
    """Join the commands, and close the shape with a line back to its start."""
    return "".join(commands) + "z"


def move_to(x: float, y: float) -> str:
    return f"M{x} {y}"


def line_to(x: float, y: float) -> str:
    return f"L{x} {y}"


def curve_to(x: float, y: float, *, towards: Point) -> str:
    """Return a curve that bends towards a point without reaching it, as a rounded corner does."""
    return f"Q{towards[0]} {towards[1]} {x} {y}"


def arc_to(x: float, y: float, *, radii: tuple[float, float]) -> str:
    """Return a clockwise arc of an ellipse that has these horizontal and vertical radii."""
    x_radius, y_radius = radii
    return f"A{x_radius} {max(y_radius, SMALLEST_ARC_RADIUS)} 0 0 1 {x} {y}"


def ellipse(x: float, y: float, x_radius: float, y_radius: float, fill: str) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{x_radius}" ry="{y_radius}" fill="{fill}"/>'


def gradient(id: str, x: float, y: float, stops: Iterable[tuple[float, Colour]]) -> str:
    """Return a gradient from the sprite's top left corner to (x, y).

    Each stop gives the colour at a fraction of that way. A shape uses it by `fill="url(#id)"`.
    """
    tags = "".join(f'<stop offset="{offset}" stop-color="{colour}"/>' for offset, colour in stops)
    return (
        f'<linearGradient id="{id}" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="{x}" '
        f'y2="{y}">{tags}</linearGradient>'
    )


def opaque_sprite(width: int, height: int, body: str) -> Surface:
    """Render a mostly opaque sprite. Run-length encoding makes it several times quicker to draw."""
    sprite = svg(width, height, body)
    sprite.set_alpha(255, RLEACCEL)
    return sprite
