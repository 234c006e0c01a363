r"""Renders the wooden base on which the rods stand. Sizes are in pixels, and y grows downwards.

  ____________
 /    top     \     The top is seen in perspective, so it is narrower at the back.
|‾‾‾‾‾‾‾‾‾‾‾‾‾‾|
|____front_____|
"""

from functools import lru_cache

from pygame import Surface

from hanoi.ui.board.svg_shapes import curve_to, gradient, line_to, move_to, opaque_sprite, path
from hanoi.ui.toolkit.drawing.theme import Theme

GRAIN_BEND = 0.06  # A line of grain bends upwards by this fraction of the height of the base's top.
GRAIN_OPACITY = 0.13
GRAIN_WIDTH_DIVISOR = 30  # A line of grain is as wide as the front's height divided by this.
# Each line of wood grain is (y, left end, right end), as fractions of the size of the base's top.
GRAIN = (
    (0.2, 0.06, 0.3),
    (0.3, 0.38, 0.93),
    (0.52, 0.03, 0.55),
    (0.7, 0.62, 0.97),
    (0.86, 0.1, 0.8),
)


@lru_cache(maxsize=2)
def base_sprite(width: int, height: int, front_height: int, theme: Theme) -> Surface:
    top_height = height - front_height
    corner = front_height * 0.3  # This is the radius of the rounded corners.
    top_shading = gradient("top", 0, top_height, [(0, theme.wood_far), (1, theme.wood_near)])
    # The front begins a little higher than it shows, so that it fills the top's rounded corners.
    front_outline = _front_outline(width, top=top_height - corner, bottom=height, corner=corner)
    front = f'<path d="{front_outline}" fill="{theme.wood_front}"/>'
    top = f'<path d="{_top_outline(width, top_height, corner)}" fill="url(#top)"/>'
    grain = (
        f'<path d="{_grain_lines(width, top_height)}" fill="none" stroke="{theme.wood_front}" '
        f'stroke-opacity="{GRAIN_OPACITY}" stroke-width="{front_height / GRAIN_WIDTH_DIVISOR}" '
        'stroke-linecap="round"/>'
    )
    return opaque_sprite(width, height, top_shading + front + top + grain)


def _top_outline(width: int, height: int, corner: float) -> str:
    """Return a trapezium with rounded corners, going clockwise from the left of its back edge."""
    back_left = height * 0.3
    back_right = width - back_left
    lean = corner * 0.4  # A side has moved this far outwards by the end of its back corner.
    return path(
        move_to(back_left + corner, 0),
        line_to(back_right - corner, 0),
        curve_to(back_right + lean, corner, towards=(back_right, 0)),
        line_to(width, height - corner),
        curve_to(width - corner, height, towards=(width, height)),
        line_to(corner, height),
        curve_to(0, height - corner, towards=(0, height)),
        line_to(back_left - lean, corner),
        curve_to(back_left + corner, 0, towards=(back_left, 0)),
    )


def _front_outline(width: int, top: float, bottom: float, corner: float) -> str:
    """Return a rectangle whose two lower corners are rounded."""
    return path(
        move_to(0, top),
        line_to(width, top),
        line_to(width, bottom - corner),
        curve_to(width - corner, bottom, towards=(width, bottom)),
        line_to(corner, bottom),
        curve_to(0, bottom - corner, towards=(0, bottom)),
    )


def _grain_lines(width: int, height: int) -> str:
    commands = ""
    for y, left, right in GRAIN:
        above_its_middle = width * (left + right) / 2, height * (y - GRAIN_BEND)
        commands += move_to(width * left, height * y)
        commands += curve_to(width * right, height * y, towards=above_its_middle)
    return commands
