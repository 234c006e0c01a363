"""Defines the exercises of chapters 8 and 10, in which the player types Python.

An exercise names the function to write, and lists the cases on which that function is tested. It
also has the code that the editor starts with, and the answer from which hints are made.
"""

from collections.abc import Iterable
from itertools import permutations
from typing import NamedTuple

from hanoi.core import ADJACENT, CLASSIC, CYCLIC, Puzzle
from hanoi.core.message import Message
from hanoi.core.rules import Rules
from hanoi.journey.writing.cases import Case

# Each of these gives a source, a spare and a target peg. The usual order, "ABC", comes first.
_ALL_PEG_ORDERS = tuple("".join(pegs) for pegs in permutations("ABC"))
_ABOUT_MOVE = Message("move(source, target) takes the top disk from source to target.")
# A level may give the player these functions. `whole_program.py` puts these definitions into a
# program that runs outside the game, and adds the list `peg_of_disk`.
GIVEN_FUNCTIONS = {
    "move": 'def move(source, target):\n    print("Move a disk from", source, "to", target)',
    "two": (
        "def two(source, spare, target):\n"
        "    move(source, spare)\n"
        "    move(source, target)\n"
        "    move(spare, target)"
    ),
    "where": "def where(disk):\n    return peg_of_disk[disk - 1]",
    "other": (
        'def other(peg, second_peg):\n    return "ABC".replace(peg, "").replace(second_peg, "")'
    ),
}


class Exercise(NamedTuple):
    """Says what the player has to write in one level, how it is tested, and what help there is."""

    function: str  # This is the function's name, or "" if top-level code makes the moves.
    parameters: tuple[str, ...]
    cases: tuple[Case, ...]
    starting_code: str
    words: tuple[str, ...]  # These are buttons under the editor. A click types the word.
    first_hint: Message  # A question about the base case replaces this if the mistake is there.
    # This is the body of a right function. For a recursive one it is only the recursive case,
    # because several base cases are right, and `recursion_comparison.py` knows them.
    answer: tuple[str, ...]
    given: tuple[str, ...] = ("move",)  # The code may call these functions without defining them.
    given_text: Message = _ABOUT_MOVE  # This line of help usually describes those functions.

    # Few exercises need the remaining fields.
    only_counts: bool = False  # The function returns the number of moves instead of making them.
    call_for_third_star: str = ""  # The third star needs a call of this function.
    teaches_base_case: bool = False  # Run shows a missing base case, which then needs no hint.
    must_stop_at_0: bool = False  # This is True if `if n == 1` would fail as the base case.
    code_after_win: str = ""  # This is shown once the player's code has passed.

    @property
    def takes_disk_count(self) -> bool:
        return "n" in self.parameters

    def arguments_of(self, case: Case) -> list[object]:
        """Return the arguments for the player's function, such as [2, "A", "B", "C"]."""
        return [case.disks, *case.pegs] if self.takes_disk_count else list(case.pegs)


def _towers(
    sizes: Iterable[int], orders: tuple[str, ...] = _ALL_PEG_ORDERS, rules: Rules = CLASSIC
) -> tuple[Case, ...]:
    """Return a case for each size and each order of source, spare and target."""
    return tuple(
        Case(Puzzle(pegs[0] * disks, pegs[-1] * disks, rules), pegs)
        for disks in sizes
        for pegs in orders
    )


def _scattered(start: str, target: str) -> Case:
    """Return a case that gathers disks on one peg. `start` has their pegs, smallest disk first."""
    return Case(Puzzle(start, target * len(start)), pegs=target)  # gather() takes only one peg.


_PEG_PARAMETERS = ("source", "spare", "target")
_RECURSION_WORDS = ("n - 1", "if n == 0:", "return")

