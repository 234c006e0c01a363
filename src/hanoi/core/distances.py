"""Computes the fewest moves from every four-peg position to one goal, by breadth-first search.

No formula is known for disks that are scattered over four pegs. Twelve disks have 16 million
positions, so the search handles whole sets of positions at once, with bit operations.

The pegs are numbered 0 to 3. A "placement" says where some disks are, as a number in base 4 with
one digit per disk and the smallest disk in the lowest digit. If disk 1 is on peg 3 and disk 2 is on
peg 1, their placement is 3 + 1 * 4 = 7. The five smallest disks are called small, the others large.

A "bit set" is a big integer that stands for a set of placements: 0b101 holds the placements 0
and 2. Shifting it left by 4 adds 4 to every placement in it at once, which gives 4 and 6.

A set of positions is a list of bit sets. An index into that list is called an "entry", and is a
placement of the small disks. The bit set at that index holds placements of the large disks. So
`positions[7] == 0b101` says that the set has two positions with the small disks in placement 7:
one with the large disks in placement 0, and one with them in placement 2.

Moving a small disk changes only the entry, so it takes one OR between two bit sets. Moving a large
disk keeps the entry, and shifts bits within its bit set.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle

PEGS = 4
SMALL_DISKS = 5  # This many of the smallest disks count as small.
INSTANT_DISKS = 7  # A table for this many disks is computed within one frame.
ENTRIES_PER_PAUSE = 256  # This many entries can be searched within one frame.

PositionSet = list[int]


class LargeMove(NamedTuple):
    """Describes the move of one large disk between two pegs, in either direction.

    The "lower" peg is the one with the lower number. Moving the second large disk from peg 1 to
    peg 3 raises the second digit of a placement by 2, so its `shift` is 2 * 4 = 8.
    """

    mask: int  # This is the bit set of the placements in which the disk can leave the lower peg.
    shift: int  # Moving the disk to the higher peg shifts such a bit left by this much.


class EntryMoves(NamedTuple):
    """Lists the moves that are possible with one placement of the small disks."""

    neighbours: list[int]  # Moving one small disk leads to these entries.
    large_moves: list[LargeMove]


class DistanceTable:
    """Finds and stores the distance from every position to one goal.

    The search runs in short steps, so that the window can keep responding. The goal and the
    positions are strings with one peg digit per disk, smallest disk first, such as "0031".
    """

    def __init__(self, goal: str) -> None:
        self._small_disks = min(len(goal), SMALL_DISKS)
        self._large_disks = len(goal) - self._small_disks
        self._entry_count: int = PEGS**self._small_disks
        # The distances are stored in binary, with one set of positions (a "plane") for each binary
        # digit. A position at distance 5, which is 101 in binary, is in planes 0 and 2.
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
        """Return the fewest moves from `position` to the goal. The table must be ready."""
        assert self.ready
        entry, bit = self._locate(position)
        mask = 1 << bit
        return sum(2**power for power, plane in enumerate(self._planes) if plane[entry] & mask)

    def _locate(self, position: str) -> tuple[int, int]:
        """Return a position's entry, and the number of its bit in that entry's bit set."""
        largest_disk_first = position[::-1]
        placement = int(largest_disk_first, base=PEGS)
        # The low digits, those of the small disks, give the entry. The high digits give the bit.
        bit, entry = divmod(placement, self._entry_count)
        return entry, bit

    def _search(self, goal: str) -> Iterator[None]:
        """List the possible moves and then search, yielding wherever the work can pause."""
        moves: list[EntryMoves] = []
        for entry_moves in _moves_by_entry(self._small_disks, self._large_disks):
            if len(moves) % ENTRIES_PER_PAUSE == 0:
                yield
            moves.append(entry_moves)
        yield from self._fill_planes(goal, moves)

    def _fill_planes(self, goal: str, moves: list[EntryMoves]) -> Iterator[None]:
        """Spread out from the goal. Each layer has the unseen positions one move from the last."""
        bits_per_entry = PEGS**self._large_disks
        every_large_placement = (1 << bits_per_entry) - 1  # This has all those bits set.
        unseen = [every_large_placement] * self._entry_count
        layer = self._empty_set()  # This holds the positions at the present distance.
        goal_entry, goal_bit = self._locate(goal)
        layer[goal_entry] = 1 << goal_bit
        unseen[goal_entry] &= ~layer[goal_entry]

        distance = 0
        while any(layer):
            distance += 1
            planes = self._planes_for(distance)
            previous = layer
            layer = self._empty_set()
            for entry, entry_moves in enumerate(moves):
                reached = _one_move_from(previous, entry, entry_moves) & unseen[entry]
                if reached:
                    layer[entry] = reached
                    unseen[entry] ^= reached  # This clears those bits.
                    for plane in planes:
                        plane[entry] |= reached
                if entry % ENTRIES_PER_PAUSE == 0:
                    yield

    def _planes_for(self, distance: int) -> list[PositionSet]:
        """Return the planes for the binary digits of `distance` that are 1, adding any new one."""
        if distance.bit_length() > len(self._planes):
            self._planes.append(self._empty_set())
        return [plane for power, plane in enumerate(self._planes) if distance & 2**power]

    def _empty_set(self) -> PositionSet:
        return [0] * self._entry_count


def _one_move_from(positions: PositionSet, entry: int, moves: EntryMoves) -> int:
    """Return the bit set of the positions at `entry` that are one move from any of `positions`."""
    reached = 0
    for neighbour in moves.neighbours:
        reached |= positions[neighbour]
    if placements := positions[entry]:
        for mask, shift in moves.large_moves:
            to_higher_peg = (placements & mask) << shift
            # The way back is the same move undone, so it must end in a placement of the mask.
            to_lower_peg = (placements >> shift) & mask
            reached |= to_higher_peg | to_lower_peg
    return reached


def _moves_by_entry(small_disks: int, large_disks: int) -> Iterator[EntryMoves]:
    """Yield the possible moves for each entry, in order."""
    pairs = combinations(range(PEGS), 2)
    large_moves_between = {pair: _large_moves(large_disks, *pair) for pair in pairs}
    for entry in range(PEGS**small_disks):
        tops = _top_disks(entry, small_disks)
        neighbours = []
        for source, target in permutations(range(PEGS), 2):
            disk = tops[source]
            if disk < tops[target]:
                # The move changes this disk's digit in the placement from `source` to `target`.
                neighbours.append(entry + (target - source) * PEGS**disk)
        # A large disk can only move between two pegs that hold no small disk.
        no_disk = small_disks  # `_top_disks` gives this for an empty peg.
        free_pegs = [peg for peg in range(PEGS) if tops[peg] == no_disk]
        large_moves = [
            move for pair in combinations(free_pegs, 2) for move in large_moves_between[pair]
        ]
        yield EntryMoves(neighbours, large_moves)


def _top_disks(placement: int, disks: int) -> list[int]:
    """Return each peg's top disk, counted from 0. For an empty peg, the value is `disks`."""
    tops = [disks] * PEGS
    for disk in reversed(range(disks)):
        peg = placement // PEGS**disk % PEGS
        tops[peg] = disk
    return tops


