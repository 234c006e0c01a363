"""A held shortcut repeats only while all of its keys are down."""

from collections import defaultdict

import pygame


def test_undo_stops_repeating_when_ctrl_is_released_before_z(ui, monkeypatch):
    ui.play("AC AB CB AC BA")
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: defaultdict(bool, {pygame.K_z: True}))
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LCTRL)
    ui.send(pygame.KEYDOWN, key=pygame.K_z, unicode="", mod=pygame.KMOD_LCTRL)
    ui.step(0.45)
    assert ui.timeline.cursor == 3

    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_NONE)
    ui.send(pygame.KEYUP, key=pygame.K_LCTRL, unicode="", mod=pygame.KMOD_NONE)
    ui.step(0.5)
    assert ui.timeline.cursor == 3


def test_redo_repeats_while_ctrl_shift_z_is_held(ui, monkeypatch):
    ui.play("AC AB CB")
    ui.press("u", "u", "u")
    modifiers = pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: defaultdict(bool, {pygame.K_z: True}))
    monkeypatch.setattr(pygame.key, "get_mods", lambda: modifiers)
    ui.send(pygame.KEYDOWN, key=pygame.K_z, unicode="", mod=modifiers)
    ui.step(0.45)
    assert ui.timeline.cursor == 2
