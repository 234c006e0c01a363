"""A small picture of a position."""

from collections.abc import Sequence

from pygame import FRect

from hanoi.ui.layout import around, columns
from hanoi.ui.theme import Colour
from hanoi.ui.widgets import Kit


def miniature(kit: Kit, area: FRect, position: str, pegs: str, colours: Sequence[Colour]) -> None:
    floor, disks = area.bottom - area.h * 0.08, len(position)
    pitch = (floor - area.y) / (max(disks, 3) + 0.8)
    for peg, column in zip(pegs, columns(area, len(pegs)), strict=True):
        kit.box(FRect(column.centerx - 2, area.y, 4, floor - area.y + 2), kit.theme.peg, 2)
        sizes = [disk for disk in range(disks, 0, -1) if position[disk - 1] == peg]
        for level, disk in enumerate(sizes):
            centre = (column.centerx, floor - (level + 0.5) * pitch)
            width = column.w * (0.2 + 0.72 * disk / disks)
            kit.box(
                around(centre, width, max(1, pitch - (pitch > 4))), colours[disk - 1], pitch / 2
            )
    kit.box(FRect(area.x, floor, area.w, area.bottom - floor), kit.theme.base, area.h)
