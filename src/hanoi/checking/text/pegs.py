"""This module works out which of a list's peg names stands for A, which for B, and which for C.

For example, the names "right", "left" and "middle" give {"left": "A", "middle": "B", "right": "C"}.
The user can also give the names, with `--pegs`.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import product
from string import ascii_lowercase, digits
from typing import NamedTuple

from hanoi.checking.text.vocabulary import CAPITALS, PLACES, ROLES, SMALL_LETTERS, TokenKind
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, printable

_PEG_OF_ROLE = {TokenKind.SOURCE: "A", TokenKind.VIA: "B", TokenKind.TARGET: "C"}
_PLACE_INITIALS = ("lmr", "lcr")  # These stand for left, middle or centre, and right.
_RUSSIAN_ALPHABET = "абвг"
_LOOKALIKES = ("aа", "bв", "cс", "d")  # Each Latin letter is paired with a similar Cyrillic one.
_GOAL_INITIALS = "tdeg"  # These stand for target, destination, end and goal.
# These stand for auxiliary, helper, temporary, middle, intermediate, buffer, via and extra.
_SPARE_INITIALS = "ahtmibvx"
# Each item has the initials of a source, a spare peg and a goal, such as "sad".
_ROLE_INITIALS = [
    f"s{spare}{goal}" for goal in _GOAL_INITIALS for spare in _SPARE_INITIALS if spare != goal
]
# T and E may mean "temporary" and "end", or "target" and "extra".
_AMBIGUOUS_INITIALS = "ste"


class PegNaming(NamedTuple):
    """A naming is one way to name the pegs, such as 1 2 3, or left, middle and right."""

    peg_of: dict[str, str]  # This maps a name in lower case to the peg's letter.
    determines_goal: bool = False  # The names are roles, so one of them is the goal.
    is_ordered: bool = True  # It is known which of the two later pegs is B, and which is C.

    def covers(self, names: Sequence[str]) -> bool:
        return set(names) <= self.peg_of.keys()


def choose_naming(names: Sequence[str], pegs: str) -> PegNaming:
    """Return the naming that covers most of the names.

    The caller puts the source of the first move first in `names`, as a clue to which peg is A.
    `pegs` has the peg letters, such as "ABC".
    """
    namings = _namings(set(names), pegs, names[0])
    return max(namings, key=lambda naming: len(naming.peg_of.keys() & names))


def _namings(names: set[str], pegs: str, first_source: str) -> Iterator[PegNaming]:
    """Yield every naming that the list may be using, in order of preference."""
    for characters in _character_sequences(names, len(pegs)):
        yield PegNaming(_paired(characters, pegs))
    if len(pegs) == 3 and "s" in names:  # The names may be initials, with S for "source".
        if names == set(_AMBIGUOUS_INITIALS):
            yield PegNaming(_paired(_AMBIGUOUS_INITIALS, pegs), is_ordered=False)
        for initials in _ROLE_INITIALS:
            yield PegNaming(_paired(initials, pegs), determines_goal=True)
    yield _naming_by_words(names, pegs)

    # Consecutive letters such as P Q R stand for A B C, but only if the first move starts on P.
    # A list with R S T that starts on S may mean spare, source and target instead.
    letters = "".join(sorted(names))
    are_consecutive = len(names) == len(pegs) and letters in ascii_lowercase
    if are_consecutive and letters[0] == first_source:
        yield PegNaming(_paired(letters, pegs))


def _character_sequences(names: set[str], peg_count: int) -> Iterator[str]:
    """Yield the usual ways to name the pegs from left to right, with one character each."""
    first_digit = 0 if "0" in names else 1
    yield digits[first_digit : first_digit + peg_count]  # "012" or "123"
    yield ascii_lowercase[:peg_count]  # "abc"
    yield ascii_lowercase[-peg_count:]  # "xyz"
    if peg_count == 3:
        yield from _PLACE_INITIALS
    yield _RUSSIAN_ALPHABET[:peg_count]
    for lookalikes in product(*_LOOKALIKES[:peg_count]):  # "abc", with some letters in Cyrillic
        yield "".join(lookalikes)


def _paired(characters: str, pegs: str) -> dict[str, str]:
    return dict(zip(characters, pegs, strict=True))


def _naming_by_words(names: set[str], pegs: str) -> PegNaming:
    """Return the naming by places such as "left", and on three pegs also roles such as "source"."""
    peg_of_word = {word: peg for word, peg in PLACES.items() if peg in pegs}
    if len(pegs) == 3:
        peg_of_word |= {word: _PEG_OF_ROLE[role] for word, role in ROLES.items()}
    # Each peg keeps one name, so that a second name for it is reported as unknown.
    name_of_peg = {peg_of_word[name]: name for name in sorted(names & peg_of_word.keys())}
    peg_of = {name: peg for peg, name in name_of_peg.items()}
    return PegNaming(peg_of, determines_goal=any(name in ROLES for name in names))


# These private-use characters replace the names from `--pegs` while a line is parsed.
PLACEHOLDERS = "\ue000\ue001\ue002\ue003"
_PEG_COUNTS = (3, 4)


class GivenPegNames:
    """This has the names that `--pegs` gives to A, B, C and perhaps D. Their case is ignored.

    `names` has them as the user wrote them, and `tokens` has what stands for each in a parsed line.
    For "X,Y,Z" the tokens are "x", "y" and "z". For "red,green,blue" they are `PLACEHOLDERS`.
    """

    def __init__(self, names: str | Sequence[str]) -> None:
        """Take the names as a sequence, or as one text with commas. Raises PuzzleError."""
        listed = re.split("[,，、]", names) if isinstance(names, str) else map(str, names)
        self.names = [unicodedata.normalize("NFKC", name).strip() for name in listed]
        lowered = [name.lower() for name in self.names]
        has_blanks_or_repeats = "" in lowered or len(set(lowered)) < len(lowered)
        if len(lowered) not in _PEG_COUNTS or has_blanks_or_repeats:
            raise PuzzleError(
                Message(
                    "--pegs needs three or four different names, such as red,green,blue, "
                    "not “{text}”",
                    text=printable(",".join(self.names)),
                )
            )
        # A name such as "big red" is replaced by a placeholder, so that it is parsed as one token.
        # A number or a letter is one token already, and replacing "1" would hit disk 1 too.
        are_numbers = all(re.fullmatch("0|[1-9][0-9]*", name) for name in lowered)
        are_letters = all(re.fullmatch("[a-zа-я]", name) for name in lowered)
        self._needs_no_placeholders = are_numbers or are_letters
        self.tokens = lowered if self._needs_no_placeholders else list(PLACEHOLDERS[: len(lowered)])
        self._token_of = dict(zip(lowered, self.tokens, strict=True))
        # `expression` matches any one of the names. The order lets "big red" win over "big".
        longest_first = sorted(self.names, key=len, reverse=True)
        self.expression = "|".join(map(_as_whole_word, longest_first))
        self._finder = re.compile(self.expression)

    def token_of(self, name: str) -> str:
        """Return the value that a name has in a parsed line."""
        return self._token_of.get(name.lower(), name.lower())

    def with_placeholders(self, text: str) -> str:
        """Return the text with each name replaced by its placeholder, so that it is one token."""
        if self._needs_no_placeholders:
            return text
        return self._finder.sub(lambda found: self.token_of(found[0]), text)


def _as_whole_word(name: str) -> str:
    """Return a regular expression that matches the name as a whole word, in any case.

    So "red" is not found in "tired", and "T1" is not found in "T10".
    """
    letter = f"[{CAPITALS}{SMALL_LETTERS}]"
    small = f"[{SMALL_LETTERS}]"
    # The name must not begin with a small letter that follows a letter. "toRed" does contain it.
    begins_a_word = rf"(?<!{letter}(?={small}))"
    # A final letter must not be followed by a small letter, nor a final digit by another digit.
    ends_a_word_or_number = rf"(?!(?<={letter}){small}|(?<=\d)\d)"
    return f"{begins_a_word}(?i:{re.escape(name)}){ends_a_word_or_number}"


def letters_for_peg_names(names: Sequence[str]) -> dict[str, str]:
    """Return each name's peg letter, or {} unless the names have a known order such as 1 2 3."""
    lowered = [name.lower() for name in names]
    naming = choose_naming(lowered, "ABC")
    if not (naming.is_ordered and naming.covers(lowered)):
        return {}
    return {name: naming.peg_of[name.lower()] for name in names}
