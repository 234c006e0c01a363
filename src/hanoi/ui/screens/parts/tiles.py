"""Draws tiles, which are the coloured words from which a learner builds the recursive function.

A tile is a peg parameter, such as `source`, or a number of disks.
"""

from collections.abc import Sequence

from pygame import FRect

from hanoi.journey.tiles.function import PEG_TILES, Tile
from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset
from hanoi.ui.toolkit.drawing.styles import CODE
from hanoi.ui.toolkit.drawing.theme import Colour, mix
from hanoi.ui.toolkit.widgets.kit import Kit

# These three are multiples of the size of the text around the tile.
TEXT_SHARE = 0.92
PEG_TILE_WIDTH = 4.7
NUMBER_TILE_WIDTH = 4.0
TINT = 0.28
# Each peg parameter is tinted with one of the theme's disk colours, which has this index.
COLOUR_INDEX_OF_NAME = {"source": 4, "spare": 1, "target": 3}


def add_tile(kit: Kit, cell: FRect, tile: Tile, size: float, id: str = "tile") -> None:
    kit.box(cell, kit.tinted(id, tile_colour(kit, tile)), space.INNER_RADIUS)
    kit.text(tile, inset(cell, 2), CODE.sized(size * TEXT_SHARE), kit.theme.ink)


def tile_colour(kit: Kit, name: str) -> Colour:
    if name not in COLOUR_INDEX_OF_NAME:
        return kit.theme.control
    return mix(kit.theme.surface, kit.theme.disks[COLOUR_INDEX_OF_NAME[name]], TINT)


def tile_width(tile: Tile, size: float) -> float:
    return size * (PEG_TILE_WIDTH if tile in PEG_TILES else NUMBER_TILE_WIDTH)


def add_peg_names(kit: Kit, geometry: BoardGeometry, pegs: Sequence[str]) -> None:
    """Draw a tile under each of `pegs`, which are the source, the spare and the target.

    A wrong call can pass the same peg twice. Its tiles are then drawn one below the other.
    """
    size = min(CODE.size, (geometry.spacing - space.SMALL) / PEG_TILE_WIDTH)
    for index, (tile, peg) in enumerate(zip(PEG_TILES, pegs, strict=True)):
        cell = inset(geometry.caption(peg), 0, 2)
        tiles_above = pegs[:index].count(peg)
        cell = cell.move(0, space.TINY + tiles_above * (cell.h + 2))
        add_tile(kit, around(cell.center, tile_width(tile, size), cell.h), tile, size)
