"""Remembers the lines that have been read, since a long list repeats a few of them."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hanoi.checking.moves import NO_DISK
from hanoi.checking.text.tokens import GROUPED_NUMBER, STACK, TIMESTAMP

# The codes of lines that are no moves.
BLANK = bytes([255, NO_DISK])
ASIDE = bytes([254, NO_DISK])


_MOST_ENTRIES = 50_000  # Bounds the memory for a list whose lines all differ.
_TRIAL_MOVES = 20  # How many lines a mask is tried on.
_MOST_NUMBERS = 6  # In a move's line, that a mask is tried for.
_NUMBER = rf"(?:{GROUPED_NUMBER}|\d+(?!\d))"
_WITHOUT_NUMBERS = str.maketrans("", "", "0123456789, ")


class _Mask(NamedTuple):
    """Makes alike what differs between lines without being part of the move."""

    pattern: re.Pattern[str]
    replacement: str

    def apply(self, text: str) -> str:
        return self.pattern.sub(self.replacement, text)

    def finds_something_in(self, texts: Sequence[str]) -> bool:
        """A time, say, or a `number` that is not always the same."""
        found = [match for text in texts if (match := self.pattern.search(text))]
        if "number" in self.pattern.groupindex:
            return len({match["number"] for match in found}) > 1
        return bool(found)


_FIXED_MASKS = (
    _Mask(TIMESTAMP, "00:00:00"),
    _Mask(re.compile(r"\d+\.\d+"), "0.5"),
    _Mask(STACK, "[]"),
)


class Memo:
    """The code of each line seen so far, by the line's text, so that it is parsed only once.

    Moves that differ only in a step number, a time or a board beside them share an entry. So do
    asides that differ only in their numbers.
    """

    def __init__(self) -> None:
        self._codes = {"": BLANK}
        self._asides: dict[str, bytes] = {}
        self._masks: list[_Mask] = []
        self._move_skeletons: set[str] = set()

    def learn_masks(
        self, moves: Sequence[str], code_of: Callable[[str], bytes | None], *, one_shape: bool
    ) -> None:
        """Keep each mask that finds something to hide in the first `moves`, and spares the move.

        Where the moves have several shapes, a step's place in one may be a disk's in another.
        """
        numbered = [_mask_for_number(index) for index in range(_MOST_NUMBERS if one_shape else 0)]
        codes = [code_of(move) for move in moves[:_TRIAL_MOVES]]
        for mask in *_FIXED_MASKS, *numbered:
            if not mask.finds_something_in(moves):
                continue
            masked = [mask.apply(move) for move in moves]
            if all(code_of(move) == code for move, code in zip(masked, codes, strict=False)):
                self._masks.append(mask)
                moves = masked

    def add(self, text: str, code: bytes) -> None:
        if len(self._codes) >= _MOST_ENTRIES:
            return
        key = self._key(text)
        self._codes[key] = code
        if code not in (ASIDE, BLANK):
            self._move_skeletons.add(key.translate(_WITHOUT_NUMBERS))

    def add_aside(self, text: str) -> None:
        """For this line and those with other numbers in it, unless a move could be among them."""
        skeleton = self._key(text).translate(_WITHOUT_NUMBERS)
        if skeleton in self._move_skeletons:
            self.add(text, ASIDE)
        elif len(self._asides) < _MOST_ENTRIES:
            self._asides[skeleton] = ASIDE

    def code_of(self, text: str) -> bytes | None:
        key = self._key(text)
        return self._codes.get(key) or self._asides.get(key.translate(_WITHOUT_NUMBERS))

    def codes_of_all(self, texts: Sequence[str]) -> list[bytes | None]:
        """Nearly all of a long list passes through here, so it has no loop in Python."""
        if not (self._masks or self._asides):
            return list(map(self._codes.get, texts))
        keys = self._key("\n".join(texts))
        if not self._asides:
            return list(map(self._codes.get, keys.split("\n")))
        as_asides = map(self._asides.get, keys.translate(_WITHOUT_NUMBERS).split("\n"))
        return list(map(self._codes.get, keys.split("\n"), as_asides))

    def _key(self, text: str) -> str:
        """The text of one line or of many, masked."""
        for mask in self._masks:
            text = mask.apply(text)
        return text


def _mask_for_number(earlier_numbers: int) -> _Mask:
    """For the number that follows so many others: with 1, the 15 of "Disk 2, step 15"."""
    no_digits = r"[^\d\n]*"
    before = rf"(?:{no_digits}{_NUMBER}){{{earlier_numbers}}}{no_digits}"
    # No peg has this number, so a mask that hits a peg fails its trial.
    return _Mask(re.compile(rf"^({before})(?P<number>{_NUMBER})", re.MULTILINE), r"\g<1>77777")
