"""Defines disks, towers and moves, and the board that decides whether a move is legal.

A position is a string with one peg letter per disk, smallest disk first. In "CCA", disks 1 and 2
are on peg C and disk 3 is on peg A. The disks on a peg are always in order of size, so every such
string is a legal position.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from hanoi.core.errors import IllegalMove, PuzzleError, check_integer, check_type
from hanoi.core.message import Message, printable
from hanoi.core.rules import CLASSIC, Rules, check_rules


class Disk(int):
    """A disk is represented by its size, and the smallest disk is 1."""

    __slots__ = ()

    def __new__(cls, size: int) -> Disk:
        check_integer("size", size)
        if size < 1:
            raise PuzzleError(Message("Disks are numbered from 1"))
        return super().__new__(cls, size)


@dataclass(frozen=True)
class Tower:
    """A tower is an immutable stack of disks, listed from the bottom up."""

    disks: tuple[Disk, ...] = ()

    def __post_init__(self) -> None:
        for below, above in pairwise(self.disks):
            if above >= below:
                raise _larger_disk_error(above, below)

    @property
    def top(self) -> Disk | None:
        return self.disks[-1] if self.disks else None

    def push(self, disk: Disk) -> Tower:
        """Return this tower with `disk` on top. Raise IllegalMove if the disk is too large."""
        check_integer("disk", disk)
        return Tower((*self.disks, disk))

    def pop(self) -> Tower:
        """Return this tower without its top disk. Raise IllegalMove if the tower is empty."""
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
    """A board is a position together with the rules by which its disks may move."""

    position: str
    rules: Rules = CLASSIC

    def __post_init__(self) -> None:
        check_rules(self.rules)
        self.rules.check_pegs(self.position)

    def tower(self, peg: str) -> Tower:
        self._check_peg(peg)
        sizes = range(len(self.position), 0, -1)
        return Tower(tuple(Disk(size) for size in sizes if self.position[size - 1] == peg))

    def validate(self, source: str, target: str) -> Move:
        """Return the move of the top disk of `source` to `target`, or raise IllegalMove."""
        self._check_peg(source)
        self._check_peg(target)
        disk = top_disk(self.position, source)
        below = top_disk(self.position, target)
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
        if below and below < disk:
            raise _larger_disk_error(disk, below)
        return Move(disk, source, target)

    def move(self, source: str, target: str) -> Board:
        """Return the board after a move, or raise IllegalMove."""
        return Board(apply_move(self.position, self.validate(source, target)), self.rules)

    def _check_peg(self, peg: str) -> None:
        check_type("a peg", peg, str, "a letter such as 'A'")
        if len(peg) != 1 or peg not in self.rules.pegs:
            raise PuzzleError(Message("There is no peg “{peg}”", peg=printable(peg)))


def top_disk(position: str, peg: str) -> int:
    """Return the number of the top disk on `peg`, or 0 if the peg is empty."""
    return position.find(peg) + 1


def apply_move(position: str, move: Move) -> str:
    """Return the position after a move that is known to be legal."""
    smaller_disks = position[: move.disk - 1]
    larger_disks = position[move.disk :]
    return smaller_disks + move.target + larger_disks


def checked_moves(position: str, routes: Iterable[tuple[str, str]], rules: Rules) -> Iterator[Move]:
    """Yield a Move for each (source, target) pair. Raise IllegalMove at the first illegal one."""
    for source, target in routes:
        move = Move(top_disk(position, source), source, target)
        source_is_empty = move.disk == 0
        target_is_blocked = target in position[: move.disk]  # It has this disk or a smaller one.
        if source_is_empty or target_is_blocked or not rules.allows(source, target):
            # The move is illegal. `validate` is slower, but raises an error that says why.
            Board(position, rules).validate(source, target)
        position = apply_move(position, move)
        yield move


def position_after(position: str, route_letters: str, rules: Rules) -> str:
    """Return the position after some moves. "ACAB" stands for A to C, and then A to B.

    Raise ValueError if a move is illegal.
    """
    pegs = list(position)
    for source, target in zip(route_letters[::2], route_letters[1::2], strict=True):
        index = pegs.index(source)  # The smallest disk on a peg is its top one.
        if target in pegs[:index] or source + target not in rules.routes:
            raise ValueError(f"illegal move {source} -> {target}")
        pegs[index] = target
    return "".join(pegs)


def empty_peg(peg: str) -> IllegalMove:
    """Return the error for an attempt to take a disk from an empty peg."""
    return IllegalMove(Message("Peg {peg} is empty", peg=peg), "empty")


def _larger_disk_error(disk: int, below: int) -> IllegalMove:
    message = Message(
        "Disk {disk} is larger than disk {below}, so it cannot go on top", disk=disk, below=below
    )
    return IllegalMove(message, "larger")
