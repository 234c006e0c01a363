"""Rules are data: the pegs, and the directed pairs of pegs that a disk may cross."""

from dataclasses import dataclass, field
from itertools import permutations

from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, quoted


@dataclass(frozen=True)
class Rules:
    name: str
    pegs: str = field(compare=False, repr=False)
    routes: frozenset[str] = field(compare=False, repr=False)

    def allows(self, source: str, target: str) -> bool:
        return source + target in self.routes

    @property
    def is_classic(self) -> bool:
        """Three pegs, and every route open."""
        return len(self.pegs) == 3 and len(self.routes) == 6

    def spare(self, *pegs: str) -> str:
        """The first peg that is none of these."""
        return next(peg for peg in self.pegs if peg not in pegs)

    def check_pegs(self, letters: str) -> None:
        if strange := letters.strip(self.pegs):
            raise PuzzleError(
                Message(
                    "“{text}” has “{letter}”, but the pegs are {pegs}",
                    text=quoted(letters),
                    letter=quoted(strange[0]),
                    pegs=", ".join(self.pegs),
                )
            )


def _every_route(pegs: str) -> frozenset[str]:
    return frozenset(a + b for a, b in permutations(pegs, 2))


CLASSIC = Rules("classic", "ABC", _every_route("ABC"))
RULES = {rules.name: rules for rules in (CLASSIC,)}