def _large_moves(disks: int, low: int, high: int) -> list[LargeMove]:
    """Return a LargeMove between the pegs `low` and `high` for each of the large disks.

    Here the large disks are counted from 0. With two of them, `low` 0 and `high` 1, disk 0 can move
    wherever disk 1 is, so its mask holds the placements 0, 4, 8 and 12. Disk 1 can move only while
    disk 0 is on peg 2 or 3, so its mask holds the placements 2 and 3.
    """
    other_pegs = [peg for peg in range(PEGS) if peg not in (low, high)]
    moves = []
    # This bit set has the placements in which all disks smaller than `disk` are on `other_pegs`.
    # At first there are no smaller disks, so the only such placement is number 0.
    out_of_the_way = 1 << 0
    for disk in range(disks):
        # The disk can move if it is on `low`, no smaller disk is on either of the two pegs, and
        # the larger disks are anywhere.
        mask = _with_disk_on([low], disk, out_of_the_way)
        for larger in range(disk + 1, disks):
            mask = _with_disk_on(list(range(PEGS)), larger, mask)
        moves.append(LargeMove(mask, shift=(high - low) * PEGS**disk))
        out_of_the_way = _with_disk_on(other_pegs, disk, out_of_the_way)
    return moves


def _with_disk_on(pegs: list[int], disk: int, placements: int) -> int:
    """Return the placements that arise from `placements` by adding `disk` on any of `pegs`.

    Both are bit sets. Putting the disk on a peg adds `peg * 4**disk` to the
    number of a placement, and so shifts its bit left by that much.
    """
    return sum(placements << (peg * PEGS**disk) for peg in pegs)


def _peg_digits(goal: str) -> dict[int, int]:
    """Return a `str.translate` table that numbers the pegs in the order of their use in `goal`.

    The goals "CCC" and "DDD" then both become "000", so they can share their distances.
    """
    pegs_in_order = "".join(dict.fromkeys(goal + "ABCD"))
    return str.maketrans(pegs_in_order, "0123")


@lru_cache(maxsize=2)  # Few are kept, because a table for 12 disks takes many megabytes.
def _shared_table(goal_digits: str) -> DistanceTable:
    return DistanceTable(goal_digits)


def table_for(puzzle: Puzzle) -> DistanceTable | None:
    """Return the puzzle's table, which may not be ready yet.

    Return None if the puzzle has only three pegs, or has too many disks for a table.
    """
    if not puzzle.rules.has_four_pegs or puzzle.disks > puzzle.rules.max_disks:
        return None
    return _shared_table(puzzle.goal.translate(_peg_digits(puzzle.goal)))


def distance(position: str, goal: str) -> int:
    """Return the fewest moves on four pegs. The first call for a goal can take a while."""
    digits = _peg_digits(goal)
    table = _shared_table(goal.translate(digits))
    table.finish()
    return table.distance(position.translate(digits))
