"""A puzzle as flags: on the command line, and in the `#` line above a copied game."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from hanoi.core.board import Move
from hanoi.core.errors import PuzzleError
from hanoi.core.message import Message, quoted
from hanoi.core.puzzle import DEFAULT_DISKS, MAX_DISKS, Puzzle, check_disks, short
from hanoi.core.rules import CLASSIC, RULES, Rules


class Flags(NamedTuple):
    """What has been said about a puzzle. None is what has been left open."""

    disks: int | None = None
    rules: Rules | None = None
    start: str | None = None
    goal: str | None = None
    scramble: str | None = None

    @property
    def size(self) -> int | None:
        """The number of disks, if anything fixes it. A single letter stands for any tower."""
        if self.disks is not None:
            return self.disks
        if self.scramble is not None:
            return DEFAULT_DISKS
        return next((len(text) for text in (self.start, self.goal) if text and len(text) > 1), None)

    @classmethod
    def of(cls, puzzle: Puzzle) -> Flags:
        if puzzle.seed:
            return cls(puzzle.disks, puzzle.rules, scramble=puzzle.seed)
        return cls(puzzle.disks, puzzle.rules, short(puzzle.start), short(puzzle.goal))

    def over(self, other: Flags) -> Flags:
        """These flags, with `other` filling the gaps."""
        merged = (b if a is None else a for a, b in zip(self, other, strict=True))
        return Flags._make(merged)

    def puzzle(self, limit: int = MAX_DISKS) -> Puzzle:
        """Raises PuzzleError."""
        rules = self.rules or CLASSIC
        start = "A" if self.start is None else _position(self.start, rules)
        goal = rules.pegs[-1] if self.goal is None else _position(self.goal, rules)
        disks = DEFAULT_DISKS if self.size is None else self.size
        check_disks(disks, limit)
        if self.scramble is not None:
            if self.start is not None or self.goal is not None:
                raise PuzzleError(Message("--scramble chooses the start and the goal itself"))
            return Puzzle.scrambled(disks, self.scramble, rules=rules)
        for text in start, goal:
            if self.disks is not None and len(text) not in (1, disks):
                message = Message(
                    "“{text}” places {placed} disks, not {n}",
                    text=quoted(text),
                    placed=len(text),
                    n=disks,
                )
                raise PuzzleError(message)
        start, goal = (text * disks if len(text) == 1 else text for text in (start, goal))
        return Puzzle(start, goal, rules)


def _position(text: str, rules: Rules) -> str:
    if not text:
        raise PuzzleError(Message("A position needs one peg letter per disk, such as CCA"))
    rules.check_pegs(text.upper())
    return text.upper()


def write_game(puzzle: Puzzle, moves: Iterable[Move]) -> str:
    values = {**Flags.of(puzzle)._asdict(), "rules": puzzle.rules.name}
    flags = " ".join(f"--{name} {value}" for name, value in values.items() if value)
    return "\n".join([f"# {flags}", *map(str, moves), ""])


def read_flags(line: str) -> Flags | None:
    """The flags in a `#` line, if it has any. Raises PuzzleError."""
    found = dict(re.findall(rf"--({'|'.join(Flags._fields)})[ =]+([^\s,;\"]+)", line))
    if not (found and line.lstrip(' \t"').startswith("#")):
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
            Message("These flags name no puzzle: {text}", text=quoted(line))
        ) from None
