"""Turns key events into chords such as "ctrl+z", whatever the keyboard's layout."""

import pygame
from pygame import Event

SYMBOLS = ("+", "-", "[", "]", "?")  # Layouts put these anywhere, so they go by what is typed.
NAMES = {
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
DIGIT_PLACES = {pygame.KSCAN_1 + index: digit for index, digit in enumerate("1234")}
LETTER_PLACES = {pygame.KSCAN_A + index: chr(ord("a") + index) for index in range(26)}
BRACKET_PLACES = {pygame.KSCAN_LEFTBRACKET: "[", pygame.KSCAN_RIGHTBRACKET: "]"}
CHANGED_BY_SHIFT = {"tab", "left", "right", "up", "down", "home", "end", "page up", "page down"}
LAST_ASCII = 127
ALT_GR = pygame.KMOD_MODE | pygame.KMOD_RALT


def chord_of(event: Event) -> str:
    """A key with Ctrl (or Cmd), and with Shift where that matters. "" is no chord at all."""
    modifiers, typed = getattr(event, "mod", 0), getattr(event, "unicode", "")
    # Windows reports AltGr as Ctrl with the right Alt.
    control = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not modifiers & ALT_GR
    shift = modifiers & pygame.KMOD_SHIFT
    if typed in SYMBOLS and not control:
        return str(typed)
    if modifiers & pygame.KMOD_LALT:  # These belong to the desktop.
        return ""
    name = _name_of(event)
    if name == "/" and shift and typed in ("", "/") and not control:
        return "?"  # With text input off, pygame does not apply Shift to what is typed.
    if shift and (control or name in CHANGED_BY_SHIFT):
        name = f"shift+{name}"
    return f"ctrl+{name}" if control else name


def _name_of(event: Event) -> str:
    place = getattr(event, "scancode", 0)
    if name := NAMES.get(event.key) or DIGIT_PLACES.get(place):
        return name
    if event.key > LAST_ASCII and (name := LETTER_PLACES.get(place) or BRACKET_PLACES.get(place)):
        return name
    return pygame.key.name(event.key)
