"""The names and numbers of the function as coloured tiles, in a gap or under a peg."""

from collections.abc import Sequence

from pygame import FRect

from hanoi.journey.tiles.function import PEG_TILES, Tile
from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset
from hanoi.ui.toolkit.drawing.styles import CODE
from hanoi.ui.toolkit.drawing.theme import Colour, mix
from hanoi.ui.toolkit.widgets.kit import Kit

TEXT_SHARE = 0.92  # Of the size of the words around a tile.
PEG_TILE_WIDTH, NUMBER_TILE_WIDTH = 4.7, 4.0  # Likewise.
TINT = 0.28
DISK_OF_NAME = {"source": 4, "spare": 1, "target": 3}  # Whose colour each name borrows.


def add_tile(kit: Kit, cell: FRect, tile: Tile, size: float, id: str = "tile") -> None:
    kit.box(cell, kit.tinted(id, tile_colour(kit, tile)), space.INNER_RADIUS)
    kit.text(tile, inset(cell, 2), CODE.sized(size * TEXT_SHARE), kit.theme.ink)


def tile_colour(kit: Kit, name: str) -> Colour:
    if name not in DISK_OF_NAME:
        return kit.theme.control
    return mix(kit.theme.surface, kit.theme.disks[DISK_OF_NAME[name]], TINT)


def tile_width(tile: Tile, size: float) -> float:
    return size * (PEG_TILE_WIDTH if tile in PEG_TILES else NUMBER_TILE_WIDTH)


def add_peg_names(kit: Kit, geometry: BoardGeometry, pegs: Sequence[str]) -> None:
    """`pegs` are the source, the spare and the target. A wrong call can give one two names."""
    size = min(CODE.size, (geometry.spacing - space.SMALL) / PEG_TILE_WIDTH)
    for index, (tile, peg) in enumerate(zip(PEG_TILES, pegs, strict=True)):
        cell = inset(geometry.caption(peg), 0, 2)
        cell = cell.move(0, space.TINY + pegs[:index].count(peg) * (cell.h + 2))
        add_tile(kit, around(cell.center, tile_width(tile, size), cell.h), tile, size)
