"""Defines the recursive function whose gaps the player fills, and the tiles that go in them.

A tile is a small piece of code, such as `spare` or `n - 1`. Each _ below is a gap:

    def hanoi(n, source, spare, target):
        if n == _: return
        hanoi(_, _, _, _)
        move(_, _)
        hanoi(_, _, _, _)
"""

from collections.abc import Mapping
from enum import Enum, IntEnum, StrEnum, auto
from typing import NamedTuple


class Tile(StrEnum):
    """A piece of code that can fill a gap. Its value is its text."""

    SOURCE = "source"
    SPARE = "spare"
    TARGET = "target"
    ZERO = "0"
    ONE = "1"
    N = "n"
    N_LESS_1 = "n - 1"
    N_LESS_2 = "n - 2"


PEG_TILES = Tile.SOURCE, Tile.SPARE, Tile.TARGET
NUMBER_TILES = Tile.ZERO, Tile.ONE, Tile.N, Tile.N_LESS_1, Tile.N_LESS_2


class Gap(Enum):
    """Names the gaps in reading order. FIRST and SECOND refer to the two recursive calls.

    A call has the gaps `hanoi(SIZE, FROM, VIA, TO)`.
    """

    STOP = auto()  # This is the number in `if n == _`.
    FIRST_SIZE = auto()
    FIRST_FROM = auto()
    FIRST_VIA = auto()
    FIRST_TO = auto()
    MOVE_FROM = auto()
    MOVE_TO = auto()
    SECOND_SIZE = auto()
    SECOND_FROM = auto()
    SECOND_VIA = auto()
    SECOND_TO = auto()

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles that fit in this gap."""
        return NUMBER_TILES if self in (Gap.STOP, Gap.FIRST_SIZE, Gap.SECOND_SIZE) else PEG_TILES


Filling = Mapping[Gap, Tile]  # This says which tile is in each gap. An empty gap is left out.

_FIRST_CALL_GAPS = Gap.FIRST_SIZE, Gap.FIRST_FROM, Gap.FIRST_VIA, Gap.FIRST_TO
_SECOND_CALL_GAPS = Gap.SECOND_SIZE, Gap.SECOND_FROM, Gap.SECOND_VIA, Gap.SECOND_TO
SOLUTION: Filling = {
    Gap.STOP: Tile.ZERO,
    Gap.FIRST_SIZE: Tile.N_LESS_1,
    Gap.FIRST_FROM: Tile.SOURCE,
    Gap.FIRST_VIA: Tile.TARGET,
    Gap.FIRST_TO: Tile.SPARE,
    Gap.MOVE_FROM: Tile.SOURCE,
    Gap.MOVE_TO: Tile.TARGET,
    Gap.SECOND_SIZE: Tile.N_LESS_1,
    Gap.SECOND_FROM: Tile.SPARE,
    Gap.SECOND_VIA: Tile.SOURCE,
    Gap.SECOND_TO: Tile.TARGET,
}


class TileLine(IntEnum):
    """Names the four lines of the function's body. A value is the number of its line."""

    STOP = 2  # Line 1 is the `def`.
    FIRST_CALL = auto()
    MOVE = auto()
    SECOND_CALL = auto()


class LineTemplate(NamedTuple):
    text_before: str
    gaps: tuple[Gap, ...]
    text_after: str


HEADER = "def hanoi(n, source, spare, target):"
LINES = {
    TileLine.STOP: LineTemplate("if n == ", (Gap.STOP,), ": return"),
    TileLine.FIRST_CALL: LineTemplate("hanoi(", _FIRST_CALL_GAPS, ")"),
    TileLine.MOVE: LineTemplate("move(", (Gap.MOVE_FROM, Gap.MOVE_TO), ")"),
    TileLine.SECOND_CALL: LineTemplate("hanoi(", _SECOND_CALL_GAPS, ")"),
}


def line_of(gap: Gap) -> TileLine:
    return next(line for line, template in LINES.items() if gap in template.gaps)


def code_of(line: TileLine, filling: Filling) -> str:
    """Return a line as Python, with "_" for an empty gap."""
    template = LINES[line]
    tiles = ", ".join(filling.get(gap, "_") for gap in template.gaps)
    return template.text_before + tiles + template.text_after


def function_code(filling: Filling) -> str:
    """Return the function as Python."""
    return "\n".join([HEADER, *(f"    {code_of(line, filling)}" for line in TileLine)])


def as_python(filling: Filling, disks: int) -> str:
    """Return a complete program that prints the moves for a tower of `disks`."""
    return "\n".join(
        [
            "def move(source, target):",
            '    print("Move a disk from", source, "to", target)',
            "\n",
            function_code(filling),
            "\n",
            f'hanoi({disks}, "A", "B", "C")\n',
        ]
    )
