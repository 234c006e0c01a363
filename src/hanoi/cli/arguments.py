"""Interprets the arguments that several commands share: the puzzle's flags, and file names."""

import glob
import os
from argparse import Namespace
from collections.abc import Iterable

from hanoi.core import PuzzleError
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.rules import RULES


def puzzle_flags(options: Namespace) -> Flags:
    """Return the flags that describe the puzzle, such as --rules and --start.

    The number of disks can be given as in `hanoi solve 5` or as in `hanoi solve --disks 5`.
    """
    disks = options.disks
    if options.n is not None:  # `n` is the number that is given without a flag.
        if disks is not None and disks != options.n:
            raise PuzzleError(
                Message("The number of disks is given twice: {a} and {b}", a=options.n, b=disks)
            )
        disks = options.n
    return Flags(disks, RULES.get(options.rules), options.start, options.goal, options.scramble)


def expand_wildcards(names: Iterable[str]) -> list[str]:
    """Replace each name that has `*` or `?` in it by the names of the files that match.

    The shells of Windows leave this to the program. A name is kept as it is if a file has exactly
    that name, or if no file matches.
    """
    expanded = []
    for name in names:
        if os.path.lexists(name):
            expanded.append(name)
            continue
        pattern = name.replace("[", "[[]")  # This is how glob is told that "[" is no wildcard.
        matches = sorted(glob.glob(pattern))  # noqa: PTH207  (Path.glob refuses absolute patterns.)
        expanded += matches or [name]
    return expanded
