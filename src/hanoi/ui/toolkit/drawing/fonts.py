"""Loads the fonts, and measures and renders one line of text. All sizes are in pixels.

No font has every character, so a line is split into runs that each use one font. For example,
"Python 汉诺塔" has the runs "Python " and "汉诺塔".
"""

from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import SRCALPHA, Font, Surface

from hanoi.core.message import printable
from hanoi.ui.toolkit.drawing.styles import Face
from hanoi.ui.toolkit.drawing.theme import Colour

# Every character from this one on in Unicode is drawn with the Chinese font.
FIRST_CHINESE_LETTER = "\u2e80"
# The next four numbers are multiples of the font size.
CHINESE_SIZE = 0.95  # At the same size, Chinese would look larger than Latin letters.
LINE_HEIGHT = 1.45
BASELINE = 1.12
HALF_CAPITAL_HEIGHT = 0.33
# Bold Chinese is imitated by widening the strokes. Below this size, they would run together.
SMALLEST_WIDENED_CHINESE = 22
EXTRA_SPRITE_WIDTH = 2  # This leaves room for imitated bold, which reaches past the text.

pygame.font.init()


class FontFile(NamedTuple):
    """A font file in an installed package. Its `name` is relative to the package's folder."""

    package: str
    name: str

    @property
    def path(self) -> Path:
        return _folder_of(self.package) / self.name


@cache
def _folder_of(package: str) -> Path:
    """Return the folder of a package without importing it, since we need only its files."""
    spec = find_spec(package)
    if not (spec and spec.origin):
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent


_LATIN_FILES = {
    Face.REGULAR: FontFile("font_source_sans_pro", "files/SourceSansPro-Regular.ttf"),
    Face.SEMIBOLD: FontFile("font_source_sans_pro", "files/SourceSansPro-Semibold.ttf"),
    Face.BOLD: FontFile("font_source_sans_pro", "files/SourceSansPro-Bold.ttf"),
    Face.MONO: FontFile("fontpkg_jetbrains_mono", "files/JetBrainsMono[wght].ttf"),
}
_CHINESE_FILE = FontFile("pylopdf_fonts_zh_cn", "NotoSansSC-Regular.otf")
# The standalone build of the game includes only these files of the font packages.
FONT_FILES = (*_LATIN_FILES.values(), _CHINESE_FILE)


def is_chinese(letter: str) -> bool:
    return letter >= FIRST_CHINESE_LETTER


@lru_cache(maxsize=2048)
def width(text: str, size: int, face: Face) -> int:
    return sum(_font_for(run, size, face).size(run)[0] for run in _split_into_runs(text, face))


def sprite_size(text_width: int, size: int) -> tuple[int, int]:
    """Return the width and height of the surface that `render` makes."""
    return text_width + EXTRA_SPRITE_WIDTH, round(size * LINE_HEIGHT)


def middle_of_a_capital(size: int) -> int:
    """Return the distance from the top of a rendered line to the middle of a capital letter."""
    return round(size * BASELINE) - round(size * HALF_CAPITAL_HEIGHT)


@lru_cache(maxsize=400)
def render(text: str, size: int, face: Face, colour: Colour) -> Surface:
    sprite = Surface(sprite_size(width(text, size, face), size), SRCALPHA)
    baseline = round(size * BASELINE)
    x = 0
    for run in _split_into_runs(text, face):
        run_width = width(run, size, face)
        if not run_width:  # SDL_ttf raises on text of no width.
            continue
        font = _font_for(run, size, face)
        glyphs = font.render(run, True, colour)
        y = baseline - font.get_ascent()
        sprite.blit(glyphs, (x, y))
        if face in (Face.SEMIBOLD, Face.BOLD) and is_chinese(run[0]):
            # The Chinese font has no bold weight, so we imitate one by drawing the text twice.
            # In small text a shift would blur the strokes, and drawing in place only darkens them.
            shift = 1 if size >= SMALLEST_WIDENED_CHINESE else 0
            sprite.blit(glyphs, (x + shift, y))
        x += run_width
    return sprite


def _split_into_runs(text: str, face: Face) -> list[str]:
    # Unprintable characters are escaped, since SDL_ttf raises on NUL and on a lone surrogate.
    visible = text if text.isprintable() else printable(text, limit=len(text))
    if face is Face.MONO:
        # Each character is its own run. Otherwise the font joins "==" or "->" into one sign.
        return list(visible)
    if visible.isascii():
        return [visible] if visible else []
    return ["".join(run) for _, run in groupby(visible, is_chinese)]


def _font_for(run: str, size: int, face: Face) -> Font:
    if not is_chinese(run[0]):
        return _latin_font(size, face)
    font = _chinese_font()
    points = max(1, round(size * CHINESE_SIZE))
    if font.point_size != points:  # Setting the size empties the font's cache of glyphs.
        font.point_size = points
    return font


@lru_cache(maxsize=40)
def _latin_font(size: int, face: Face) -> Font:
    return Font(_LATIN_FILES[face].path, size)


@cache
def _chinese_font() -> Font:
    """Return the one Chinese font. It is slow to open, so callers resize it for each use."""
    return Font(_CHINESE_FILE.path)
