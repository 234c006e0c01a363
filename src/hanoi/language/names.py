"""What people call a puzzle."""

from hanoi.core import Puzzle
from hanoi.core.message import Plural
from hanoi.core.puzzle import short
from hanoi.core.rules import RULES
from hanoi.language.catalogue import say, tr


def puzzle_name(puzzle: Puzzle) -> str:
    """Such as "5 disks · Cyclic · Seed 42". What is usual goes unsaid."""
    parts = [say(Plural("{n} disk", "{n} disks", n=puzzle.disks))]
    if not puzzle.rules.is_classic:
        parts.append(say(puzzle.rules.title))
    if puzzle.seed:
        parts.append(tr("Seed {seed}", seed=puzzle.seed))
    elif puzzle != Puzzle.tower(puzzle.disks, rules=puzzle.rules):
        parts.append(f"{short(puzzle.start)} → {short(puzzle.goal)}")
    return " · ".join(parts)


def puzzle_order(puzzle: Puzzle) -> tuple[object, ...]:
    """A sort key: by rules, whole towers first, and then by size."""
    return (
        list(RULES).index(puzzle.rules.name),
        not puzzle.is_tower,
        puzzle.disks,
        puzzle.start,
        puzzle.goal,
    )
