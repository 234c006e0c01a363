"""Draws small flat pictures of the board and of a single tower, for cards and dialogs."""

from collections.abc import Sequence

from pygame import FRect

from hanoi.ui.toolkit.drawing.layout import around, columns
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.kit import Kit

ROD_WIDTH = 4
BASE_SHARE = 0.08  # The base takes this fraction of the picture's height.
# The disks' widths lie between these two fractions of the room for one tower.
NARROWEST = 0.2
WIDEST = 0.92
# These two heights are counted in disks.
ROD_ABOVE_TOWER = 0.8
MIN_TOWER_HEIGHT_IN_DISKS = 3  # Without this, one or two disks would be very thick.
DISK_GAP = 1
THINNEST_ROW_WITH_GAP = 4  # Thinner disks are drawn with no gap between them.


def draw_small_board(
    kit: Kit, area: FRect, position: str, pegs: str, colours: Sequence[Colour]
) -> None:
    """Draw a small board with its rods and its base.

    `position` has one peg letter per disk, smallest first, such as "BAA". `colours` has one colour
    per disk, in the same order.
    """
    disks = len(position)
    floor = area.bottom - area.h * BASE_SHARE
    row_height = (floor - area.y) / (max(disks, MIN_TOWER_HEIGHT_IN_DISKS) + ROD_ABOVE_TOWER)
    has_gaps = row_height > THINNEST_ROW_WITH_GAP
    thickness = row_height - DISK_GAP if has_gaps else max(1, row_height)
    for peg, column in zip(pegs, columns(area, len(pegs)), strict=True):
        rod = FRect(column.centerx - ROD_WIDTH / 2, area.y, ROD_WIDTH, area.h)
        kit.box(rod, kit.theme.faint, ROD_WIDTH / 2)
        tower = [disk for disk in range(disks, 0, -1) if position[disk - 1] == peg]
        for level, disk in enumerate(tower):
            centre = column.centerx, floor - (level + 0.5) * row_height
            width = column.w * _width_share(disk, disks)
            kit.box(around(centre, width, thickness), colours[disk - 1], row_height / 2)
    base = FRect(area.x, floor, area.w, area.bottom - floor)
    kit.box(base, kit.theme.wood_front, radius=area.h)


def draw_small_tower(kit: Kit, area: FRect, colours: Sequence[Colour], max_disks: int) -> None:
    """Draw a tower without a rod or a base. It has one disk for each colour, smallest first.

    The disks are sized so that a tower of `max_disks` would fill the height of the area.
    """
    disks = len(colours)
    rows = max(disks, MIN_TOWER_HEIGHT_IN_DISKS)
    row_height = area.h / max_disks
    floor = area.centery + row_height * rows / 2
    for disk, colour in enumerate(colours, 1):
        level = disks - disk
        centre = area.centerx, floor - (level + 0.5) * row_height
        width = area.w * _width_share(disk, rows)
        kit.box(around(centre, width, row_height - DISK_GAP), colour, row_height / 2)


def _width_share(disk: int, largest_disk: int) -> float:
    return NARROWEST + (WIDEST - NARROWEST) * disk / largest_disk
