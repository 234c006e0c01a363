"""Plays a program's moves on a board, and finds the first wrong one.

That move is called the fault. It either breaks a rule, or names a disk other than the one that it
takes. A "run" is one attempt to solve one tower, and a program may print several of them.

For the moves "A -> B", "A -> B", "B -> C", a `RunReplay` ends up with:

    moved_disks         [1]    Only the first move was made, and it took disk 1.
    fault.move_number   2      The second move would put disk 2 on disk 1.
    total_moves         3

The moves come from a `MoveLog`, and can be played in batches while it is being filled. A move's
"index" is its place in the whole log, from 0. Its "number" is its place in its own run, from 1.
"""

from typing import NamedTuple

from hanoi.checking.moves import ALL_PEGS, ROUTES, MoveLog, Route
from hanoi.checking.numbering import Numbering, NumberingGuess
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS, Puzzle

# This imaginary disk lies under every stack, and is larger than any real one. Any disk fits on it.
# A move from an empty peg takes this disk, which fits nowhere, so that needs no test of its own.
_SENTINEL_DISK = 255


class FaultyMove(NamedTuple):
    """The first move of a run that breaks a rule or names the wrong disk."""

    move_number: int
    route: Route  # This has the move's two pegs.
    line: int
    text: str


class RunReplay:
    """Plays one run: the log's moves from `first_index` up to, but not including, `end_index`."""

    def __init__(
        self, log: MoveLog, flags: Flags, first_index: int = 0, end_index: int = 0
    ) -> None:
        """Play the moves up to `end_index`. `flags` has the puzzle's options, such as `--disks`."""
        # If the number of disks is unknown, the tallest tower is used. Its top disks move exactly
        # as those of a smaller tower would.
        puzzle = flags._replace(disks=flags.known_disk_count or MAX_DISKS).puzzle()
        self.log = log
        self.flags = flags
        self.start_position = puzzle.start  # This has each disk's peg, smallest disk first.
        self.start_peg = puzzle.start[0]
        self.first_index = first_index
        self.end_index = first_index  # The run starts empty, and `play_up_to` extends it.
        self.moved_disks = bytearray()  # This has the disk of each move before the fault.
        self.fault: FaultyMove | None = None
        self._stacks = _Stacks(puzzle)
        self._numbering_guess = NumberingGuess(flags.known_disk_count)
        self.play_up_to(end_index)

    def play_up_to(self, end_index: int) -> None:
        """Extend the run to `end_index`. After a fault, further moves are only counted."""
        batch_start = self.end_index
        self.end_index = end_index
        if self.fault or batch_start == end_index:
            return
        printed_numbers = self.log.printed_numbers[batch_start:end_index]
        if batch_start == self.first_index:
            self._numbering_guess.narrow_by_opening_moves(printed_numbers)

        # The good moves end at the first broken rule or wrong disk number, whichever is earlier.
        batch_disks = self._stacks.play(self.log.routes[batch_start:end_index])
        good_move_count = self._numbering_guess.narrow_and_count_right(batch_disks, printed_numbers)
        self.moved_disks += batch_disks[:good_move_count]

        stopped_at = self.index_of_fault_or_end
        if stopped_at < end_index:
            route = ROUTES[self.log.routes[stopped_at]]
            line, text = self.log.line_of(stopped_at)
            self.fault = FaultyMove(len(self.moved_disks) + 1, route, line, text)

    @property
    def total_moves(self) -> int:
        return self.end_index - self.first_index

    @property
    def index_of_fault_or_end(self) -> int:
        """The fault's index in the log, or `end_index` if there is no fault."""
        return self.first_index + len(self.moved_disks)

    @property
    def routes(self) -> bytearray:
        """The two pegs of each move, as an index into ROUTES."""
        return self.log.routes[self.first_index : self.end_index]

    @property
    def printed_numbers(self) -> bytearray:
        """The disk number that the program printed for each move."""
        return self.log.printed_numbers[self.first_index : self.end_index]

    @property
    def numbering(self) -> Numbering:
        """How the program seems to number its disks, such as from 0 or from the largest."""
        return self._numbering_guess.likeliest

    def position_after(self, moves: int, disks: int) -> str:
        """Return where the `disks` smallest disks are after that many moves.

        The result has one peg letter per disk, smallest disk first, such as "BAA".
        """
        pegs = list(self.start_position[:disks])
        for disk in range(1, disks + 1):
            last_move = self.moved_disks.rfind(disk, 0, moves)
            has_moved = last_move >= 0
            if has_moved:
                pegs[disk - 1] = ROUTES[self.log.routes[self.first_index + last_move]].target
        return "".join(pegs)

    def last_position(self, disks: int) -> str:
        """Return the position at the end of the run, or just before its fault."""
        return self.position_after(len(self.moved_disks), disks)

    def printed_number_of(self, disk: int) -> int:
        """Return the program's number for a disk, given our number, which counts from 1."""
        if not self.moved_disks:
            return disk  # No move has shown yet how the program numbers its disks.
        # If a program calls our disks 1, 2 and 3 its disks 2, 1 and 0, it has no number for disk 4.
        # We show 0 for that too, because "disk -1" would look like an error of ours.
        return max(self.numbering.printed_number_of(disk), 0)

    def line_number(self, move: int) -> int:
        """Return the number of the line that holds a move. Moves are counted from 1."""
        line, _ = self.log.line_of(self.first_index + move - 1)
        return line


class _Stacks:
    """A board with a list of disks for each peg. It is fast enough for millions of moves."""

    def __init__(self, puzzle: Puzzle) -> None:
        stacks = {peg: [_SENTINEL_DISK] for peg in ALL_PEGS}
        for disk in range(puzzle.disks, 0, -1):
            stacks[puzzle.start[disk - 1]].append(disk)
        # For each index into ROUTES, this has the source peg's stack and the target peg's stack.
        self._stacks_of_route = [(stacks[route.source], stacks[route.target]) for route in ROUTES]
        # Some variants of the puzzle forbid certain routes, such as from A straight to C.
        self._forbidden_routes = [
            index for index, route in enumerate(ROUTES) if not puzzle.rules.allows(*route)
        ]

    def play(self, route_indexes: bytearray) -> bytearray:
        """Make the moves up to the first illegal one, and return the disks that they moved.

        An illegal move loses the disk that it took, so the stacks must not be used after one.
        """
        first_forbidden = min(
            (route_indexes.index(each) for each in self._forbidden_routes if each in route_indexes),
            default=len(route_indexes),
        )
        moved_disks = bytearray()
        stacks_of_route = self._stacks_of_route  # A local is faster, and this runs for every move.
        for route_index in route_indexes[:first_forbidden]:
            source, target = stacks_of_route[route_index]
            disk = source.pop()
            if disk >= target[-1]:
                break
            target.append(disk)
            moved_disks.append(disk)
        return moved_disks
