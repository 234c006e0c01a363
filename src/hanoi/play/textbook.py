"""The textbook function's calls, worked out from a move number instead of by running it."""

from __future__ import annotations

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from hanoi.core import Puzzle

CODE = (
    "def hanoi(n, src, via, dst):",
    "    if n == 1: return move(1, src, dst)",
    "    hanoi(n - 1, src, dst, via)",
    "    move(n, src, dst)",
    "    hanoi(n - 1, via, src, dst)",
)


class Line(IntEnum):
    """An index into CODE."""

    BASE = 1
    CLEAR = 2
    MOVE = 3
    COVER = 4


class Call(NamedTuple):
    n: int
    source: str
    via: str
    target: str
    begin: int = 0  # The moves made before this call.

    @property
    def middle(self) -> int:
        """The moves made before this call moves its own disk."""
        return self.begin + (1 << self.n - 1) - 1

    @property
    def end(self) -> int:
        return self.begin + (1 << self.n) - 1

    def child(self, *, second: bool) -> Call:
        n, source, via, target, begin = self
        if second:
            return Call(n - 1, via, source, target, self.middle + 1)
        return Call(n - 1, source, target, via, begin)

    def line(self, done: int) -> Line:
        """The line that this call is on when `done` moves have been made."""
        if done == self.middle:
            return Line.BASE if self.n == 1 else Line.MOVE
        return Line.CLEAR if done < self.middle else Line.COVER

    def span(self, done: int) -> tuple[int, int]:
        """The moves made before and after that line."""
        if done == self.middle:
            return done, done + 1
        return (self.begin, self.middle) if done < self.middle else (self.middle + 1, self.end)

    def __str__(self) -> str:
        return f"hanoi({self.n}, {self.source}, {self.via}, {self.target})"


def first_call(puzzle: Puzzle) -> Call | None:
    """None where the textbook function does not solve the puzzle."""
    source, target = puzzle.start[0], puzzle.goal[0]
    if not (puzzle.rules.is_classic and puzzle.is_tower) or source == target:
        return None
    return Call(puzzle.disks, source, puzzle.rules.spare(source, target), target)


@lru_cache(maxsize=4)  # Several parts of one frame ask the same.
def stack(call: Call, done: int) -> tuple[Call, ...]:
    """The calls down to the one that makes the next move. Empty when all are made."""
    calls = [call] if done < call.end else []
    while calls and done != (middle := calls[-1].middle):
        calls.append(calls[-1].child(second=done > middle))
    return tuple(calls)


@lru_cache(maxsize=4)
def moves_done(call: Call, position: str) -> int | None:
    """After how many moves the function reaches `position`, if it ever does."""
    n, source, via, target, done = call
    for peg in reversed(position):
        n -= 1
        if peg == via:
            return None
        if peg == source:
            via, target = target, via
        else:
            source, via, done = via, source, done + (1 << n)
    return done
