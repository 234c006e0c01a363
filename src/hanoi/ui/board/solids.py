"""Renders the shaded pictures (sprites) of the disks and the rods, and caches them.

Each public function writes one picture as SVG and returns it as a surface, which `pieces.py` then
puts on the board. All sizes are in pixels, and y grows downwards.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from hanoi.ui.board.svg_shapes import (
    arc_to,
    ellipse,
    gradient,
    line_to,
    move_to,
    opaque_sprite,
    path,
)
from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.drawing.sprites import SHADOW_COLOUR, svg
from hanoi.ui.toolkit.drawing.theme import BLACK, WHITE, Colour, mix

# Shading is a list of gradient stops. The stop (0.25, WHITE, 0.24) means that a quarter of the way
# across, 24% of white is mixed into the colour. The light comes from the left. The middle of a
# disk keeps its plain colour, since the disk's number is written there.
DISK_LIGHT = (
    (0, BLACK, 0.2),
    (0.09, BLACK, 0.03),
    (0.25, WHITE, 0.24),
    (0.4, WHITE, 0),
    (0.62, WHITE, 0),
    (0.84, BLACK, 0.09),
    (1, BLACK, 0.3),
)
ROD_LIGHT = ((0, BLACK, 0.25), (0.3, WHITE, 0.5), (0.58, WHITE, 0), (1, BLACK, 0.4))
TOP_LIGHT = ((0, WHITE, 0.16), (1, WHITE, 0.4))
RIM_WHITENESS = 0.7  # This much white is mixed into the rim of a disk's top.
HOLE_SHADE = 0.6  # This much black is mixed into a disk's hole.
HOLE_ROUNDNESS = 0.3  # This is the ratio of the hole's height to its width.
GHOST_FILL_OPACITY = 0.08
SHADOW_LAYERS = 4
SHADOW_LAYER_OPACITY = 0.075
SHADOW_FLATNESS = 0.7  # A shadow spreads this fraction as far vertically as it does sideways.
# The width of a disk's rim is its thickness divided by this number, within limits.
RIM_WIDTH_DIVISOR = 30
THINNEST_RIM = 0.6
THICKEST_RIM = 2


class Cylinder(NamedTuple):
    """The size of a disk in whole pixels."""

    width: int
    thickness: int
    depth: int  # The depth is half the height of the ellipse that is the disk's top.

    @property
    def height(self) -> int:
        return self.thickness + 2 * self.depth


@lru_cache(maxsize=72)
def disk(size: Cylinder, hole_width: int, colour: Colour) -> Surface:
    """Return a disk, which has a shaded side, a top with a bright rim, and a hole."""
    radius = size.width / 2
    depth = size.depth
    hole_radius = hole_width / 2
    rim = min(max(size.thickness / RIM_WIDTH_DIVISOR, THINNEST_RIM), THICKEST_RIM)
    side_shading = _shading("side", size.width, 0, colour, DISK_LIGHT)
    top_shading = _shading("top", 0, 2 * depth, colour, TOP_LIGHT)
    side = f'<path d="{_silhouette(size)}" fill="url(#side)"/>'
    # A bright ellipse is drawn, and then a slightly smaller top. What still shows is the rim.
    bright_ellipse = ellipse(radius, depth, radius, depth, mix(colour, WHITE, RIM_WHITENESS))
    top = ellipse(radius, depth - rim / 2, radius - rim / 2, depth - rim / 2, "url(#top)")
    hole_colour = mix(colour, BLACK, HOLE_SHADE)
    hole = ellipse(radius, depth, hole_radius, hole_radius * HOLE_ROUNDNESS, hole_colour)
    body = side_shading + top_shading + side + bright_ellipse + top + hole
    return opaque_sprite(size.width, size.height, body)


@lru_cache(maxsize=10)
def ghost_tower(
    disks: tuple[Cylinder, ...], thickness: float, line_width: int, colour: Colour
) -> Surface:
    """Return a dashed outline that shows where a tower should go. `disks` are from the bottom up.

    Each disk adds `thickness` to the height. Unlike a `Cylinder`'s thickness, it is not rounded.
    """
    bottom = disks[0]
    height = round(thickness * len(disks)) + 2 * bottom.depth
    # The sprite has a margin of `line_width` on each side.
    middle = bottom.width / 2 + line_width
    floor = line_width + height - bottom.depth  # The lowest disk's side ends here.
    edge = _tower_outline(disks, thickness, (middle, floor), line_width)
    return svg(
        bottom.width + 2 * line_width,
        height + 2 * line_width,
        f'<path d="{edge}" fill="{colour}" '
        f'fill-opacity="{GHOST_FILL_OPACITY}" stroke="{colour}" stroke-width="{line_width}" '
        f'stroke-dasharray="{3 * line_width} {3 * line_width}" stroke-linecap="round"/>',
    )


def _tower_outline(
    disks: tuple[Cylinder, ...], thickness: float, foot: Point, line_width: int
) -> str:
    """Return a path up the tower's stepped left side, over its top, and down its right side."""
    middle, floor = foot
    corners = []  # Each corner of one side is (its distance from the middle, its y), lowest first.
    for level, size in enumerate(disks):
        corners.append((size.width / 2, floor - level * thickness))
        corners.append((size.width / 2, floor - (level + 1) * thickness))
    left_side = [(middle - distance, y) for distance, y in corners]
    right_side = [(middle + distance, y) for distance, y in reversed(corners)]

    # SDL draws stray lines if the last dash has a bend in it. So the path begins and ends at a
    # straight piece, longer than a dash, in the middle of the curved bottom edge.
    half_straight = 2 * line_width
    bottom, top = disks[0], disks[-1]
    bottom_radii = bottom.width / 2 - half_straight, bottom.depth
    return path(
        move_to(middle - half_straight, floor + bottom.depth),
        arc_to(*left_side[0], radii=bottom_radii),
        *(line_to(x, y) for x, y in left_side[1:]),
        arc_to(*right_side[0], radii=(top.width / 2, top.depth)),
        *(line_to(x, y) for x, y in right_side[1:]),
        arc_to(middle + half_straight, floor + bottom.depth, radii=bottom_radii),
    )


