"""Pictures of the disks, the rods and the base, made once for each size. In pixels."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pygame import RLEACCEL, Surface

from hanoi.ui.toolkit.drawing.sprites import SHADOW_COLOUR, svg
from hanoi.ui.toolkit.drawing.theme import BLACK, WHITE, Colour, Theme, mix

# Light from the left, as (place across the width, light or shade, how much). The middle keeps the
# plain colour, since the number stands there.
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
RIM_LIGHT, HOLE_SHADE = 0.7, 0.6
GHOST_FILL = 0.08
HOLE_ROUNDNESS = 0.3  # Half its height, as a share of half its width.
# The grain of the base's top, as (depth, left end, right end), each from 0 to 1.
GRAIN = (
    (0.2, 0.06, 0.3),
    (0.3, 0.38, 0.93),
    (0.52, 0.03, 0.55),
    (0.7, 0.62, 0.97),
    (0.86, 0.1, 0.8),
)


class Cylinder(NamedTuple):
    width: int
    thickness: int
    depth: int  # Half the height of its top face.

    @property
    def height(self) -> int:
        return self.thickness + 2 * self.depth


@lru_cache(maxsize=72)
def disk(size: Cylinder, hole_width: int, colour: Colour) -> Surface:
    """Its side, its top with a bright rim, and the hole."""
    radius, depth, hole = size.width / 2, size.depth, hole_width / 2
    rim = min(max(size.thickness / 30, 0.6), 2)
    return _solid(
        size.width,
        size.height,
        _gradient("side", size.width, 0, colour, DISK_LIGHT)
        + _gradient("top", 0, 2 * depth, colour, TOP_LIGHT)
        + f'<path d="{_silhouette(size)}" fill="url(#side)"/>'
        + _ellipse(radius, depth, radius, depth, mix(colour, WHITE, RIM_LIGHT))
        + _ellipse(radius, depth - rim / 2, radius - rim / 2, depth - rim / 2, "url(#top)")
        + _ellipse(radius, depth, hole, hole * HOLE_ROUNDNESS, mix(colour, BLACK, HOLE_SHADE)),
    )


@lru_cache(maxsize=10)
def ghost_tower(disks: tuple[Cylinder, ...], pitch: float, pen: int, colour: Colour) -> Surface:
    """One dashed line around a whole tower, whose disks are given from the bottom up."""
    bottom, top = disks[0], disks[-1]
    height = round(pitch * len(disks)) + 2 * bottom.depth
    middle, floor = bottom.width / 2 + pen, height - bottom.depth + pen
    corners = [
        (disk.width / 2, floor - (level + edge) * pitch)
        for level, disk in enumerate(disks)
        for edge in (0, 1)
    ]
    up = "L".join(f"{middle - x} {y}" for x, y in corners)
    down = "L".join(f"{middle + x} {y}" for x, y in reversed(corners))
    # The path ends on a straight piece longer than a dash, at the middle of the bottom edge.
    # SDL's rasteriser draws stray lines from unset memory if the last dash has a bend in it.
    half_flat, lowest = 2 * pen, floor + bottom.depth
    over = f"A{top.width / 2} {max(top.depth, 0.1)} 0 0 1"
    under = f"A{bottom.width / 2 - half_flat} {max(bottom.depth, 0.1)} 0 0 1"
    path = (
        f"M{middle - half_flat} {lowest}{under} {up}{over} {down}"
        f"{under} {middle + half_flat} {lowest}z"
    )
    return svg(
        bottom.width + 2 * pen,
        height + 2 * pen,
        f'<path d="{path}" fill="{colour}" '
        f'fill-opacity="{GHOST_FILL}" stroke="{colour}" stroke-width="{pen}" '
        f'stroke-dasharray="{3 * pen} {3 * pen}" stroke-linecap="round"/>',
    )


@lru_cache(maxsize=32)
def outline(size: Cylinder, pen: int, colour: Colour, fill_opacity: float = 0) -> Surface:
    """A line around a disk, which the sprite has a margin of `pen` for."""
    return svg(
        size.width + 2 * pen,
        size.height + 2 * pen,
        f'<path transform="translate({pen} {pen})" d="{_silhouette(size)}" fill="{colour}" '
        f'fill-opacity="{fill_opacity}" stroke="{colour}" stroke-width="{pen}" '
        'stroke-linejoin="round"/>',
    )


@lru_cache(maxsize=24)
def contact_shadow(width: int, depth: int, blur: int) -> Surface:
    """The soft dark ellipse where something rests. It is a few faint ellipses, one in another."""
    x, y, rings = width / 2 + blur, depth + blur, 4
    grown = (blur * ring / rings for ring in range(1, rings + 1))
    ellipses = "".join(_ellipse(x, y, width / 2 + g, depth + g * 0.7, SHADOW_COLOUR) for g in grown)
    return svg(round(2 * x), round(2 * y), f'<g fill-opacity="0.075">{ellipses}</g>')


@lru_cache(maxsize=6)
def rod(width: int, height: int, colour: Colour) -> Surface:
    """Round at the top. Its last `rod_foot(width)` rows are the curve where it meets a surface."""
    radius, foot = width / 2, rod_foot(width)
    path = (
        f"M0 {radius}A{radius} {radius} 0 0 1 {width} {radius}"
        f"V{height - foot}A{radius} {foot} 0 0 1 0 {height - foot}z"
    )
    shading = _gradient("wood", width, 0, colour, ROD_LIGHT)
    return _solid(width, height, f'{shading}<path d="{path}" fill="url(#wood)"/>')


def rod_foot(width: int) -> int:
    return max(1, round(width / 2 * HOLE_ROUNDNESS))


@lru_cache(maxsize=2)
def base(width: int, height: int, front_height: int, theme: Theme) -> Surface:
    """A wooden slab. Its top narrows towards the back."""
    top_height, corner = height - front_height, front_height * 0.3
    slant = top_height * 0.3
    top = (
        f"M{slant + corner} 0H{width - slant - corner}"
        f"Q{width - slant} 0 {width - slant + corner * 0.4} {corner}L{width} {top_height - corner}"
        f"Q{width} {top_height} {width - corner} {top_height}H{corner}"
        f"Q0 {top_height} 0 {top_height - corner}L{slant - corner * 0.4} {corner}"
        f"Q{slant} 0 {slant + corner} 0z"
    )
    front = (
        f"M0 {top_height - corner}H{width}V{height - corner}Q{width} {height} {width - corner} "
        f"{height}H{corner}Q0 {height} 0 {height - corner}z"
    )
    grain = "".join(
        f"M{width * left} {top_height * y}Q{width * (left + right) / 2} {top_height * (y - 0.06)} "
        f"{width * right} {top_height * y}"
        for y, left, right in GRAIN
    )
    return _solid(
        width,
        height,
        _gradient("top", 0, top_height, theme.wood_far, ((0, WHITE, 0), (1, theme.wood_near, 1)))
        + f'<path d="{front}" fill="{theme.wood_front}"/>'
        f'<path d="{top}" fill="url(#top)"/>'
        f'<path d="{grain}" fill="none" stroke="{theme.wood_front}" stroke-opacity="0.13" '
        f'stroke-width="{front_height / 30}" stroke-linecap="round"/>',
    )


def _solid(width: int, height: int, body: str) -> Surface:
    """A sprite that is mostly opaque. Run-length encoded, it is drawn several times as fast."""
    sprite = svg(width, height, body)
    sprite.set_alpha(255, RLEACCEL)
    return sprite


def _silhouette(size: Cylinder) -> str:
    """The path around a disk: over the back of its top, and under the front of its bottom."""
    width, thickness, depth = size
    arc = f"A{width / 2} {max(depth, 0.1)} 0 0 1"
    return f"M0 {depth}{arc} {width} {depth}V{depth + thickness}{arc} 0 {depth + thickness}z"


def _ellipse(x: float, y: float, x_radius: float, y_radius: float, fill: str) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{x_radius}" ry="{y_radius}" fill="{fill}"/>'


def _gradient(
    id: str, x: float, y: float, colour: Colour, light: Iterable[tuple[float, Colour, float]]
) -> str:
    """From the sprite's top left corner to (x, y)."""
    stops = "".join(
        f'<stop offset="{place}" stop-color="{mix(colour, tint, share)}"/>'
        for place, tint, share in light
    )
    return (
        f'<linearGradient id="{id}" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="{x}" '
        f'y2="{y}">{stops}</linearGradient>'
    )
