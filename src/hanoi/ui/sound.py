"""Small sounds, synthesised on first use. Without an audio device it is simply silent."""

import os
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from math import exp, sin, tau

import pygame

RATE = 22050
CLOSEST = 0.07  # Seconds. Sounds any closer together would buzz.
CLOSE_AFTER = 8.0  # An open mixer costs CPU even in silence.

# Notes of (start in seconds, pitch in hertz, seconds to fade, loudness).
Tune = tuple[tuple[float, float, float, float], ...]
LIFT: Tune = ((0, 784, 0.07, 0.07), (0.035, 1047, 0.08, 0.06))
REFUSAL: Tune = ((0, 233, 0.14, 0.18), (0.11, 185, 0.22, 0.18))
WIN: Tune = tuple((0.11 * i, pitch, 0.55, 0.13) for i, pitch in enumerate((523, 659, 784, 1047)))
_PENTATONIC = (880, 784, 659, 587, 523, 440, 392, 330, 294, 262, 220, 196)


def drop(disk: int, disks: int) -> Tune:
    """The larger the disk, the lower the note."""
    note = (disk - 1) * len(_PENTATONIC) // max(disks, len(_PENTATONIC))
    return ((0, _PENTATONIC[note], 0.2, 0.2),)


def synthesise(tune: Tune) -> bytes:
    """Soft struck tones, like a marimba's, as 16-bit mono samples."""
    samples = [0.0] * (int(max(start + fade for start, _, fade, _ in tune) * RATE) + 1)
    for start, pitch, fade, loudness in tune:
        first = int(start * RATE)
        for index in range(int(fade * RATE)):
            time = index / RATE
            level = min(1, time / 0.003) * exp(-4 * time / fade) * (1 - time / fade)
            tone = sin(tau * pitch * time) + 0.25 * level * sin(4 * tau * pitch * time)
            samples[first + index] += loudness * level * tone
    return array("h", (int(sample * 32767) for sample in samples)).tobytes()


class Speaker:
    def __init__(self) -> None:
        self._due: list[tuple[float, Tune]] = []
        self._samples: dict[Tune, bytes] = {}
        self._silence = CLOSEST
        self._is_open = False
        self._broken = False

    def play(self, tune: Tune, delay: float = 0) -> None:
        self._due.append((delay, tune))

    def advance(self, seconds: float) -> None:
        self._silence += seconds
        due, self._due = self._due, []
        for delay, tune in due:
            if delay > seconds:
                self._due.append((delay - seconds, tune))
            elif (self._silence >= CLOSEST or tune is WIN) and self._open():
                if tune not in self._samples:
                    self._samples[tune] = synthesise(tune)
                pygame.mixer.Sound(buffer=self._samples[tune]).play()
                self._silence = 0
        if self._is_open and self._silence > CLOSE_AFTER:
            pygame.mixer.quit()
            self._is_open = False

    def _open(self) -> bool:
        if not (self._is_open or self._broken):
            try:
                import pygame.mixer as mixer  # Left out at the start.

                with _no_stderr():
                    mixer.init(RATE, -16, 1, 512, allowedchanges=0)
                self._is_open = True
            except (pygame.error, OSError, ImportError):
                self._broken = True
        return self._is_open


@contextmanager
def _no_stderr() -> Iterator[None]:
    """ALSA writes its complaints straight to the descriptor."""
    saved, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(nowhere)
