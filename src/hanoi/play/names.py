"""What people call a puzzle."""

from hanoi.core import Puzzle
from hanoi.i18n import tr


def puzzle_name(puzzle: Puzzle) -> str:
    parts = [tr("{n} {n:disk|disks}", n=puzzle.disks)]
    if puzzle != Puzzle.tower(puzzle.disks, rules=puzzle.rules):
        short = 1 if puzzle.is_tower else None
        parts.append(f"{puzzle.start[:short]} → {puzzle.goal[:short]}")
    return " · ".join(parts)


def puzzle_order(puzzle: Puzzle) -> tuple[object, ...]:
    return not puzzle.is_tower, puzzle.disks, puzzle.start, puzzle.goal
