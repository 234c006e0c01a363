"""Synthesises the game's short sounds and plays them. With no audio device, it is silent."""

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
DECAY_RATE = 4  # The higher this is, the sooner a note becomes quiet.
OVERTONE_RATIO = 4  # Each note has an overtone at this multiple of its frequency.
OVERTONE_LOUDNESS = 0.25
SIGNED_16_BIT = -16  # This is pygame's code for the format of the samples.
SHORTEST_GAP_SECONDS = 0.07  # Sounds any closer together would buzz.
CLOSE_AFTER_SECONDS = 8.0  # An open mixer costs CPU even in silence.
STDERR = 2


class Note(NamedTuple):
    """Describes one tone of a tune."""

    start: float  # The note begins this many seconds into the tune.
    hertz: float
    fade: float  # The note dies away in this many seconds.
    loudness: float  # This ranges from 0 to 1.


Tune = tuple[Note, ...]
LIFT = (
    Note(start=0, hertz=784, fade=0.07, loudness=0.07),
    Note(start=0.035, hertz=1047, fade=0.08, loudness=0.06),
)
REFUSAL = (
    Note(start=0, hertz=233, fade=0.14, loudness=0.18),
    Note(start=0.11, hertz=185, fade=0.22, loudness=0.18),
)
WIN = tuple(Note(0.11 * i, hertz, 0.55, 0.13) for i, hertz in enumerate((523, 659, 784, 1047)))
PENTATONIC_SCALE = (880, 784, 659, 587, 523, 440, 392, 330, 294, 262, 220, 196)


def drop(disk: int, disks: int) -> Tune:
    """Return the sound of a disk landing. A larger disk has a lower note."""
    # Each disk has its own note. If there are more disks than notes, neighbours share one.
    index = (disk - 1) * len(PENTATONIC_SCALE) // max(disks, len(PENTATONIC_SCALE))
    return (Note(start=0, hertz=PENTATONIC_SCALE[index], fade=0.2, loudness=0.2),)


@cache
def synthesise(tune: Tune) -> bytes:
    """Return the tune as 16-bit mono samples. It sounds like a softly struck marimba."""
    seconds = max(note.start + note.fade for note in tune)
    samples = [0.0] * (int(seconds * SAMPLE_RATE) + 1)
    for note in tune:
        first = int(note.start * SAMPLE_RATE)
        for index in range(int(note.fade * SAMPLE_RATE)):
            time = index / SAMPLE_RATE
            progress = time / note.fade  # This goes from 0 to 1 during the note.
            rise = min(1, time / ATTACK_SECONDS)
            level = rise * exp(-DECAY_RATE * progress) * (1 - progress)
            angle = tau * note.hertz * time
            overtone_level = OVERTONE_LOUDNESS * level**2  # The square makes it fade sooner.
            wave = level * sin(angle) + overtone_level * sin(OVERTONE_RATIO * angle)
            samples[first + index] += note.loudness * wave
    return array("h", (int(sample * LOUDEST_SAMPLE) for sample in samples)).tobytes()


class Speaker:
    """Plays tunes, at once or after a delay. It closes the audio device during long silences."""

    def __init__(self) -> None:
        self._scheduled: list[tuple[float, Tune]] = []  # Each tune is paired with its delay.
        self._silent_seconds = SHORTEST_GAP_SECONDS
        self._is_open = False
        self._has_no_device = False

    def play(self, tune: Tune, delay: float = 0) -> None:
        """Schedule the tune to start after `delay` seconds."""
        self._scheduled.append((delay, tune))

    def tick(self, seconds: float) -> None:
        """Let time pass, and play the tunes that are due."""
        self._silent_seconds += seconds
        # A tune that is due too soon after another is dropped, unless it is the tune for a win.
        scheduled = self._scheduled
        self._scheduled = []
        for delay, tune in scheduled:
            if delay > seconds:
                self._scheduled.append((delay - seconds, tune))
            elif self._silent_seconds >= SHORTEST_GAP_SECONDS or tune is WIN:
                self._play_now(tune)
        if self._is_open and self._silent_seconds > CLOSE_AFTER_SECONDS:
            pygame.mixer.quit()
            self._is_open = False

    def _play_now(self, tune: Tune) -> None:
        if not (self._is_open or self._has_no_device):
            self._open()
        if self._is_open:
            pygame.mixer.Sound(buffer=synthesise(tune)).play()
            self._silent_seconds = 0

    def _open(self) -> None:
        try:
            with _stderr_silenced():
                pygame.mixer.init(
                    SAMPLE_RATE, size=SIGNED_16_BIT, channels=1, buffer=512, allowedchanges=0
                )
        except (pygame.error, OSError, NotImplementedError):
            self._has_no_device = True
        else:
            self._is_open = True


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """Discard all output to the stderr descriptor, where Linux's ALSA prints its warnings."""
    if sys.__stderr__ is None:  # There is no console, and so no descriptor.
        yield
        return
    saved = os.dup(STDERR)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, STDERR)
    try:
        yield
    finally:
        os.dup2(saved, STDERR)
        os.close(saved)
        os.close(nowhere)
