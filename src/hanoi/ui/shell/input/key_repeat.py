"""Repeats a key while it is held down, so that holding Ctrl+Z undoes one move after another.

SDL's own repeating is not used, because it would also repeat the keys that lift and drop a disk.
"""

import pygame
from pygame import Event

MOVEMENT_KEYS = {"left", "right", "up", "down", "page up", "page down"}
# A chord is a key with its modifiers, such as "ctrl+z". These are the chords that repeat.
REPEATING_CHORDS = {
    *MOVEMENT_KEYS,
    *(f"{held}+{key}" for held in ("ctrl", "shift", "ctrl+shift") for key in MOVEMENT_KEYS),
    "backspace",
    "ctrl+backspace",
    "delete",
    "ctrl+delete",
    "ctrl+z",
    "ctrl+shift+z",
    "ctrl+y",
    "u",  # This is another key for Undo.
    "i",  # This steps into the next line of a program.
}
MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_SHIFT | pygame.KMOD_GUI
SECONDS_TO_FIRST_REPEAT = 0.4
SECONDS_BETWEEN_REPEATS = 0.06


class KeyRepeater:
    def __init__(self) -> None:
        self._held_key: Event | None = None
        self._seconds_left = 0.0

    def start(self, event: Event, chord: str) -> None:
        """Start the wait for the next repeat. `event` is a new press, or one from `tick`."""
        is_a_repeat = event is self._held_key
        self._seconds_left = SECONDS_BETWEEN_REPEATS if is_a_repeat else SECONDS_TO_FIRST_REPEAT
        self._held_key = event if chord in REPEATING_CHORDS else None

    def stop(self) -> None:
        self._held_key = None

    def tick(self, seconds: float) -> Event | None:
        """Let time pass, and return the held key's event if it is due to be handled again.

        The caller must then pass that event to `start`, as it does with a new key press.
        """
        if self._held_key and not _is_still_down(self._held_key):
            self.stop()
        self._seconds_left -= seconds
        return self._held_key if self._seconds_left <= 0 else None


def _is_still_down(press: Event) -> bool:
    """Return whether the key is still held, and so is each modifier that was pressed with it."""
    released_modifiers = getattr(press, "mod", 0) & MODIFIERS & ~pygame.key.get_mods()
    return pygame.key.get_pressed()[press.key] and not released_modifiers
