"""Turns key events into names such as "ctrl+z", whatever the keyboard's layout."""

import pygame
from pygame import Event

_NAMES = {
    pygame.K_ESCAPE: "esc",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_1: "1",
    pygame.K_KP_2: "2",
    pygame.K_KP_3: "3",
    pygame.K_KP_4: "4",
}
# By place, for layouts whose digit row gives symbols, or whose letters are not Latin.
_DIGIT_ROW = {pygame.KSCAN_1 + i: digit for i, digit in enumerate("1234")}
_PLACES = {pygame.KSCAN_A + i: chr(ord("a") + i) for i in range(26)} | {
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}


def chord_of(event: Event) -> str:
    modifiers, scancode = getattr(event, "mod", 0), getattr(event, "scancode", 0)
    typed = getattr(event, "unicode", "")
    if typed in ("+", "-", "[", "]", "?"):  # Some layouts need Shift or AltGr for these.
        return str(typed)
    if modifiers & pygame.KMOD_LALT:  # These belong to the desktop.
        return ""
    name = _NAMES.get(event.key) or _DIGIT_ROW.get(scancode)
    if not name and event.key > 127:
        name = _PLACES.get(scancode)
    name = name or pygame.key.name(event.key)
    control = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    if modifiers & pygame.KMOD_SHIFT and (control or name == "tab"):
        name = f"shift+{name}"
    return f"ctrl+{name}" if control else name
