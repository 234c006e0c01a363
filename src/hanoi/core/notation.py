"""Converts between a puzzle and the command-line flags that describe it.

The same flags are written in a comment above the moves of a copied game:

    # --disks 2 --rules classic --start A --goal C
    A -> B
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from hanoi.core.board import Move
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, printable
from hanoi.core.puzzle import DEFAULT_DISKS, MAX_DISKS, Puzzle, abbreviated, check_disks
from hanoi.core.rules import CLASSIC, RULES, Rules


class Flags(NamedTuple):
    """Holds the flags that describe a puzzle. A flag that was not given is None.

    `start` and `goal` have one peg letter per disk, smallest disk first, or a single letter for a
    whole tower. `scramble` is the seed of a random puzzle.
    """

    disks: int | None = None
    rules: Rules | None = None
    start: str | None = None
    goal: str | None = None
    scramble: str | None = None

    @property
    def known_disk_count(self) -> int | None:
        """Return the number of disks, or None if the flags leave it open.

        Other flags than `disks` can settle it. For example, the start "AAB" has three disks.
        """
        if self.disks is not None:
            return self.disks
        if self.scramble is not None:  # A seed alone names one puzzle, which has the default size.
            return DEFAULT_DISKS
        for position in self.start, self.goal:
            if position and len(position) > 1:
                return len(position)
        return None

    @classmethod
    def of(cls, puzzle: Puzzle) -> Flags:
        """Return the flags that describe exactly this puzzle."""
        if puzzle.seed:
            return cls(puzzle.disks, puzzle.rules, scramble=puzzle.seed)
        return cls(puzzle.disks, puzzle.rules, abbreviated(puzzle.start), abbreviated(puzzle.goal))

    def with_defaults_from(self, other: Flags) -> Flags:
        """Return these flags, with the missing ones taken from `other`."""
        given = {name: value for name, value in self._asdict().items() if value is not None}
        return other._replace(**given)

    def puzzle(self, limit: int = MAX_DISKS) -> Puzzle:
        """Return the puzzle, using defaults for the missing flags.

        Raise PuzzleError if the flags are invalid, or ask for more than `limit` disks.
        """
        rules = self.rules or CLASSIC
        start = "A" if self.start is None else _position(self.start, rules)
        goal = rules.pegs[-1] if self.goal is None else _position(self.goal, rules)
        disks = DEFAULT_DISKS if self.known_disk_count is None else self.known_disk_count
        check_disks(disks, limit)
        if self.scramble is not None:
            if self.start is not None or self.goal is not None:
                raise PuzzleError(Message("--scramble chooses the start and the goal itself"))
            return Puzzle.scrambled(disks, self.scramble, rules=rules)
        if self.disks is not None:
            _check_length(start, disks)
            _check_length(goal, disks)
        if len(start) == 1:
            start *= disks
        if len(goal) == 1:
            goal *= disks
        return Puzzle(start, goal, rules)


# This matches a flag with its value, such as "--disks 3" or "--goal=C". The value ends at a comma,
# a semicolon or a quotation mark, because a spreadsheet may add those.
_FLAG = re.compile(rf'--(?P<name>{"|".join(Flags._fields)})[ =]+(?P<value>[^\s,;"]+)')


def _position(text: str, rules: Rules) -> str:
    """Return a typed position in capitals. Raise PuzzleError unless every letter is a peg."""
    if not text:
        raise PuzzleError(Message("A position needs one peg letter per disk, such as CCA"))
    rules.check_pegs(text.upper())
    return text.upper()


def _check_length(position: str, disks: int) -> None:
    """Raise PuzzleError unless the position has one letter for the tower, or one for each disk."""
    if len(position) not in (1, disks):
        message = Message(
            "“{text}” places {placed} disks, not {n}",
            text=printable(position),
            placed=len(position),
            n=disks,
        )
        raise PuzzleError(message)


def write_game(puzzle: Puzzle, moves: Iterable[Move]) -> str:
    """Return a game as text: a "#" line with the puzzle's flags, and then one line per move."""
    values = {**Flags.of(puzzle)._asdict(), "rules": puzzle.rules.name}
    flags = " ".join(f"--{name} {value}" for name, value in values.items() if value)
    return "\n".join([f"# {flags}", *map(str, moves), ""])


def read_flags(line: str) -> Flags | None:
    """Return the flags in a "#" line, or None if it has none. Raise PuzzleError for bad values."""
    found = {flag["name"]: flag["value"] for flag in _FLAG.finditer(line)}
    is_comment = line.lstrip(' \t"').startswith("#")  # A spreadsheet may put it in quotes.
    if not (found and is_comment):
        return None
    try:
        return Flags(
            disks=int(found["disks"]) if "disks" in found else None,
            rules=RULES[found["rules"]] if "rules" in found else None,
            start=found.get("start"),
            goal=found.get("goal"),
            scramble=found.get("scramble"),
        )
    except (ValueError, KeyError):
        raise PuzzleError(
            Message("These flags name no puzzle: {text}", text=printable(line))
        ) from None
