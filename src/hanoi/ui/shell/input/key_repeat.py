"""Repeats a key while it is held down, so that holding Ctrl+Z undoes one move after another.

SDL's own repeating is not used, because it would also repeat the keys that lift and drop a disk.
"""

import pygame
from pygame import Event

ARROWS = {"left", "right", "up", "down", "page up", "page down"}
REPEATING_CHORDS = ARROWS | {"u", "ctrl+z", "ctrl+y", "backspace", "delete", "i"}
REPEATING_CHORDS |= {f"{held}+{key}" for held in ("ctrl", "shift", "ctrl+shift") for key in ARROWS}
SECONDS_TO_FIRST_REPEAT = 0.4
SECONDS_BETWEEN_REPEATS = 0.06


class KeyRepeater:
    def __init__(self) -> None:
        self._held_key: Event | None = None
        self._seconds_left = 0.0

    def start(self, event: Event, chord: str) -> None:
        """Start the wait for the next repeat. `event` is a new key press, or a repeated one."""
        is_a_repeat = event is self._held_key
        self._seconds_left = SECONDS_BETWEEN_REPEATS if is_a_repeat else SECONDS_TO_FIRST_REPEAT
        self._held_key = event if chord in REPEATING_CHORDS else None

    def stop(self) -> None:
        self._held_key = None

    def advance(self, seconds: float) -> Event | None:
        """Let time pass. Return the held key's event if it is due to be handled again."""
        if self._held_key and not pygame.key.get_pressed()[self._held_key.key]:
            self.stop()
        self._seconds_left -= seconds
        return self._held_key if self._seconds_left <= 0 else None
