"""Works out the size and the coordinates of the base, the rods and the disks.

`fit_board` takes an area of the window, and returns the `BoardGeometry` that the board is drawn by:

           ===             crossing_y: a disk flies across at this height
        |       |       |  rod_top
       ===      |       |
      =====     |       |  floor
    #####################  base, whose front has the letters of the pegs
        <------->          spacing

The board is seen from slightly above, so the top of a disk is an ellipse. The disk's "depth" is
half the height of that ellipse, and its "thickness" is the height of its side. Lengths are in
layout units, which the canvas scales to pixels. Disks are numbered from 1, the smallest.
"""

from typing import NamedTuple

from pygame import FRect

from hanoi.core import Puzzle
from hanoi.ui.toolkit.drawing.layout import Point, around

# The margin on each side of the base is a fraction of the area's width, up to a limit.
MARGIN_SHARE = 0.04
WIDEST_MARGIN = 60
# The height of the base's front is a fraction of the area's height, within limits.
FRONT_SHARE = 0.095
MIN_FRONT_HEIGHT = 30
MAX_FRONT_HEIGHT = 44
BASE_RIM = 13  # This much of the base shows in front of the largest disk, and behind it.
CAPTION_HEIGHT = 30
CAPTION_GAP = 2
SPARE_ROOM_BELOW = 0.45  # This fraction of any unused height goes under the base.

# The largest disk's width is limited by the distance between rods and by the area's height.
DISK_SHARE_OF_SPACING = 0.86
DISK_SHARE_OF_HEIGHT = 0.85
WIDEST_DISK = 420
# The smallest disk's share of the largest disk's width is 0.54 - 0.04 * disks, but at least 0.16.
SMALLEST_DISK_SHARE = 0.54
SHARE_LOST_PER_DISK = 0.04
LOWEST_SMALLEST_DISK_SHARE = 0.16
# The thickness of the disks is limited by the largest disk's width.
THICKEST_DISK_SHARE_OF_WIDTH = 0.24
THICKEST_DISK = 58
FEWEST_PIXELS_TO_ROUND = 4  # A thinner disk is not rounded to whole pixels.
# A disk's depth is this fraction of its width. A tower of many disks is seen from a lower angle.
TILT = 0.085
TALL_TOWER_TILT = 0.06
TALL_TOWER = 10  # A tower of more disks than this is tall.

# A rod's width is a fraction of the smallest disk's width, within limits.
ROD_SHARE = 0.17
THINNEST_ROD = 7
THICKEST_ROD = 19
SHORTEST_ROD_END = 16  # At least this much of a rod shows above a whole tower.
# These three heights are counted in disk thicknesses.
ROD_ABOVE_TOWER = 0.8
MIN_TOWER_HEIGHT = 3  # Without this, one or two disks would be very thick.
USUAL_ROD_HEIGHT = 4.8  # Without this, a small tower would get very short rods.

CLEARANCE = 6  # A flying disk passes this far above the rods.
# A flying disk's ellipses bulge below and above it. These fractions of the largest disk's depth
# are kept free for that.
DEPTH_BELOW_FLYING_DISK = 0.7
DEPTH_ABOVE_FLYING_DISK = 0.5


class DiskShape(NamedTuple):
    width: float
    thickness: float
    depth: float


class BoardGeometry(NamedTuple):
    """The measurements of the board, for one puzzle in one area of the window."""

    area: FRect
    pegs: str  # These are the pegs' letters, such as "ABC".
    disks: int
    base: FRect  # This covers both the top and the front of the base.
    front_height: float
    floor: float  # The rods meet the base at this y.
    rod_top: float
    spacing: float  # This is the distance from one rod to the next.
    disk_thickness: float  # Every disk is this thick.
    rod_width: float
    shapes: tuple[DiskShape, ...]  # The smallest disk comes first.

    @property
    def front(self) -> FRect:
        """The front of the base, on which the pegs' letters are written."""
        top = self.base.bottom - self.front_height
        return FRect(self.base.x, top, self.base.w, self.front_height)

    @property
    def crossing_y(self) -> float:
        """The y at which a disk flies from one rod to another, just above their tops."""
        bulge_below = self.shapes[-1].depth * DEPTH_BELOW_FLYING_DISK
        underside_y = self.rod_top - CLEARANCE
        return underside_y - self.disk_thickness / 2 - bulge_below

    def x(self, peg: str) -> float:
        middle_index = (len(self.pegs) - 1) / 2
        return self.base.centerx + (self.pegs.index(peg) - middle_index) * self.spacing

    def column(self, peg: str, area: FRect) -> FRect:
        """Divide the area into one column for each peg, and return this peg's column."""
        width = area.w / len(self.pegs)
        return FRect(area.x + self.pegs.index(peg) * width, area.y, width, area.h)

    def caption(self, peg: str) -> FRect:
        """Return the rectangle for a line of text under the peg."""
        centre = self.x(peg), self.base.bottom + CAPTION_HEIGHT / 2 + CAPTION_GAP
        return around(centre, self.spacing, CAPTION_HEIGHT)

    def slot(self, peg: str, level: int) -> Point:
        """Return the centre of a disk that lies on this peg with `level` disks under it."""
        return self.x(peg), self.floor - (level + 0.5) * self.disk_thickness

    def disk_centres(self, position: str) -> dict[int, Point]:
        """Return the centre of each disk, starting with the largest disk.

        `position` has one peg letter per disk, smallest first. In "BAA", only disk 1 is on B.
        """
        heights = dict.fromkeys(self.pegs, 0)
        centres = {}
        for disk in range(len(position), 0, -1):
            peg = position[disk - 1]
            centres[disk] = self.slot(peg, heights[peg])
            heights[peg] += 1
        return centres

    def shape(self, disk: int) -> DiskShape:
        return self.shapes[disk - 1]

    def bounds(self, disk: int, centre: Point) -> FRect:
        """Return the rectangle that the disk covers when it is drawn at `centre`."""
        shape = self.shape(disk)
        return around(centre, shape.width, shape.thickness + 2 * shape.depth)

    def bounds_of_towers(self, position: str) -> FRect:
        """Return the smallest rectangle that covers every disk of the position."""
        first, *rest = (
            self.bounds(disk, centre) for disk, centre in self.disk_centres(position).items()
        )
        return first.unionall(rest)


