"""A small picture of a position."""

from collections.abc import Sequence

from pygame import FRect

from hanoi.ui.toolkit.drawing.layout import around, columns
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.kit import Kit

ROD_WIDTH = 4
BASE_SHARE = 0.08  # Of the picture's height.
NARROWEST, WIDEST = 0.2, 0.92  # Of a peg's column.
ROD_ABOVE_TOWER = 0.8  # In disks.
SMALLEST_PITCH_WITH_GAP = 4


def miniature(kit: Kit, area: FRect, position: str, pegs: str, colours: Sequence[Colour]) -> None:
    """`colours` has one for each disk, smallest first."""
    floor, disks = area.bottom - area.h * BASE_SHARE, len(position)
    pitch = (floor - area.y) / (max(disks, 3) + ROD_ABOVE_TOWER)
    thickness = pitch - 1 if pitch > SMALLEST_PITCH_WITH_GAP else max(1, pitch)
    for peg, column in zip(pegs, columns(area, len(pegs)), strict=True):
        rod = FRect(column.centerx - ROD_WIDTH / 2, area.y, ROD_WIDTH, area.h)
        kit.box(rod, kit.theme.peg, ROD_WIDTH / 2)
        tower = [disk for disk in range(disks, 0, -1) if position[disk - 1] == peg]
        for level, disk in enumerate(tower):
            centre = column.centerx, floor - (level + 0.5) * pitch
            width = column.w * (NARROWEST + (WIDEST - NARROWEST) * disk / disks)
            kit.box(around(centre, width, thickness), colours[disk - 1], pitch / 2)
    kit.box(FRect(area.x, floor, area.w, area.bottom - floor), kit.theme.wood_front, area.h)


def emblem(kit: Kit, area: FRect, colours: Sequence[Colour], most_disks: int) -> None:
    """A bare tower in these colours, smallest first. One of `most_disks` fills the area."""
    disks, pitch = len(colours), area.h / most_disks
    floor = area.centery + pitch * max(disks, 3) / 2
    for disk, colour in enumerate(colours, 1):
        centre = area.centerx, floor - (disks - disk + 0.5) * pitch
        width = area.w * (NARROWEST + (WIDEST - NARROWEST) * disk / max(disks, 3))
        kit.box(around(centre, width, pitch - 1), colour, pitch / 2)
