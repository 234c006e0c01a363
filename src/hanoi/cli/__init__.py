"""Implements the `hanoi` command. This package is not part of the public API.

Only the commands that open a window or write a picture import pygame.
"""

import gc

from hanoi.cli.dispatch import main

# With Python's default of 700, collecting garbage takes a sixteenth of the time to the first frame.
gc.set_threshold(50_000)

__all__ = ["main"]
