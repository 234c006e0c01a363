"""Renders the shaded pictures (sprites) of the disks, the rods and the base, and caches them.

Each public function writes one picture as SVG and returns it as a surface, which `pieces.py` or
`base.py` then puts on the board. All sizes are in pixels, and y grows downwards.

The shapes are SVG paths. For example, "M0 0H9V5L0 7z" moves to (0, 0), draws horizontally to x = 9,
vertically to y = 5 and straight to (0, 7), and closes the shape. "A" draws an arc, and "Q" a curve.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pygame import RLEACCEL, Surface

from hanoi.ui.toolkit.drawing.sprites import SHADOW_COLOUR, svg
from hanoi.ui.toolkit.drawing.theme import BLACK, WHITE, Colour, Theme, mix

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
GRAIN_BEND = 0.06  # A line of grain bends upwards by this fraction of the height of the base's top.
GRAIN_OPACITY = 0.13
GRAIN_WIDTH_DIVISOR = 30  # A line of grain is as wide as the front's height divided by this.
SMALLEST_ARC_RADIUS = 0.1  # SVG draws an arc of radius 0 as a straight line.
# Each line of wood grain is (y, left end, right end), as fractions of the size of the base's top.
GRAIN = (
    (0.2, 0.06, 0.3),
    (0.3, 0.38, 0.93),
    (0.52, 0.03, 0.55),
    (0.7, 0.62, 0.97),
    (0.86, 0.1, 0.8),
)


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
    side_shading = _gradient("side", size.width, 0, colour, DISK_LIGHT)
    top_shading = _gradient("top", 0, 2 * depth, colour, TOP_LIGHT)
    side = f'<path d="{_silhouette(size)}" fill="url(#side)"/>'
    # A bright ellipse is drawn, and then a slightly smaller top. What still shows is the rim.
    bright_ellipse = _ellipse(radius, depth, radius, depth, mix(colour, WHITE, RIM_WHITENESS))
    top = _ellipse(radius, depth - rim / 2, radius - rim / 2, depth - rim / 2, "url(#top)")
    hole_colour = mix(colour, BLACK, HOLE_SHADE)
    hole = _ellipse(radius, depth, hole_radius, hole_radius * HOLE_ROUNDNESS, hole_colour)
    body = side_shading + top_shading + side + bright_ellipse + top + hole
    return _opaque_sprite(size.width, size.height, body)


@lru_cache(maxsize=10)
def ghost_tower(
    disks: tuple[Cylinder, ...], thickness: float, line_width: int, colour: Colour
) -> Surface:
    """Return a dashed outline that shows where a tower should go. `disks` are from the bottom up.

    Each disk adds `thickness` to the height. Unlike a `Cylinder`'s thickness, it is not rounded.
    """
    bottom, top = disks[0], disks[-1]
    height = round(thickness * len(disks)) + 2 * bottom.depth
    middle = bottom.width / 2 + line_width
    floor = height - bottom.depth + line_width
    corners = []  # Each corner of the stepped side is (distance from the middle, y).
    for level, disk in enumerate(disks):
        corners.append((disk.width / 2, floor - level * thickness))
        corners.append((disk.width / 2, floor - (level + 1) * thickness))
    left_side = "L".join(f"{middle - x} {y}" for x, y in corners)
    right_side = "L".join(f"{middle + x} {y}" for x, y in reversed(corners))
    # The path goes clockwise from the middle of the bottom edge: up the left side, over the top,
    # and down the right side. SDL draws stray lines if the last dash has a bend in it. So the
    # bottom edge has a straight piece in its middle, longer than a dash, with which the path ends.
    half_straight = 2 * line_width
    lowest = floor + bottom.depth
    top_arc = _arc(top.width / 2, top.depth)
    bottom_arc = _arc(bottom.width / 2 - half_straight, bottom.depth)
    path = (
        f"M{middle - half_straight} {lowest}{bottom_arc} {left_side}{top_arc} {right_side}"
        f"{bottom_arc} {middle + half_straight} {lowest}z"
    )
    return svg(
        bottom.width + 2 * line_width,
        height + 2 * line_width,
        f'<path d="{path}" fill="{colour}" '
        f'fill-opacity="{GHOST_FILL_OPACITY}" stroke="{colour}" stroke-width="{line_width}" '
        f'stroke-dasharray="{3 * line_width} {3 * line_width}" stroke-linecap="round"/>',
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
        ellipses += _ellipse(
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
    path = (
        f"M0 {radius}A{radius} {radius} 0 0 1 {width} {radius}"
        f"V{height - foot}A{radius} {foot} 0 0 1 0 {height - foot}z"
    )
    shading = _gradient("wood", width, 0, colour, ROD_LIGHT)
    return _opaque_sprite(width, height, f'{shading}<path d="{path}" fill="url(#wood)"/>')


def rod_foot_height(width: int) -> int:
    return max(1, round(width / 2 * HOLE_ROUNDNESS))


@lru_cache(maxsize=2)
def base(width: int, height: int, front_height: int, theme: Theme) -> Surface:
    """Return the wooden base. Its top is drawn in perspective, narrower at the back."""
    top_height = height - front_height
    corner = front_height * 0.3  # This is the radius of the rounded corners.
    top_outline = _base_top_path(width, top_height, corner)
    front_outline = _base_front_path(width, height, top_height, corner)
    far_to_near = ((0, WHITE, 0), (1, theme.wood_near, 1))
    top_shading = _gradient("top", 0, top_height, theme.wood_far, far_to_near)
    front = f'<path d="{front_outline}" fill="{theme.wood_front}"/>'
    top = f'<path d="{top_outline}" fill="url(#top)"/>'
    grain = (
        f'<path d="{_grain_path(width, top_height)}" fill="none" stroke="{theme.wood_front}" '
        f'stroke-opacity="{GRAIN_OPACITY}" stroke-width="{front_height / GRAIN_WIDTH_DIVISOR}" '
        'stroke-linecap="round"/>'
    )
    return _opaque_sprite(width, height, top_shading + front + top + grain)


def _base_top_path(width: int, height: int, corner: float) -> str:
    """Return the SVG path of the base's top, which is a trapezium with rounded corners."""
    slant = height * 0.3  # The back edge is this much shorter at each end.
    bulge = corner * 0.4  # A back corner ends this far outside the end of the back edge.
    back = f"M{slant + corner} 0H{width - slant - corner}"
    right = f"Q{width - slant} 0 {width - slant + bulge} {corner}L{width} {height - corner}"
    front = f"Q{width} {height} {width - corner} {height}H{corner}"
    left = f"Q0 {height} 0 {height - corner}L{slant - bulge} {corner}"
    last_corner = f"Q{slant} 0 {slant + corner} 0z"
    return back + right + front + left + last_corner


