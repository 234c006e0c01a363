"""Defines the four rule sets. Each says which pegs there are, and between which a disk may move."""

from dataclasses import dataclass, field
from itertools import permutations

from hanoi.core.errors import PuzzleError, check_type
from hanoi.core.message import Message, printable


@dataclass(frozen=True)
class Rules:
    """Describes one rule set. Two rule sets are equal if their names are equal.

    `routes` has the allowed moves as pairs of letters, so "AB" allows a move from A to B. `title`
    and `summary` are shown to the player.
    """

    name: str
    pegs: str = field(compare=False, repr=False)
    routes: frozenset[str] = field(compare=False, repr=False)
    title: Message = field(compare=False, repr=False)
    summary: Message = field(compare=False, repr=False)
    # The shortest solution from any position can be found for up to this many disks.
    max_disks: int = field(default=64, compare=False, repr=False)

    def allows(self, source: str, target: str) -> bool:
        return source + target in self.routes

    @property
    def allows_every_route(self) -> bool:
        """Return whether a disk may move from any peg to any other."""
        return len(self.routes) == len(self.pegs) * (len(self.pegs) - 1)

    @property
    def is_classic(self) -> bool:
        return self.allows_every_route and len(self.pegs) == 3

    @property
    def has_four_pegs(self) -> bool:
        """Return whether there is a fourth peg.

        No recursion is known that solves scattered disks on four pegs, so the solver uses a table.
        """
        return len(self.pegs) > 3

    def spare(self, *pegs: str) -> str:
        """Return the first peg that is not among `pegs`."""
        return next(peg for peg in self.pegs if peg not in pegs)

    def check_pegs(self, letters: str) -> None:
        """Raise PuzzleError if any of the letters is not a peg."""
        check_type("a position", letters, str, "a string such as 'CCA'")
        from_first_wrong_letter = letters.lstrip(self.pegs)
        if not from_first_wrong_letter:
            return
        wrong = printable(from_first_wrong_letter[0])
        pegs = ", ".join(self.pegs)
        if len(letters) == 1:
            raise PuzzleError(
                Message("There is no peg “{peg}”: the pegs are {pegs}", peg=wrong, pegs=pegs)
            )
        raise PuzzleError(
            Message(
                "“{text}” has “{letter}”, but the pegs are {pegs}",
                text=printable(letters),
                letter=wrong,
                pegs=pegs,
            )
        )

    def check_size(self, disks: int) -> None:
        """Raise PuzzleError if there are too many disks to solve from every position."""
        if disks > self.max_disks:
            raise PuzzleError(
                Message(
                    "{rules}: at most {limit} disks in the window or when scattered, not {n}",
                    rules=self.title,
                    limit=self.max_disks,
                    n=disks,
                )
            )


def check_rules(rules: object) -> None:
    """Raise TypeError unless an argument of the public API is one of the rule sets."""
    check_type("rules", rules, Rules, "CLASSIC, CYCLIC, ADJACENT or FOUR_PEGS")


def _every_route(pegs: str) -> frozenset[str]:
    return frozenset(a + b for a, b in permutations(pegs, 2))


CLASSIC = Rules(
    "classic",
    "ABC",
    _every_route("ABC"),
    Message("Classic"),
    Message("Three pegs, and a disk may go to any of them"),
)
CYCLIC = Rules(
    "cyclic",
    "ABC",
    frozenset({"AB", "BC", "CA"}),
    Message("Cyclic"),
    Message("Disks move one way round: A → B → C → A"),
)
ADJACENT = Rules(
    "adjacent",
    "ABC",
    frozenset({"AB", "BA", "BC", "CB"}),
    Message("Adjacent"),
    Message("Disks move only to a neighbouring peg"),
)
FOUR_PEGS = Rules(
    "four-pegs",
    "ABCD",
    _every_route("ABCD"),
    Message("Four pegs"),
    Message("An extra peg, so far fewer moves"),
    max_disks=12,
)
RULES = {rules.name: rules for rules in (CLASSIC, CYCLIC, ADJACENT, FOUR_PEGS)}
