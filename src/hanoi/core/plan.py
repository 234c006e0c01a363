"""A solution as a tree whose equal branches are shared, so 2^64 moves take a few kilobytes."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from hanoi.core.board import Move, after
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message


class Step:
    """One sub-problem's solution: its `parts` are smaller steps and single moves, in order.

    It leaves the smallest `skip` disks alone. `end` has the pegs that the next ones end on.
    """

    __slots__ = ("end", "length", "offsets", "parts", "skip")

    def __init__(self, parts: tuple[Step | Move, ...], end: str, skip: int = 0) -> None:
        self.parts = parts
        self.end = end
        self.skip = skip
        self.offsets = (0, *accumulate(map(length_of, parts)))  # The moves before each part.
        self.length: int = self.offsets[-1]


def length_of(part: Step | Move) -> int:
    return part.length if isinstance(part, Step) else 1


class Plan:
    """A shortest solution, as `solve` returns it. Iterate over it for the moves.

    `length` is their number, since `len()` overflows past 2^63.
    """

    def __init__(self, start: str, root: Step) -> None:
        self._start = start
        self._root = root
        self.length = root.length

    def __iter__(self) -> Iterator[Move]:
        stack = [iter(self._root.parts)]
        while stack:
            for part in stack[-1]:
                if isinstance(part, Step):
                    stack.append(iter(part.parts))
                    break
                yield part
            else:
                stack.pop()

    def move(self, number: int) -> Move:
        """Move `number`, counted from 1. Raises PuzzleError outside the plan."""
        check_move_number(number, 1, self.length)
        part: Step | Move = self._root
        while isinstance(part, Step):
            index = bisect_left(part.offsets, number) - 1
            number -= part.offsets[index]  # Now counted from the beginning of that part.
            part = part.parts[index]
        return part

    def position(self, moves: int) -> str:
        """The position after that many moves. Raises PuzzleError outside the plan."""
        check_move_number(moves, 0, self.length)
        position, parts = self._start, iter(self._root.parts)
        while moves:
            part = next(parts)
            if isinstance(part, Move):
                position, moves = after(position, part), moves - 1
            elif part.length > moves:
                parts = iter(part.parts)
            else:
                position = position[: part.skip] + part.end + position[part.skip + len(part.end) :]
                moves -= part.length
        return position


def tree_of(plan: Plan) -> Step:
    """The plan's inner shape, which is not part of the public API."""
    return plan._root


def check_move_number(number: int, first: int, last: int) -> None:
    if last < first:
        raise PuzzleError(Message("The start is already the goal, so there are no moves"))
    if not first <= number <= last:
        raise PuzzleError(
            Message("The move number must be from {first} to {last}", first=first, last=last)
        )
