"""Makes text fit a width, by wrapping it or by shrinking it. All sizes are in pixels."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hanoi.ui.toolkit.drawing.fonts import is_chinese, width
from hanoi.ui.toolkit.drawing.styles import Face

NEVER_FIRST_ON_A_LINE = " ，。：；！？、）”"
NEVER_LAST_ON_A_LINE = "（“"
SMALLEST_SCALE = 0.66  # Text is not shrunk below this fraction of its size.


class FittedText(NamedTuple):
    text: str
    size: int


@lru_cache(maxsize=512)
def fit(text: str, size: int, face: Face, max_width: float) -> FittedText:
    """Shrink one line until it fits. If it is still too wide, cut it short and end it with "…"."""
    smallest = max(1, round(size * SMALLEST_SCALE))
    while size > smallest and width(text, size, face) > max_width:
        size -= 1
    kept = text
    while kept and width(text, size, face) > max_width:
        kept = kept[:-1]
        text = kept + "…"
    return FittedText(text, size)


@lru_cache(maxsize=128)
def wrap(text: str, size: int, face: Face, max_width: int) -> tuple[str, ...]:
    """Split the text into lines, at its newlines and wherever a line would be too wide."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _split_into_words(paragraph):
            if line and width((line + word).rstrip(), size, face) > max_width:
                lines.append(line.rstrip())
                line = ""
            line += word
        lines.append(line.rstrip())
    return tuple(lines)


def _split_into_words(text: str) -> list[str]:
    """Split the text wherever a line may break: "to do 汉字" gives "to ", "do ", "汉" and "字"."""
    words = [text[:1]]
    for before, letter in pairwise(text):
        if _may_break_between(before, letter):
            words.append("")
        words[-1] += letter
    return words


def _may_break_between(before: str, after: str) -> bool:
    if before in NEVER_LAST_ON_A_LINE or after in NEVER_FIRST_ON_A_LINE:
        return False
    return before == " " or is_chinese(before) or is_chinese(after)
