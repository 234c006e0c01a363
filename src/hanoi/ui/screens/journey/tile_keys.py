"""Turns keys into tiles. A number tile is typed as it is written, and a peg tile has a digit.

The key N places `n` at once. If a minus and a digit follow, that tile becomes `n - 1` or `n - 2`.
"""

from hanoi.journey.tiles.function import PEG_TILES, Gap, Tile
from hanoi.journey.tiles.session import TileSession

PEG_TILE_OF_KEY = dict(zip("123", PEG_TILES, strict=True))
NUMBER_TILE_OF_KEY = {"0": Tile.ZERO, "1": Tile.ONE, "n": Tile.N}
_TILE_AFTER_MINUS = {"1": Tile.N_LESS_1, "2": Tile.N_LESS_2}


def keys_for(tile: Tile) -> str:
    """Return the keys that place a tile, as a tooltip shows them."""
    if tile in PEG_TILES:
        return str(PEG_TILES.index(tile) + 1)
    return tile.upper()


class TileKeys:
    def __init__(self, session: TileSession) -> None:
        self._session = session
        # While the player types "n - 1", these hold the gap with the `n` and whether "-" followed.
        self._gap_of_n: Gap | None = None
        self._has_minus = False

    def use(self, chord: str) -> bool:
        """Place the tile that a key stands for, and return whether the key was used."""
        session = self._session
        gap_of_n = self._gap_of_n
        if gap_of_n and session.filling.get(gap_of_n) is Tile.N:
            if chord == "space":  # The spaces in "n - 1" must not start a run.
                return True
            if chord == "-":
                self._has_minus = True
                return True
            if self._has_minus and chord in _TILE_AFTER_MINUS:
                session.place(_TILE_AFTER_MINUS[chord], gap_of_n)
                self._gap_of_n = None
                return True
        gap = session.selected_gap
        tile = (PEG_TILE_OF_KEY if gap.tiles == PEG_TILES else NUMBER_TILE_OF_KEY).get(chord)
        self._gap_of_n = gap if tile is Tile.N else None
        self._has_minus = False
        if tile:
            session.place(tile)
        return tile is not None
