"""Runs the recursive function that the player has built from tiles, and judges its moves.

The player knows this interpreter as "the machine". It does not execute Python: it reads the tile in
each gap (see `function`), and records every line that runs so that the run can be shown step by
step. A function passes if it solves towers in the fewest moves, whichever tiles it uses.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi.core import Move, Puzzle
from hanoi.core.message import Message
from hanoi.journey.replay import replay
from hanoi.journey.tiles.function import FIRST_CALL, SECOND_CALL, Filling, Gap, Tile, TileLine

SIZES_TO_PASS = range(1, 7)
DEEPEST_CALL = 12  # Calls nested more deeply than this mean that the recursion never ends.
_SIZES_IN_MESSAGE = 5  # The message about an endless recursion lists this many values of n.
_SUBTRACTED_FROM_N = {Tile.N: 0, Tile.N_LESS_1: 1, Tile.N_LESS_2: 2}


class TileCall(NamedTuple):
    """The arguments of one call of the function."""

    n: int
    source: str
    spare: str
    target: str

    def __str__(self) -> str:
        return f"hanoi({self.n}, {self.source}, {self.spare}, {self.target})"

    def number(self, tile: Tile) -> int:
        """Return the value that a number tile has in this call."""
        if tile in _SUBTRACTED_FROM_N:
            return self.n - _SUBTRACTED_FROM_N[tile]
        return int(tile)

    def peg(self, tile: Tile) -> str:
        """Return the peg that a peg tile stands for in this call."""
        return {Tile.SOURCE: self.source, Tile.SPARE: self.spare, Tile.TARGET: self.target}[tile]


class TileStep(NamedTuple):
    """One execution of one line of the function."""

    line: TileLine
    calls: tuple[TileCall, ...]  # This is the call stack, outermost call first.
    route: tuple[str, str] | None = None  # If the line moves a disk, these are the two pegs.


class TileRun(NamedTuple):
    """A run of the function on one tower, up to the first thing that goes wrong."""

    puzzle: Puzzle
    steps: list[TileStep]
    moves: list[Move]
    fault: Message | None = None  # This tells the player what went wrong.
    refused_move: Move | None = None  # This is the move that broke the rules, if one did.


def judge(filling: Filling, disks_to_show: int) -> TileRun:
    """Return the run on the smallest tower that fails, or else the run on `disks_to_show` disks."""
    for disks in SIZES_TO_PASS:
        tile_run = run(filling, disks)
        if tile_run.fault:
            return tile_run
    return run(filling, disks_to_show)


def run(filling: Filling, disks: int) -> TileRun:
    """Run the function on a tower of `disks`, which has to go from peg A to peg C."""
    puzzle = Puzzle.tower(disks)
    steps: list[TileStep] = []

    def record_steps_and_yield_routes() -> Iterator[tuple[str, str]]:
        # This is a generator, so the function runs no further once `replay` rejects a move.
        for step in _execute(filling, (TileCall(disks, "A", "B", "C"),)):
            steps.append(step)
            if len(step.calls) > DEEPEST_CALL:
                return
            if step.route:
                yield step.route

    replayed = replay(puzzle, record_steps_and_yield_routes())
    last_step = steps[-1]
    if len(last_step.calls) > DEEPEST_CALL:
        return TileRun(puzzle, steps, replayed.moves, _describe_endless_calls(last_step.calls))
    if replayed.refused_move:
        steps[-1] = last_step._replace(route=None)  # That line ran, but no disk moved.
    return TileRun(puzzle, steps, replayed.moves, replayed.message, replayed.refused_move)


def _execute(filling: Filling, calls: tuple[TileCall, ...]) -> Iterator[TileStep]:
    """Yield the steps of the innermost of `calls`. There may be no end to them."""
    call = calls[-1]
    if call.n == call.number(filling[Gap.STOP]):
        yield TileStep(TileLine.STOP, calls)
        return
    yield TileStep(TileLine.FIRST_CALL, calls)
    yield from _execute(filling, (*calls, _recursive_call(filling, FIRST_CALL, call)))
    route = (call.peg(filling[Gap.MOVE_FROM]), call.peg(filling[Gap.MOVE_TO]))
    yield TileStep(TileLine.MOVE, calls, route)
    yield TileStep(TileLine.SECOND_CALL, calls)
    yield from _execute(filling, (*calls, _recursive_call(filling, SECOND_CALL, call)))


def _recursive_call(filling: Filling, gaps: tuple[Gap, ...], caller: TileCall) -> TileCall:
    """Return the call that `caller` makes with the tiles in these four gaps."""
    size, source, spare, target = (filling[gap] for gap in gaps)
    return TileCall(caller.number(size), caller.peg(source), caller.peg(spare), caller.peg(target))


def _describe_endless_calls(calls: tuple[TileCall, ...]) -> Message:
    sizes = ", ".join(str(call.n) for call in calls[:_SIZES_IN_MESSAGE])
    sizes = sizes.replace("-", "−")  # Show a true minus sign in place of a hyphen.
    return Message("It never stops calling itself: n goes {sizes} …", sizes=sizes)
