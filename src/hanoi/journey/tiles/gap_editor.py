"""Lets the player put tiles in the gaps of the function, with a selected gap and with Undo.

A filling says which tile is in each gap, as in {Gap.MOVE_FROM: Tile.SOURCE}. The gaps that a level
does not ask about hold the right tiles from the start.
"""

from hanoi.journey.tiles.function import SOLUTION, Filling, Gap, Tile


class GapEditor:
    def __init__(self, gaps: tuple[Gap, ...]) -> None:
        """`gaps` are the gaps that the player has to fill, in reading order."""
        self._gaps = gaps
        self.selected_gap = gaps[0]
        # An edit replaces the filling with a new one, and never changes it in place.
        self.filling: Filling = {gap: tile for gap, tile in SOLUTION.items() if gap not in gaps}
        self._earlier: list[Filling] = []
        self._undone: list[Filling] = []

    @property
    def first_empty_gap(self) -> Gap | None:
        return next((gap for gap in self._gaps if gap not in self.filling), None)

    @property
    def first_unsolved_gap(self) -> Gap | None:
        """The first gap that is empty or has a wrong tile."""
        return next((gap for gap in self._gaps if self.filling.get(gap) != SOLUTION[gap]), None)

    def select_neighbour(self, step: int) -> None:
        """Select the next gap if `step` is 1, or the previous gap if it is -1, wrapping around."""
        index = self._gaps.index(self.selected_gap) + step
        self.selected_gap = self._gaps[index % len(self._gaps)]

    def place(self, tile: Tile, gap: Gap) -> None:
        """Put a tile in a gap. Then select the next empty gap, or else simply the next gap."""
        self._change_to({**self.filling, gap: tile})
        later_gaps = self._gaps[self._gaps.index(gap) + 1 :]
        search_order = later_gaps + self._gaps  # The search wraps around to the start.
        empty_gaps = [other for other in search_order if other not in self.filling]
        self.selected_gap = empty_gaps[0] if empty_gaps else search_order[0]

    def swap(self, filled_gap: Gap, other_gap: Gap) -> None:
        """Exchange the contents of two gaps, of which `other_gap` may be empty."""
        partner = {filled_gap: other_gap, other_gap: filled_gap}
        self._change_to({partner.get(gap, gap): tile for gap, tile in self.filling.items()})

    def clear(self) -> None:
        """Empty the selected gap. If it is empty already, empty the gap before it."""
        if self.selected_gap not in self.filling and self.selected_gap != self._gaps[0]:
            self.select_neighbour(-1)
        selected = self.selected_gap
        self._change_to({gap: tile for gap, tile in self.filling.items() if gap != selected})

    def _change_to(self, filling: Filling) -> None:
        if filling != self.filling:
            self._earlier.append(self.filling)
            self._undone.clear()
            self.filling = filling

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(self.filling)
            self.filling = self._earlier.pop()

    def redo(self) -> None:
        if self.can_redo:
            self._earlier.append(self.filling)
            self.filling = self._undone.pop()
