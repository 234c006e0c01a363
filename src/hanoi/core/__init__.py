"""The puzzle itself: immutable values, no pygame, no I/O. Only `__all__` is public."""

from hanoi.core.board import Board, Disk, Move, Tower
from hanoi.core.errors import IllegalMove, PuzzleError
from hanoi.core.plan import Plan
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import ADJACENT, CLASSIC, CYCLIC, FOUR_PEGS
from hanoi.core.solver import count, solve
from hanoi.core.verdict import Verdict, check

__all__ = [
    "ADJACENT",
    "CLASSIC",
    "CYCLIC",
    "FOUR_PEGS",
    "Board",
    "Disk",
    "IllegalMove",
    "Move",
    "Plan",
    "Puzzle",
    "PuzzleError",
    "Tower",
    "Verdict",
    "check",
    "count",
    "solve",
]
