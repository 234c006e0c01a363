"""Defines a test case for the function that a player types, and the outcome of running one.

A case is one call of that function, such as hanoi(2, "A", "B", "C"). Each exercise lists its cases,
and `case_runner.py` runs them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi.core import Move, Puzzle
from hanoi.editing.remark import Remark


class Case(NamedTuple):
    """One test of the player's function."""

    puzzle: Puzzle
    pegs: str = ""  # Each letter is one argument, so "ACB" gives hanoi(n, "A", "C", "B").
    is_for_third_star: bool = False  # The level can be passed without this case.

    @property
    def disks(self) -> int:
        return self.puzzle.disks


class CaseOutcome(NamedTuple):
    """Records what the code did on one case."""

    case: Case
    failure: Remark | None = None  # This tells the player what went wrong, if anything did.
    moves: Sequence[Move] = ()  # These moves are to be played on the board.
    refused_move: Move | None = None  # This is the move that broke the rules, if one did.
    value: str = ""  # This is the repr of what the function returned.
    has_raised: bool = False  # The failure is an exception, and not a wrong or missing move.
    has_timed_out: bool = False  # The code was stopped at the time limit.
    # If `failure` tells the player to type a missing line, the editor opens an empty line for it
    # under the line with this number. Otherwise this is 0.
    new_line_under: int = 0

    @property
    def puzzle(self) -> Puzzle:
        return self.case.puzzle
