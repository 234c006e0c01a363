"""Represents a solution as a tree of moves, in which equal subtrees are shared.

A solution of 2^64 moves therefore takes a few kilobytes, and any move or position in it can be
found without playing the moves before it. A position is a string with one peg letter per disk,
smallest disk first.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from hanoi.core.board import Move, apply_move
from hanoi.core.errors import PuzzleError, check_integer
from hanoi.core.message import Message


class PlanNode:
    """This node of the tree solves one sub-problem. Its `parts` are moves and smaller nodes.

    The node moves only some of the disks. It leaves the smallest `skip` disks alone, and `end` says
    where the others finish: `skip=2, end="CC"` means that disks 3 and 4 finish on C.
    `offsets[i]` is the number of moves before `parts[i]`.
    """

    __slots__ = ("end", "length", "offsets", "parts", "skip")

    def __init__(self, parts: tuple[PlanNode | Move, ...], end: str, skip: int = 0) -> None:
        self.parts = parts
        self.end = end
        self.skip = skip
        self.offsets = (0, *accumulate(map(length_of, parts)))
        self.length: int = self.offsets[-1]

    @property
    def largest_disk(self) -> int:
        """Return the largest disk that the node moves, or 0 if it has no moves."""
        return self.skip + len(self.end)

    def applied_to(self, position: str) -> str:
        """Return the position that this node's moves lead to from `position`."""
        smaller_disks = position[: self.skip]
        larger_disks = position[self.largest_disk :]
        return smaller_disks + self.end + larger_disks


def length_of(part: PlanNode | Move) -> int:
    return part.length if isinstance(part, PlanNode) else 1


class Plan:
    """A plan is a shortest solution, as `solve` returns it. Iterate over it to get the moves.

    Use `length` for the number of moves, because `len()` overflows past 2^63.
    """

    def __init__(self, start: str, root: PlanNode) -> None:
        self._start = start
        self._root = root
        self.length = root.length

    def __iter__(self) -> Iterator[Move]:
        # This walks the tree with a stack, which is much quicker than nested generators.
        stack = [iter(self._root.parts)]
        while stack:
            for part in stack[-1]:
                if isinstance(part, PlanNode):
                    stack.append(iter(part.parts))
                    break  # Go down into this part, and come back to the rest later.
                yield part
            else:  # This node has no more parts.
                stack.pop()

    def move(self, number: int) -> Move:
        """Return move `number`, counted from 1. Raise PuzzleError if there is no such move."""
        check_move_number(number, 1, self.length)
        part: PlanNode | Move = self._root
        while isinstance(part, PlanNode):
            index = bisect_left(part.offsets, number) - 1
            number -= part.offsets[index]  # Count from the beginning of that part.
            part = part.parts[index]
        return part

    def position(self, moves: int) -> str:
        """Return the position after that many moves. Raise PuzzleError if it is out of range."""
        check_move_number(moves, 0, self.length)
        position = self._start
        parts = iter(self._root.parts)
        while moves:
            part = next(parts)
            if isinstance(part, Move):
                position = apply_move(position, part)
                moves -= 1
            elif part.length > moves:  # The wanted position is inside this part.
                parts = iter(part.parts)
            else:  # Jump over the whole part.
                position = part.applied_to(position)
                moves -= part.length
        return position


def tree_of(plan: Plan) -> PlanNode:
    """Return the root of a plan's tree. This is a function, to keep it out of the public API."""
    return plan._root


def check_move_number(number: int, first: int, last: int) -> None:
    """Raise PuzzleError unless `number` is from `first` to `last`."""
    check_integer("a move number", number)
    if last < first:
        raise PuzzleError(Message("The start is already the goal, so there are no moves"))
    if not first <= number <= last:
        raise PuzzleError(
            Message("The move number must be from {first} to {last}", first=first, last=last)
        )
