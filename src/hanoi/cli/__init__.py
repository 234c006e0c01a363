"""Internal: the `hanoi` command. It imports pygame only for a window or a picture."""

import atexit
import gc

# The default is so low that collecting slows the loading of modules and of long recordings.
gc.set_threshold(50_000)
atexit.register(gc.freeze)  # The collections at exit would add a fifth to a short command.

from hanoi.cli.dispatch import main  # noqa: E402

__all__ = ["main"]
