"""Internal: the `hanoi` command. It imports pygame only for a window or a picture."""

import gc
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    gc.set_threshold(50_000)  # Before the imports, which make many objects and no garbage.
    from hanoi.cli.dispatch import run

    return run(sys.argv[1:] if arguments is None else arguments)
