"""Turns the puzzle flags into a Puzzle."""

from argparse import Namespace

from hanoi.core import Puzzle, PuzzleError
from hanoi.core.message import Message
from hanoi.core.puzzle import DEFAULT_DISKS, MAX_DISKS, check_disks


def puzzle_from(options: Namespace, limit: int = MAX_DISKS) -> Puzzle:
    if None not in (options.n, options.disks) and options.n != options.disks:
        raise PuzzleError(
            Message("The number of disks is given twice: {a} and {b}", a=options.n, b=options.disks)
        )
    disks = options.disks if options.n is None else options.n
    disks = DEFAULT_DISKS if disks is None else disks
    check_disks(disks, limit)
    return Puzzle.tower(disks)
