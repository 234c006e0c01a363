"""Where the base, the rods and the disks stand in the board's area. In layout units.

The board is seen from a little above, so a circle is an ellipse. A disk's place is the middle of
its body.
"""

from typing import NamedTuple

from pygame import FRect

from hanoi.core import Puzzle
from hanoi.ui.toolkit.drawing.layout import Point, around

MARGIN_SHARE, WIDEST_MARGIN = 0.04, 60  # Beside the base.
WIDEST_DISK_SHARE, WIDEST_DISK = 0.86, 420  # Of the space between two rods.
TILT, TALL_TOWER_TILT = 0.085, 0.06  # Half an ellipse's height, as a share of its width.
TALL_TOWER = 10
NARROWEST_SHARE, LONE_DISK_SHARE, SHARE_LOST_PER_DISK = 0.16, 0.54, 0.04  # Of the widest.
WIDEST_TO_HEIGHT = 0.85  # In a low area, the disks grow no wider than this share of its height.
USUAL_DEPTH = 0.7  # Of the widest disk's. The lane is high enough for a disk that deep.
ROD_SHARE, THINNEST_ROD, THICKEST_ROD = 0.17, 7, 19  # Of the smallest disk's width.
FEWEST_DISKS_HIGH, USUAL_ROD = 3, 4.8  # In disks. So a small tower neither swells nor looks stubby.
THICKEST_SHARE, THICKEST = 0.24, 58  # Of the widest disk's width.
ROD_ABOVE_TOWER, SHORTEST_ROD_END = 0.8, 16  # In disks, and in units.
FRONT_SHARE, LOWEST_FRONT, HIGHEST_FRONT = 0.095, 30, 44  # The base's front, of the area's height.
BASE_RIM = 13  # Of the base's top, in front of the widest disk and behind it.
CLEARANCE = 6  # Between a disk in the air and the rods.
CAPTION_HEIGHT = 30
SPARE_ROOM_BELOW = 0.45  # The share of the unused height that lies under the base.


class Shape(NamedTuple):
    """A disk's size."""

    width: float
    thickness: float
    depth: float  # Half the height of its top face.


class Stage(NamedTuple):
    """The measurements of one puzzle in one area."""

    area: FRect
    pegs: str
    disks: int
    base: FRect  # Its top and its front together.
    front_height: float
    floor: float  # The height at which the rods meet the base.
    rod_top: float
    spacing: float  # From one rod to the next.
    pitch: float  # From one disk to the next.
    rod_width: float
    shapes: tuple[Shape, ...]  # Smallest first.

    @property
    def front(self) -> FRect:
        """The face of the base that carries the letters."""
        top = self.base.bottom - self.front_height
        return FRect(self.base.x, top, self.base.w, self.front_height)

    @property
    def lane(self) -> float:
        """A disk at this height clears the rods."""
        return self.rod_top - CLEARANCE - self.pitch / 2 - self.shapes[-1].depth * USUAL_DEPTH

    def x(self, peg: str) -> float:
        return self.base.centerx + (self.pegs.index(peg) - (len(self.pegs) - 1) / 2) * self.spacing

    def column(self, peg: str, room: FRect) -> FRect:
        """The peg's equal share of `room`."""
        width = room.w / len(self.pegs)
        return FRect(room.x + self.pegs.index(peg) * width, room.y, width, room.h)

    def caption(self, peg: str) -> FRect:
        """The line under the base."""
        centre = self.x(peg), self.base.bottom + CAPTION_HEIGHT / 2 + 2
        return around(centre, self.spacing, CAPTION_HEIGHT)

    def slot(self, peg: str, level: int) -> Point:
        """The place of the disk that has `level` others under it."""
        return self.x(peg), self.floor - (level + 0.5) * self.pitch

    def places(self, position: str) -> dict[int, Point]:
        """Each disk's place at rest, largest first."""
        heights, places = dict.fromkeys(self.pegs, 0), {}
        for disk in range(len(position), 0, -1):
            peg = position[disk - 1]
            places[disk] = self.slot(peg, heights[peg])
            heights[peg] += 1
        return places

    def shape(self, disk: int) -> Shape:
        return self.shapes[disk - 1]

    def bounds(self, disk: int, place: Point) -> FRect:
        shape = self.shape(disk)
        return around(place, shape.width, shape.thickness + 2 * shape.depth)

    def bounds_of_towers(self, position: str) -> FRect:
        """Around every disk of a position."""
        first, *rest = (self.bounds(disk, place) for disk, place in self.places(position).items())
        return first.unionall(rest)


def stage_for(
    area: FRect, puzzle: Puzzle, scale: float, *, has_captions: bool = False, lifted: int = 1
) -> Stage:
    """The largest board that fits, with room above the rods for `lifted` disks in hand.

    `has_captions` keeps a line free under the base.
    """
    pegs, disks = puzzle.rules.pegs, puzzle.disks
    base_width = area.w - 2 * min(area.w * MARGIN_SHARE, WIDEST_MARGIN)
    spacing = base_width / len(pegs)
    widest = min(spacing * WIDEST_DISK_SHARE, area.h * WIDEST_TO_HEIGHT, WIDEST_DISK)
    tilt = TILT if disks <= TALL_TOWER else TALL_TOWER_TILT
    half_top = widest * tilt + BASE_RIM
    front_height = min(max(area.h * FRONT_SHARE, LOWEST_FRONT), HIGHEST_FRONT)

    below_floor = half_top + front_height + (CAPTION_HEIGHT if has_captions else 0)
    above_rods = CLEARANCE + widest * tilt * (
        USUAL_DEPTH + 0.5
    )  # And the thickness of a disk in the air.
    room = area.h - below_floor - above_rods
    pitch = min(
        room / (max(disks, FEWEST_DISKS_HIGH) + ROD_ABOVE_TOWER + lifted),
        (room - SHORTEST_ROD_END) / (disks + lifted),
        widest * THICKEST_SHARE,
        THICKEST,
    )
    if pitch * scale >= 4:
        pitch = int(pitch * scale) / scale  # Whole pixels, or a tall tower shows uneven stripes.
    tower_rod = pitch * disks + max(pitch * ROD_ABOVE_TOWER, SHORTEST_ROD_END)
    rod_height = max(tower_rod, min(room - pitch * lifted, pitch * USUAL_ROD))
    spare = max(0, room - pitch * lifted - rod_height)
    floor = round((area.bottom - below_floor - spare * SPARE_ROOM_BELOW) * scale) / scale
    base = FRect(area.centerx - base_width / 2, floor - half_top, base_width, 0)
    base.h = 2 * half_top + front_height
    shapes = _shapes(disks, widest, pitch, tilt)
    rod_width = min(max(shapes[0].width * ROD_SHARE, THINNEST_ROD), THICKEST_ROD)
    rod_top = floor - rod_height
    return Stage(
        area, pegs, disks, base, front_height, floor, rod_top, spacing, pitch, rod_width, shapes
    )


def _shapes(disks: int, widest: float, pitch: float, tilt: float) -> tuple[Shape, ...]:
    """The widths go up evenly. The more disks there are, the narrower is the smallest."""
    narrowest = widest * max(NARROWEST_SHARE, LONE_DISK_SHARE - SHARE_LOST_PER_DISK * disks)
    ranks = [index / (disks - 1) for index in range(disks)] if disks > 1 else [0.5]
    widths = (narrowest + (widest - narrowest) * rank for rank in ranks)
    return tuple(Shape(width, pitch, width * tilt) for width in widths)
