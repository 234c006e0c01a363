"""Chooses how large the interface is drawn in a window of a given size.

Screens are laid out in "layout units", the mouse reports "points", and drawing is done in pixels.
In an ordinary window the three are the same. In a window of 2560×1600 points, everything is drawn
twice as large, so one unit is 2 points. On a dense display, those 2 points may be 4 pixels.
"""

from __future__ import annotations

from math import floor
from typing import NamedTuple

from pygame import FRect

from hanoi.ui.toolkit.drawing.layout import Point

Size = tuple[int, int]
SMALLEST_LAYOUT = (800, 560)  # Every screen must fit into this many layout units.
# In a window between these two sizes, one unit is one point.
SHRINK_BELOW = (800, 680)
MAGNIFY_ABOVE = (1280, 800)
# The scale is a multiple of 1/20. Coarse steps let a window reuse its sprites while it is resized.
SCALE_STEPS = 20


class Viewport(NamedTuple):
    """Converts between layout units, the points that the mouse reports, and pixels."""

    pixel_size: Size
    points_per_unit: float
    pixels_per_unit: float  # On a dense display, this is greater than `points_per_unit`.

    @classmethod
    def of(cls, pixel_size: Size, point_size: Size, text_size: int) -> Viewport:
        """Return a window's viewport. `text_size` is a percentage that magnifies everything."""
        wanted_scale = _natural_scale(point_size) * text_size / 100
        largest_scale = _scale_to_fit(point_size, SMALLEST_LAYOUT)
        points_per_unit = _rounded_down_to_a_step(min(wanted_scale, largest_scale))
        width_in_pixels, _ = pixel_size
        width_in_points, _ = point_size
        return cls(pixel_size, points_per_unit, points_per_unit * width_in_pixels / width_in_points)

    @property
    def area(self) -> FRect:
        """Return the whole window as a rectangle in layout units."""
        width, height = self.pixel_size
        return FRect(0, 0, width / self.pixels_per_unit, height / self.pixels_per_unit)

    def to_units(self, mouse_position: Point) -> Point:
        return mouse_position[0] / self.points_per_unit, mouse_position[1] / self.points_per_unit


def _natural_scale(window_size: Size) -> float:
    """Return less than 1 for a small window, 1 for an ordinary one, and more for a large one."""
    scale_if_small = _scale_to_fit(window_size, SHRINK_BELOW)
    if scale_if_small < 1:
        return scale_if_small
    return max(1, _scale_to_fit(window_size, MAGNIFY_ABOVE))


def _rounded_down_to_a_step(scale: float) -> float:
    steps = floor(round(scale * SCALE_STEPS, 6))  # `round` keeps 22.9999999 from becoming 22.
    if steps == 0:
        return scale  # A tiling window manager can force a window to be this small.
    return steps / SCALE_STEPS


def _scale_to_fit(size: Size, content: Size) -> float:
    """Return the largest factor by which `content` can be scaled and still fit in `size`."""
    return min(size[0] / content[0], size[1] / content[1])
