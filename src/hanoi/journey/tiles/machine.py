"""Runs the recursive function that the player has built from tiles, and judges its moves.

The player knows this interpreter as "the machine". It does not execute Python: it reads the tile in
each gap, and acts on it. It also records every line and call, so that the player can step through
the run. A function passes if it solves towers in the fewest moves, whichever tiles it uses.

A "filling" says which tile is in each gap.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi.core import Move, Puzzle
from hanoi.core.message import Message
from hanoi.journey.replay import replay
from hanoi.journey.tiles.function import LINES, Filling, Gap, Tile, TileLine, function_code
from hanoi.stepping.level_run import LevelRun
from hanoi.stepping.recording import NO_CALL, Recording, TracedCall, TracePoint

_SIZES_TO_PASS = range(1, 7)
_DEEPEST_CALL = 12  # Calls nested more deeply than this mean that the recursion never ends.
_SIZES_IN_MESSAGE = 4  # The message about an endless recursion lists this many values of n.
_BEFORE_ANY_CALL = TracePoint(step=0, call=NO_CALL, line=0)
_SUBTRACTED_FROM_N = {Tile.N: 0, Tile.N_LESS_1: 1, Tile.N_LESS_2: 2}


class TileCall(NamedTuple):
    """The arguments of one call of the function."""

    n: int
    source: str
    spare: str
    target: str

    def number(self, tile: Tile) -> int:
        """Return the value that a number tile has in this call."""
        if tile in _SUBTRACTED_FROM_N:
            return self.n - _SUBTRACTED_FROM_N[tile]
        return int(tile)

    def peg(self, tile: Tile) -> str:
        """Return the peg that a peg tile stands for in this call."""
        return {Tile.SOURCE: self.source, Tile.SPARE: self.spare, Tile.TARGET: self.target}[tile]


class Judgement(NamedTuple):
    """Says how a filling did on one tower, and holds its run up to the first mistake."""

    filling: Filling
    puzzle: Puzzle
    run: LevelRun
    fault: Message | None = None  # This tells the player what went wrong.
    refused_move: Move | None = None  # This is the move that broke the rules, if one did.


def judge(filling: Filling, disks_to_show: int) -> Judgement:
    """Try 1 to 6 disks, and return the first failure. If all pass, run `disks_to_show` disks."""
    for disks in _SIZES_TO_PASS:
        judgement = run(filling, disks)
        if judgement.fault:
            return judgement
    return run(filling, disks_to_show)


def run(filling: Filling, disks: int) -> Judgement:
    """Run the function on a tower of `disks`, which has to go from peg A to peg C."""
    puzzle = Puzzle.tower(disks)
    machine = _Machine(filling)
    first_call = TileCall(disks, "A", "B", "C")
    # `execute` is a generator, so the machine stops at the first move that `replay` rejects.
    replayed = replay(puzzle, machine.execute(first_call, called_at=_BEFORE_ANY_CALL))
    level_run = LevelRun(
        function_code(filling),
        machine.recording,
        move_trace_points=machine.trace_points_of_moves,
        disks=disks,
        accepted_moves=replayed.moves,
        has_refused_move=replayed.refused_move is not None,
        is_endless=machine.is_too_deep,
    )
    if machine.is_too_deep:
        fault = _describe_endless_calls(machine.calls_under_way)
        return Judgement(filling, puzzle, level_run, fault)
    return Judgement(filling, puzzle, level_run, replayed.message, replayed.refused_move)


class _Machine:
    """Executes the function, and records its lines and its calls."""

    def __init__(self, filling: Filling) -> None:
        self._filling = filling
        self.recording = Recording()
        self.trace_points_of_moves: list[TracePoint] = []  # Each has a move's step, call and line.
        self.calls_under_way: list[TileCall] = []

    @property
    def is_too_deep(self) -> bool:
        return len(self.calls_under_way) > _DEEPEST_CALL

    def execute(self, call: TileCall, called_at: TracePoint) -> Iterator[tuple[str, str]]:
        """Yield the source and the target of each move that the call makes.

        `called_at` says at which step and line the call was made.
        """
        filling = self._filling
        recording = self.recording
        arguments = {name: str(value) for name, value in call._asdict().items()}
        traced = TracedCall("hanoi", arguments, called_at, first_step=len(recording.steps))
        call_index = len(recording.calls)
        recording.calls.append(traced)
        self.calls_under_way.append(call)

        is_base_case = call.n == call.number(filling[Gap.STOP])
        lines_to_run = [TileLine.STOP] if is_base_case else list(TileLine)
        for line in lines_to_run:
            trace_point = self._record_line(call_index, line)
            if line is TileLine.MOVE:
                self.trace_points_of_moves.append(trace_point)
                yield call.peg(filling[Gap.MOVE_FROM]), call.peg(filling[Gap.MOVE_TO])
            elif line in (TileLine.FIRST_CALL, TileLine.SECOND_CALL):
                yield from self.execute(_recursive_call(filling, line, call), trace_point)
            if self.is_too_deep:
                return  # The calls stay on the stack, for the message about them.

        self.calls_under_way.pop()
        last_line = lines_to_run[-1]
        traced.last_line = last_line
        self._record_line(call_index, last_line)  # The return is a step of its own.
        traced.end_step = len(recording.steps)

    def _record_line(self, call_index: int, line: TileLine) -> TracePoint:
        trace_point = TracePoint(len(self.recording.steps), call_index, line)
        self.recording.steps.append(trace_point)
        return trace_point


def _recursive_call(filling: Filling, line: TileLine, caller: TileCall) -> TileCall:
    """Return the call that `caller` makes in this line."""
    size, source, spare, target = (filling[gap] for gap in LINES[line].gaps)
    return TileCall(caller.number(size), caller.peg(source), caller.peg(spare), caller.peg(target))


def _describe_endless_calls(calls: list[TileCall]) -> Message:
    sizes = ", ".join(str(call.n) for call in calls[:_SIZES_IN_MESSAGE])
    sizes = sizes.replace("-", "−")  # Show a true minus sign in place of a hyphen.
    return Message("It never stops calling itself: n goes {sizes} …", sizes=sizes)
