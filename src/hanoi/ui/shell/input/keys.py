"""Turns key events into chords, whatever the layout of the keyboard.

A "chord" is a string that names a key and its modifiers, such as "u", "ctrl+z" or "shift+tab".

A key event identifies its key in three ways, and each suits different keys:

    unicode     is the typed character. It identifies symbols such as "?", which layouts move about.
    scancode    is the key's physical position. It identifies the digits, and non-Latin letters.
    key         is the key's code in the current layout. It identifies all the others.

SDL's text input is switched on only while the user types in a field. At other times `unicode` is
less reliable, and may ignore Shift.
"""

import sys

import pygame
from pygame import Event

SYMBOLS = ("+", "-", "[", "]", "?")
# These names replace pygame's own, so that keys with the same meaning have the same chord.
NAMES = {
    pygame.K_ESCAPE: "esc",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_EQUALS: "+",
    pygame.K_MINUS: "-",  # A French keyboard has this on the key for 6.
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_1: "1",
    pygame.K_KP_2: "2",
    pygame.K_KP_3: "3",
    pygame.K_KP_4: "4",
    pygame.K_KP_5: "5",
    pygame.K_KP_6: "6",
    pygame.K_KP_7: "7",
    pygame.K_KP_8: "8",
    pygame.K_KP_9: "9",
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
# On a French keyboard the key for 1 types "&", so the digits are known by their position.
DIGIT_OF_SCANCODE = {pygame.KSCAN_1 + index: digit for index, digit in enumerate("123456789")}
PEG_DIGITS = ("1", "2", "3", "4")
# On a Russian keyboard the key for A types "ф".
LETTER_OF_SCANCODE = {pygame.KSCAN_A + index: chr(ord("a") + index) for index in range(26)}
# Many keyboards have letters such as "ü" where a US keyboard has its brackets.
BRACKET_OF_SCANCODE = {pygame.KSCAN_LEFTBRACKET: "[", pygame.KSCAN_RIGHTBRACKET: "]"}
CURSOR_KEYS = {"left", "right", "up", "down", "home", "end", "page up", "page down"}
# Shift gives these keys another meaning. With other keys it is ignored, so "U" works like "u".
CHANGED_BY_SHIFT = {*CURSOR_KEYS, "tab", "insert", "delete"}
LAST_ASCII = 127
# AltGr is the right Alt key, with which many layouts type characters such as "[" and "@".
ALT_GR = pygame.KMOD_MODE | pygame.KMOD_RALT
CTRL_OR_CMD = pygame.KMOD_CTRL | pygame.KMOD_GUI


def _has_control(modifiers: int) -> bool:
    """Return whether Ctrl or Cmd is held."""
    if modifiers & ALT_GR:  # Windows reports AltGr as Ctrl together with the right Alt.
        return False
    return bool(modifiers & CTRL_OR_CMD)


def is_for_shortcuts(modifiers: int) -> bool:
    """Return whether these modifiers make a key a shortcut, so that it must type nothing."""
    if modifiers & ALT_GR:
        return False
    has_control = _has_control(modifiers)
    has_alt = bool(modifiers & pygame.KMOD_LALT)
    if sys.platform == "darwin":  # The Option key types characters.
        return has_control
    if sys.platform == "win32":  # Alt may type: Ctrl+Alt acts as AltGr, and Alt+0233 types "é".
        return has_control and not has_alt
    return has_control or has_alt


def is_shortcut_in_a_field(event: Event) -> bool:
    """Return whether a text field must ignore any text that comes with this key press."""
    # SDL sends text even for some shortcuts, such as "ф" for Ctrl+A on a Russian layout.
    return is_for_shortcuts(getattr(event, "mod", 0)) or _is_cursor_key_of_number_pad(event)


def _is_cursor_key_of_number_pad(event: Event) -> bool:
    """Return whether the key is on the number pad, with Num Lock off. A Mac has no Num Lock."""
    has_num_lock = bool(getattr(event, "mod", 0) & pygame.KMOD_NUM)
    types_digits = has_num_lock or sys.platform == "darwin"
    return event.key in NAMES_WITHOUT_NUM_LOCK and not types_digits


def chord_of(event: Event, *, is_in_a_field: bool = False) -> str:
    """Return the chord of a key event, or "" if the game should ignore the key.

    Cmd counts as Ctrl. Shift is included only where it changes the meaning of the key.
    """
    modifiers = getattr(event, "mod", 0)
    if symbol := _typed_symbol(event):  # It counts even if it takes Alt to type it, as on a Mac.
        return symbol
    if modifiers & pygame.KMOD_LALT:  # Shortcuts with Alt belong to the desktop.
        return ""
    if _is_unreported_question_mark(event):
        return "?"
    if is_in_a_field and _is_cursor_key_of_number_pad(event):
        return _with_modifiers(NAMES_WITHOUT_NUM_LOCK[event.key], modifiers)
    return _with_modifiers(_name_of(event), modifiers)


def _typed_symbol(event: Event) -> str:
    """Return the one of SYMBOLS that the key stands for, or "" if there is none."""
    # On a Czech keyboard the key for 1 types "+", but it must still choose the first peg.
    if _has_control(getattr(event, "mod", 0)) or _chooses_a_peg(event):
        return ""
    typed = getattr(event, "unicode", "")
    return typed if typed in SYMBOLS else ""


def _chooses_a_peg(event: Event) -> bool:
    if getattr(event, "mod", 0) & (pygame.KMOD_SHIFT | ALT_GR):
        return False
    return DIGIT_OF_SCANCODE.get(getattr(event, "scancode", 0)) in PEG_DIGITS


def _is_unreported_question_mark(event: Event) -> bool:
    """Return whether this is Shift+/, which types "/" or nothing while text input is off."""
    modifiers = getattr(event, "mod", 0)
    if _has_control(modifiers):
        return False
    is_shift_slash = bool(modifiers & pygame.KMOD_SHIFT) and _name_of(event) == "/"
    return is_shift_slash and getattr(event, "unicode", "") in ("", "/")


def _with_modifiers(name: str, modifiers: int) -> str:
    has_control = _has_control(modifiers)
    has_shift = bool(modifiers & pygame.KMOD_SHIFT)
    chord = name
    if has_shift and (has_control or name in CHANGED_BY_SHIFT):
        chord = f"shift+{chord}"
    if has_control:
        chord = f"ctrl+{chord}"
    return OLDER_CLIPBOARD_CHORDS.get(chord, chord)


def _name_of(event: Event) -> str:
    """Return the name of the key, without its modifiers."""
    scancode = getattr(event, "scancode", 0)
    if event.key in NAMES:
        return NAMES[event.key]
    if scancode in DIGIT_OF_SCANCODE:
        return DIGIT_OF_SCANCODE[scancode]
    if event.key > LAST_ASCII:  # The key is named after what a US keyboard has in its position.
        if scancode in LETTER_OF_SCANCODE:
            return LETTER_OF_SCANCODE[scancode]
        if scancode in BRACKET_OF_SCANCODE:
            return BRACKET_OF_SCANCODE[scancode]
    return pygame.key.name(event.key)
