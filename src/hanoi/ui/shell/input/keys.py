"""Turns key events into chords, whatever the layout of the keyboard.

A "chord" is a string that names a key and its modifiers, such as "u", "ctrl+z" or "shift+tab".
"""

import sys

import pygame
from pygame import Event

# Each layout has these symbols on different keys, so they are recognised by the typed character.
SYMBOLS = ("+", "-", "[", "]", "?")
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
# In a text field, the number pad has these meanings while Num Lock is off.
NAMES_WITHOUT_NUM_LOCK = {
    pygame.K_KP_0: "insert",
    pygame.K_KP_1: "end",
    pygame.K_KP_2: "down",
    pygame.K_KP_3: "page down",
    pygame.K_KP_4: "left",
    pygame.K_KP_6: "right",
    pygame.K_KP_7: "home",
    pygame.K_KP_8: "up",
    pygame.K_KP_9: "page up",
    pygame.K_KP_PERIOD: "delete",
}
OLDER_CLIPBOARD_CHORDS = {"ctrl+insert": "ctrl+c", "shift+insert": "ctrl+v"}
# A scancode is the physical position of a key. Scancodes are needed for layouts whose top row
# types symbols instead of digits, or whose letters are not Latin.
DIGIT_OF_SCANCODE = {pygame.KSCAN_1 + index: digit for index, digit in enumerate("1234")}
LETTER_OF_SCANCODE = {pygame.KSCAN_A + index: chr(ord("a") + index) for index in range(26)}
BRACKET_OF_SCANCODE = {pygame.KSCAN_LEFTBRACKET: "[", pygame.KSCAN_RIGHTBRACKET: "]"}
CHANGED_BY_SHIFT = {"tab", "left", "right", "up", "down", "home", "end", "page up", "page down"}
CHANGED_BY_SHIFT |= {"insert", "delete"}
LAST_ASCII = 127
ALT_GR = pygame.KMOD_MODE | pygame.KMOD_RALT


def is_for_shortcuts(modifiers: int) -> bool:
    """Return whether these modifiers make a key a shortcut, so that it must type nothing."""
    if modifiers & ALT_GR:
        return False
    has_control = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    has_alt = bool(modifiers & pygame.KMOD_LALT)
    if sys.platform == "darwin":  # The Option key types characters.
        return has_control
    if sys.platform == "win32":  # Ctrl with Alt stands for AltGr, and Alt types a character's code.
        return has_control and not has_alt
    return has_control or has_alt


def may_type_text(event: Event) -> bool:
    """Return whether the text that comes with this key press belongs in a text field."""
    # SDL sends text even for some shortcuts, such as "ф" for Ctrl+A on a Russian layout.
    is_shortcut = is_for_shortcuts(getattr(event, "mod", 0))
    return not is_shortcut and not _is_cursor_key_of_number_pad(event)


def _is_cursor_key_of_number_pad(event: Event) -> bool:
    """Return whether the key is on the number pad, with Num Lock off. A Mac has no Num Lock."""
    types_digits = getattr(event, "mod", 0) & pygame.KMOD_NUM or sys.platform == "darwin"
    return event.key in NAMES_WITHOUT_NUM_LOCK and not types_digits


def chord_of(event: Event, *, is_in_a_field: bool = False) -> str:
    """Return the chord of a key event, or "" if the game should ignore the key.

    Cmd counts as Ctrl. Shift is included only where it changes the meaning of the key.
    """
    modifiers = getattr(event, "mod", 0)
    typed = getattr(event, "unicode", "")
    is_alt_gr = modifiers & ALT_GR  # Windows reports AltGr as Ctrl with the right Alt.
    control = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not is_alt_gr
    shift = modifiers & pygame.KMOD_SHIFT
    if typed in SYMBOLS and not control:
        return str(typed)
    if modifiers & pygame.KMOD_LALT:  # Shortcuts with Alt belong to the desktop.
        return ""
    name = _name_of(event)
    if is_in_a_field and _is_cursor_key_of_number_pad(event):
        name = NAMES_WITHOUT_NUM_LOCK[event.key]
    if name == "/" and shift and typed in ("", "/") and not control:
        return "?"  # With text input off, pygame does not apply Shift to what is typed.
    if shift and (control or name in CHANGED_BY_SHIFT):
        name = f"shift+{name}"
    chord = f"ctrl+{name}" if control else name
    return OLDER_CLIPBOARD_CHORDS.get(chord, chord)


def _name_of(event: Event) -> str:
    """Return the name of the key, without its modifiers."""
    scancode = getattr(event, "scancode", 0)
    if event.key in NAMES:
        return NAMES[event.key]
    if scancode in DIGIT_OF_SCANCODE:
        return DIGIT_OF_SCANCODE[scancode]
    if event.key > LAST_ASCII:
        if scancode in LETTER_OF_SCANCODE:
            return LETTER_OF_SCANCODE[scancode]
        if scancode in BRACKET_OF_SCANCODE:
            return BRACKET_OF_SCANCODE[scancode]
    return pygame.key.name(event.key)
