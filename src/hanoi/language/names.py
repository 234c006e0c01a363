"""Gives each puzzle a name for the player to read, and an order for lists of puzzles."""

from hanoi.core import Puzzle
from hanoi.core.message import Plural
from hanoi.core.puzzle import abbreviated
from hanoi.core.rules import RULES
from hanoi.language.catalogue import tr, translate


def puzzle_name(puzzle: Puzzle) -> str:
    """Return a name such as "5 disks · Cyclic · Seed 42".

    The name leaves out the classic rules, and the usual start and goal.
    """
    parts = [translate(Plural("{n} disk", "{n} disks", n=puzzle.disks))]
    if not puzzle.rules.is_classic:
        parts.append(translate(puzzle.rules.title))
    if puzzle.seed:
        parts.append(tr("Seed {seed}", seed=puzzle.seed))
    elif puzzle != Puzzle.tower(puzzle.disks, rules=puzzle.rules):
        parts.append(f"{abbreviated(puzzle.start)} → {abbreviated(puzzle.goal)}")
    return " · ".join(parts)


def puzzle_order(puzzle: Puzzle) -> tuple[object, ...]:
    """Return a key that sorts puzzles by rules, then with whole towers first, then by size."""
    return (
        list(RULES).index(puzzle.rules.name),
        not puzzle.moves_a_whole_tower,
        puzzle.disks,
        puzzle.start,
        puzzle.goal,
    )
