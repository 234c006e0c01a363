"""Keeps the window's size, and whether it is maximised, in the settings."""

import pygame
from pygame import Event

from hanoi.play.settings import Settings

SETTLE_SECONDS = 0.5


class WindowMemory:
    """Follows the window's events, and stores the size that it has when it is not maximised.

    The system may report the size of a maximised window before it reports that the window is
    maximised. So a new size is stored only after it has lasted for `SETTLE_SECONDS`.
    """

    def __init__(self, settings: Settings, size: tuple[int, int]) -> None:
        self.is_minimised = False
        self._settings = settings
        self._is_maximised = False
        self._last_size = size
        self._pending_size: tuple[int, int] | None = None
        self._seconds_unchanged = 0.0

    def follow(self, event: Event, size: tuple[int, int], *, fullscreen: bool) -> None:
        """Update the state from a window event. `size` is the window's current size."""
        match event.type:
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.is_minimised = True
            case pygame.WINDOWSHOWN:
                self.is_minimised = False
            case pygame.WINDOWRESTORED if self.is_minimised:
                self.is_minimised = False  # It comes back as it was, maximised or not.
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED if not fullscreen:
                self.is_minimised = False
                self._is_maximised = event.type == pygame.WINDOWMAXIMIZED
                self._settings.maximised = self._is_maximised
            case pygame.WINDOWSIZECHANGED if size != self._last_size:
                self._last_size = size
                self._seconds_unchanged = 0
                self._pending_size = None if fullscreen else size

    def tick(self, seconds: float) -> None:
        self._seconds_unchanged += seconds
        if self._seconds_unchanged >= SETTLE_SECONDS:
            self.settle()

    def settle(self) -> None:
        """Store the pending size now, unless the window has been maximised."""
        if self._pending_size and not self._is_maximised:
            self._settings.window = self._pending_size
        self._pending_size = None
