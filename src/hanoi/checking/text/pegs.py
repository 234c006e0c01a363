"""This module works out which of a program's peg names stands for A, which for B, and which for C.

    "right", "left", "middle"  ->  {"left": "A", "middle": "B", "right": "C"}
    "0", "2"                   ->  {"0": "A", "1": "B", "2": "C"}

It tries these ways to name the pegs, and chooses the one that explains most of the names:

    the usual characters     1 2 3, a b c, x y z or l m r
    the initials of roles    s a d, for source, auxiliary and destination
    whole words              left middle right, or source spare target
    consecutive letters      p q r

Throughout, names are in lower case, and `pegs` is the puzzle's peg letters, "ABC" or "ABCD".
"""

from collections.abc import Iterator, Sequence
from itertools import product
from string import ascii_lowercase, digits
from typing import NamedTuple

from hanoi.checking.text.vocabulary import POSITION_OF_NAME, ROLE_OF_NAME, TokenKind

_PEG_OF_ROLE = {TokenKind.FROM: "A", TokenKind.VIA: "B", TokenKind.TO: "C"}
_RUSSIAN_ALPHABET = "абвг"
# The Cyrillic capitals А, В and С look just like the Latin A, B and C, so programs mix them up.
_LOOKALIKES = (("a", "а"), ("b", "в"), ("c", "с"), ("d",))  # The Latin letter is the first.
_GOAL_INITIALS = "tdeg"  # These stand for target, destination, end and goal.
# These stand for auxiliary, helper, temporary, middle, intermediate, buffer, via and extra.
_SPARE_INITIALS = "ahtmibvx"


class PegNaming(NamedTuple):
    """A naming is one way to name the pegs, such as 1 2 3, or left, middle and right."""

    peg_of: dict[str, str]  # This maps each name to the peg's letter.
    names_are_roles: bool = False  # One of the names, such as "target", marks its peg as the goal.
    is_ordered: bool = True  # If this is False, the names for B and C may be the other way round.

    def covers(self, names: Sequence[str]) -> bool:
        return set(names) <= self.peg_of.keys()


def choose_naming(names: Sequence[str], pegs: str) -> PegNaming:
    """Return the naming that covers most of the names. `names[0]` is the first move's source."""
    different_names = set(names)
    candidates = [  # If several cover equally many names, the first of them wins.
        *_usual_characters(different_names, pegs),
        *_initials_of_roles(different_names, pegs),
        _whole_words(different_names, pegs),
        *_consecutive_letters(different_names, pegs, first_source=names[0]),
    ]
    return max(candidates, key=lambda naming: len(different_names & naming.peg_of.keys()))


def letters_for_peg_names(names: Sequence[str]) -> dict[str, str]:
    """Return the letter for each of three pegs' names, in capitals or not, or {} if unknown."""
    lowered = [name.lower() for name in names]
    naming = choose_naming(lowered, "ABC")
    if not (naming.is_ordered and naming.covers(lowered)):
        return {}
    return {name: naming.peg_of[name.lower()] for name in names}


def _usual_characters(names: set[str], pegs: str) -> list[PegNaming]:
    """Return the usual ways to name the pegs from left to right, with one character each."""
    count = len(pegs)
    first_digit = 0 if "0" in names else 1
    sequences = [
        digits[first_digit : first_digit + count],  # "012" or "123"
        ascii_lowercase[:count],  # "abc"
        ascii_lowercase[-count:],  # "xyz"
    ]
    if count == 3:
        sequences += ["lmr", "lcr"]  # These stand for left, middle or centre, and right.
    sequences.append(_RUSSIAN_ALPHABET[:count])
    # These are all the ways to type "abc" with some of its letters in Cyrillic.
    sequences += ["".join(letters) for letters in product(*_LOOKALIKES[:count])]
    return [PegNaming(_paired(characters, pegs)) for characters in sequences]


def _initials_of_roles(names: set[str], pegs: str) -> Iterator[PegNaming]:
    """Yield namings such as S, A, D, which stand for source, auxiliary and destination."""
    if len(pegs) != 3 or "s" not in names:
        return
    if names == set("ste"):  # T and E may mean "temporary" and "end", or "target" and "extra".
        yield PegNaming(_paired("ste", pegs), is_ordered=False)
    for goal, spare in product(_GOAL_INITIALS, _SPARE_INITIALS):
        if spare != goal:
            yield PegNaming(_paired(f"s{spare}{goal}", pegs), names_are_roles=True)


def _whole_words(names: set[str], pegs: str) -> PegNaming:
    """Return the naming by positions such as "left", or on three pegs by roles such as "spare"."""
    peg_of_word = {word: peg for word, peg in POSITION_OF_NAME.items() if peg in pegs}
    if len(pegs) == 3:
        peg_of_word |= {word: _PEG_OF_ROLE[role] for word, role in ROLE_OF_NAME.items()}
    # "left" and "source" both mean A, but a program that uses both means two different pegs. So
    # each peg keeps only one name, and the other is then reported as unknown.
    name_of_peg = {peg_of_word[name]: name for name in sorted(names) if name in peg_of_word}
    peg_of = {name: peg_of_word[name] for name in name_of_peg.values()}
    return PegNaming(peg_of, names_are_roles=any(name in ROLE_OF_NAME for name in names))


def _consecutive_letters(names: set[str], pegs: str, first_source: str) -> Iterator[PegNaming]:
    """Yield a naming such as P, Q, R, but only if the first move starts on the first letter.

    If moves between R, S and T start on S, those may mean spare, source and target instead.
    """
    letters = "".join(sorted(names))
    is_one_letter_per_peg = len(names) == len(pegs) and all(len(name) == 1 for name in names)
    are_consecutive = letters in ascii_lowercase
    if is_one_letter_per_peg and are_consecutive and letters[0] == first_source:
        yield PegNaming(_paired(letters, pegs))


def _paired(characters: str, pegs: str) -> dict[str, str]:
    return dict(zip(characters, pegs, strict=True))
