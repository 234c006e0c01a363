"""The names that the user gives for a program's pegs, with `--pegs`."""

import re
import unicodedata
from collections.abc import Sequence

from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, quoted

# Each stands for one name while a line is parsed. They are private-use characters.
STAND_INS = "\ue000\ue001\ue002\ue003"
_PEG_COUNTS = (3, 4)


class PegNames:
    """A program's own names for A, B, C and perhaps D, in that order. Case does not count."""

    def __init__(self, names: str | Sequence[str]) -> None:
        """From a sequence, or a text with commas. Raises PuzzleError."""
        listed = re.split("[,，、]", names) if isinstance(names, str) else map(str, names)
        self.names = [unicodedata.normalize("NFKC", name).strip() for name in listed]
        lowered = [name.lower() for name in self.names]
        if len(lowered) not in _PEG_COUNTS or len(set(lowered) - {""}) < len(lowered):
            raise PuzzleError(
                Message(
                    "--pegs needs three or four different names, such as red,green,blue, "
                    "not “{text}”",
                    text=quoted(",".join(self.names)),
                )
            )
        # Numbers and letters are tokens already, and a number may be a disk's as well.
        are_numbers = all(re.fullmatch("0|[1-9][0-9]*", name) for name in lowered)
        self._are_tokens = are_numbers or all(re.fullmatch("[a-z]", name) for name in lowered)
        self.tokens = lowered if self._are_tokens else list(STAND_INS[: len(lowered)])
        self._token_of = dict(zip(lowered, self.tokens, strict=True))
        longest_first = sorted(self.names, key=len, reverse=True)
        self.expression = "|".join(map(_as_whole_word, longest_first))
        self._finder = re.compile(self.expression)

    def token_of(self, name: str) -> str:
        """The value that a name has in a parsed line."""
        return self._token_of.get(name.lower(), name.lower())

    def with_stand_ins(self, text: str) -> str:
        """The text, with each name as one token."""
        if self._are_tokens:
            return text
        return self._finder.sub(lambda found: self.token_of(found[0]), text)


def _as_whole_word(name: str) -> str:
    """An expression for the name in any case, but not for "red" in "tired" or "T1" in "T10"."""
    return rf"(?<![A-Za-z](?=[a-z]))(?i:{re.escape(name)})(?!(?<=[A-Za-z])[a-z]|(?<=\d)\d)"
