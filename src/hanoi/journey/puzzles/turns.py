"""Groups the moves of a level into turns, so that Undo and Redo go by whole turns.

One action by the player can make several moves: a block of disks is carried at once, or the game
replies with a move of its own. A "cursor" is the number of moves that have been made on the board.
If the first turn made three moves and the second made one, they end at the cursors 3 and 4.
"""

from typing import NamedTuple


class _Turn(NamedTuple):
    route: str  # These are the two pegs that the player chose, such as "AC".
    end: int


class Turns:
    """Holds the turns in order, including those that have been undone."""

    def __init__(self) -> None:
        self._turns: list[_Turn] = []

    @property
    def routes(self) -> list[str]:
        return [turn.route for turn in self._turns]

    def add(self, route: str, *, start: int, end: int) -> None:
        """Add a turn that went from one cursor to another. It replaces any that were undone."""
        self._turns[self.count_up_to(start) :] = [_Turn(route, end)]

    def count_up_to(self, cursor: int) -> int:
        return sum(turn.end <= cursor for turn in self._turns)

    def cursor_after(self, turn_count: int) -> int:
        """Raises ValueError if there are not that many turns."""
        if not 0 <= turn_count <= len(self._turns):
            raise ValueError(turn_count)
        return self._turns[turn_count - 1].end if turn_count else 0

    def cursor_after_undo(self, cursor: int) -> int:
        return max((turn.end for turn in self._turns if turn.end < cursor), default=0)

    def cursor_after_redo(self, cursor: int) -> int:
        return min((turn.end for turn in self._turns if turn.end > cursor), default=cursor)
