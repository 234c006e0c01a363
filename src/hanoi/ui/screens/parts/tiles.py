"""Draws tiles, which are the coloured words from which a learner builds the recursive function.

A tile is a peg parameter, such as `source`, or a number of disks.
"""

from collections.abc import Mapping

from pygame import FRect

from hanoi.journey.tiles.function import PEG_TILES, Tile
from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, columns, inset
from hanoi.ui.toolkit.drawing.styles import CODE
from hanoi.ui.toolkit.drawing.theme import Colour, mix
from hanoi.ui.toolkit.widgets.kit import Kit

# These three are multiples of the size of the text around the tile.
TEXT_SHARE = 0.92
PEG_TILE_WIDTH = 4.7
NUMBER_TILE_WIDTH = 4.0

TINT = 0.28  # A peg's tile has this fraction of a disk's colour mixed into its background.
# Each peg parameter is tinted with one of the theme's disk colours, which has this index.
COLOUR_INDEX_OF_NAME = {"source": 4, "spare": 1, "target": 3}


def draw_tile(kit: Kit, cell: FRect, tile: str, size: float, id: str = "tile") -> None:
    kit.box(cell, kit.with_hover_tint(id, tile_colour(kit, tile)), space.INNER_RADIUS)
    kit.text(tile, inset(cell, 2), CODE.sized(size * TEXT_SHARE), kit.theme.ink)


def tile_colour(kit: Kit, name: str) -> Colour:
    if name not in COLOUR_INDEX_OF_NAME:
        return kit.theme.control
    return mix(kit.theme.surface, kit.theme.disks[COLOUR_INDEX_OF_NAME[name]], TINT)


def tile_width(tile: Tile, size: float) -> float:
    return size * (PEG_TILE_WIDTH if tile in PEG_TILES else NUMBER_TILE_WIDTH)


def draw_peg_names(
    kit: Kit, geometry: BoardGeometry, peg_of_name: Mapping[str, str], lower_by: float = 0
) -> None:
    """Draw each name as a tile under its peg.

    A wrong call can pass the same peg twice. Its names then share the room under that peg.
    """
    for peg in geometry.pegs:
        names = [name for name, named_peg in peg_of_name.items() if named_peg == peg]
        if not names:
            continue
        caption = inset(geometry.caption(peg), 0, 2).move(0, space.TINY + lower_by)
        width = min(len(names) * CODE.size * PEG_TILE_WIDTH, geometry.spacing - space.SMALL)
        cells = columns(around(caption.center, width, caption.h), len(names), 2)
        for name, cell in zip(names, cells, strict=True):
            draw_tile(kit, cell, name, min(CODE.size, cell.w / PEG_TILE_WIDTH))
