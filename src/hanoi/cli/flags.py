"""The puzzle flags."""

from argparse import Namespace

from hanoi.core import PuzzleError
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.rules import RULES


def flags_from(options: Namespace) -> Flags:
    """What the options say of the puzzle. Its size may be given bare, or with --disks."""
    if None not in (options.n, options.disks) and options.n != options.disks:
        raise PuzzleError(
            Message("The number of disks is given twice: {a} and {b}", a=options.n, b=options.disks)
        )
    disks = options.disks if options.n is None else options.n
    return Flags(disks, RULES.get(options.rules), options.start, options.goal, options.scramble)
