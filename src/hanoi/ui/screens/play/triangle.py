"""Computes where each position lies on the Map. The points form a Sierpiński triangle.

A "position" is a string with one peg letter for each disk, smallest disk first. The three full
towers lie at the corners: "AAA" at the top, "BBB" at the bottom left and "CCC" at the bottom right.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product

from hanoi.core import Move
from hanoi.core.board import apply_move, top_disk
from hanoi.ui.toolkit.drawing.layout import Point

HEIGHT_PER_SIDE = 3**0.5 / 2  # This holds for any equilateral triangle.
CORNERS = {"A": (0.5, 0.0), "B": (0.0, HEIGHT_PER_SIDE), "C": (1.0, HEIGHT_PER_SIDE)}


@lru_cache(maxsize=4)
def points(disks: int, left: float = 0, top: float = 0, side: float = 1) -> dict[str, Point]:
    """Return the point of every position, in a triangle with the given offset and side."""
    positions = map("".join, product(CORNERS, repeat=disks))
    unit_points = {position: _unit_point(position) for position in positions}
    return {position: (left + x * side, top + y * side) for position, (x, y) in unit_points.items()}


def neighbours_by_forward_move(position: str) -> Iterator[str]:
    """Yield the positions that are reached by moving one disk to a peg later in the alphabet.

    The opposite moves are left out, so that each line of the Map is drawn only once.
    """
    for source, target in combinations(CORNERS, 2):
        disk = top_disk(position, source)
        # The disk can move only if no smaller disk lies on the target peg.
        if disk and target not in position[:disk]:
            yield apply_move(position, Move(disk, source, target))


def _unit_point(position: str) -> Point:
    """Return the point of a position in a triangle whose side is 1.

    The triangle consists of three smaller ones. The peg of the largest disk chooses one of them.
    The next disk chooses a triangle within that one, and so on.
    """
    corners = CORNERS.copy()
    x = 0.0
    y = 0.0
    for index in reversed(range(len(position))):  # The largest disk comes first.
        peg = position[index]
        # Each disk pulls the point towards its peg's corner, twice as far as the next smaller disk.
        # For three disks the weights are 4/7, 2/7 and 1/7.
        weight = 2**index / (2 ** len(position) - 1)
        corner_x, corner_y = corners[peg]
        x += corner_x * weight
        y += corner_y * weight
        # Within this peg's triangle, the other two pegs swap corners. That puts "BA" next to "BC",
        # for example, so that the move of the larger disk between them is a short line.
        one, other = (letter for letter in corners if letter != peg)
        corners[one], corners[other] = corners[other], corners[one]
    return x, y
