"""Which of a list's names is which peg."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import NamedTuple

from hanoi.checking.vocabulary import PLACES, ROLES, Part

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
