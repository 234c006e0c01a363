"""Remembers the window's size, and whether it is maximised, so that it opens the same next time.

It also notes in the `WindowStatus` whether the window is minimised.
"""

import pygame
from pygame import Event

from hanoi.play.settings import Settings
from hanoi.ui.shell.window_status import WindowStatus

SETTLE_SECONDS = 0.5


class WindowMemory:
    """Follows the window's events, and stores the size that it has when it is not maximised.

    The system may report the size of a maximised window before it reports that the window is
    maximised. So a new size is stored only after it has lasted for `SETTLE_SECONDS`.
    """

    def __init__(self, settings: Settings, status: WindowStatus, size: tuple[int, int]) -> None:
        self._settings = settings
        self._status = status
        self._is_maximised = False
        self._last_size = size
        self._pending_size: tuple[int, int] | None = None
        self._seconds_unchanged = 0.0

    def follow(self, event: Event, size: tuple[int, int]) -> None:
        """Update the state from a window event. `size` is the window's current size."""
        status = self._status
        match event.type:
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                status.is_minimised = True
            case pygame.WINDOWSHOWN:
                status.is_minimised = False
            case pygame.WINDOWRESTORED if status.is_minimised:
                status.is_minimised = False  # It comes back as it was, maximised or not.
            # For a window that was not minimised, "restored" means "no longer maximised".
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED if not status.is_fullscreen:
                status.is_minimised = False
                self._is_maximised = event.type == pygame.WINDOWMAXIMIZED
                self._settings.maximised = self._is_maximised
            case pygame.WINDOWSIZECHANGED if size != self._last_size:
                self._last_size = size
                self._seconds_unchanged = 0
                self._pending_size = None if status.is_fullscreen else size

    def tick(self, seconds: float) -> None:
        self._seconds_unchanged += seconds
        if self._seconds_unchanged >= SETTLE_SECONDS:
            self.settle()

    def settle(self) -> None:
        """Store the pending size now, unless the window has been maximised."""
        if self._pending_size and not self._is_maximised:
            self._settings.window = self._pending_size
        self._pending_size = None
