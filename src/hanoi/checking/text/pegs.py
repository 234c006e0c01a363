"""Settles which of a list's names is which peg, or takes that from `--pegs`."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import product
from string import ascii_lowercase, digits
from typing import NamedTuple

from hanoi.checking.text.vocabulary import CAPITALS, PLACES, ROLES, SMALL_LETTERS, Part
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, quoted

_PEG_OF_ROLE = {Part.SOURCE: "A", Part.VIA: "B", Part.TARGET: "C"}
_PLACE_INITIALS = ("lmr", "lcr")  # Left, middle or centre, right.
_RUSSIAN_ALPHABET = "абвг"
_LOOKALIKES = ("aа", "bв", "cс", "d")  # Each Latin letter, and the Cyrillic one that looks like it.
_GOAL_INITIALS = "tdeg"  # Target, destination, end, goal.
_SPARE_INITIALS = "ahtmibvx"  # Auxiliary, helper, temporary, middle, intermediate, buffer, via, X.
_ROLE_INITIALS = [
    f"s{spare}{goal}" for goal in _GOAL_INITIALS for spare in _SPARE_INITIALS if spare != goal
]
_EITHER_WAY = "ste"  # Temporary and end, or target and extra.


class Naming(NamedTuple):
    """A naming is one way to name the pegs, such as 1 2 3, or left, middle and right."""

    peg_of: dict[str, str]  # From a name in lower case to the peg's letter.
    fixes_goal: bool = False  # The names are roles, so one of them is the goal.
    is_ordered: bool = True  # It is known which of the two later pegs is B, and which is C.

    def covers(self, names: Sequence[str]) -> bool:
        return set(names) <= self.peg_of.keys()


def choose_naming(names: Sequence[str], pegs: str) -> Naming:
    """Return the naming of `pegs` that covers most of the names, which begin with a source."""
    namings = _namings(set(names), pegs, names[0])
    return max(namings, key=lambda naming: len(naming.peg_of.keys() & names))


def _namings(names: set[str], pegs: str, first_source: str) -> Iterator[Naming]:
    """Yield the candidates, in order of preference."""
    count = len(pegs)

    def in_order(initials: str) -> dict[str, str]:
        return dict(zip(initials, pegs, strict=True))

    numbers = digits[:count] if "0" in names else digits[1 : count + 1]
    for initials in numbers, ascii_lowercase[:count], ascii_lowercase[-count:], *_PLACE_INITIALS:
        if len(initials) == count:
            yield Naming(in_order(initials))
    yield Naming(in_order(_RUSSIAN_ALPHABET[:count]))
    yield from (Naming(in_order("".join(letters))) for letters in product(*_LOOKALIKES[:count]))
    if count == 3 and "s" in names:
        if names == set(_EITHER_WAY):
            yield Naming(in_order(_EITHER_WAY), is_ordered=False)
        yield from (Naming(in_order(initials), fixes_goal=True) for initials in _ROLE_INITIALS)
    yield _naming_by_words(names, pegs)
    # Any letters in a row, such as P Q R. But R S T may be spare, source and target.
    letters = "".join(sorted(names))
    if len(names) == count and letters in ascii_lowercase and letters[0] == first_source:
        yield Naming(in_order(letters))


def _naming_by_words(names: set[str], pegs: str) -> Naming:
    """Return the naming by places such as "left", and on three pegs also roles such as "source"."""
    peg_of_word = {word: peg for word, peg in PLACES.items() if peg in pegs}
    if len(pegs) == 3:
        peg_of_word |= {word: _PEG_OF_ROLE[role] for word, role in ROLES.items()}
    # Each peg keeps one name, so that a second name for it is reported as unknown.
    name_of_peg = {peg_of_word[name]: name for name in sorted(names & peg_of_word.keys())}
    peg_of = {name: peg for peg, name in name_of_peg.items()}
    return Naming(peg_of, fixes_goal=any(name in ROLES for name in names))


# Each stands for one name while a line is parsed. They are private-use characters.
STAND_INS = "\ue000\ue001\ue002\ue003"
_PEG_COUNTS = (3, 4)


class PegNames:
    """Holds a program's own names for A, B, C and perhaps D, in that order. Case does not count."""

    def __init__(self, names: str | Sequence[str]) -> None:
        """Take a sequence, or a text with commas. Raises PuzzleError."""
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
        self._are_tokens = are_numbers or all(re.fullmatch("[a-zа-я]", name) for name in lowered)
        self.tokens = lowered if self._are_tokens else list(STAND_INS[: len(lowered)])
        self._token_of = dict(zip(lowered, self.tokens, strict=True))
        longest_first = sorted(self.names, key=len, reverse=True)
        self.expression = "|".join(map(_as_whole_word, longest_first))
        self._finder = re.compile(self.expression)

    def token_of(self, name: str) -> str:
        """Return the value that a name has in a parsed line."""
        return self._token_of.get(name.lower(), name.lower())

    def with_stand_ins(self, text: str) -> str:
        """Return the text, with each name as one token."""
        if self._are_tokens:
            return text
        return self._finder.sub(lambda found: self.token_of(found[0]), text)


def _as_whole_word(name: str) -> str:
    """Return an expression for the name in any case, but not in "tired" for "red", or "T10"."""
    letter, small = f"[{CAPITALS}{SMALL_LETTERS}]", f"[{SMALL_LETTERS}]"
    return rf"(?<!{letter}(?={small}))(?i:{re.escape(name)})(?!(?<={letter}){small}|(?<=\d)\d)"


def letters_of(names: Sequence[str]) -> dict[str, str]:
    """Return the letter of each name, if they have an order of their own, as 1 2 3 have."""
    lowered = [name.lower() for name in names]
    naming = choose_naming(lowered, "ABC")
    if not (naming.is_ordered and naming.covers(lowered)):
        return {}
    return {name: naming.peg_of[name.lower()] for name in names}
