"""Plays one run of moves as they stream by, and finds the first fault."""

from collections.abc import Iterable
from statistics import median_high
from typing import NamedTuple

from hanoi.checking.moves import ALL_PEGS, NO_DISK, ROUTES, MoveLog, Route
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS

# Lies under every stack and is larger than any disk. Taking it from an empty peg then fails the
# same test as putting a disk on a smaller one.
_FLOOR = 255


_MOVES_THAT_SHOW_DIRECTION = 600


class Fault(NamedTuple):
    """The first move that breaks a rule or names the wrong disk."""

    move: int  # Counted from 1, within its run.
    line: int
    text: str
    route: Route


class Replay:
    """A board, on which a log's moves are played from its move `first` on.

    The playing ends before the first fault. Later moves are only counted.
    """

    def __init__(self, log: MoveLog, flags: Flags, first: int = 0) -> None:
        """The size may show only in the moves. Then they are played on the tallest tower."""
        tallest = flags._replace(disks=flags.size or MAX_DISKS).puzzle()
        self.log = log
        self.flags = flags
        self.first = first
        self.start = tallest.start
        self.moved_disks = bytearray()  # The disk of each move before the fault.
        self.fault: Fault | None = None
        self.total_moves = 0  # In the whole run, beyond any fault.
        self.numberings = Numberings([flags.size] if flags.size else range(1, MAX_DISKS + 1))
        stacks = {peg: [_FLOOR] for peg in ALL_PEGS}
        for disk in range(tallest.disks, 0, -1):
            stacks[self.start[disk - 1]].append(disk)
        self._stacks_of_route = [(stacks[route.source], stacks[route.target]) for route in ROUTES]
        self._forbidden_routes = [
            index for index, route in enumerate(ROUTES) if not tallest.rules.allows(*route)
        ]

    @property
    def routes(self) -> bytearray:
        """Of all the run's moves, as indexes into ROUTES."""
        return self.log.routes[self.first : self.first + self.total_moves]

    @property
    def named_disks(self) -> bytearray:
        return self.log.named_disks[self.first : self.first + self.total_moves]

    @property
    def highest_named_disk(self) -> int:
        return max(set(self.named_disks) - {NO_DISK}, default=0)

    def play_up_to(self, end: int) -> None:
        """Play on, up to the log's move `end`."""
        moves_before, self.total_moves = self.total_moves, end - self.first
        if self.fault or moves_before == self.total_moves:
            return
        begin = self.first + moves_before
        routes, named_disks = self.log.routes[begin:end], self.log.named_disks[begin:end]
        if moves_before == 0:
            self.numberings.learn_direction(named_disks)
        moved = self._play(routes)
        good_moves = self.numberings.narrow(moved, named_disks)
        self.moved_disks += moved[:good_moves]
        if good_moves < len(routes):
            self.fault = Fault(
                move=moves_before + good_moves + 1,
                line=self.log.line_of(begin + good_moves),
                text=self.log.text_of(begin + good_moves),
                route=ROUTES[routes[good_moves]],
            )

    def position_after(self, moves: int, disks: int) -> str:
        """The pegs of the `disks` smallest disks after so many moves."""
        pegs = []
        for disk, start_peg in enumerate(self.start[:disks], 1):
            last_move = self.moved_disks.rfind(disk, 0, moves)
            if last_move < 0:
                pegs.append(start_peg)
            else:
                pegs.append(ROUTES[self.log.routes[self.first + last_move]].target)
        return "".join(pegs)

    def last_position(self, disks: int) -> str:
        """The position at the end of the run, or just before its fault."""
        return self.position_after(len(self.moved_disks), disks)

    def number_of(self, disk: int) -> int:
        """Return the number that the program's earlier moves show it would give this disk."""
        return max(self.numberings.likeliest.number_of(disk), 0) if self.moved_disks else disk

    def line_of(self, move: int) -> int:
        """The line number of a move, which is counted from 1."""
        return self.log.line_of(self.first + move - 1)

    def _play(self, routes: bytearray) -> bytearray:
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

    def _before_forbidden(self, routes: bytearray) -> bytearray:
        """The routes up to the first that the rules never allow, such as from A to A."""
        places = [routes.index(route) for route in self._forbidden_routes if route in routes]
        return routes[: min(places, default=len(routes))]


def replay_of(log: MoveLog, flags: Flags, moves: range) -> Replay:
    """Those moves of a log, played as a run of their own."""
    replay = Replay(log, flags, moves.start)
    replay.play_up_to(moves.stop)
    return replay


class Numbering(NamedTuple):
    """One way to number the disks: from 0 or 1, and from either end. Disk 1 is the smallest."""

    of_smallest: int  # The number that it gives to the smallest disk.
    from_largest: bool  # Larger disks have lower numbers.

    def number_of(self, disk: int) -> int:
        smaller_disks = disk - 1
        if self.from_largest:
            return self.of_smallest - smaller_disks
        return self.of_smallest + smaller_disks

    def fits(self, disk: int, named: int) -> bool:
        """Whether a line that moves `disk` may give it the number `named`."""
        return named in (self.number_of(disk), NO_DISK)


class Numberings:
    """The numberings that agree with all of a list's moves so far. One always remains."""

    def __init__(self, tower_sizes: Iterable[int]) -> None:
        """`tower_sizes` has each number of disks that the list may be for."""
        # Counted from the largest, the smallest of n disks is number n - 1 or number n.
        last_numbers = sorted({number for size in tower_sizes for number in (size - 1, size)})
        self._candidates = [
            Numbering(1, from_largest=False),
            Numbering(0, from_largest=False),
            *(Numbering(number, from_largest=True) for number in last_numbers),
        ]

    @property
    def likeliest(self) -> Numbering:
        return self._candidates[0]

    def learn_direction(self, first_named: bytearray) -> None:
        """Rule out counting from the largest disk, if the list's first numbers speak against it.

        The smallest disk makes the first move and the last, and larger ones every second move.
        """
        of_larger_disks = first_named[1:_MOVES_THAT_SHOW_DIRECTION:2]
        is_lowest = of_larger_disks and first_named[0] < median_high(of_larger_disks)
        never_again = len(first_named) > 2 and first_named.count(first_named[0]) == 1
        if is_lowest or (never_again and first_named[-1] == min(first_named)):
            self._candidates = [n for n in self._candidates if not n.from_largest]

    def narrow(self, moved: bytearray, named: bytearray) -> int:
        """Keep the numberings that give the `moved` disks the numbers that the list `named`.

        Returns how many moves fit: all of `moved`, or those before the first that fits none.
        """
        if named.count(NO_DISK) == len(named):
            return len(moved)
        # A long list has few different pairs, so try those before going move by move.
        if fitting := self._fitting(set(zip(moved, named, strict=False))):
            self._candidates = fitting
            return len(moved)
        for index, pair in enumerate(zip(moved, named, strict=False)):
            fitting = self._fitting({pair})
            if not fitting:
                return index
            self._candidates = fitting
        return len(moved)

    def _fitting(self, pairs: set[tuple[int, int]]) -> list[Numbering]:
        """The candidates that fit every pair of a disk and the list's number for it."""
        return [
            numbering
            for numbering in self._candidates
            if all(numbering.fits(disk, named) for disk, named in pairs)
        ]
