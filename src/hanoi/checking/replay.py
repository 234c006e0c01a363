"""Plays a list's moves as they stream by, and finds the first fault."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.checking.batch import ALL_PEGS, NO_DISK, ROUTES, Batch, Route
from hanoi.checking.numbering import Numberings
from hanoi.core.puzzle import MAX_DISKS
from hanoi.core.rules import Rules

# Lies under every stack and is larger than any disk. Taking it from an empty peg then fails the
# same test as putting a disk on a smaller one.
_FLOOR = 255


class Fault(NamedTuple):
    """The first move that breaks a rule or names the wrong disk."""

    move: int  # Counted from 1.
    line: int
    text: str
    route: Route


class _BatchLines(NamedTuple):
    """On which lines the moves of one batch stood."""

    moves_before: int
    line_numbers: Sequence[int]


class Replay:
    """A board, and the record of the moves played on it, at two bytes a move.

    The record ends before the first fault. Later moves are only counted.
    """

    def __init__(self, start: str, rules: Rules, *, size_known: bool) -> None:
        """Where the size is not known, `start` is a tower deep enough for any list."""
        self.start = start
        self.routes = bytearray()  # Each recorded move's index in ROUTES.
        self.moved_disks = bytearray()  # Each recorded move's disk.
        self.fault: Fault | None = None
        self.total_moves = 0  # In the whole list, beyond any fault.
        self.highest_named_disk = 0  # Likewise.
        self.numberings = Numberings([len(start)] if size_known else range(1, MAX_DISKS + 1))
        self._batch_lines: list[_BatchLines] = []
        stacks = {peg: [_FLOOR] for peg in ALL_PEGS}
        for disk in range(len(start), 0, -1):
            stacks[start[disk - 1]].append(disk)
        self._stacks_of_route = [(stacks[route.source], stacks[route.target]) for route in ROUTES]
        self._forbidden_routes = [
            index for index, route in enumerate(ROUTES) if not rules.allows(*route)
        ]

    def feed(self, batch: Batch) -> None:
        """Play and record the list's next moves."""
        moves_before = self.total_moves
        self.total_moves += len(batch.routes)
        named = set(batch.named_disks) - {NO_DISK}
        self.highest_named_disk = max([self.highest_named_disk, *named])
        if self.fault:
            return
        if moves_before == 0:
            self.numberings.learn_direction(batch.named_disks)
        moved = self._play(batch.routes)
        good_moves = self.numberings.narrow(moved, batch.named_disks)
        self._batch_lines.append(_BatchLines(moves_before, batch.line_numbers))
        self.routes += batch.routes[:good_moves]
        self.moved_disks += moved[:good_moves]
        if good_moves < len(batch.routes):
            self.fault = Fault(
                move=moves_before + good_moves + 1,
                line=batch.line_numbers[good_moves],
                text=batch.texts[good_moves],
                route=ROUTES[batch.routes[good_moves]],
            )

    def position_after(self, moves: int, disks: int) -> str:
        """The pegs of the `disks` smallest disks after so many moves."""
        pegs = []
        for disk, start_peg in enumerate(self.start[:disks], 1):
            last_move = self.moved_disks.rfind(disk, 0, moves)
            has_moved = last_move >= 0
            pegs.append(ROUTES[self.routes[last_move]].target if has_moved else start_peg)
        return "".join(pegs)

    def last_position(self, disks: int) -> str:
        """The position at the end of the list, or just before its fault."""
        return self.position_after(len(self.routes), disks)

    def line_of(self, move: int) -> int:
        """The line number of a recorded move, which is counted from 1."""
        index = move - 1
        batches_begun = bisect_right(self._batch_lines, index, key=lambda b: b.moves_before)
        batch = self._batch_lines[batches_begun - 1]
        return batch.line_numbers[index - batch.moves_before]

    def _play(self, routes: bytes) -> bytearray:
        """Make the moves up to the first illegal one, and return the disks that they moved."""
        moved = bytearray()
        stacks_of_route = self._stacks_of_route  # A local is faster, and this runs for every move.
        for route in self._before_forbidden(routes):
            source, target = stacks_of_route[route]
            disk = source.pop()
            if disk >= target[-1]:
                break
            target.append(disk)
            moved.append(disk)
        return moved

    def _before_forbidden(self, routes: bytes) -> bytes:
        """The routes up to the first that the rules never allow, such as from A to A."""
        places = [routes.index(route) for route in self._forbidden_routes if route in routes]
        return routes[: min(places, default=len(routes))]
