"""Turns the puzzle flags into a Puzzle."""

from argparse import Namespace

from hanoi.core import Puzzle, PuzzleError
from hanoi.core.message import Message
from hanoi.core.notation import make_puzzle
from hanoi.core.puzzle import MAX_DISKS


def names_a_puzzle(options: Namespace) -> bool:
    return any(getattr(options, flag) is not None for flag in ("disks", "goal"))


def puzzle_from(options: Namespace, limit: int = MAX_DISKS) -> Puzzle:
    if None not in (options.n, options.disks) and options.n != options.disks:
        raise PuzzleError(
            Message("The number of disks is given twice: {a} and {b}", a=options.n, b=options.disks)
        )
    return make_puzzle(options.disks if options.n is None else options.n, options.goal, limit)
