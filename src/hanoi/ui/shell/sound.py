"""Small sounds, synthesised on first use. Without an audio device it is simply silent."""

import os
import sys
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from math import exp, sin, tau
from typing import NamedTuple

import pygame

SAMPLE_RATE = 22050
LOUDEST_SAMPLE = 32767
ATTACK_SECONDS = 0.003
CLOSEST_SECONDS = 0.07  # Sounds any closer together would buzz.
CLOSE_AFTER_SECONDS = 8.0  # An open mixer costs CPU even in silence.
STDERR = 2


class Note(NamedTuple):
    start: float  # Seconds.
    hertz: float
    fade: float  # Seconds.
    loudness: float  # From 0 to 1.


Tune = tuple[Note, ...]
LIFT = (Note(0, 784, 0.07, 0.07), Note(0.035, 1047, 0.08, 0.06))
REFUSAL = (Note(0, 233, 0.14, 0.18), Note(0.11, 185, 0.22, 0.18))
WIN = tuple(Note(0.11 * i, hertz, 0.55, 0.13) for i, hertz in enumerate((523, 659, 784, 1047)))
PENTATONIC_SCALE = (880, 784, 659, 587, 523, 440, 392, 330, 294, 262, 220, 196)


def drop(disk: int, disks: int) -> Tune:
    """The sound of a disk landing: the larger the disk, the lower the note."""
    index = (disk - 1) * len(PENTATONIC_SCALE) // max(disks, len(PENTATONIC_SCALE))
    return (Note(0, PENTATONIC_SCALE[index], fade=0.2, loudness=0.2),)


@cache
def synthesise(tune: Tune) -> bytes:
    """Soft struck tones, like a marimba's, as 16-bit mono samples."""
    seconds = max(note.start + note.fade for note in tune)
    samples = [0.0] * (int(seconds * SAMPLE_RATE) + 1)
    for note in tune:
        first = int(note.start * SAMPLE_RATE)
        for index in range(int(note.fade * SAMPLE_RATE)):
            time = index / SAMPLE_RATE
            faded = time / note.fade
            level = min(1, time / ATTACK_SECONDS) * exp(-4 * faded) * (1 - faded)
            overtone = 0.25 * level * sin(4 * tau * note.hertz * time)  # Two octaves up.
            tone = sin(tau * note.hertz * time) + overtone
            samples[first + index] += note.loudness * level * tone
    return array("h", (int(sample * LOUDEST_SAMPLE) for sample in samples)).tobytes()


class Speaker:
    """Owns the audio device, which is open only around sounds, and the tunes that are due."""

    def __init__(self) -> None:
        self._due: list[tuple[float, Tune]] = []  # Each with the seconds until it begins.
        self._silent_seconds = CLOSEST_SECONDS
        self._is_open = False
        self._is_missing = False

    def play(self, tune: Tune, delay: float = 0) -> None:
        self._due.append((delay, tune))

    def advance(self, seconds: float) -> None:
        self._silent_seconds += seconds
        due, self._due = self._due, []
        for delay, tune in due:
            if delay > seconds:
                self._due.append((delay - seconds, tune))
            elif self._silent_seconds >= CLOSEST_SECONDS or tune is WIN:
                self._sound(tune)
        if self._is_open and self._silent_seconds > CLOSE_AFTER_SECONDS:
            pygame.mixer.quit()
            self._is_open = False

    def _sound(self, tune: Tune) -> None:
        if not (self._is_open or self._is_missing):
            self._open()
        if self._is_open:
            pygame.mixer.Sound(buffer=synthesise(tune)).play()
            self._silent_seconds = 0

    def _open(self) -> None:
        try:
            with _stderr_silenced():
                pygame.mixer.init(SAMPLE_RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
        except (pygame.error, OSError, NotImplementedError):
            self._is_missing = True
        else:
            self._is_open = True


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """ALSA writes its complaints straight to the descriptor."""
    if sys.__stderr__ is None:  # There is no console, and so no descriptor.
        yield
        return
    saved, nowhere = os.dup(STDERR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, STDERR)
    try:
        yield
    finally:
        os.dup2(saved, STDERR)
        os.close(saved)
        os.close(nowhere)
