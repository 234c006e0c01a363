"""This module plays moves while they are being read, and finds the first fault among them.

A fault is a move that breaks a rule or names the wrong disk. A run is one attempt to solve one
tower, and a route is a move's pair of pegs. A position is one peg letter per disk, smallest first.
The flags are options such as `--disks` and `--start`.

Here disk 1 is always the smallest. But the checked program may have another numbering, and call our
disks 1, 2, 3 by the numbers 0, 1, 2 or 3, 2, 1. The replay finds out which numbering it uses.
"""

from statistics import median_high
from typing import NamedTuple

from hanoi.checking.moves import ALL_PEGS, NO_DISK, ROUTES, MoveLog, Route
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS

# This imaginary disk lies under every stack, and is larger than any real one. So one comparison
# catches both a move from an empty peg and a move onto a smaller disk.
_SENTINEL_DISK = 255
_MOVES_THAT_SHOW_NUMBERING = 600


class Numbering(NamedTuple):
    """A numbering is one way in which a program may number its disks."""

    number_of_smallest: int
    counts_from_largest: bool = False

    def printed_number_of(self, disk: int) -> int:
        """Return the program's number for one of our disks."""
        smaller_disks = disk - 1
        if self.counts_from_largest:
            return self.number_of_smallest - smaller_disks
        return self.number_of_smallest + smaller_disks


FROM_ONE = Numbering(number_of_smallest=1)
FROM_ZERO = Numbering(number_of_smallest=0)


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
        """Play the moves up to `end`."""
        # If the number of disks is unknown, the tallest tower is used. Its top disks move exactly
        # as those of a smaller tower would.
        puzzle = flags._replace(disks=flags.implied_disks or MAX_DISKS).puzzle()
        self.log = log
        self.flags = flags
        self.start = puzzle.start
        self.first = first
        self.end = first  # `play_up_to` advances this, even beyond a fault.
        self.moved_disks = bytearray()  # This has the disk of each move before the fault.
        self.fault: FaultyMove | None = None
        # These numberings agree with all the moves so far. The likeliest one is first.
        self._numberings = _possible_numberings(flags.implied_disks)
        stacks = {peg: [_SENTINEL_DISK] for peg in ALL_PEGS}
        for disk in range(puzzle.disks, 0, -1):
            stacks[self.start[disk - 1]].append(disk)
        # For each index into ROUTES, this has the source peg's stack and the target peg's stack.
        self._stacks_of_route = [(stacks[route.source], stacks[route.target]) for route in ROUTES]
        self._forbidden_routes = [
            index for index, route in enumerate(ROUTES) if not puzzle.rules.allows(*route)
        ]
        self.play_up_to(end)

    @property
    def numbering(self) -> Numbering:
        """Return the likeliest of the numberings that agree with the moves so far."""
        return self._numberings[0]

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
        are_first_moves = begin == self.first
        if are_first_moves and _counts_from_smallest(named):
            # Rule out counting from the largest before any move is checked. Otherwise a wrong first
            # move, "disk 3 from A to C", would be taken to mean that 3 is the smallest disk.
            self._numberings = [FROM_ONE, FROM_ZERO]
        moved = self._play(self.log.routes[begin:end])
        correct_moves = self._count_correctly_numbered(moved, named)
        self.moved_disks += moved[:correct_moves]

        stopped_at = self.end_of_legal_moves
        if stopped_at < end:  # The move at this index is the fault.
            route = ROUTES[self.log.routes[stopped_at]]
            line, text = self.log.line_of(stopped_at)
            self.fault = FaultyMove(len(self.moved_disks) + 1, route, line, text)

    def position_after(self, moves: int, disks: int) -> str:
        """Return the position of the `disks` smallest disks after that number of moves."""
        pegs = list(self.start[:disks])
        for disk in range(1, disks + 1):
            last_move = self.moved_disks.rfind(disk, 0, moves)
            has_moved = last_move >= 0
            if has_moved:
                pegs[disk - 1] = ROUTES[self.log.routes[self.first + last_move]].target
        return "".join(pegs)

    def last_position(self, disks: int) -> str:
        """Return the position at the end of the run, or just before its fault."""
        return self.position_after(len(self.moved_disks), disks)

    def printed_number_of(self, disk: int) -> int:
        """Return the program's number for this disk, judging by the moves so far."""
        if not self.moved_disks:
            return disk
        # A numbering that counts down would give a disk beyond its largest a negative number.
        return max(self.numbering.printed_number_of(disk), 0)

    def line_number(self, move: int) -> int:
        """Return the number of the line that holds a move. Moves are counted from 1."""
        return self.log.line_of(self.first + move - 1)[0]

    def _play(self, routes: bytearray) -> bytearray:
        """Make the moves up to the first illegal one, and return the disks that they moved.

        An illegal move leaves the stacks without its disk. They are never used after a fault.
        """
        forbidden_moves = [
            routes.index(route) for route in self._forbidden_routes if route in routes
        ]
        first_forbidden = min(forbidden_moves, default=len(routes))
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
        # A long list repeats a few pairs of a disk and its number, so each pair is tried only once.
        for disk, number in dict.fromkeys(zip(moved, named, strict=False)):
            if number == NO_DISK:
                continue
            fitting = [
                numbering
                for numbering in self._numberings
                if numbering.printed_number_of(disk) == number
            ]
            if not fitting:
                all_pairs = list(zip(moved, named, strict=False))
                return all_pairs.index((disk, number))
            self._numberings = fitting
        return len(moved)


def _possible_numberings(disks: int | None) -> list[Numbering]:
    """Return each way to number a tower, likeliest first. `disks` is None if it is unknown."""
    # Counted from the largest, the smallest of n disks has the number n - 1 or the number n.
    # If n is unknown, it may have any number up to MAX_DISKS.
    numbers_of_smallest = (disks - 1, disks) if disks else range(MAX_DISKS + 1)
    from_largest = [Numbering(number, counts_from_largest=True) for number in numbers_of_smallest]
    return [FROM_ONE, FROM_ZERO, *from_largest]


def _counts_from_smallest(named: bytearray) -> bool:
    """Return whether a list's first disk numbers show that smaller disks have lower numbers.

    In a solution, the smallest disk makes the first move, the last, and every second one between.
    """
    first_number = named[0]
    last_number = named[-1]
    even_moves = named[1:_MOVES_THAT_SHOW_NUMBERING:2]  # Moves 2, 4, 6 move the larger disks.
    # In 1, 2, 1, 3, 1, 2, 1, the first number is below the median of 2, 3, 2. The median is used
    # so that a few wrong numbers do not change the answer.
    if even_moves and first_number < median_high(even_moves):
        return True
    # A disk that moves first and never again is the largest disk, moved too early. Then only the
    # last move shows the smallest disk's number.
    starts_with_largest = len(named) > 2 and named.count(first_number) == 1
    return starts_with_largest and last_number == min(named)
