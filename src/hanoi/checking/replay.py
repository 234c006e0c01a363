"""Plays a list's moves as they stream by, at two bytes a move, and finds the first fault."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.checking.reader import ROUTES, Batch
from hanoi.checking.wording import NO_DISK
from hanoi.core.puzzle import MAX_DISKS
from hanoi.core.rules import Rules

_FLOOR = 255


class Fault(NamedTuple):
    move: int
    line: int
    text: str
    route: str
    named: int | None  # The disk that the list names, where that is what is wrong.


class Numbering(NamedTuple):
    """A list's number for a disk is `base` + `direction` × its size."""

    base: int
    direction: int

    def of(self, disk: int) -> int:
        return self.base + self.direction * disk


class Replay:
    def __init__(self, start: str, rules: Rules, *, size_known: bool) -> None:
        """Where the size is not known, `start` is a tower deep enough for any list."""
        self.start = start
        self.total = 0
        self.routes = bytearray()  # These two hold the moves up to the fault.
        self.disks = bytearray()
        self.fault: Fault | None = None
        self.highest_named = 0
        self._lines: list[tuple[int, Sequence[int]]] = []
        stacks = {peg: [_FLOOR] for peg in "ABCD"}
        for disk in range(len(start), 0, -1):
            stacks[start[disk - 1]].append(disk)
        self._stacks = [(stacks[route[0]], stacks[route[1]]) for route in ROUTES]
        self._closed = bytes(route not in rules.routes for route in ROUTES).ljust(256)
        sizes = [len(start)] if size_known else range(1, MAX_DISKS + 1)
        downward = sorted({size + extra for size in sizes for extra in (0, 1)})
        self.numberings = [Numbering(0, 1), Numbering(-1, 1), *(Numbering(b, -1) for b in downward)]

    def feed(self, batch: Batch) -> None:
        done, self.total = self.total, self.total + len(batch.routes)
        self.highest_named = max(self.highest_named, *set(batch.disks) - {NO_DISK}, 0)
        if self.fault:
            return
        if (
            not done
            and (others := sorted(batch.disks[1::2]))
            and batch.disks[0] < others[len(others) // 2]
        ):
            # The first move is the smallest disk's, so this list does not count from the largest.
            self.numberings = [n for n in self.numberings if n.direction > 0]
        moved = self._play(batch.routes)
        good = self._well_named(moved, batch.disks)
        self._lines.append((done, batch.lines))
        self.routes += batch.routes[:good]
        self.disks += moved[:good]
        if good < len(batch.routes):
            named = batch.disks[good] if good < len(moved) else None
            route = ROUTES[batch.routes[good]]
            self.fault = Fault(done + good + 1, batch.lines[good], batch.texts[good], route, named)

    def _play(self, routes: bytes) -> bytearray:
        """The disks moved, up to the first illegal move."""
        moved, stacks = bytearray(), self._stacks
        closed = routes.translate(self._closed).find(1)
        for route in routes if closed < 0 else routes[:closed]:
            source, target = stacks[route]
            disk = source.pop()
            if disk >= target[-1]:
                break
            target.append(disk)
            moved.append(disk)
        return moved

    def _well_named(self, moved: bytearray, named: bytes) -> int:
        """How many moves name their disk rightly under some one numbering."""
        pairs = set(zip(moved, named, strict=False)) if named.strip(bytes([NO_DISK])) else set()
        fitting = [n for n in self.numberings if all(x in (n.of(d), NO_DISK) for d, x in pairs)]
        if fitting:
            self.numberings = fitting
            return len(moved)
        for index, (disk, number) in enumerate(zip(moved, named, strict=False)):
            if not (fitting := [n for n in self.numberings if number in (n.of(disk), NO_DISK)]):
                return index
            self.numberings = fitting
        raise AssertionError

    def position(self, moves: int, disks: int) -> str:
        """Each disk is where its last move left it."""
        last_moves = (self.disks.rfind(disk, 0, moves) for disk in range(1, disks + 1))
        return "".join(
            ROUTES[self.routes[last]][1] if last >= 0 else peg
            for last, peg in zip(last_moves, self.start, strict=False)
        )

    def line_of(self, move: int) -> int:
        done, lines = self._lines[bisect_right(self._lines, move - 1, key=lambda b: b[0]) - 1]
        return lines[move - 1 - done]
