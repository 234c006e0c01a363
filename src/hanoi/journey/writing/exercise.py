"""What a level of chapter 8 asks for: a function, its cases, and a way to write it."""

from itertools import permutations
from typing import NamedTuple

from hanoi.core.message import Message

# Source, spare and target. The usual ones come first.
ALL_PEGS = tuple("".join(pegs) for pegs in permutations("ABC"))


class Case(NamedTuple):
    disks: int
    pegs: str = ""  # Source, spare and target. With none, the moves are only to be counted.


class Exercise(NamedTuple):
    function: str  # With none, the file itself makes the moves.
    cases: tuple[Case, ...]
    start: str  # What the editor begins with.
    question: Message  # The first hint.
    answer: tuple[str, ...]  # Its lines, one of which each later hint gives.
    sequel: str = ""  # Code to show once it has passed.

    @property
    def has_sizes(self) -> bool:
        return self.cases[0].disks != self.cases[-1].disks

    @property
    def only_counts(self) -> bool:
        return not self.cases[0].pegs

    def arguments_of(self, case: Case) -> list[object]:
        return [case.disks, *case.pegs] if self.has_sizes else list(case.pegs)


_TWO = "move(source, spare)", "move(source, target)", "move(spare, target)"
_DEF_TWO = "def two(source, spare, target):\n    "

MOVES = Exercise(
    "",
    (Case(2, "ABC"),),
    'move("A", "B")\n',
    Message("Disk 1 waits on B. Which disk can go to the flag now, and which after it?"),
    ('move("A", "B")', 'move("A", "C")', 'move("B", "C")'),
)
TWO = Exercise(
    "two",
    tuple(Case(2, pegs) for pegs in ALL_PEGS),
    _DEF_TWO,
    Message("You wrote three moves with A, B and C. Which name stands for each letter?"),
    _TWO,
)
THREE = Exercise(
    "three",
    tuple(Case(3, pegs) for pegs in ALL_PEGS),
    _DEF_TWO + "\n    ".join(_TWO) + "\n\ndef three(source, spare, target):\n    ",
    Message("Where must two disks wait, so that disk 3 can move? Which function takes them there?"),
    ("two(source, target, spare)", "move(source, target)", "two(spare, source, target)"),
    sequel="def four(source, spare, target):\n    three(source, target, spare)\n"
    "    move(source, target)\n    three(spare, source, target)",
)
HANOI = Exercise(
    "hanoi",
    tuple(Case(disks, pegs) for disks in range(1, 7) for pegs in ALL_PEGS),
    "def hanoi(n, source, spare, target):\n    ",
    Message("three() used two(). What can hanoi() use for one disk fewer? And when is it done?"),
    (
        "if n == 0: return",
        "hanoi(n - 1, source, target, spare)",
        "move(source, target)",
        "hanoi(n - 1, spare, source, target)",
    ),
)
COUNT = Exercise(
    "count",
    tuple(map(Case, [*range(1, 21), 64])),
    "def count(n):\n    ",
    Message("Look at the table. How do you get each number from the one before it?"),
    ("if n == 0: return 0", "return 2 * count(n - 1) + 1"),
)
