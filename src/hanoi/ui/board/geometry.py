"""Where the pegs and disks stand in the board's area."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from hanoi.core import Puzzle
from hanoi.core.puzzle import is_tower
from hanoi.ui.drawing.layout import Point, around

BASE_HEIGHT = 20


class Stage(NamedTuple):
    area: FRect
    pegs: str
    disks: int
    ceiling: float  # The message line ends here.
    floor: float  # The top of the base.
    pitch: float  # From one disk to the next.
    peg_top: float
    label_y: float
    goal_picture: FRect | None  # A goal that is no whole tower is drawn under the board.

    @property
    def column_width(self) -> float:
        return self.area.w / len(self.pegs)

    @property
    def lane(self) -> float:
        """A disk whose centre is this high clears the pegs."""
        return self.peg_top - self.pitch / 2 - 8

    def x(self, peg: str) -> float:
        return self.area.x + (self.pegs.index(peg) + 0.5) * self.column_width

    def column(self, peg: str) -> FRect:
        return around((self.x(peg), self.area.centery), self.column_width, self.area.h)

    def caption(self, peg: str) -> FRect:
        """The line under a peg's letter."""
        return around((self.x(peg), self.label_y + 23), self.column_width - 16, 20)

    def slot(self, peg: str, level: int) -> Point:
        return self.x(peg), self.floor - (level + 0.5) * self.pitch

    def places(self, position: str) -> dict[int, Point]:
        """Each disk's centre at rest, largest first."""
        return {
            disk: self.slot(position[disk - 1], position.count(position[disk - 1], disk))
            for disk in range(len(position), 0, -1)
        }

    def disk(self, size: int, centre: Point) -> FRect:
        return around(centre, *_disk_sizes(self.column_width, self.pitch, self.disks)[size - 1])


@lru_cache(maxsize=1)
def _disk_sizes(column_width: float, pitch: float, disks: int) -> list[tuple[float, float]]:
    widest = min(column_width - 44, 330)
    narrowest = widest * max(0.17, 0.52 - 0.04 * disks)
    shares = [index / (disks - 1) for index in range(disks)] if disks > 1 else [0.5]
    gap = 2 if pitch > 16 else 1 if pitch > 7 else 0
    return [(narrowest + (widest - narrowest) * share, pitch - gap) for share in shares]


def stage_for(area: FRect, puzzle: Puzzle, scale: float, *, blocks: bool) -> Stage:
    """With `blocks`, leave room above the pegs for several disks that fly as one."""
    pegs, disks = puzzle.rules.pegs, puzzle.disks
    headroom = 1.9 + (blocks and area.h > 440) * max(0, min(disks - 3, 3))
    ceiling = area.y + min(96, max(66, area.h * 0.16))
    label_drop = BASE_HEIGHT + (22 if puzzle.rules.is_free else 36)  # Routes are drawn there.
    floor = area.bottom - label_drop - min(62, max(40, area.h * 0.1))
    picture = None
    if not is_tower(puzzle.goal):
        height = min(150, max(72, area.h * 0.24))
        picture = FRect(area.x + 14, area.bottom - height - 8, area.w - 28, height)
        floor = picture.y - label_drop - 18
    room = floor - ceiling - 26
    pitch = min(room / (max(disks, 3) + headroom), area.w / len(pegs) * 0.17, 50)
    if pitch * scale >= 4:
        pitch = int(pitch * scale) / scale  # Whole pixels, or a tall tower shows uneven stripes.
    height = max(pitch * disks + max(pitch * 0.7, 10), min(room - pitch * 1.4, pitch * 4.6))
    # A short tower sits nearer the middle than a tall one.
    floor -= (not picture) * max(0, room - height - pitch * (headroom + 0.7)) * 0.4
    floor = round(floor * scale) / scale
    return Stage(
        area, pegs, disks, ceiling, floor, pitch, floor - height, floor + label_drop, picture
    )
