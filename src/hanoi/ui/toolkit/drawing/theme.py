"""Loads the colour themes from assets/themes/, and mixes colours."""

from functools import cache, lru_cache
from typing import NamedTuple

from pygame import Color

from hanoi import resources

Colour = str  # A colour is written "#rrggbb", which is hashable for caches and valid in SVG.
BLACK = "#000000"
WHITE = "#ffffff"
# On a colour of this luminance, black text and white text have the same contrast.
EQUAL_CONTRAST_LUMINANCE = 0.179


class Theme(NamedTuple):
    """The colours of one theme. The fields are the keys of the theme's JSON file."""

    name: str

    # The window's background fades from `sky` at the top to `ground` at the bottom.
    sky: Colour
    ground: Colour
    # Bars and panels are filled with `surface`, and outlined with `edge`.
    surface: Colour
    edge: Colour
    card: Colour  # This is the background of a dialog.
    control: Colour  # This is the background of a button or a text field.
    listing: Colour  # This is the background of code, and of other faint boxes.
    line: Colour
    faint: Colour  # This grey is for faint marks, such as a scroll bar.
    scrim: Colour  # The screen behind a dialog is multiplied by this colour, to darken it.

    # These are for text. `ink` is the ordinary colour.
    ink: Colour
    muted: Colour
    disabled: Colour

    # These are for emphasis. An `on_` colour is for text on top, and a `_soft` one is a pale fill.
    accent: Colour
    on_accent: Colour
    accent_soft: Colour
    good: Colour
    warning: Colour
    bad: Colour
    bad_soft: Colour
    highlight: Colour  # This highlights ranges on a slider.
    gold: Colour

    # These are for the board. The top of its base fades from `wood_far` to `wood_near`.
    wood_far: Colour
    wood_near: Colour
    wood_front: Colour
    on_wood: Colour
    rod: Colour
    disks: tuple[Colour, ...]

    def disk(self, number: int, count: int) -> Colour:
        """Return the colour of disk `number` out of `count` disks. The first number is 1."""
        return _stretch_palette(self.disks, count)[number - 1]


@lru_cache(maxsize=8)
def _stretch_palette(palette: tuple[Colour, ...], count: int) -> tuple[Colour, ...]:
    """Return at least `count` colours. If the palette has too few, blend neighbouring ones."""
    if count <= len(palette):
        return palette
    last = len(palette) - 1
    colours = []
    for index in range(count):
        # This colour lies `index / (count - 1)` of the way along the palette, between two entries.
        lower, remainder = divmod(index * last, count - 1)
        upper = min(lower + 1, last)
        colours.append(mix(palette[lower], palette[upper], remainder / (count - 1)))
    return tuple(colours)


@cache
def load(name: str) -> Theme:
    fields = resources.load(f"themes/{name}")
    return Theme(**{**fields, "disks": tuple(fields["disks"])})


@lru_cache(maxsize=1024)
def mix(base: Colour, other: Colour, share: float) -> Colour:
    """Blend two colours. A `share` of 0 gives `base`, and a `share` of 1 gives `other`."""
    red, green, blue, _ = Color(base).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


@lru_cache(maxsize=256)
def ink_on(colour: Colour) -> Colour:
    """Return black or white, whichever is easier to read on this colour.

    The contrast is always at least 4.5 to 1.
    """
    return BLACK if _luminance(colour) > EQUAL_CONTRAST_LUMINANCE else WHITE


def _luminance(colour: Colour) -> float:
    """Return the brightness from 0 to 1, by the formula of the WCAG accessibility standard."""
    red, green, blue = (((value / 255 + 0.055) / 1.055) ** 2.4 for value in Color(colour)[:3])
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
