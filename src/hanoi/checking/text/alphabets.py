"""This module helps regular expressions to find words in the scripts that the checker reads.

Python's `re` has no class for capital or small letters beyond ASCII, so those are listed here.
Chinese has no spaces, so a regular expression has to list the Chinese words that it should find.
"""

from collections.abc import Iterable

# These are ranges of Unicode code points.
_LATIN = range(0x250)
_CYRILLIC = range(0x400, 0x500)
_VIETNAMESE = range(0x1E00, 0x1F00)
_LETTERS = [chr(code) for code in (*_LATIN, *_CYRILLIC, *_VIETNAMESE)]
# These are for use between the square brackets of a regular expression.
CAPITALS = "".join(filter(str.isupper, _LETTERS))
SMALL_LETTERS = "".join(filter(str.islower, _LETTERS))

_FIRST_CHINESE_CHARACTER = "\u2e80"  # All the other scripts that we read have lower code points.


def chinese_among(words: Iterable[str]) -> list[str]:
    """Return the Chinese words, longest first, so that a search prefers the longest match."""
    chinese = [word for word in words if word[0] >= _FIRST_CHINESE_CHARACTER]
    return sorted(chinese, key=len, reverse=True)
