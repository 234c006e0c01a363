"""Remembers the lines that have been read, since a long list repeats a few of them."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import repeat

from hanoi.checking.text.tokens import GROUPED_NUMBER, TIMESTAMP

_MOST_ENTRIES = 50_000  # Bounds the memory for a list whose lines all differ.
_TRIAL_MOVES = 20  # How many lines a mask is tried on.
_MOST_NUMBERS = 8  # In a move's line, that a mask is tried for.
_NUMBER = rf"(?:{GROUPED_NUMBER}|\d+(?!\d))"
_DISKS_ON_A_PEG = re.compile(r"\[\d[\d, ]*\]")
_WITHOUT_NUMBERS = str.maketrans("", "", "0123456789, ")

# A mask is an expression for something that may be no part of the move, and what to put there.
_Mask = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]
_MASKS: list[_Mask] = [
    (TIMESTAMP, "00:00:00"),
    (re.compile(r"\d+\.\d+"), "0.5"),
    (_DISKS_ON_A_PEG, "[0]"),
]
# These hide a line's first number, its second, and so on, behind one that no peg has.
_NUMBER_MASKS: list[_Mask] = [
    (
        re.compile(rf"(?m)^((?:[^\d\n]*+{_NUMBER}){{{earlier}}}[^\d\n]*+)({_NUMBER})"),
        lambda found: found[1] + "77777",
    )
    for earlier in range(_MOST_NUMBERS)
]


class Memo:
    """Owns the code of each line seen so far, so that a line is parsed only once.

    Moves that differ only in a step number, a time or a board beside them share an entry. So do
    asides that differ only in their numbers.
    """

    def __init__(self) -> None:
        self._codes: dict[str, bytes] = {}
        self._asides: dict[str, bytes] = {}  # By their text without its numbers.
        self._numberless_moves: set[str] = set()
        self._masks: list[_Mask] = []

    def learn_masks(
        self, moves: Sequence[str], read: Callable[[str], object], *, one_shape: bool
    ) -> None:
        """Keep each mask that hides something that varies, if the moves still `read` the same.

        Where the moves have several shapes, a step's place in one may be a disk's in another.
        """
        readings = list(map(read, moves[:_TRIAL_MOVES]))
        text = "\n".join(moves)
        for mask, replacement in _MASKS + _NUMBER_MASKS if one_shape else _MASKS:
            if len({found[mask.groups] for found in mask.finditer(text)}) < 2:
                continue
            masked = mask.sub(replacement, text)
            if list(map(read, masked.split("\n")[:_TRIAL_MOVES])) == readings:
                self._masks.append((mask, replacement))
                text = masked

    def add(self, text: str, code: bytes, *, is_move: bool = False) -> None:
        if len(self._codes) < _MOST_ENTRIES:
            key = self._masked(text)
            self._codes[key] = code
            if is_move:
                self._numberless_moves.add(key.translate(_WITHOUT_NUMBERS))

    def add_aside(self, text: str, code: bytes) -> None:
        """Add this line and those with other numbers in it, unless a move could be among them."""
        key = self._masked(text).translate(_WITHOUT_NUMBERS)
        if key in self._numberless_moves:
            self.add(text, code)
        elif len(self._asides) < _MOST_ENTRIES:
            self._asides[key] = code

    def codes_of(self, texts: Sequence[str]) -> list[bytes]:
        """Return each line's code, or b"". Millions pass here, so it has no loop in Python."""
        otherwise: Iterable[bytes] = repeat(b"")
        if not (self._masks or self._asides):
            return list(map(self._codes.get, texts, otherwise))
        keys = self._masked("\n".join(texts))
        if self._asides:
            numberless = keys.translate(_WITHOUT_NUMBERS).split("\n")
            otherwise = map(self._asides.get, numberless, otherwise)
        return list(map(self._codes.get, keys.split("\n"), otherwise))

    def _masked(self, text: str) -> str:
        for mask, replacement in self._masks:
            text = mask.sub(replacement, text)
        return text
