"""Reads and writes the text on the system's clipboard."""

import pygame


def read() -> str:
    """Return the text on the clipboard, or "" if it cannot be read."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def write(text: str) -> bool:
    """Put the text on the clipboard, and return whether that worked."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True
