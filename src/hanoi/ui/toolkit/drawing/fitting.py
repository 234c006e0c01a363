"""Makes text fit a width, by wrapping or by shrinking. Sizes here are in pixels."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hanoi.ui.toolkit.drawing.fonts import is_chinese, width
from hanoi.ui.toolkit.drawing.styles import Face

NEVER_FIRST_ON_A_LINE = " ，。：；！？、）”"
NEVER_LAST_ON_A_LINE = "（“"
SMALLEST_SHRINK = 0.66


class Fitted(NamedTuple):
    text: str
    size: int


@lru_cache(maxsize=512)
def fit(text: str, size: int, face: Face, room: float) -> Fitted:
    """One line within `room`: smaller first, and cut short only as a last resort."""
    smallest = max(1, round(size * SMALLEST_SHRINK))
    while size > smallest and width(text, size, face) > room:
        size -= 1
    while len(text) > 1 and width(text, size, face) > room:
        text = text[:-2] + "…"
    return Fitted(text, size)


@lru_cache(maxsize=128)
def wrap(text: str, size: int, face: Face, room: int) -> tuple[str, ...]:
    """The lines of a text, broken at its newlines and wherever `room` runs out."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _words(paragraph):
            if line and width((line + word).rstrip(), size, face) > room:
                lines.append(line.rstrip())
                line = ""
            line += word
        lines.append(line.rstrip())
    return tuple(lines)


def _words(text: str) -> list[str]:
    """The pieces that a line may break between. Each Chinese character is one."""
    words = [text[:1]]
    for before, letter in pairwise(text):
        may_break = before == " " or is_chinese(before) or is_chinese(letter)
        if may_break and letter not in NEVER_FIRST_ON_A_LINE and before not in NEVER_LAST_ON_A_LINE:
            words.append("")
        words[-1] += letter
    return words
