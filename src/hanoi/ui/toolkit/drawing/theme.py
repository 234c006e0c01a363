"""Colours, read from assets/themes/."""

from functools import cache, lru_cache
from typing import NamedTuple

from pygame import Color

from hanoi import resources

Colour = str  # "#rrggbb": hashable for the sprite caches, and valid in SVG.
BLACK, WHITE = "#000000", "#ffffff"
EQUAL_CONTRAST = 0.179  # The luminance at which black and white contrast equally.


class Theme(NamedTuple):
    """The colours of one theme, each named for its job."""

    name: str
    sky: Colour  # The backdrop fades from `sky` at the top to `ground`.
    ground: Colour
    surface: Colour  # Of the bars and the panels.
    edge: Colour  # Around them.
    card: Colour  # Of a dialog.
    control: Colour
    listing: Colour  # Behind code, and other quiet boxes.
    line: Colour
    peg: Colour  # In small pictures, and other quiet marks.
    bad_soft: Colour
    scrim: Colour  # What the screen behind a dialog is multiplied by.
    ink: Colour
    muted: Colour
    disabled: Colour
    accent: Colour
    on_accent: Colour
    accent_soft: Colour
    good: Colour
    warning: Colour
    bad: Colour
    detour: Colour
    gold: Colour
    wood_far: Colour  # The top of the base, at its back and at its front edge.
    wood_near: Colour
    wood_front: Colour
    on_wood: Colour
    rod: Colour
    disks: tuple[Colour, ...]

    def disk(self, size: int, disks: int) -> Colour:
        """A colour each while they last; a taller tower spreads the same rainbow over itself."""
        return _rainbow(self.disks, disks)[size - 1]


@lru_cache(maxsize=8)
def _rainbow(colours: tuple[Colour, ...], disks: int) -> tuple[Colour, ...]:
    if disks <= len(colours):
        return colours
    last, blended = len(colours) - 1, []
    for index in range(disks):
        before, rest = divmod(index * last, disks - 1)
        blended.append(mix(colours[before], colours[min(before + 1, last)], rest / (disks - 1)))
    return tuple(blended)


@cache
def load(name: str) -> Theme:
    fields = resources.load(f"themes/{name}")
    return Theme(**{**fields, "disks": tuple(fields["disks"])})


@lru_cache(maxsize=1024)
def mix(base: Colour, other: Colour, share: float) -> Colour:
    """`base` with that `share` of `other` in it."""
    red, green, blue, _ = Color(base).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


@lru_cache(maxsize=256)
def ink_on(colour: Colour) -> Colour:
    """Black or white, whichever contrasts more; that is always at least 4.5 to 1."""
    red, green, blue = (((value / 255 + 0.055) / 1.055) ** 2.4 for value in Color(colour)[:3])
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue  # As WCAG defines it.
    return BLACK if luminance > EQUAL_CONTRAST else WHITE
