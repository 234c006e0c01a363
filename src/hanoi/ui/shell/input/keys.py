"""Turns key events into chords, whatever the layout of the keyboard.

A "chord" is a string that names a key and its modifiers, such as "u", "ctrl+z" or "shift+tab".

A key event has the typed character (`unicode`), the key's physical position (`scancode`), and its
code in the current layout (`key`). The key is named by the first of these rules that applies:

1. A key that types a shortcut's symbol, such as "?", is named by that symbol, wherever it lies.
   The keys for pegs 1 to 4 are an exception, because a Czech keyboard types "+" with the key for 1.
2. A key in `NAME_OF_KEY` has the name that is given there.
3. A digit is named by its position, because a French keyboard types "&" with the key for 1.
4. So is a letter outside ASCII. A Russian keyboard types "ф" with the key for A, which gives "a".
5. Any other key has pygame's name for it.
"""

import sys

import pygame
from pygame import Event

SHORTCUT_SYMBOLS = ("+", "-", "[", "]", "?")
# These names replace pygame's own, so that keys with the same meaning have the same chord.
NAME_OF_KEY = {
    pygame.K_ESCAPE: "esc",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_EQUALS: "+",
    pygame.K_MINUS: "-",  # By its position, a French keyboard's "-" would be named "6".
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
NAME_WITHOUT_NUM_LOCK = {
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
CHORD_ALIASES = {"ctrl+insert": "ctrl+c", "shift+insert": "ctrl+v"}
PEG_DIGITS = ("1", "2", "3", "4")
# These three say what a US keyboard has in each position.
DIGIT_OF_SCANCODE = {pygame.KSCAN_1 + index: digit for index, digit in enumerate("123456789")}
LETTER_OF_SCANCODE = {pygame.KSCAN_A + index: chr(ord("a") + index) for index in range(26)}
BRACKET_OF_SCANCODE = {pygame.KSCAN_LEFTBRACKET: "[", pygame.KSCAN_RIGHTBRACKET: "]"}
CURSOR_KEYS = {"left", "right", "up", "down", "home", "end", "page up", "page down"}
# Shift gives these keys another meaning. With other keys it is ignored, so "U" works like "u".
CHANGED_BY_SHIFT = {*CURSOR_KEYS, "tab", "insert", "delete"}
LAST_ASCII = 127
# AltGr is the right Alt key, with which many layouts type characters such as "[" and "@".
ALT_GR = pygame.KMOD_MODE | pygame.KMOD_RALT
CTRL_OR_CMD = pygame.KMOD_CTRL | pygame.KMOD_GUI


def chord_of(event: Event, *, is_in_a_field: bool = False) -> str:
    """Return the chord of a key event, or "" if the game should ignore the key.

    Cmd counts as Ctrl. Shift is included only where it changes the meaning of the key.
    """
    modifiers = getattr(event, "mod", 0)
    typed = getattr(event, "unicode", "")
    may_be_a_symbol = not _has_ctrl_or_cmd(modifiers) and not _is_key_of_a_peg(event)
    if may_be_a_symbol and typed in SHORTCUT_SYMBOLS:
        return typed
    if modifiers & pygame.KMOD_LALT:  # Unless Alt has typed a symbol, the key is the desktop's.
        return ""
    if is_in_a_field and _is_cursor_key_of_number_pad(event):
        return _with_modifiers(NAME_WITHOUT_NUM_LOCK[event.key], modifiers)
    name = _name_of(event)
    # While SDL's text input is off, `unicode` may ignore Shift or be empty, and so miss a "?".
    is_shift_slash = name == "/" and modifiers & pygame.KMOD_SHIFT
    if may_be_a_symbol and is_shift_slash and typed in ("", "/"):
        return "?"
    return _with_modifiers(name, modifiers)


def _name_of(event: Event) -> str:
    """Return the name of the key without its modifiers, by the rules 2 to 5 above."""
    scancode = getattr(event, "scancode", 0)
    if event.key in NAME_OF_KEY:
        return NAME_OF_KEY[event.key]
    if scancode in DIGIT_OF_SCANCODE:
        return DIGIT_OF_SCANCODE[scancode]
    if event.key > LAST_ASCII:
        if scancode in LETTER_OF_SCANCODE:
            return LETTER_OF_SCANCODE[scancode]
        if scancode in BRACKET_OF_SCANCODE:  # A German keyboard has "ü" in the position of "[".
            return BRACKET_OF_SCANCODE[scancode]
    return pygame.key.name(event.key)


def _with_modifiers(name: str, modifiers: int) -> str:
    has_ctrl = _has_ctrl_or_cmd(modifiers)
    has_shift = bool(modifiers & pygame.KMOD_SHIFT)
    chord = name
    if has_shift and (has_ctrl or name in CHANGED_BY_SHIFT):
        chord = f"shift+{chord}"
    if has_ctrl:
        chord = f"ctrl+{chord}"
    return CHORD_ALIASES.get(chord, chord)


def _has_ctrl_or_cmd(modifiers: int) -> bool:
    if modifiers & ALT_GR:  # Windows reports AltGr as Ctrl together with the right Alt.
        return False
    return bool(modifiers & CTRL_OR_CMD)


def _is_key_of_a_peg(event: Event) -> bool:
    if getattr(event, "mod", 0) & (pygame.KMOD_SHIFT | ALT_GR):
        return False
    return DIGIT_OF_SCANCODE.get(getattr(event, "scancode", 0)) in PEG_DIGITS


def _is_cursor_key_of_number_pad(event: Event) -> bool:
    """Return whether the key is on the number pad, with Num Lock off. A Mac has no Num Lock."""
    has_num_lock = bool(getattr(event, "mod", 0) & pygame.KMOD_NUM)
    types_digits = has_num_lock or sys.platform == "darwin"
    return event.key in NAME_WITHOUT_NUM_LOCK and not types_digits


# The functions below play no part in a chord. They decide whether a key may type in a text field.


def must_not_type(event: Event) -> bool:
    """Return whether to ignore the key's text, such as the "ф" that SDL sends for Ctrl+A."""
    return has_shortcut_modifier(getattr(event, "mod", 0)) or _is_cursor_key_of_number_pad(event)


def has_shortcut_modifier(modifiers: int) -> bool:
    """Return whether Ctrl, Cmd or Alt is held, in a way that types no character on this system."""
    if modifiers & ALT_GR:
        return False
    has_ctrl = _has_ctrl_or_cmd(modifiers)
    has_alt = bool(modifiers & pygame.KMOD_LALT)
    if sys.platform == "darwin":  # Alt is the Option key, which types characters.
        return has_ctrl
    if sys.platform == "win32":  # Alt may type: Ctrl+Alt acts as AltGr, and Alt+0233 types "é".
        return has_ctrl and not has_alt
    return has_ctrl or has_alt