MOVES = Exercise(
    function="",
    parameters=(),
    cases=_towers([2], ("ABC",)),
    starting_code='move("A", "B")\n',
    words=("move(", '"A"', '"B"', '"C"', ")"),
    first_hint=Message("Disk 1 waits on B. Which disk can go to the flag now, and which after it?"),
    answer=('move("A", "B")', 'move("A", "C")', 'move("B", "C")'),
    given_text=Message('move("A", "B") takes the top disk from A to B.'),
)
TWO = Exercise(
    function="two",
    parameters=_PEG_PARAMETERS,
    cases=_towers([2]),
    starting_code="def two(source, spare, target):\n    ",
    words=("move(", *_PEG_PARAMETERS, ")"),
    first_hint=Message("You wrote three moves with A, B and C. Which name stands for each letter?"),
    answer=("move(source, spare)", "move(source, target)", "move(spare, target)"),
)
THREE = Exercise(
    function="three",
    parameters=_PEG_PARAMETERS,
    cases=_towers([3]),
    starting_code=(
        "def two(source, spare, target):\n"
        "    move(source, spare)\n"
        "    move(source, target)\n"
        "    move(spare, target)\n"
        "\n"
        "def three(source, spare, target):\n"
        "    "
    ),
    words=("two(", "move(", *_PEG_PARAMETERS, ")"),
    first_hint=Message(
        "Where must two disks wait, so that disk 3 can move? Which function takes them there?"
    ),
    answer=("two(source, target, spare)", "move(source, target)", "two(spare, source, target)"),
    call_for_third_star="two",
    code_after_win=(
        "def four(source, spare, target):\n"
        "    three(source, target, spare)\n"
        "    move(source, target)\n"
        "    three(spare, source, target)"
    ),
)
HANOI = Exercise(
    function="hanoi",
    parameters=("n", *_PEG_PARAMETERS),
    cases=_towers(range(1, 7)),
    starting_code=(
        "def three(source, spare, target):\n"
        "    two(source, target, spare)\n"
        "    move(source, target)\n"
        "    two(spare, source, target)\n"
        "\n"
        "def hanoi(n, source, spare, target):\n"
        "    "
    ),
    words=("hanoi(", "move(", *_PEG_PARAMETERS, ")", *_RECURSION_WORDS),
    first_hint=Message("Where must the n - 1 small disks go first? And where do they go last?"),
    answer=(
        "hanoi(n - 1, source, target, spare)",
        "move(source, target)",
        "hanoi(n - 1, spare, source, target)",
    ),
    given=("move", "two"),
    given_text=Message("Given: move(source, target) and two(source, spare, target)"),
    teaches_base_case=True,
)
COUNT = Exercise(
    function="count",
    parameters=("n",),
    cases=(
        *(Case(Puzzle.tower(disks)) for disks in range(1, 21)),
        Case(Puzzle.tower(64), is_for_third_star=True),
    ),
    starting_code="def count(n):\n    if n == 0:\n        return 0\n    ",
    words=("return", "count(", "n - 1", ")", "+", "*"),
    # The screen of this level has a table of the counts.
    first_hint=Message("Look at the table. How do you get each number from the one before it?"),
    answer=("return 2 * count(n - 1) + 1",),
    given_text=Message("The sign * means “times”: 2 * 3 is 6."),
    only_counts=True,
)
# In the next two exercises the player mends a faulty `hanoi`.
_BUG_HUNT = HANOI._replace(given=("move",), given_text=_ABOUT_MOVE, teaches_base_case=False)
WRONG_PEGS = _BUG_HUNT._replace(  # The last call is wrong.
    starting_code=(
        "def hanoi(n, source, spare, target):\n"
        "    if n == 0:\n"
        "        return\n"
        "    hanoi(n - 1, source, target, spare)\n"
        "    move(source, target)\n"
        "    hanoi(n - 1, source, spare, target)"
    ),
    first_hint=Message("Where is the small tower waiting, and where must it go?"),
)
EARLY_STOP = _BUG_HUNT._replace(  # The base case returns at one disk, without moving it.
    starting_code=(
        "def hanoi(n, source, spare, target):\n"
        "    if n == 1:\n"
        "        return\n"
        "    hanoi(n - 1, source, target, spare)\n"
        "    move(source, target)\n"
        "    hanoi(n - 1, spare, source, target)"
    ),
)
NEXT_DOOR = Exercise(
    function="next_door",
    parameters=("n", *_PEG_PARAMETERS),
    cases=_towers(range(1, 5), ("ABC", "CBA"), ADJACENT),
    starting_code="def next_door(n, source, spare, target):\n    ",
    words=("next_door(", "move(", *_PEG_PARAMETERS, ")", *_RECURSION_WORDS),
    first_hint=Message("The big disk moves twice. Where must the small tower be each time?"),
    answer=(
        "next_door(n - 1, source, spare, target)",
        "move(source, spare)",
        "next_door(n - 1, target, spare, source)",
        "move(spare, target)",
        "next_door(n - 1, source, spare, target)",
    ),
)
GATHER = Exercise(
    function="gather",
    parameters=("n", "target"),
    cases=(
        _scattered("A", "C"),
        _scattered("C", "B"),
        _scattered("AC", "C"),
        _scattered("CA", "C"),
        _scattered("BC", "A"),
        _scattered("ABC", "C"),
        _scattered("BCA", "C"),
        _scattered("CAB", "A"),
        _scattered("CABC", "C"),
        _scattered("ACCB", "C"),
        _scattered("AACBA", "C"),
        _scattered("CBABC", "B"),
    ),
    starting_code="def gather(n, target):\n    ",
    words=(
        "gather(",
        "move(",
        "where(n)",
        "other(",
        "target",
        ")",
        *_RECURSION_WORDS,
        "if where(n) != target:",
    ),
    first_hint=Message("If disk n is not on target yet, where must the smaller disks gather?"),
    answer=(
        "if where(n) != target:",
        "    gather(n - 1, other(where(n), target))",
        "    move(where(n), target)",
        "gather(n - 1, target)",
    ),
    given=("move", "where", "other"),
    given_text=Message("Given: move(source, target), where(disk) and other(peg, peg)"),
)
LONG_WAY = Exercise(
    function="long_way",
    parameters=("n", *_PEG_PARAMETERS),
    cases=_towers(range(1, 5), ("ABC", "BCA", "CAB"), CYCLIC),
    starting_code=(
        "def short_way(n, source, spare, target):\n"
        "    if n == 0:\n"
        "        return\n"
        "    long_way(n - 1, source, target, spare)\n"
        "    move(source, target)\n"
        "    long_way(n - 1, spare, source, target)\n"
        "\n"
        "def long_way(n, source, spare, target):\n"
        "    "
    ),
    words=("long_way(", "short_way(", "move(", *_PEG_PARAMETERS, ")", *_RECURSION_WORDS),
    first_hint=Message("The big disk moves twice. Which of the small tower's trips is short?"),
    answer=(
        "long_way(n - 1, source, spare, target)",
        "move(source, spare)",
        "short_way(n - 1, target, spare, source)",
        "move(spare, target)",
        "long_way(n - 1, source, spare, target)",
    ),
    must_stop_at_0=True,  # For 1 disk, short_way() calls long_way() with 0 disks.
)
