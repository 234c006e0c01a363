"""Keeps the window's size, and whether it is maximised, in the settings."""

import pygame
from pygame import Event

from hanoi.play.settings import Settings

SETTLE_SECONDS = 0.5


class WindowMemory:
    """Owns a new size until it is known to be the normal one.

    The size of a maximised window can be reported before the news that it is maximised.
    """

    def __init__(self, settings: Settings, size: tuple[int, int]) -> None:
        self.is_minimised = False
        self._settings = settings
        self._is_maximised = False
        self._last_size = size
        self._unsettled_size: tuple[int, int] | None = None
        self._seconds_unchanged = 0.0

    def follow(self, event: Event, size: tuple[int, int], *, fullscreen: bool) -> None:
        match event.type:
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.is_minimised = True
            case pygame.WINDOWSHOWN:
                self.is_minimised = False
            case pygame.WINDOWRESTORED if self.is_minimised:
                self.is_minimised = False  # It comes back as it was, maximised or not.
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED if not fullscreen:
                self.is_minimised = False
                self._is_maximised = self._settings.maximised = event.type == pygame.WINDOWMAXIMIZED
            case pygame.WINDOWSIZECHANGED if size != self._last_size:
                self._last_size, self._seconds_unchanged = size, 0
                self._unsettled_size = None if fullscreen else size

    def tick(self, seconds: float) -> None:
        self._seconds_unchanged += seconds
        if self._seconds_unchanged >= SETTLE_SECONDS:
            self.settle()

    def settle(self) -> None:
        if self._unsettled_size and not self._is_maximised:
            self._settings.window = self._unsettled_size
        self._unsettled_size = None