def fit_board(
    area: FRect, puzzle: Puzzle, scale: float, *, has_captions: bool = False, lifted: int = 1
) -> BoardGeometry:
    """Return the measurements of the largest board that fits in the area.

    Room is left above the rods for a stack of `lifted` disks. If `has_captions` is true, room is
    also left under the base for a line of text. `scale` is the number of pixels in a layout unit.
    """
    pegs = puzzle.rules.pegs
    disks = puzzle.disks

    # The widths come first, because the depth of the base and of the disks follows from them.
    base_width = area.w - 2 * min(area.w * MARGIN_SHARE, WIDEST_MARGIN)
    spacing = base_width / len(pegs)
    widest = min(spacing * DISK_SHARE_OF_SPACING, area.h * DISK_SHARE_OF_HEIGHT, WIDEST_DISK)
    tilt = TILT if disks <= TALL_TOWER else TALL_TOWER_TILT
    base_depth = widest * tilt + BASE_RIM
    front_height = min(max(area.h * FRONT_SHARE, MIN_FRONT_HEIGHT), MAX_FRONT_HEIGHT)

    # The height that is left is shared by the rods and the lifted disks.
    caption_height = CAPTION_HEIGHT if has_captions else 0
    below_floor = base_depth + front_height + caption_height
    above_rods = CLEARANCE + widest * tilt * (DEPTH_BELOW_FLYING_DISK + DEPTH_ABOVE_FLYING_DISK)
    free_height = area.h - below_floor - above_rods
    thickness = _disk_thickness(free_height, disks, lifted, widest, scale)
    height_for_rods = free_height - thickness * lifted
    rod_height = _rod_height(height_for_rods, disks, thickness)
    unused_height = max(0, height_for_rods - rod_height)
    exact_floor = area.bottom - below_floor - unused_height * SPARE_ROOM_BELOW
    floor = round(exact_floor * scale) / scale  # The floor lies on a whole pixel.

    base_height = 2 * base_depth + front_height
    shapes = tuple(
        DiskShape(width, thickness, width * tilt) for width in _disk_widths(disks, widest)
    )
    return BoardGeometry(
        area=area,
        pegs=pegs,
        disks=disks,
        base=FRect(area.centerx - base_width / 2, floor - base_depth, base_width, base_height),
        front_height=front_height,
        floor=floor,
        rod_top=floor - rod_height,
        spacing=spacing,
        disk_thickness=thickness,
        rod_width=min(max(shapes[0].width * ROD_SHARE, THINNEST_ROD), THICKEST_ROD),
        shapes=shapes,
    )


def _disk_thickness(height: float, disks: int, lifted: int, widest: float, scale: float) -> float:
    """Return the thickness at which the tower, the rod's end and the lifted disks fit `height`."""
    thickness = min(
        height / (max(disks, MIN_TOWER_HEIGHT) + ROD_ABOVE_TOWER + lifted),
        (height - SHORTEST_ROD_END) / (disks + lifted),
        widest * THICKEST_DISK_SHARE_OF_WIDTH,
        THICKEST_DISK,
    )
    if thickness * scale < FEWEST_PIXELS_TO_ROUND:
        return thickness
    # Round down to whole pixels. Otherwise a tall tower shows uneven stripes.
    return int(thickness * scale) / scale


def _rod_height(available_height: float, disks: int, thickness: float) -> float:
    """Return a height that holds the whole tower, and is the usual height if there is room."""
    needed = thickness * disks + max(thickness * ROD_ABOVE_TOWER, SHORTEST_ROD_END)
    return max(needed, min(available_height, thickness * USUAL_ROD_HEIGHT))


def _disk_widths(disks: int, widest: float) -> list[float]:
    """Return the widths of the disks, which grow in equal steps from the smallest disk."""
    share = max(LOWEST_SMALLEST_DISK_SHARE, SMALLEST_DISK_SHARE - SHARE_LOST_PER_DISK * disks)
    narrowest = widest * share
    growth = widest - narrowest
    if disks == 1:
        return [narrowest + growth / 2]
    return [narrowest + growth * (index / (disks - 1)) for index in range(disks)]
