"""Implements the `hanoi` command. This package is not part of the public API.

Only the commands that open a window or write a picture import pygame.
"""

from hanoi.cli.dispatch import main

__all__ = ["main"]
