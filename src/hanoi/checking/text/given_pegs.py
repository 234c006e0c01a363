"""This module holds the peg names that the user gives with --pegs, and finds them in a line.

With `--pegs "big red,green,blue"`, the line "big red -> blue" is a move from A to C. A name may be
any text, but a peg must be a single token. So before a line is cut into tokens, each name is
replaced by one placeholder character. Names such as 1, 2, 3 or X, Y, Z need no placeholders.
"""

import re
import unicodedata
from collections.abc import Sequence

from hanoi.checking.text.whole_words import as_whole_word
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, printable

PLACEHOLDERS = "\ue000\ue001\ue002\ue003"  # Unicode reserves these characters for private use.
_PEG_COUNTS = (3, 4)


class GivenPegNames:
    """This has the user's names for the pegs A, B, C and perhaps D. Their case is ignored."""

    def __init__(self, names: str | Sequence[str]) -> None:
        """Take the names as a sequence, or as one text with commas. Raises PuzzleError."""
        self.names = _checked_names(names)
        lowered = [name.lower() for name in self.names]
        self._uses_placeholders = _need_placeholders(lowered)
        # In a parsed line, each peg is one word: its placeholder, or else its name in lower case.
        self.words = list(PLACEHOLDERS[: len(lowered)]) if self._uses_placeholders else lowered
        self._word_of_name = dict(zip(lowered, self.words, strict=True))
        longest_first = sorted(self.names, key=len, reverse=True)  # "big red" must win over "big".
        self.any_name = re.compile("|".join(map(as_whole_word, longest_first)))

    def word_for(self, name: str) -> str:
        """Return the word that stands for a name in a parsed line."""
        return self._word_of_name.get(name.lower(), name.lower())

    def with_placeholders(self, text: str) -> str:
        """Return the text with each name replaced by its placeholder, if the names need any."""
        if not self._uses_placeholders:
            return text
        return self.any_name.sub(lambda found: self.word_for(found[0]), text)


def _checked_names(given: str | Sequence[str]) -> list[str]:
    """Return the names as a list. Raises PuzzleError if they cannot name the pegs."""
    listed = re.split("[,，、]", given) if isinstance(given, str) else map(str, given)
    names = [unicodedata.normalize("NFKC", name).strip() for name in listed]
    has_repeats = len({name.lower() for name in names}) < len(names)
    if len(names) not in _PEG_COUNTS or "" in names or has_repeats:
        raise PuzzleError(
            Message(
                "--pegs needs three or four different names, such as red,green,blue, not “{text}”",
                text=printable(",".join(names)),
            )
        )
    return names


def _need_placeholders(names: Sequence[str]) -> bool:
    """Return False for numbers and for single letters, which are one token each already.

    Replacing those would also do harm, since the "1" of "disk 1" would become a peg.
    """
    are_numbers = all(re.fullmatch("0|[1-9][0-9]*", name) for name in names)
    are_letters = all(re.fullmatch("[a-zа-я]", name) for name in names)  # Latin or Cyrillic
    return not (are_numbers or are_letters)
