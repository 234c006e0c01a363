"""This module plays moves while they are being read, and finds the first fault among them.

A fault is a move that breaks a rule or names the wrong disk. A run is one attempt to solve one
tower, and a route is a move's pair of pegs. A position is one peg letter per disk, smallest first.

Here disk 1 is always the smallest, but a program may count from 0, or from the largest disk. A
numbering is a range that translates: `numbering[disk]` is the program's number for our disk.
"""

from statistics import median_high
from typing import NamedTuple

from hanoi.checking.moves import ALL_PEGS, NO_DISK, ROUTES, MoveLog, Route
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS

# This imaginary disk lies under every stack, and is larger than any real one. So one comparison
# catches both a move from an empty peg and a move onto a smaller disk.
_SENTINEL_DISK = 255
_MOVES_THAT_SHOW_DIRECTION = 600


class FaultyMove(NamedTuple):
    """This is the first move of a run that breaks a rule or names the wrong disk."""

    move: int  # Moves are counted from 1 within their run.
    route: Route
    line: int
    text: str


class RunReplay:
    """This class plays one run: the log's moves from the index `first` up to the index `end`.

    It stops playing at the first fault, and only counts the moves after that.
    """

    def __init__(self, log: MoveLog, flags: Flags, first: int = 0, end: int = 0) -> None:
        """Play the moves up to `end`. If the flags give no size, use the tallest tower."""
        puzzle = flags._replace(disks=flags.size or MAX_DISKS).puzzle()
        self.log = log
        self.flags = flags
        self.start = puzzle.start
        self.first = first
        self.end = first  # `play_up_to` advances this, even beyond a fault.
        self.moved_disks = bytearray()  # This has the disk of each move before the fault.
        self.fault: FaultyMove | None = None
        # These numberings agree with all the moves so far. The likeliest one is first.
        self.numberings = _possible_numberings(flags.size)
        stacks = {peg: [_SENTINEL_DISK] for peg in ALL_PEGS}
        for disk in range(puzzle.disks, 0, -1):
            stacks[self.start[disk - 1]].append(disk)
        self._stacks_of_route = [(stacks[route.source], stacks[route.target]) for route in ROUTES]
        self._forbidden = [i for i, route in enumerate(ROUTES) if not puzzle.rules.allows(*route)]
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
        """Continue playing, and stop before the log's move at the index `end`."""
        begin = self.end
        self.end = end
        if self.fault or begin == end:
            return
        named = self.log.named_disks[begin:end]
        if begin == self.first and _counts_from_smallest(named):
            self.numberings = [numbering for numbering in self.numberings if numbering.step > 0]
        moved = self._play(self.log.routes[begin:end])
        correct_moves = self._count_correctly_numbered(moved, named)
        self.moved_disks += moved[:correct_moves]
        if (index := self.end_of_legal_moves) < end:
            route = ROUTES[self.log.routes[index]]
            self.fault = FaultyMove(len(self.moved_disks) + 1, route, *self.log.line_of(index))

    def position_after(self, moves: int, disks: int) -> str:
        """Return the position of the `disks` smallest disks after that number of moves."""
        pegs = list(self.start[:disks])
        for disk in range(1, disks + 1):
            if (last_move := self.moved_disks.rfind(disk, 0, moves)) >= 0:
                pegs[disk - 1] = ROUTES[self.log.routes[self.first + last_move]].target
        return "".join(pegs)

    def last_position(self, disks: int) -> str:
        """Return the position at the end of the run, or just before its fault."""
        return self.position_after(len(self.moved_disks), disks)

    def number_of(self, disk: int) -> int:
        """Return the program's number for this disk, judging by the moves so far."""
        return max(self.numberings[0][disk], 0) if self.moved_disks else disk

    def line_number(self, move: int) -> int:
        """Return the number of the line that holds a move. Moves are counted from 1."""
        return self.log.line_of(self.first + move - 1)[0]

    def _play(self, routes: bytearray) -> bytearray:
        """Make the moves up to the first illegal one, and return the disks that they moved."""
        forbidden = (routes.index(route) for route in self._forbidden if route in routes)
        first_forbidden = min(forbidden, default=len(routes))
        moved = bytearray()
        stacks_of_route = self._stacks_of_route  # A local is faster, and this runs for every move.
        for route in routes[:first_forbidden]:
            source, target = stacks_of_route[route]
            disk = source.pop()
            if disk >= target[-1]:
                break
            target.append(disk)
            moved.append(disk)
        return moved

    def _count_correctly_numbered(self, moved: bytearray, named: bytearray) -> int:
        """Return how many moves come before the first one that names the wrong disk.

        `moved` has the disks that really moved, and `named` has the program's numbers for them. The
        numberings that these moves contradict are dropped.
        """
        if named.count(NO_DISK) == len(named):
            return len(moved)
        # A long list has few different pairs, so each is tried only once.
        for disk, number in dict.fromkeys(zip(moved, named, strict=False)):
            fitting = [n for n in self.numberings if number in (n[disk], NO_DISK)]
            if not fitting:
                return list(zip(moved, named, strict=False)).index((disk, number))
            self.numberings = fitting
        return len(moved)


def _possible_numberings(disks: int | None) -> list[range]:
    """Return each way to number a tower, likeliest first. `disks` is None if it is unknown."""
    from_one = range(MAX_DISKS + 1)
    from_zero = range(-1, MAX_DISKS)
    # Counted from the largest, the smallest of n disks has the number n - 1 or the number n.
    numbers_of_smallest = (disks - 1, disks) if disks else range(MAX_DISKS + 1)
    from_largest = [range(number + 1, number - MAX_DISKS, -1) for number in numbers_of_smallest]
    return [from_one, from_zero, *from_largest]


def _counts_from_smallest(named: bytearray) -> bool:
    """Return whether a list's first disk numbers show that smaller disks have lower numbers.

    In a solution, the smallest disk makes the first move, the last, and every second one between.
    """
    of_larger_disks = named[1:_MOVES_THAT_SHOW_DIRECTION:2]
    if of_larger_disks and named[0] < median_high(of_larger_disks):
        return True
    # A disk that moves first and never again is the largest disk, moved too early.
    first_moves_only_once = named.count(named[0]) == 1
    return len(named) > 2 and first_moves_only_once and named[-1] == min(named)
