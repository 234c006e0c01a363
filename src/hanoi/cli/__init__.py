"""Internal: the `hanoi` command. It imports pygame only for a window or a picture."""

from hanoi.cli.dispatch import main

__all__ = ["main"]
