"""Runs the function as it has been filled in, tile by tile, and judges it by the board."""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi.core import Move, Puzzle, count
from hanoi.core.board import after, top_disk
from hanoi.core.message import Message
from hanoi.journey.consequences import consequence
from hanoi.journey.function import FIRST_CALL, SECOND_CALL, Filling, Gap, Line, Tile

SIZES_TO_PASS = range(1, 7)
DEEPEST_CALL = 12  # A function that stops at all is never this deep with seven disks.
SIZES_TOLD = 5


class Call(NamedTuple):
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


class Step(NamedTuple):
    """A line that runs."""

    line: Line
    calls: tuple[Call, ...]  # Those under way, outermost first.
    move: Move | None = None  # The one that it makes.


class Outcome(NamedTuple):
    """A run on one tower, as far as the first thing that goes wrong."""

    puzzle: Puzzle
    steps: list[Step]
    fault: Message | None = None
    refused_move: Move | None = None


def judge(filling: Filling, disks_to_show: int) -> Outcome:
    """The run on the smallest tower that fails; or if none does, on one of `disks_to_show`."""
    outcomes = (run(filling, disks) for disks in SIZES_TO_PASS)
    return next((outcome for outcome in outcomes if outcome.fault), None) or run(
        filling, disks_to_show
    )


def run(filling: Filling, disks: int) -> Outcome:
    puzzle, steps = Puzzle.tower(disks), []
    position = puzzle.start
    for step in _steps(filling, (Call(disks, "A", "B", "C"),)):
        steps.append(step)
        if len(step.calls) > DEEPEST_CALL:
            return Outcome(puzzle, steps, _endless(step.calls))
        if not step.move:
            continue
        move = step.move._replace(disk=top_disk(position, step.move.source))
        if why := _why_impossible(position, move):
            steps[-1] = step._replace(move=None)
            return Outcome(puzzle, steps, why, refused_move=move)
        steps[-1] = step._replace(move=move)
        before, position = Puzzle(position, puzzle.goal), after(position, move)
        if count(Puzzle(position, puzzle.goal)) >= count(before):
            return Outcome(puzzle, steps, consequence(before, move))
    if position == puzzle.goal:
        return Outcome(puzzle, steps)
    largest_left = len(position.rstrip(puzzle.goal[0]))
    fault = Message(
        "The function has ended, but disk {disk} is still on {peg}.",
        disk=largest_left,
        peg=position[largest_left - 1],
    )
    return Outcome(puzzle, steps, fault)


def _steps(filling: Filling, calls: tuple[Call, ...]) -> Iterator[Step]:
    """The function itself. It may go on for ever, so it yields each line before running it."""
    call = calls[-1]

    def inner(gaps: tuple[Gap, ...]) -> tuple[Call, ...]:
        size, *pegs = (filling[gap] for gap in gaps)
        return *calls, Call(call.number(size), *map(call.peg, pegs))

    if call.n == call.number(filling[Gap.STOP]):
        yield Step(Line.STOP, calls)
        return
    yield Step(Line.FIRST_CALL, calls)
    yield from _steps(filling, inner(FIRST_CALL))
    source, target = call.peg(filling[Gap.MOVE_FROM]), call.peg(filling[Gap.MOVE_TO])
    yield Step(Line.MOVE, calls, Move(0, source, target))  # Only the board knows the disk.
    yield Step(Line.SECOND_CALL, calls)
    yield from _steps(filling, inner(SECOND_CALL))


def _endless(calls: tuple[Call, ...]) -> Message:
    sizes = ", ".join(str(call.n).replace("-", "−") for call in calls[:SIZES_TOLD])
    return Message("It never stops calling itself: n goes {sizes} …", sizes=sizes)


def _why_impossible(position: str, move: Move) -> Message | None:
    disk, source, target = move
    below = top_disk(position, target)
    if not disk:
        return Message("It reaches for a disk on {peg}, but {peg} is empty.", peg=source)
    if source == target:
        return Message(
            "It lifts disk {disk} from {peg}, only to put it back.", disk=disk, peg=source
        )
    if 0 < below < disk:
        return Message(
            "Disk {disk} cannot land on {peg}: disk {below} is in the way.",
            disk=disk,
            peg=target,
            below=below,
        )
    return None
