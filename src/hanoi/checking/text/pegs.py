"""Settles which of a list's names is which peg, or takes that from `--pegs`."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from hanoi.checking.text.vocabulary import PLACES, ROLES, Part
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, quoted

_PEG_OF_ROLE = {Part.SOURCE: "A", Part.VIA: "B", Part.TARGET: "C"}
_PLACE_INITIALS = ("lmr", "lcr")  # Left, middle or centre, right.
_GOAL_INITIALS = "tdeg"  # Target, destination, end, goal.
_SPARE_INITIALS = "ahtmibvx"  # Auxiliary, helper, temporary, middle, intermediate, buffer, via, X.
_ROLE_INITIALS = [
    f"s{spare}{goal}" for goal in _GOAL_INITIALS for spare in _SPARE_INITIALS if spare != goal
]
_EITHER_WAY = "ste"  # Temporary and end, or target and extra.


class Naming(NamedTuple):
    """One way to name the pegs, such as 1 2 3, or left, middle and right."""

    peg_of: dict[str, str]  # From a name in lower case to the peg's letter.
    fixes_goal: bool = False  # The names are roles, so one of them is the goal.
    is_ordered: bool = True  # It is known which of the two later pegs is B, and which is C.

    def covers(self, names: set[str]) -> bool:
        return names <= self.peg_of.keys()


def choose_naming(names: set[str], pegs: str, first_source: str) -> Naming:
    """The naming of `pegs` that covers most of a list's names."""
    namings = _namings(names, pegs, first_source)
    return max(namings, key=lambda naming: len(names & naming.peg_of.keys()))


def _namings(names: set[str], pegs: str, first_source: str) -> Iterator[Naming]:
    """The candidates, in order of preference."""
    count = len(pegs)

    def in_order(letters: str) -> dict[str, str]:
        return dict(zip(letters, pegs, strict=True))

    first_number = 0 if "0" in names else 1
    yield Naming({str(number): peg for number, peg in enumerate(pegs, first_number)})
    yield Naming(in_order(ascii_lowercase[:count]))  # A B C
    yield Naming(in_order(ascii_lowercase[-count:]))  # X Y Z
    if count == 3:
        for initials in _PLACE_INITIALS:
            yield Naming(in_order(initials))
    if count == 3 and "s" in names:
        if names == set(_EITHER_WAY):
            yield Naming(in_order(_EITHER_WAY), is_ordered=False)
        for initials in _ROLE_INITIALS:
            yield Naming(in_order(initials), fixes_goal=True)
    yield _naming_by_words(names, pegs)
    # Any letters in a row, such as P Q R. But R S T may be spare, source and target.
    letters = "".join(sorted(names))
    if len(names) == count and letters in ascii_lowercase and letters[0] == first_source:
        yield Naming(in_order(letters))


def _naming_by_words(names: set[str], pegs: str) -> Naming:
    """Places such as "left", and on three pegs also roles such as "source"."""
    peg_of_word = {word: peg for word, peg in PLACES.items() if peg in pegs}
    if len(pegs) == 3:
        peg_of_word |= {word: _PEG_OF_ROLE[role] for word, role in ROLES.items()}
    # Each peg keeps one name, so that a second name for it is reported as unknown.
    name_of_peg = {peg_of_word[name]: name for name in sorted(names & peg_of_word.keys())}
    return Naming(
        {name: peg for peg, name in name_of_peg.items()},
        fixes_goal=any(name in ROLES for name in names),
    )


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


def letters_of(names: Sequence[str]) -> dict[str, str]:
    """Return the letter of each name, if they have an order of their own, as 1 2 3 have."""
    lowered = [name.lower() for name in names]
    naming = choose_naming(set(lowered), "ABC", lowered[0])
    if not (naming.is_ordered and naming.covers(set(lowered))):
        return {}
    return {name: naming.peg_of[name.lower()] for name in names}
