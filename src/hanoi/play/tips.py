"""Gives the player a tip, without being asked, after two common mistakes.

One mistake is to build the whole tower on the wrong peg. The other is to keep returning to the same
position. A position is a string with one peg letter per disk, smallest disk first.
"""

from collections import Counter

from hanoi.core import Puzzle, solve
from hanoi.core.message import Message, Plural
from hanoi.core.puzzle import is_tower
from hanoi.play.events import Notice

# Returning to a position once may be a correction, so a hint is offered only on the third visit.
_VISITS_BEFORE_OFFER = 3
# The offer stays for several moves, because a fast player would otherwise miss it.
_OFFER_LENGTH_IN_MOVES = 5


def is_tower_on_wrong_peg(puzzle: Puzzle, position: str) -> bool:
    """Return whether the player has mistakenly gathered all the disks on a spare peg."""
    if not puzzle.rules.allows_every_route:
        return False  # Where some moves are forbidden, the tower may have to stop on a spare peg.
    is_whole_tower = puzzle.disks > 1 and is_tower(position)
    return is_whole_tower and position not in (puzzle.start, puzzle.goal)


class TipGiver:
    """Watches the positions that the player reaches in one game, and decides when to give a tip."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._visits = Counter([puzzle.start])
        self._has_offered_a_hint = False
        self._moves_until_offer_ends = 0

    def after_move_to(self, position: str) -> Notice | None:
        """Record that the player has moved to `position`, and return a tip if one is due."""
        self._visits[position] += 1
        if position == self._puzzle.goal:
            return None
        is_from_tower_to_tower = self._puzzle.moves_a_whole_tower
        if is_from_tower_to_tower and is_tower_on_wrong_peg(self._puzzle, position):
            return self._wrong_peg_tip()
        if self._visits[position] >= _VISITS_BEFORE_OFFER and not self._has_offered_a_hint:
            self._has_offered_a_hint = True
            self._moves_until_offer_ends = _OFFER_LENGTH_IN_MOVES
        if self._moves_until_offer_ends:
            self._moves_until_offer_ends -= 1
            return Notice(
                Message("Going round in circles?"),
                detail=Message("A hint shows what to aim for next."),
                offers_hint=True,
            )
        return None

    def stop_offering_hints(self) -> None:
        """Make no more offers, because the player has found out how to ask for a hint."""
        self._has_offered_a_hint = True
        self._moves_until_offer_ends = 0

    def _wrong_peg_tip(self) -> Notice:
        puzzle = self._puzzle
        goal = puzzle.goal[0]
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