@lru_cache(maxsize=32)
def outline(size: Cylinder, line_width: int, colour: Colour, fill_opacity: float = 0) -> Surface:
    """Return the outline of a disk. The sprite has a margin of `line_width` on each side."""
    return svg(
        size.width + 2 * line_width,
        size.height + 2 * line_width,
        f'<path transform="translate({line_width} {line_width})" '
        f'd="{_silhouette(size)}" fill="{colour}" '
        f'fill-opacity="{fill_opacity}" stroke="{colour}" stroke-width="{line_width}" '
        'stroke-linejoin="round"/>',
    )


@lru_cache(maxsize=24)
def contact_shadow(width: int, depth: int, blur: int) -> Surface:
    """Return the soft shadow under a resting disk or rod. It is made of nested faint ellipses."""
    x = width / 2 + blur
    y = depth + blur
    ellipses = ""
    for layer in range(1, SHADOW_LAYERS + 1):
        spread = blur * layer / SHADOW_LAYERS
        ellipses += ellipse(
            x, y, width / 2 + spread, depth + spread * SHADOW_FLATNESS, SHADOW_COLOUR
        )
    return svg(
        round(2 * x), round(2 * y), f'<g fill-opacity="{SHADOW_LAYER_OPACITY}">{ellipses}</g>'
    )


@lru_cache(maxsize=6)
def rod(width: int, height: int, colour: Colour) -> Surface:
    """Return a rod with a round top, and a curved foot where it enters the base or a disk."""
    radius = width / 2
    foot = rod_foot_height(width)
    edge = path(
        move_to(0, radius),
        arc_to(width, radius, radii=(radius, radius)),
        line_to(width, height - foot),
        arc_to(0, height - foot, radii=(radius, foot)),
    )
    shading = _shading("wood", width, 0, colour, ROD_LIGHT)
    return opaque_sprite(width, height, f'{shading}<path d="{edge}" fill="url(#wood)"/>')


def rod_foot_height(width: int) -> int:
    return max(1, round(width / 2 * HOLE_ROUNDNESS))


def _silhouette(size: Cylinder) -> str:
    """Return the path of a disk's outer edge: over its top, down, and back along its bottom."""
    width, thickness, depth = size
    radii = width / 2, depth
    return path(
        move_to(0, depth),
        arc_to(width, depth, radii=radii),
        line_to(width, depth + thickness),
        arc_to(0, depth + thickness, radii=radii),
    )


def _shading(
    id: str, x: float, y: float, colour: Colour, light: Iterable[tuple[float, Colour, float]]
) -> str:
    """Return a gradient that shades `colour` from the sprite's top left corner to (x, y)."""
    return gradient(id, x, y, [(offset, mix(colour, tint, share)) for offset, tint, share in light])
