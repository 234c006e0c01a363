"""Defines the five exercises of chapter 8, in which the player types Python.

An exercise names the function to write, and lists the cases on which that function is tested.
"""

from itertools import permutations
from typing import NamedTuple

from hanoi.core.message import Message

# Each of these gives a source, a spare and a target peg. The usual order, "ABC", comes first.
ALL_PEGS = tuple("".join(pegs) for pegs in permutations("ABC"))


class Case(NamedTuple):
    """One test of the player's function."""

    disks: int
    pegs: str = ""  # These are the source, spare and target, or "" if moves are only counted.


class Exercise(NamedTuple):
    function: str  # This is the function's name, or "" if top-level code makes the moves.
    cases: tuple[Case, ...]
    starting_code: str
    first_hint: Message
    answer: tuple[str, ...]  # Each later hint gives away one of these lines.
    code_after_win: str = ""  # This is shown once the player's code has passed.

    @property
    def has_sizes(self) -> bool:
        """Whether the cases differ in size, so that the function takes the number of disks."""
        return self.cases[0].disks != self.cases[-1].disks

    @property
    def only_counts(self) -> bool:
        """Whether the function returns the number of moves instead of making them."""
        return not self.cases[0].pegs

    def arguments_of(self, case: Case) -> list[object]:
        return [case.disks, *case.pegs] if self.has_sizes else list(case.pegs)


MOVES = Exercise(
    function="",
    cases=(Case(2, "ABC"),),
    starting_code='move("A", "B")\n',
    first_hint=Message("Disk 1 waits on B. Which disk can go to the flag now, and which after it?"),
    answer=('move("A", "B")', 'move("A", "C")', 'move("B", "C")'),
)
TWO = Exercise(
    function="two",
    cases=tuple(Case(2, pegs) for pegs in ALL_PEGS),
    starting_code="def two(source, spare, target):\n    ",
    first_hint=Message("You wrote three moves with A, B and C. Which name stands for each letter?"),
    answer=("move(source, spare)", "move(source, target)", "move(spare, target)"),
)
THREE = Exercise(
    function="three",
    cases=tuple(Case(3, pegs) for pegs in ALL_PEGS),
    starting_code=(
        "def two(source, spare, target):\n"
        "    move(source, spare)\n"
        "    move(source, target)\n"
        "    move(spare, target)\n"
        "\n"
        "def three(source, spare, target):\n"
        "    "
    ),
    first_hint=Message(
        "Where must two disks wait, so that disk 3 can move? Which function takes them there?"
    ),
    answer=("two(source, target, spare)", "move(source, target)", "two(spare, source, target)"),
    code_after_win=(
        "def four(source, spare, target):\n"
        "    three(source, target, spare)\n"
        "    move(source, target)\n"
        "    three(spare, source, target)"
    ),
)
HANOI = Exercise(
    function="hanoi",
    cases=tuple(Case(disks, pegs) for disks in range(1, 7) for pegs in ALL_PEGS),
    starting_code="def hanoi(n, source, spare, target):\n    ",
    first_hint=Message(
        "three() used two(). What can hanoi() use for one disk fewer? And when is it done?"
    ),
    answer=(
        "if n == 0: return",
        "hanoi(n - 1, source, target, spare)",
        "move(source, target)",
        "hanoi(n - 1, spare, source, target)",
    ),
)
COUNT = Exercise(
    function="count",
    cases=tuple(Case(disks) for disks in [*range(1, 21), 64]),
    starting_code="def count(n):\n    ",
    first_hint=Message("Look at the table. How do you get each number from the one before it?"),
    answer=("if n == 0: return 0", "return 2 * count(n - 1) + 1"),
)
