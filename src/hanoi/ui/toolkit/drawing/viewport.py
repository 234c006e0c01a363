"""How large the interface is drawn in a window of a given size."""

from __future__ import annotations

from math import floor
from typing import NamedTuple

from pygame import FRect

from hanoi.ui.toolkit.drawing.layout import Point

Size = tuple[int, int]
SMALLEST_LAYOUT = (800, 560)  # Every screen must fit into this many layout units.
SHRINK_BELOW = (800, 680)  # Between these two window sizes, the layout only spreads out.
MAGNIFY_ABOVE = (1280, 800)
SCALE_STEPS = 20  # To the unit. Coarse steps let a window that is being resized reuse its sprites.


class Viewport(NamedTuple):
    """Converts between layout units, the points that the mouse reports, and pixels."""

    pixel_size: Size
    points_per_unit: float
    pixels_per_unit: float  # More than the points on a dense screen.

    @classmethod
    def of(cls, pixel_size: Size, point_size: Size, text_size: int) -> Viewport:
        """`text_size` is in per cent, and magnifies everything as far as there is room."""
        natural = max(min(_times(point_size, SHRINK_BELOW), 1), _times(point_size, MAGNIFY_ABOVE))
        scale = min(natural * text_size / 100, _times(point_size, SMALLEST_LAYOUT))
        # A tiling window manager can force any size. The layout still gets its smallest area.
        scale = floor(round(scale * SCALE_STEPS, 6)) / SCALE_STEPS or scale
        return cls(pixel_size, scale, scale * pixel_size[0] / point_size[0])

    @property
    def area(self) -> FRect:
        """The whole window, in layout units."""
        width, height = self.pixel_size
        return FRect(0, 0, width / self.pixels_per_unit, height / self.pixels_per_unit)

    def to_units(self, mouse_position: Point) -> Point:
        return mouse_position[0] / self.points_per_unit, mouse_position[1] / self.points_per_unit


def _times(size: Size, smaller: Size) -> float:
    """How far `smaller` can be magnified and still fit in `size`."""
    return min(size[0] / smaller[0], size[1] / smaller[1])
