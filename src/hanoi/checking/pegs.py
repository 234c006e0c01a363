"""Which of a list's names is which peg."""

from collections.abc import Iterator
from string import ascii_lowercase

from hanoi.checking.vocabulary import PLACES, ROLES

_ROLE_PEGS = {"source": "A", "via": "B", "target": "C"}
# Source, any spare, and destination, end, goal or target.
_ROLE_INITIALS = [f"s{spare}{goal}" for goal in "tdeg" for spare in "ahtmibvx" if spare != goal]


def name_pegs(names: set[str], pegs: str) -> tuple[dict[str, str], bool]:
    """The scheme that covers most names, as name → peg, and whether it fixes the goal."""
    return max(_schemes(names, pegs), key=lambda scheme: len(names & scheme[0].keys()))


def _schemes(names: set[str], pegs: str) -> Iterator[tuple[dict[str, str], bool]]:
    """In order of preference."""
    count = len(pegs)
    first = 0 if "0" in names else 1
    yield {str(first + index): peg for index, peg in enumerate(pegs)}, False
    for letters in ascii_lowercase[:count], ascii_lowercase[-count:]:
        yield dict(zip(letters, pegs, strict=True)), False
    words = {name: peg for name, peg in PLACES.items() if peg in pegs}
    if count == 3:
        words |= {name: _ROLE_PEGS[role] for name, role in ROLES.items()}
        for letters in "lmr", "lcr", *_ROLE_INITIALS:
            yield dict(zip(letters, pegs, strict=True)), letters[0] == "s"
    # One name a peg: a second name for it is then reported as unknown.
    used = {words[name]: name for name in sorted(names & words.keys())}
    yield {name: peg for peg, name in used.items()}, bool(names & ROLES.keys())
    if len(names) == count and (run := "".join(sorted(names))) in ascii_lowercase:
        yield dict(zip(run, pegs, strict=True)), False
