"""Disks, towers, moves, and the board that validates a move."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from hanoi.core.errors import IllegalMove, PuzzleError
from hanoi.core.message import Message, quoted
from hanoi.core.rules import CLASSIC, Rules


class Disk(int):
    """A disk is its size: 1 is the smallest."""

    __slots__ = ()

    def __new__(cls, size: int) -> Disk:
        if size < 1:
            raise PuzzleError(Message("Disks are numbered from 1"))
        return super().__new__(cls, size)


@dataclass(frozen=True)
class Tower:
    """An immutable stack of disks, listed from the bottom up."""

    disks: tuple[Disk, ...] = ()

    def __post_init__(self) -> None:
        for below, above in pairwise(self.disks):
            if above >= below:
                raise too_large(above, below)

    @property
    def top(self) -> Disk | None:
        return self.disks[-1] if self.disks else None

    def push(self, disk: Disk) -> Tower:
        """This tower with `disk` on top. Raises IllegalMove unless it is smaller than the top."""
        return Tower((*self.disks, disk))

    def pop(self) -> Tower:
        """This tower without its top disk. Raises IllegalMove if it is empty."""
        if not self.disks:
            raise IllegalMove(Message("The tower is empty"), "empty")
        return Tower(self.disks[:-1])

    def __len__(self) -> int:
        return len(self.disks)

    def __iter__(self) -> Iterator[Disk]:
        return iter(self.disks)


class Move(NamedTuple):
    disk: int
    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.source} -> {self.target}"


@dataclass(frozen=True)
class Board:
    """Where every disk is: one peg letter per disk, smallest first, so any position is legal."""

    position: str
    rules: Rules = CLASSIC

    def __post_init__(self) -> None:
        self.rules.check_pegs(self.position)

    def tower(self, peg: str) -> Tower:
        self._check_peg(peg)
        sizes = range(len(self.position), 0, -1)
        return Tower(tuple(Disk(size) for size in sizes if self.position[size - 1] == peg))

    def validate(self, source: str, target: str) -> Move:
        """The move of `source`'s top disk to `target`. Raises IllegalMove with the reason."""
        self._check_peg(source)
        self._check_peg(target)
        disk, below = top_disk(self.position, source), top_disk(self.position, target)
        if not disk:
            raise empty_peg(source)
        if source == target:
            message = Message("Disk {disk} is already on {peg}", disk=disk, peg=source)
            raise IllegalMove(message, "same-peg")
        if not self.rules.allows(source, target):
            message = Message(
                "{source} → {target} is not allowed. {rule}",
                source=source,
                target=target,
                rule=self.rules.summary,
            )
            raise IllegalMove(message, "route")
        if 0 < below < disk:
            raise too_large(disk, below)
        return Move(disk, source, target)

    def move(self, source: str, target: str) -> Board:
        """The board after a move. Raises IllegalMove with the reason."""
        return Board(after(self.position, self.validate(source, target)), self.rules)

    def _check_peg(self, peg: str) -> None:
        if len(peg) != 1 or peg not in self.rules.pegs:
            raise PuzzleError(Message("There is no peg “{peg}”", peg=quoted(peg)))


def top_disk(position: str, peg: str) -> int:
    """The top disk on `peg`, or 0."""
    return position.find(peg) + 1


def after(position: str, move: Move) -> str:
    """The position after a move that is known to be legal."""
    return position[: move.disk - 1] + move.target + position[move.disk :]


def legal_moves(position: str, routes: Iterable[tuple[str, str]], rules: Rules) -> Iterator[Move]:
    """The moves along (source, target) pairs. Raises IllegalMove at the first that is refused."""
    for source, target in routes:
        move = Move(top_disk(position, source), source, target)
        target_has_smaller = target in position[: move.disk]
        if not move.disk or target_has_smaller or not rules.allows(source, target):
            Board(position, rules).validate(source, target)  # Raises, with the reason.
        position = after(position, move)
        yield move


def position_after(position: str, routes: str, rules: Rules) -> str:
    """Where moves written as pairs of letters ("ACABCB") lead. Raises ValueError if illegal."""
    pegs = list(position)
    for source, target in zip(routes[::2], routes[1::2], strict=True):
        index = pegs.index(source)  # The smallest disk on a peg is its top one.
        if target in pegs[:index] or source + target not in rules.routes:
            raise ValueError(f"illegal move {source} -> {target}")
        pegs[index] = target
    return "".join(pegs)


def empty_peg(peg: str) -> IllegalMove:
    return IllegalMove(Message("Peg {peg} is empty", peg=peg), "empty")


def too_large(disk: int, below: int) -> IllegalMove:
    message = Message(
        "Disk {disk} is larger than disk {below}, so it cannot go on top", disk=disk, below=below
    )
    return IllegalMove(message, "larger")