def _base_front_path(width: int, height: int, top_height: int, corner: float) -> str:
    """Return the SVG path of the base's front, which is a rectangle with rounded lower corners."""
    top_and_right = f"M0 {top_height - corner}H{width}V{height - corner}"
    bottom = f"Q{width} {height} {width - corner} {height}H{corner}"
    last_corner = f"Q0 {height} 0 {height - corner}z"
    return top_and_right + bottom + last_corner


def _grain_path(width: int, height: int) -> str:
    """Return the SVG path of the slightly bent lines of wood grain on the base's top."""
    path = ""
    for y, left, right in GRAIN:
        control_point = f"{width * (left + right) / 2} {height * (y - GRAIN_BEND)}"
        path += f"M{width * left} {height * y}Q{control_point} {width * right} {height * y}"
    return path


def _opaque_sprite(width: int, height: int, body: str) -> Surface:
    """Render a mostly opaque sprite. Run-length encoding makes it several times quicker to draw."""
    sprite = svg(width, height, body)
    sprite.set_alpha(255, RLEACCEL)
    return sprite


def _silhouette(size: Cylinder) -> str:
    """Return the SVG path of a disk's outer edge."""
    width, thickness, depth = size
    arc = _arc(width / 2, depth)
    return f"M0 {depth}{arc} {width} {depth}V{depth + thickness}{arc} 0 {depth + thickness}z"


def _arc(x_radius: float, y_radius: float) -> str:
    """Return the SVG command for a clockwise arc. The caller appends the arc's end point."""
    return f"A{x_radius} {max(y_radius, SMALLEST_ARC_RADIUS)} 0 0 1"


def _ellipse(x: float, y: float, x_radius: float, y_radius: float, fill: str) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{x_radius}" ry="{y_radius}" fill="{fill}"/>'


def _gradient(
    id: str, x: float, y: float, colour: Colour, light: Iterable[tuple[float, Colour, float]]
) -> str:
    """Return an SVG gradient that shades `colour` from the sprite's top left corner to (x, y)."""
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{mix(colour, tint, share)}"/>'
        for offset, tint, share in light
    )
    return (
        f'<linearGradient id="{id}" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="{x}" '
        f'y2="{y}">{stops}</linearGradient>'
    )
