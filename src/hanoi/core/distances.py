"""Four pegs: every position's distance to one goal, by a breadth-first search on bit sets.

No formula is known for scattered positions. A layer of the search is a list of big integers,
indexed by where the smallest disks are, with one bit for each placement of the others. A small
disk's move is then one OR between two entries, and only a large disk's move needs masks and shifts.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations

from hanoi.core.puzzle import Puzzle

SMALL_DISKS = 5
INSTANT_DISKS = 7  # A table this small is made within a frame.


class Table:
    """Made a layer at a time, so that a window can stay alive meanwhile."""

    def __init__(self, goal: str) -> None:
        self._small = min(len(goal), SMALL_DISKS)
        self._planes: list[list[int]] = []  # Plane b holds bit b of every distance.
        self._work = self._search(goal)
        self.ready = False
        if len(goal) <= INSTANT_DISKS:
            self.finish()

    def advance(self) -> None:
        self.ready = not next(self._work, False)

    def finish(self) -> None:
        while not self.ready:
            self.advance()

    def distance(self, digits: str) -> int:
        self.finish()
        entry, bit = self._locate(digits)
        mask = 1 << bit
        return sum(1 << b for b, plane in enumerate(self._planes) if plane[entry] & mask)

    def _locate(self, digits: str) -> tuple[int, int]:
        bit, entry = divmod(int(digits[::-1], 4), 4**self._small)
        return entry, bit

    def _search(self, goal: str) -> Iterator[bool]:
        entries, large = 4**self._small, len(goal) - self._small
        shifts = {pair: _large_moves(large, *pair) for pair in combinations(range(4), 2)}
        moves = []
        for entry in range(entries):
            neighbours, free_pairs = _small_moves(entry, self._small)
            moves.append((neighbours, [move for pair in free_pairs for move in shifts[pair]]))
            if entry % 256 == 0:
                yield True
        layer, unseen = [0] * entries, [(1 << 4**large) - 1] * entries
        entry, bit = self._locate(goal)
        layer[entry] = 1 << bit
        unseen[entry] ^= 1 << bit
        distance = 0
        while any(layer):
            distance += 1
            if distance.bit_length() > len(self._planes):
                self._planes.append([0] * entries)
            planes = [plane for b, plane in enumerate(self._planes) if distance >> b & 1]
            previous, layer = layer, [0] * entries
            for entry, (neighbours, large_moves) in enumerate(moves):
                reached, own = 0, previous[entry]
                for neighbour in neighbours:
                    reached |= previous[neighbour]
                for mask, shift in large_moves if own else ():
                    reached |= (own & mask) << shift | (own >> shift) & mask
                if reached := reached & unseen[entry]:
                    layer[entry] = reached
                    unseen[entry] ^= reached
                    for plane in planes:
                        plane[entry] |= reached
                if entry % 256 == 0:
                    yield True


def _small_moves(entry: int, disks: int) -> tuple[list[int], list[tuple[int, int]]]:
    """The entries one small disk's move away, and the pairs of pegs that hold no small disk."""
    tops = [disks] * 4
    for disk in reversed(range(disks)):
        tops[entry >> 2 * disk & 3] = disk
    routes = [(a, b) for a, b in permutations(range(4), 2) if tops[a] < tops[b]]
    free = [(a, b) for a, b in combinations(range(4), 2) if tops[a] == tops[b]]
    return [entry + (b - a) * 4 ** tops[a] for a, b in routes], free


def _large_moves(disks: int, low: int, high: int) -> list[tuple[int, int]]:
    """Per large disk: the placements where it can go from `low` to `high`, and the shift."""
    moves, clear = [], 1  # The placements of the smaller disks that leave both pegs clear.
    for disk in range(disks):
        mask = clear << low * 4**disk
        for larger in range(disk + 1, disks):
            mask = sum(mask << peg * 4**larger for peg in range(4))
        moves.append((mask, (high - low) * 4**disk))
        clear = sum(clear << peg * 4**disk for peg in range(4) if peg not in (low, high))
    return moves


def _digits(goal: str) -> dict[int, int]:
    """Pegs numbered as the goal first uses them, so that all whole towers share a table."""
    return str.maketrans("".join(dict.fromkeys(goal + "ABCD")), "0123")


_table = lru_cache(maxsize=2)(Table)


def table_for(puzzle: Puzzle) -> Table | None:
    """None where the rules need no table, or the puzzle is too large for one."""
    if not puzzle.rules.needs_table or puzzle.disks > puzzle.rules.most_disks:
        return None
    return _table(puzzle.goal.translate(_digits(puzzle.goal)))


def distance(position: str, goal: str) -> int:
    digits = _digits(goal)
    return _table(goal.translate(digits)).distance(position.translate(digits))
