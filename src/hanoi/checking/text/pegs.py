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
_RUSSIAN_ALPHABET = "абвг"  # These are its first four letters.
# Three Cyrillic capitals look just like the Latin A, B and C, so programs mix them up.
_LOOKALIKES = (
    "a\N{CYRILLIC SMALL LETTER A}",
    "b\N{CYRILLIC SMALL LETTER VE}",
    "c\N{CYRILLIC SMALL LETTER ES}",
    "d",
)
_GOAL_INITIALS = "tdeg"  # Target, Destination, End, Goal
_SPARE_INITIALS = "ahtmibvx"  # Auxiliary, Helper, Temp, Middle, Intermediate, Buffer, Via, eXtra


class PegNaming(NamedTuple):
    """A naming is one way to name the pegs, such as 1 2 3, or left, middle and right."""

    peg_of: dict[str, str]  # This maps each name to the peg's letter.
    names_the_goal_peg: bool = False  # The names are roles, so "target" shows where the tower goes.
    knows_b_from_c: bool = True  # It is certain which name is B and which is C.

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
    """Map three pegs' names to A, B and C, ignoring case. Return {} if unknown or ambiguous."""
    lowered = [name.lower() for name in names]
    naming = choose_naming(lowered, "ABC")
    if naming.knows_b_from_c and naming.covers(lowered):
        return {name: naming.peg_of[name.lower()] for name in names}
    return {}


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
    # "в" is both the third Russian letter and a lookalike of B. In a tie, the alphabet wins.
    sequences.append(_RUSSIAN_ALPHABET[:count])
    # These are all the ways to type "abc" with some of its letters in Cyrillic.
    sequences += ["".join(letters) for letters in product(*_LOOKALIKES[:count])]
    return [PegNaming(_paired(characters, pegs)) for characters in sequences]


def _initials_of_roles(names: set[str], pegs: str) -> Iterator[PegNaming]:
    """Yield namings such as S, A, D, which stand for source, auxiliary and destination."""
    if len(pegs) != 3 or "s" not in names:
        return
    if names == set("ste"):  # Either of T and E may be the goal, and the other the spare.
        yield PegNaming(_paired("ste", pegs), knows_b_from_c=False)
    for goal, spare in product(_GOAL_INITIALS, _SPARE_INITIALS):
        if spare != goal:
            yield PegNaming(_paired(f"s{spare}{goal}", pegs), names_the_goal_peg=True)


def _whole_words(names: set[str], pegs: str) -> PegNaming:
    """Return the naming by positions such as "left", or on three pegs by roles such as "spare"."""
    peg_of_word = {word: peg for word, peg in POSITION_OF_NAME.items() if peg in pegs}
    if len(pegs) == 3:
        peg_of_word |= {word: _PEG_OF_ROLE[role] for word, role in ROLE_OF_NAME.items()}
    # "left" and "source" both mean A, but a program that uses both means two different pegs. So
    # a peg keeps only its alphabetically last name, and the other is later reported as unknown.
    peg_of: dict[str, str] = {}
    for name in sorted(names & peg_of_word.keys(), reverse=True):
        if peg_of_word[name] not in peg_of.values():
            peg_of[name] = peg_of_word[name]
    return PegNaming(peg_of, names_the_goal_peg=any(name in ROLE_OF_NAME for name in names))


def _consecutive_letters(names: set[str], pegs: str, first_source: str) -> Iterator[PegNaming]:
    """Yield a naming such as P, Q, R, but only if the first move starts on the first letter.

    If moves between R, S and T start on S, then S may stand for source, and so be peg A.
    """
    start = ascii_lowercase.find(first_source)
    letters = ascii_lowercase[start : start + len(pegs)]  # "p" gives "pqr".
    if len(letters) == len(pegs) and names == set(letters):
        yield PegNaming(_paired(letters, pegs))


def _paired(characters: str, pegs: str) -> dict[str, str]:
    return dict(zip(characters, pegs, strict=True))
