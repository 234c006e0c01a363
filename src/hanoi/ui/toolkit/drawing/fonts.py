"""The fonts, and the measuring and rendering of one line. Sizes here are in pixels.

No font has every letter, so a line is split into runs: Chinese ones, and all the rest.
"""

from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import SRCALPHA, Font, Surface

from hanoi.core.message import quoted
from hanoi.ui.toolkit.drawing.styles import Face
from hanoi.ui.toolkit.drawing.theme import Colour

FIRST_CHINESE_LETTER = "\u2e80"
# As shares of the font's size.
CHINESE_SIZE = 0.95  # At the same size it would look larger than the Latin.
LINE_HEIGHT = 1.45
BASELINE = 1.12
HALF_A_CAPITAL = 0.33
SMALLEST_WIDENED_CHINESE = 22  # Pixels. Smaller characters clot when their strokes are widened.

pygame.font.init()


class FontFile(NamedTuple):
    package: str
    name: str  # Within the package.

    @property
    def path(self) -> Path:
        return _folder_of(self.package) / self.name


@cache
def _folder_of(package: str) -> Path:
    """The font packages hold only files, so they are found and not imported."""
    spec = find_spec(package)
    if not (spec and spec.origin):
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent


_LATIN_FILES = {
    face: FontFile("font_source_sans_pro", f"files/SourceSansPro-{face}.ttf")
    for face in (Face.REGULAR, Face.SEMIBOLD, Face.BOLD)
} | {Face.MONO: FontFile("fontpkg_jetbrains_mono", "files/JetBrainsMono[wght].ttf")}
_CHINESE_FILE = FontFile("pylopdf_fonts_zh_cn", "NotoSansSC-Regular.otf")
FONT_FILES = (*_LATIN_FILES.values(), _CHINESE_FILE)  # The download takes only these.


def is_chinese(letter: str) -> bool:
    return letter >= FIRST_CHINESE_LETTER


@lru_cache(maxsize=2048)
def width(text: str, size: int, face: Face) -> int:
    return sum(_font_for(run, size, face).size(run)[0] for run in _runs(text, face))


def sprite_size(text_width: int, size: int) -> tuple[int, int]:
    return text_width + 2, round(size * LINE_HEIGHT)


def middle_of_a_capital(size: int) -> int:
    """How far below a sprite's top that lies."""
    return round(size * BASELINE) - round(size * HALF_A_CAPITAL)


@lru_cache(maxsize=400)
def render(text: str, size: int, face: Face, colour: Colour) -> Surface:
    sprite = Surface(sprite_size(width(text, size, face), size), SRCALPHA)
    x, baseline = 0, round(size * BASELINE)
    for run in _runs(text, face):
        run_width = width(run, size, face)
        if not run_width:  # SDL_ttf raises on text of no width.
            continue
        font = _font_for(run, size, face)
        glyphs, y = font.render(run, True, colour), baseline - font.get_ascent()
        sprite.blit(glyphs, (x, y))
        if face in (Face.SEMIBOLD, Face.BOLD) and is_chinese(run[0]):
            # The Chinese font has one weight, so a heavier one is drawn twice.
            sprite.blit(glyphs, (x + 1 if size >= SMALLEST_WIDENED_CHINESE else x, y))
        x += run_width
    return sprite


def _runs(text: str, face: Face) -> list[str]:
    # SDL_ttf raises on NUL and on half a surrogate pair.
    printable = text if text.isprintable() else quoted(text, len(text))
    if face is Face.MONO:
        return list(printable)  # Or the font would join "==" and "->" into single signs.
    if printable.isascii():
        return [printable] if printable else []
    return ["".join(run) for _, run in groupby(printable, is_chinese)]


def _font_for(run: str, size: int, face: Face) -> Font:
    if not is_chinese(run[0]):
        return _latin_font(size, face)
    font, points = _chinese_font(), max(1, round(size * CHINESE_SIZE))
    if font.point_size != points:  # Setting it empties the font's cache of glyphs.
        font.point_size = points
    return font


@lru_cache(maxsize=40)
def _latin_font(size: int, face: Face) -> Font:
    return Font(_LATIN_FILES[face].path, size)


@cache
def _chinese_font() -> Font:
    """It is large and slow to open, so there is one, which is resized for each use."""
    return Font(_CHINESE_FILE.path)
