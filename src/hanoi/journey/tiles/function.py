"""The recursive function with gaps, and the tiles that fill them."""

from collections.abc import Mapping
from enum import Enum, IntEnum, StrEnum, auto


class Tile(StrEnum):
    """Its value is how it is written."""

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
    """In reading order. FIRST and SECOND are the two calls."""

    STOP = auto()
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
        """Those that fit in it."""
        return NUMBER_TILES if self in (Gap.STOP, Gap.FIRST_SIZE, Gap.SECOND_SIZE) else PEG_TILES


Filling = Mapping[Gap, Tile]

FIRST_CALL = Gap.FIRST_SIZE, Gap.FIRST_FROM, Gap.FIRST_VIA, Gap.FIRST_TO
SECOND_CALL = Gap.SECOND_SIZE, Gap.SECOND_FROM, Gap.SECOND_VIA, Gap.SECOND_TO
SOLUTION: Filling = {
    Gap.STOP: Tile.ZERO,
    **dict(zip(FIRST_CALL, (Tile.N_LESS_1, Tile.SOURCE, Tile.TARGET, Tile.SPARE), strict=True)),
    Gap.MOVE_FROM: Tile.SOURCE,
    Gap.MOVE_TO: Tile.TARGET,
    **dict(zip(SECOND_CALL, (Tile.N_LESS_1, Tile.SPARE, Tile.SOURCE, Tile.TARGET), strict=True)),
}


class TileLine(IntEnum):
    """The lines of the function's body."""

    STOP = auto()
    FIRST_CALL = auto()
    MOVE = auto()
    SECOND_CALL = auto()


HEADER = "def hanoi(n, source, spare, target):"
# Each is the text before its gaps, the gaps, and the text after them.
LINES: dict[TileLine, tuple[str, tuple[Gap, ...], str]] = {
    TileLine.STOP: ("if n == ", (Gap.STOP,), ": return"),
    TileLine.FIRST_CALL: ("hanoi(", FIRST_CALL, ")"),
    TileLine.MOVE: ("move(", (Gap.MOVE_FROM, Gap.MOVE_TO), ")"),
    TileLine.SECOND_CALL: ("hanoi(", SECOND_CALL, ")"),
}


def line_of(gap: Gap) -> TileLine:
    return next(line for line, (_, gaps, _) in LINES.items() if gap in gaps)


def code_of(line: TileLine, filling: Filling) -> str:
    """Return a line as Python, with "_" for an empty gap."""
    before, gaps, behind = LINES[line]
    return before + ", ".join(filling.get(gap, "_") for gap in gaps) + behind


def as_python(filling: Filling, disks: int) -> str:
    """A whole program that prints the moves for a tower of `disks`."""
    body = (f"    {code_of(line, filling)}" for line in TileLine)
    return "\n".join(
        [
            "def move(source, target):",
            '    print("Move a disk from", source, "to", target)',
            "\n",
            HEADER,
            *body,
            "\n",
            f'hanoi({disks}, "A", "B", "C")\n',
        ]
    )
