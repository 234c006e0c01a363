import os
from array import array
from itertools import pairwise

import pygame
import pytest
from processes import child

from hanoi.core import solve
from hanoi.ui.shell import sound


@pytest.fixture
def heard(monkeypatch):
    """The samples that reach the mixer."""
    pygame.mixer.quit()  # An earlier test in this process may have made a sound.
    played, real = [], pygame.mixer.Sound
    monkeypatch.setattr(
        pygame.mixer, "Sound", lambda buffer: played.append(buffer) or real(buffer=buffer)
    )
    yield played
    pygame.mixer.quit()


def test_each_event_has_its_sound_until_muted(open_game, heard):
    ui = open_game(1, sound=True)
    assert not pygame.mixer.get_init()
    for key in "213":
        ui.press(key)
        ui.wait(1)
    tunes = sound.REFUSAL, sound.LIFT, sound.drop(1, 1), sound.WIN
    assert heard == [*map(sound.synthesise, tunes)]
    ui.press("m", "r", "1")
    ui.wait(10)
    assert len(heard) == 4
    assert not pygame.mixer.get_init()


def test_larger_disks_sound_lower():
    waves = [array("h", sound.synthesise(sound.drop(disk, 7))) for disk in range(1, 8)]
    crossings = [sum(a < 0 <= b for a, b in pairwise(wave)) for wave in waves]
    assert all(high > low for high, low in pairwise(crossings))


@pytest.mark.parametrize("disk", [*range(1, 8), "win"])
def test_a_sound_is_quiet_and_has_no_click_at_either_end(disk):
    notes = sound.WIN if disk == "win" else sound.drop(disk, 7)
    wave = array("h", sound.synthesise(notes))
    assert 1000 < max(map(abs, wave)) < 10_000
    assert abs(wave[0]) + abs(wave[-1]) < 30


@pytest.mark.slow
def test_fast_play_does_not_buzz(open_game, heard):
    ui = open_game(7, sound=True, speed=100)
    ui.play(list(solve(7))[:50])
    ui.wait(1)
    ui.press("s")
    ui.wait(3)
    assert len(heard) == 2  # One lift and one drop for the burst of keys.


@pytest.mark.slow
def test_no_audio_device_is_silent():
    code = "ui = Driver(sound=True); ui.play(solve(3)); ui.wait(1); print(ui.position)"
    process = child(code, env={**os.environ, "SDL_AUDIODRIVER": "alsa", "AUDIODEV": "missing"})
    assert process.communicate(timeout=60)[0] == "CCC\n"
