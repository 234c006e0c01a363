"""Lets the player fill the gaps of a function from the keyboard. `TileScreen` passes keys here.

A gap is a blank in the function, and a tile is the piece of code that goes into it:

    In a gap for a peg,     the keys 1, 2 and 3 place `source`, `spare` and `target`.
    In a gap for a number,  the player types the tile's own text: 0, 1, n, n-1 or n-2.

The game cannot know whether "-1" will follow an "n". So it places `n` at once, and replaces that
tile if the player goes on to type a subtraction.
"""

from dataclasses import dataclass

from hanoi.journey.tiles.function import PEG_TILES, Gap, Tile
from hanoi.journey.tiles.session import TileSession

PEG_TILE_OF_KEY = {"1": Tile.SOURCE, "2": Tile.SPARE, "3": Tile.TARGET}
NUMBER_TILE_OF_KEY = {"0": Tile.ZERO, "1": Tile.ONE, "n": Tile.N}
SUBTRACTION_TILE_OF_KEY = {"1": Tile.N_LESS_1, "2": Tile.N_LESS_2}  # These keys come after "n-".


@dataclass
class _TypedN:
    """Remembers an `n` that has just been typed, and may yet become `n - 1` or `n - 2`."""

    gap: Gap  # Placing a tile selects the next gap, so this is no longer the selected one.
    is_followed_by_minus: bool = False
    last_key_was_space: bool = False


def keys_for(tile: Tile) -> str:
    """Return what to type for a tile, for its tooltip: "2" for `spare`, "N - 1" for `n - 1`."""
    key_of_peg_tile = {peg_tile: key for key, peg_tile in PEG_TILE_OF_KEY.items()}
    return key_of_peg_tile.get(tile, tile.value.upper())


class TileKeys:
    def __init__(self, session: TileSession) -> None:
        self._session = session
        self._typed_n: _TypedN | None = None

    def use(self, key: str) -> bool:
        """Handle a key, and return whether it was part of typing a tile."""
        return self._continue_subtraction(key) or self._fill_selected_gap(key)

    def _continue_subtraction(self, key: str) -> bool:
        """Handle the keys that follow the "n" of "n - 1". Return False for any other key."""
        typed_n = self._typed_n
        if typed_n is None:
            return False
        if self._session.filling.get(typed_n.gap) is not Tile.N:
            return False  # The player has since changed that gap with the mouse.
        # Swallow one space, as a part of "n - 1". A second space in a row is the shortcut for Run.
        if key == "space" and not typed_n.last_key_was_space:
            typed_n.last_key_was_space = True
            return True
        if key == "-":
            typed_n.is_followed_by_minus = True
            typed_n.last_key_was_space = False
            return True
        if typed_n.is_followed_by_minus and key in SUBTRACTION_TILE_OF_KEY:
            self._session.place(SUBTRACTION_TILE_OF_KEY[key], typed_n.gap)
            self._typed_n = None
            return True
        return False

    def _fill_selected_gap(self, key: str) -> bool:
        """Place the tile that the key stands for. Return False if it stands for none."""
        gap = self._session.selected_gap
        tile_of_key = PEG_TILE_OF_KEY if gap.tiles == PEG_TILES else NUMBER_TILE_OF_KEY
        tile = tile_of_key.get(key)
        self._typed_n = _TypedN(gap) if tile is Tile.N else None
        if tile is None:
            return False
        self._session.place(tile)
        return True
