"""Where each position lies on the map. Together they make a Sierpiński triangle."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product

from hanoi.core import Move
from hanoi.core.board import after, top_disk
from hanoi.ui.toolkit.drawing.layout import Point

HEIGHT = 3**0.5 / 2  # Of a triangle of side 1.
CORNERS = {"A": (0.5, 0.0), "B": (0.0, HEIGHT), "C": (1.0, HEIGHT)}


@lru_cache(maxsize=4)
def points(disks: int, left: float = 0, top: float = 0, side: float = 1) -> dict[str, Point]:
    """Every position's point in a triangle of that `side`."""
    positions = map("".join, product(CORNERS, repeat=disks))
    unit_points = {position: _unit_point(position) for position in positions}
    return {position: (left + x * side, top + y * side) for position, (x, y) in unit_points.items()}


def neighbours(position: str) -> Iterator[str]:
    """The positions that a move towards a later peg leads to, so that each line is met once."""
    for source, target in combinations(CORNERS, 2):
        disk = top_disk(position, source)
        if disk and target not in position[:disk]:
            yield after(position, Move(disk, source, target))


def _unit_point(position: str) -> Point:
    """The largest disk picks a third of the triangle, the next a third of that, and so on."""
    corners, x, y = CORNERS.copy(), 0.0, 0.0
    for index, peg in reversed(list(enumerate(position))):
        weight = 2**index / (2 ** len(position) - 1)
        x, y = x + corners[peg][0] * weight, y + corners[peg][1] * weight
        # Each smaller triangle is mirrored, so that a move joins neighbouring points.
        one, other = (letter for letter in corners if letter != peg)
        corners[one], corners[other] = corners[other], corners[one]
    return x, y
