"""Says how the code editor shows each character, and measures the characters of a line.

A tab is shown as four spaces. A character that could not be seen, such as a zero-width space, is
shown as "?", because it would otherwise cause an error that the user cannot find.
"""

from itertools import accumulate

from hanoi.ui.toolkit.drawing.styles import TextStyle
from hanoi.ui.toolkit.widgets.kit import Kit

_TAB = "    "
_INVISIBLE_MARK = "?"
_BLANK_BRAILLE = "\u2800"  # Python calls this printable, but it has no dots.


def is_invisible(character: str) -> bool:
    """Return whether a character cannot be seen. A plain space and a tab do not count."""
    return character == _BLANK_BRAILLE or not (character.isprintable() or character == "\t")


def as_shown(line: str) -> str:
    marked = (_INVISIBLE_MARK if is_invisible(character) else character for character in line)
    return "".join(marked).replace("\t", _TAB)


def character_edges(kit: Kit, line: str, style: TextStyle) -> list[float]:
    """Return the x at which each character begins, and the x at which the last one ends.

    If a letter is 10 wide, the edges of an "a", a tab and a "b" are [0, 10, 50, 60].
    """
    padding = kit.width("", style)  # `kit.width` adds this much to every text.
    widths = {character: kit.width(as_shown(character), style) - padding for character in set(line)}
    return list(accumulate((widths[character] for character in line), initial=0.0))
