"""Four pegs: every position's distance to one goal, by a breadth-first search on bit sets.

No formula is known for scattered positions, and 12 disks have 16 million of them, so the search
handles positions in bulk. The pegs are numbered 0 to 3, and a placement of some disks is a number
in base 4: one digit a disk, with the smallest disk in the lowest digit.

A set of positions is a list of big integers. The placement of the small disks picks the entry of
the list, and the placement of the large disks picks the bit of that entry. A small disk's move is
then one OR between two entries, and only a large disk's move needs masks and shifts.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle

PEGS = 4
SMALL_DISKS = 5  # How many of the disks count as small.
INSTANT_DISKS = 7  # A table this small is made within a frame.
ENTRIES_PER_PAUSE = 256  # Few enough to be searched within a frame.

PositionSet = list[int]


class LargeMove(NamedTuple):
    """One large disk's move between two pegs, in either direction."""

    mask: int  # The placements in which it is on the lower-numbered peg and free to go.
    shift: int  # How many bits higher the placement is after that move.


class EntryMoves(NamedTuple):
    """The moves that one placement of the small disks allows."""

    neighbours: list[int]  # The entries that are one small disk's move away.
    large_moves: list[LargeMove]


class Table:
    """The distances to one goal, and the search that finds them.

    The search runs in short steps, so that a window can stay alive meanwhile. The goal and the
    positions have one peg digit per disk, smallest first, such as "0031".
    """

    def __init__(self, goal: str) -> None:
        self._small_disks = min(len(goal), SMALL_DISKS)
        self._large_disks = len(goal) - self._small_disks
        self._entries: int = PEGS**self._small_disks
        # Plane b is the set of positions whose distance has bit b set.
        self._planes: list[PositionSet] = []
        self._steps = self._search(goal)
        self.ready = False
        if len(goal) <= INSTANT_DISKS:
            self.finish()

    def advance(self) -> None:
        """Do one short step of the search."""
        try:
            next(self._steps)
        except StopIteration:
            self.ready = True

    def finish(self) -> None:
        """Do the rest of the search."""
        while not self.ready:
            self.advance()

    def distance(self, position: str) -> int:
        """The fewest moves from `position` to the goal. The table must be ready."""
        assert self.ready
        entry, bit = self._locate(position)
        mask = 1 << bit
        return sum(1 << b for b, plane in enumerate(self._planes) if plane[entry] & mask)

    def _locate(self, position: str) -> tuple[int, int]:
        """The entry and the bit that stand for a position in a set."""
        placement = int(position[::-1], PEGS)
        bit, entry = divmod(placement, self._entries)
        return entry, bit

    def _search(self, goal: str) -> Iterator[None]:
        """Fill the planes, one distance after another. Yields wherever it can pause."""
        moves: list[EntryMoves] = []
        for entry_moves in _moves_by_entry(self._small_disks, self._large_disks):
            if len(moves) % ENTRIES_PER_PAUSE == 0:
                yield
            moves.append(entry_moves)

        every_large_placement = (1 << PEGS**self._large_disks) - 1
        unseen = [every_large_placement] * self._entries
        layer = self._empty_set()  # The positions at the present distance.
        entry, bit = self._locate(goal)
        layer[entry] = 1 << bit
        unseen[entry] ^= 1 << bit

        distance = 0
        while any(layer):
            distance += 1
            if distance.bit_length() > len(self._planes):
                self._planes.append(self._empty_set())
            planes = [plane for b, plane in enumerate(self._planes) if distance & (1 << b)]
            previous, layer = layer, self._empty_set()
            for entry, entry_moves in enumerate(moves):
                if reached := _one_move_from(previous, entry, entry_moves) & unseen[entry]:
                    layer[entry] = reached
                    unseen[entry] ^= reached
                    for plane in planes:
                        plane[entry] |= reached
                if entry % ENTRIES_PER_PAUSE == 0:
                    yield

    def _empty_set(self) -> PositionSet:
        return [0] * self._entries


def _one_move_from(positions: PositionSet, entry: int, moves: EntryMoves) -> int:
    """The bits of `entry` that are one move away from any of `positions`."""
    reached = 0
    for neighbour in moves.neighbours:
        reached |= positions[neighbour]
    if placements := positions[entry]:
        for mask, shift in moves.large_moves:
            to_higher_peg = (placements & mask) << shift
            to_lower_peg = (placements >> shift) & mask
            reached |= to_higher_peg | to_lower_peg
    return reached


def _moves_by_entry(small_disks: int, large_disks: int) -> Iterator[EntryMoves]:
    """The moves of entry 0, of entry 1, and so on."""
    pairs = combinations(range(PEGS), 2)
    large_moves_between = {pair: _large_moves(large_disks, *pair) for pair in pairs}
    for entry in range(PEGS**small_disks):
        tops = _top_disks(entry, small_disks)
        neighbours = [
            entry + (target - source) * PEGS ** tops[source]
            for source, target in permutations(range(PEGS), 2)
            if tops[source] < tops[target]
        ]
        # A large disk can only move between two pegs that hold no small disk.
        free_pegs = [peg for peg in range(PEGS) if tops[peg] == small_disks]
        large_moves = [
            move for pair in combinations(free_pegs, 2) for move in large_moves_between[pair]
        ]
        yield EntryMoves(neighbours, large_moves)


def _top_disks(placement: int, disks: int) -> list[int]:
    """Each peg's top disk, counted from 0. An empty peg has `disks`, which is larger than any."""
    tops = [disks] * PEGS
    for disk in reversed(range(disks)):
        peg = placement // PEGS**disk % PEGS
        tops[peg] = disk
    return tops


def _large_moves(disks: int, low: int, high: int) -> list[LargeMove]:
    """Each large disk's move between the pegs `low` and `high`."""
    other_pegs = [peg for peg in range(PEGS) if peg not in (low, high)]
    moves = []
    out_of_the_way = 1  # The placements of the smaller disks that leave both pegs clear.
    for disk in range(disks):
        mask = _with_disk_on([low], disk, out_of_the_way)
        for larger in range(disk + 1, disks):
            mask = _with_disk_on(list(range(PEGS)), larger, mask)
        moves.append(LargeMove(mask, shift=(high - low) * PEGS**disk))
        out_of_the_way = _with_disk_on(other_pegs, disk, out_of_the_way)
    return moves


def _with_disk_on(pegs: list[int], disk: int, placements: int) -> int:
    """Extend a bit set of placements of the smaller disks by `disk`, on any of `pegs`."""
    return sum(placements << (peg * PEGS**disk) for peg in pegs)


def _peg_digits(goal: str) -> dict[int, int]:
    """For `str.translate`: pegs numbered as the goal first uses them, so towers share a table."""
    pegs_in_order = "".join(dict.fromkeys(goal + "ABCD"))
    return str.maketrans(pegs_in_order, "0123")


@lru_cache(maxsize=2)  # Few, because a table for 12 disks takes many megabytes.
def _shared_table(goal_digits: str) -> Table:
    return Table(goal_digits)


def table_for(puzzle: Puzzle) -> Table | None:
    """The puzzle's table, ready or not. None if the rules need none, or it would be too large."""
    if not puzzle.rules.needs_table or puzzle.disks > puzzle.rules.most_disks:
        return None
    return _shared_table(puzzle.goal.translate(_peg_digits(puzzle.goal)))


def distance(position: str, goal: str) -> int:
    """The fewest moves on four pegs. Finishes the goal's table first, which can take a while."""
    digits = _peg_digits(goal)
    table = _shared_table(goal.translate(digits))
    table.finish()
    return table.distance(position.translate(digits))
