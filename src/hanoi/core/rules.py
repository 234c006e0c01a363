"""Rules are data: the pegs, and the directed pairs of pegs that a disk may cross."""

from dataclasses import dataclass, field
from itertools import permutations

from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, quoted


@dataclass(frozen=True)
class Rules:
    """A rule set: its pegs, its open `routes` ("AB" is from A to B), and its words for people.

    Two are equal when their names are.
    """

    name: str
    pegs: str = field(compare=False, repr=False)
    routes: frozenset[str] = field(compare=False, repr=False)
    title: Message = field(compare=False, repr=False)
    summary: Message = field(compare=False, repr=False)
    most_disks: int = field(default=64, compare=False, repr=False)  # In a scattered position.

    def allows(self, source: str, target: str) -> bool:
        return source + target in self.routes

    @property
    def is_free(self) -> bool:
        """Whether every route is open."""
        return len(self.routes) == len(self.pegs) * (len(self.pegs) - 1)

    @property
    def is_classic(self) -> bool:
        return self.is_free and len(self.pegs) == 3

    @property
    def needs_table(self) -> bool:
        """Beyond three pegs no recursion is known for scattered positions."""
        return len(self.pegs) > 3

    def spare(self, *pegs: str) -> str:
        """The first peg that is none of these."""
        return next(peg for peg in self.pegs if peg not in pegs)

    def check_pegs(self, letters: str) -> None:
        """Raises PuzzleError if a letter is not a peg."""
        if strange := letters.strip(self.pegs):
            raise PuzzleError(
                Message(
                    "“{text}” has “{letter}”, but the pegs are {pegs}",
                    text=quoted(letters),
                    letter=quoted(strange[0]),
                    pegs=", ".join(self.pegs),
                )
            )

    def check_size(self, disks: int) -> None:
        """Raises PuzzleError past the size for which every distance can be known."""
        if disks > self.most_disks:
            raise PuzzleError(
                Message(
                    "{rules}: at most {limit} disks in the window or when scattered, not {n}",
                    rules=self.title,
                    limit=self.most_disks,
                    n=disks,
                )
            )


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
    most_disks=12,
)
RULES = {rules.name: rules for rules in (CLASSIC, CYCLIC, ADJACENT, FOUR_PEGS)}
