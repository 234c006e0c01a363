"""Plays one run of moves as they stream by, and finds the first fault."""

from statistics import median_high
from typing import NamedTuple

from hanoi.checking.moves import ALL_PEGS, NO_DISK, ROUTES, MoveLog, Route
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS

# This lies under every stack and is larger than any disk. Taking it from an empty peg then fails
# the same test as putting a disk on a smaller one.
_FLOOR = 255
_MOVES_THAT_SHOW_DIRECTION = 600


class Fault(NamedTuple):
    """A fault is the first move that breaks a rule or names the wrong disk."""

    move: int  # Counted from 1, within its run.
    route: Route
    line: int
    text: str


class Replay:
    """Owns a board, on which a log's moves are played from the one at index `first`.

    The playing ends before the first fault. Later moves are only counted.
    """

    def __init__(self, log: MoveLog, flags: Flags, first: int = 0, end: int = 0) -> None:
        """Play up to `end`: on the tallest tower, if the size can show only in the moves."""
        tallest = flags._replace(disks=flags.size or MAX_DISKS).puzzle()
        self.log, self.flags, self.start = log, flags, tallest.start
        self.first = self.end = first  # The run goes on to `end`, beyond any fault.
        self.moved_disks = bytearray()  # The disk of each move before the fault.
        self.fault: Fault | None = None
        # A numbering gives a program's number for each of our disks, of which 1 is the smallest.
        # Those kept agree with all the moves so far, and the likeliest is first.
        self.numberings = [range(MAX_DISKS + 1), range(-1, MAX_DISKS)]
        # Counted from the largest, the smallest of n disks is number n - 1 or number n.
        last_numbers = (flags.size - 1, flags.size) if flags.size else range(MAX_DISKS + 1)
        self.numberings += (range(number + 1, number - MAX_DISKS, -1) for number in last_numbers)
        stacks = {peg: [_FLOOR] for peg in ALL_PEGS}
        for disk in range(tallest.disks, 0, -1):
            stacks[self.start[disk - 1]].append(disk)
        self._stacks_of_route = [(stacks[route.source], stacks[route.target]) for route in ROUTES]
        self._forbidden = [i for i, route in enumerate(ROUTES) if not tallest.rules.allows(*route)]
        self.play_up_to(end)

    @property
    def total_moves(self) -> int:
        return self.end - self.first

    @property
    def end_of_legal_moves(self) -> int:
        return self.first + len(self.moved_disks)

    @property
    def routes(self) -> bytearray:
        return self.log.routes[self.first : self.end]

    @property
    def named_disks(self) -> bytearray:
        return self.log.named_disks[self.first : self.end]

    def play_up_to(self, end: int) -> None:
        """Play on, up to the log's move at index `end`."""
        begin, self.end = self.end, end
        if self.fault or begin == end:
            return
        named = self.log.named_disks[begin:end]
        if begin == self.first and _counts_from_smallest(named):
            self.numberings = [numbering for numbering in self.numberings if numbering.step > 0]
        moved = self._play(self.log.routes[begin:end])
        self.moved_disks += moved[: self._rightly_named(moved, named)]
        if (index := self.end_of_legal_moves) < end:
            route = ROUTES[self.log.routes[index]]
            self.fault = Fault(len(self.moved_disks) + 1, route, *self.log.line_of(index))

    def position_after(self, moves: int, disks: int) -> str:
        """Return the pegs of the `disks` smallest disks after so many moves."""
        pegs = list(self.start[:disks])
        for disk in range(1, disks + 1):
            if (last_move := self.moved_disks.rfind(disk, 0, moves)) >= 0:
                pegs[disk - 1] = ROUTES[self.log.routes[self.first + last_move]].target
        return "".join(pegs)

    def last_position(self, disks: int) -> str:
        """Return the position at the end of the run, or just before its fault."""
        return self.position_after(len(self.moved_disks), disks)

    def number_of(self, disk: int) -> int:
        """Return the number that the program's earlier moves show it would give this disk."""
        return max(self.numberings[0][disk], 0) if self.moved_disks else disk

    def line_number(self, move: int) -> int:
        """Return the line number of a move, which is counted from 1."""
        return self.log.line_of(self.first + move - 1)[0]

    def _play(self, routes: bytearray) -> bytearray:
        """Make the moves up to the first illegal one, and return the disks that they moved."""
        forbidden = (routes.index(route) for route in self._forbidden if route in routes)
        moved = bytearray()
        stacks_of_route = self._stacks_of_route  # A local is faster, and this runs for every move.
        for route in routes[: min(forbidden, default=None)]:
            source, target = stacks_of_route[route]
            disk = source.pop()
            if disk >= target[-1]:
                break
            target.append(disk)
            moved.append(disk)
        return moved

    def _rightly_named(self, moved: bytearray, named: bytearray) -> int:
        """Return how many of these moves fit some numbering, and keep only those that they fit."""
        if named.count(NO_DISK) == len(named):
            return len(moved)
        # A long list has few different pairs, so each is tried only once.
        for disk, number in dict.fromkeys(zip(moved, named, strict=False)):
            fitting = [n for n in self.numberings if number in (n[disk], NO_DISK)]
            if not fitting:
                return list(zip(moved, named, strict=False)).index((disk, number))
            self.numberings = fitting
        return len(moved)


def _counts_from_smallest(named: bytearray) -> bool:
    """Return whether a list's first numbers speak against counting from the largest disk.

    The smallest disk makes the first move and the last, and larger ones every second move.
    """
    of_larger_disks = named[1:_MOVES_THAT_SHOW_DIRECTION:2]
    if of_larger_disks and named[0] < median_high(of_larger_disks):
        return True
    return len(named) > 2 and named.count(named[0]) == 1 and named[-1] == min(named)
