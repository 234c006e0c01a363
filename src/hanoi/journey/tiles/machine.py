"""Runs the function as it has been filled in, tile by tile, and judges it by the board."""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi.core import Move, Puzzle
from hanoi.core.message import Message
from hanoi.journey.replay import replay
from hanoi.journey.tiles.function import FIRST_CALL, SECOND_CALL, Filling, Gap, Tile, TileLine

SIZES_TO_PASS = range(1, 7)
DEEPEST_CALL = 12  # A function that stops at all is never this deep with seven disks.
SIZES_TOLD = 5


class TileCall(NamedTuple):
    """The values of the function's parameters."""

    n: int
    source: str
    spare: str
    target: str

    def __str__(self) -> str:
        return f"hanoi({self.n}, {self.source}, {self.spare}, {self.target})"

    def number(self, tile: Tile) -> int:
        less = {Tile.N: 0, Tile.N_LESS_1: 1, Tile.N_LESS_2: 2}
        return self.n - less[tile] if tile in less else int(tile)

    def peg(self, tile: Tile) -> str:
        return {Tile.SOURCE: self.source, Tile.SPARE: self.spare, Tile.TARGET: self.target}[tile]


class TileStep(NamedTuple):
    """A line that runs."""

    line: TileLine
    calls: tuple[TileCall, ...]  # Those under way, outermost first.
    route: tuple[str, str] | None = None  # The pegs of the move that it makes.


class TileRun(NamedTuple):
    """A run on one tower, as far as the first thing that goes wrong."""

    puzzle: Puzzle
    steps: list[TileStep]
    moves: list[Move]
    fault: Message | None = None
    refused_move: Move | None = None


def judge(filling: Filling, disks_to_show: int) -> TileRun:
    """The run on the smallest tower that fails; or if none does, on one of `disks_to_show`."""
    outcomes = (run(filling, disks) for disks in SIZES_TO_PASS)
    return next((outcome for outcome in outcomes if outcome.fault), None) or run(
        filling, disks_to_show
    )


def run(filling: Filling, disks: int) -> TileRun:
    puzzle, steps = Puzzle.tower(disks), list[TileStep]()

    def routes() -> Iterator[tuple[str, str]]:
        """The function runs only as far as its moves are taken."""
        for step in _steps(filling, (TileCall(disks, "A", "B", "C"),)):
            steps.append(step)
            if len(step.calls) > DEEPEST_CALL:
                return
            if step.route:
                yield step.route

    made = replay(puzzle, routes())
    if len(steps[-1].calls) > DEEPEST_CALL:
        return TileRun(puzzle, steps, made.moves, _endless(steps[-1].calls))
    if made.refused_move:
        steps[-1] = steps[-1]._replace(route=None)
    return TileRun(puzzle, steps, made.moves, made.words, made.refused_move)


def _steps(filling: Filling, calls: tuple[TileCall, ...]) -> Iterator[TileStep]:
    """The function itself. It may go on for ever, so it yields each line before running it."""
    call = calls[-1]

    def inner(gaps: tuple[Gap, ...]) -> tuple[TileCall, ...]:
        size, *pegs = (filling[gap] for gap in gaps)
        return *calls, TileCall(call.number(size), *map(call.peg, pegs))

    if call.n == call.number(filling[Gap.STOP]):
        yield TileStep(TileLine.STOP, calls)
        return
    yield TileStep(TileLine.FIRST_CALL, calls)
    yield from _steps(filling, inner(FIRST_CALL))
    source, target = call.peg(filling[Gap.MOVE_FROM]), call.peg(filling[Gap.MOVE_TO])
    yield TileStep(TileLine.MOVE, calls, (source, target))
    yield TileStep(TileLine.SECOND_CALL, calls)
    yield from _steps(filling, inner(SECOND_CALL))


def _endless(calls: tuple[TileCall, ...]) -> Message:
    sizes = ", ".join(str(call.n).replace("-", "−") for call in calls[:SIZES_TOLD])
    return Message("It never stops calling itself: n goes {sizes} …", sizes=sizes)
