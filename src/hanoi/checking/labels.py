"""What a program calls its pegs, and what that and its disk numbers tell."""

from collections.abc import Mapping
from typing import NamedTuple

LONGEST_PEG_NAME = 24  # In a message.


class Labels(NamedTuple):
    peg_names: Mapping[str, str] = {}  # By the peg's letter, as the program writes them.
    fixes_goal: bool = False  # The names are roles, so the last peg is the goal.
    names_disks: bool = False  # The moves have disk numbers.

    def peg(self, letter: str) -> str:
        """The program's name for a peg, or for a whole position its letters."""
        return self.peg_names.get(letter, letter)

    @property
    def are_the_games_own(self) -> bool:
        return all(name.upper() == letter for letter, name in self.peg_names.items())
