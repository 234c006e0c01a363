"""What the game says, unasked, to a player who is going astray."""

from collections import Counter

from hanoi.core import Puzzle, solve
from hanoi.core.message import Message, Plural
from hanoi.core.puzzle import is_tower
from hanoi.play.feedback import Notice

VISITS_OF_A_CIRCLE = 3  # Coming back once may be a correction. Twice is going round.
MOVES_OF_AN_OFFER = 5  # A player who is moving fast would miss it after one.


def is_tower_on_wrong_peg(puzzle: Puzzle, position: str) -> bool:
    """Where some routes are closed, a tower may rightly stand on another peg on its way."""
    is_whole = puzzle.disks > 1 and is_tower(position)
    return is_whole and puzzle.rules.is_free and position not in (puzzle.start, puzzle.goal)


class Nudges:
    """Owns, for one game, how often the player has been in each position."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._visits = Counter([puzzle.start])
        self._has_offered_a_hint = False
        self._moves_left_to_offer = 0

    def after_move_to(self, position: str) -> Notice | None:
        """Count a move made by hand. Returns what to say about it, if anything."""
        self._visits[position] += 1
        if position == self._puzzle.goal:
            return None
        if self._puzzle.is_tower and is_tower_on_wrong_peg(self._puzzle, position):
            return self._wrong_peg()
        if self._visits[position] >= VISITS_OF_A_CIRCLE and not self._has_offered_a_hint:
            self._has_offered_a_hint, self._moves_left_to_offer = True, MOVES_OF_AN_OFFER
        if self._moves_left_to_offer:
            self._moves_left_to_offer -= 1
            return Notice(
                Message("Going round in circles?"),
                detail=Message("A hint shows what to aim for next."),
                offers_hint=True,
            )
        return None

    def note_hint(self) -> None:
        """Someone who has found the hints needs no offer of one."""
        self._has_offered_a_hint, self._moves_left_to_offer = True, 0

    def _wrong_peg(self) -> Notice:
        puzzle, goal = self._puzzle, self._puzzle.goal[0]
        if not puzzle.rules.is_classic:
            why = Message("The tower ends where the largest disk goes.")
        else:
            why = Plural(
                "The first move decides it: with {n} disk, disk 1 must go to {peg} first.",
                "The first move decides it: with {n} disks, disk 1 must go to {peg} first.",
                n=puzzle.disks,
                peg=solve(puzzle).move(1).target,
            )
        return Notice(Message("Right method, wrong peg! The flag is on {peg}.", peg=goal), why)
