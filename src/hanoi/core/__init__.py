"""Models and solves the puzzle, with immutable values and without pygame or any I/O.

Users of the library may rely only on the names in `__all__`. The submodules are for this project.
"""

from typing import TYPE_CHECKING

from hanoi.core.board import Board, Disk, Move, Tower
from hanoi.core.errors import IllegalMove, PuzzleError
from hanoi.core.plan import Plan
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import ADJACENT, CLASSIC, CYCLIC, FOUR_PEGS
from hanoi.core.solver import count, solve

if TYPE_CHECKING:
    from hanoi.checking import Verdict, check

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


def __getattr__(name: str) -> object:
    """Import `check` and `Verdict` on first use, because their package imports this one."""
    if name not in ("check", "Verdict"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from hanoi import checking

    return getattr(checking, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
