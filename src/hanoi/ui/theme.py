"""Colours, read from assets/themes/."""

from functools import cache, lru_cache
from typing import NamedTuple

from pygame import Color

from hanoi import resources

Colour = str  # "#rrggbb": hashable for the sprite caches, and valid in SVG.
BLACK, WHITE = "#000000", "#ffffff"


class Theme(NamedTuple):
    name: str
    sky: Colour
    ground: Colour
    surface: Colour
    card: Colour
    control: Colour
    line: Colour
    ink: Colour
    muted: Colour
    disabled: Colour
    accent: Colour
    on_accent: Colour
    accent_soft: Colour
    column: Colour
    peg: Colour
    base: Colour
    good: Colour
    warning: Colour
    detour: Colour
    bad: Colour
    scrim: Colour
    disks: tuple[Colour, ...]

    def disk(self, size: int, disks: int) -> Colour:
        """A colour each while they last; a taller tower spreads the same rainbow over itself."""
        return _rainbow(self.disks, disks)[size - 1]


@lru_cache(maxsize=8)
def _rainbow(colours: tuple[Colour, ...], disks: int) -> tuple[Colour, ...]:
    last = len(colours) - 1
    steps = max(disks - 1, last)
    places = (divmod(index * last, steps) for index in range(disks))
    return tuple(mix(colours[at], colours[min(at + 1, last)], rest / steps) for at, rest in places)


@cache
def load(name: str) -> Theme:
    fields = resources.load(f"themes/{name}")
    return Theme(**{**fields, "disks": tuple(fields["disks"])})


@lru_cache(maxsize=1024)
def mix(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue, _ = Color(base).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


@lru_cache(maxsize=256)
def ink_on(colour: Colour) -> Colour:
    """Black or white, whichever contrasts more; that is always at least 4.5 to 1."""
    red, green, blue = (((value / 255 + 0.055) / 1.055) ** 2.4 for value in Color(colour)[:3])
    return BLACK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 else WHITE
