"""Fonts, and the measuring, wrapping and rendering of text. Sizes here are pixels."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.util import find_spec
from io import BytesIO
from itertools import groupby, pairwise
from pathlib import Path
from threading import Thread

from pygame import SRCALPHA, Surface
from pygame.font import Font
from pygame.font import init as init_fonts

from hanoi.core.message import quoted
from hanoi.ui.theme import Colour

REGULAR, SEMIBOLD, BOLD = "Regular", "Semibold", "Bold"
_FIRST_CJK = "\u2e80"
_CLOSING, _OPENING = "，。：；！？、）”", "（“"
_FULL_WIDTH = "，。：；！？、（）"
_ZEROS = str.maketrans("123456789", "0" * 9)
_BASELINE = 1.12
_HEIGHT = 1.45

init_fonts()


@cache
def _folder(package: str) -> Path:
    """The font packages hold only files, so they are found and not imported."""
    spec = find_spec(package)
    if not (spec and spec.origin):
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent


@cache
def _latin_file(weight: str) -> bytes:
    """From memory, a new glyph takes half as long as from the disk."""
    return (_folder("font_source_sans_pro") / f"files/SourceSansPro-{weight}.ttf").read_bytes()


@lru_cache(maxsize=40)
def _latin(size: int, weight: str) -> Font:
    return Font(BytesIO(_latin_file(weight)), size)


@cache
def _chinese() -> Font:
    # Slow to open and large, so there is one, opened on first need and resized for each use.
    return Font(_folder("pylopdf_fonts_zh_cn") / "NotoSansSC-Regular.otf")


@contextmanager
def preparing(sample: str) -> Iterator[None]:
    """Opens the Chinese font meanwhile, if `sample` needs it. The block must use no font."""
    opener = Thread(target=_chinese if _is_cjk(max(sample)) else None)
    opener.start()
    try:
        yield
    finally:
        opener.join()


def _chinese_points(size: int) -> int:
    return round(size * 0.95)  # At the same size it would look larger than the Latin.


def _font(run: str, size: int, weight: str) -> Font:
    if not _is_cjk(run[0]):
        return _latin(size, weight)
    font, points = _chinese(), _chinese_points(size)
    if font.point_size != points:
        font.point_size = points
    return font


def _runs(text: str) -> list[str]:
    # SDL_ttf raises on NUL and on lone surrogates.
    text = text if text.isprintable() else quoted(text, len(text))
    if text and not _is_cjk(max(text)):
        return [text]
    return ["".join(run) for _, run in groupby(text, _is_cjk)]


def _is_cjk(letter: str) -> bool:
    return letter >= _FIRST_CJK


def _words(text: str) -> list[str]:
    """What a line may break between. Marks stay with the word that they open or close."""
    words = [text[:1]]
    for before, letter in pairwise(text):
        breaks = before == " " or _is_cjk(before) or _is_cjk(letter)
        if breaks and letter not in " " + _CLOSING and before not in _OPENING:
            words.append("")
        words[-1] += letter
    return words


def width(text: str, size: int, weight: str) -> int:
    # All digits are equally wide, so a running counter is measured once.
    return _width(text.translate(_ZEROS), size, weight)


@lru_cache(maxsize=2048)
def _width(text: str, size: int, weight: str) -> int:
    return sum(_run_width(run, size, weight) for run in _runs(text))


def _run_width(run: str, size: int, weight: str) -> int:
    if all("\u4e00" <= letter <= "\u9fff" or letter in _FULL_WIDTH for letter in run):
        return len(run) * _chinese_points(size)  # These are squares, and slow to measure.
    return _font(run, size, weight).size(run)[0]


@lru_cache(maxsize=400)
def render(text: str, size: int, weight: str, colour: Colour) -> tuple[Surface, int]:
    """The sprite, and how far below its top the middle of a capital letter lies."""
    half_capital, runs = round(size * 0.33), _runs(text)
    if text.isascii() and text:
        font = _latin(size, weight)
        return font.render(runs[0], True, colour), font.get_ascent() - half_capital
    sprite = Surface((width(text, size, weight) + 2, round(size * _HEIGHT)), SRCALPHA)
    x, baseline = 0, round(size * _BASELINE)
    for run in runs:
        font = _font(run, size, weight)
        if advance := width(run, size, weight):  # SDL_ttf raises on text of no width.
            glyphs, y = font.render(run, True, colour), baseline - font.get_ascent()
            sprite.blit(glyphs, (x, y))
            if weight != REGULAR and _is_cjk(run[0]):
                # The Chinese font has one weight, and SDL's emboldening clots small characters.
                sprite.blit(glyphs, (x + (size >= 22), y))
            x += advance
    return sprite, baseline - half_capital


@lru_cache(maxsize=512)
def fit(text: str, size: int, weight: str, room: float) -> tuple[str, int, int]:
    """The text, size and width that fit: smaller first, and cut short only as a last resort."""
    if (needed := width(text, size, weight)) <= room:
        return text, size, needed
    smallest = max(1, round(size * 0.66))
    size = max(smallest, min(size, int(size * room / max(needed, 1)) + 1))
    while size > smallest and width(text, size, weight) > room:
        size -= 1
    while len(text) > 1 and width(text, size, weight) > room:
        text = text[:-2] + "…"
    return text, size, width(text, size, weight)


@lru_cache(maxsize=128)
def wrap(text: str, size: int, weight: str, room: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _words(paragraph):
            if line and width((line + word).rstrip(), size, weight) > room:
                lines.append(line.rstrip())
                line = ""
            line += word
        lines.append(line.rstrip())
    return tuple(lines)
