"""Sends each key to the dialog, to the focused control, or else to its action.

SDL tells which symbol a key types only while text input is on, so it is on even outside a field.
But then an input method, if there is one, swallows the letters. Once one has shown itself, text
input is on in fields alone.
"""

import sys
from unicodedata import normalize

import pygame
from pygame import Event

from hanoi.ui.shell.actions import ACTION_OF_KEY, ACTIONS, Action
from hanoi.ui.shell.input.keys import chord_of
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.widgets.controls import TakesText

ARROWS = {"left", "right", "up", "down", "page up", "page down"}
REPEATING = ARROWS | {"u", "ctrl+z", "ctrl+y", "backspace", "delete", "i"}
REPEATING |= {f"{held}+{key}" for held in ("ctrl", "shift", "ctrl+shift") for key in ARROWS}
REPEAT_DELAY, REPEAT_INTERVAL = 0.4, 0.06  # Seconds.
FOCUS_STEPS = {"tab": 1, "shift+tab": -1}
FOCUS_STEPS_IN_DIALOGS = FOCUS_STEPS | {"down": 1, "up": -1, "right": 1, "left": -1}
CHINESE_BRACKETS = str.maketrans("【】", "[]")
# Elsewhere, a key that arrives during a composition is one that the input method did not want.
KEYS_ARRIVE_WHILE_COMPOSING = sys.platform == "darwin"


class Keyboard:
    """Owns the key that is down, and whether an input method has been met."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._controls = navigator.controls
        self._has_input_method = False
        self._key_was_a_command = False  # So the text that it types belongs in no field.
        self._composing_in: TakesText | None = None
        self._repeating: Event | None = None  # SDL's own repeat would also lift and drop a disk.
        self._seconds_to_repeat = 0.0

    @property
    def wants_text_input(self) -> bool:
        return self._controls.focused_entry is not None or not self._has_input_method

    def needs_controls(self, event: Event) -> bool:
        """Whether a control may take this key, so that the controls must be up to date."""
        return (
            bool(self._controls.focus or self._navigator.dialog) or chord_of(event) in FOCUS_STEPS
        )

    def key_down(self, event: Event, *, text_input_is_on: bool) -> None:
        chord, typed = chord_of(event), getattr(event, "unicode", "")
        was_composing = self._composing_in is not None
        self.abandon_composition()
        if was_composing and KEYS_ARRIVE_WHILE_COMPOSING:
            return
        self._repeating = event if chord in REPEATING else None
        self._seconds_to_repeat = REPEAT_DELAY
        if not self._controls.pressed:
            self._controls.point_at(None)  # A resting pointer should not light a peg.
        entry, dialog = self._controls.focused_entry, self._navigator.dialog
        self._key_was_a_command = entry is None
        if dialog and dialog.use_key(chord):
            self._key_was_a_command = True
        elif entry and typed and typed.isprintable() and not chord.startswith("ctrl+"):
            if not text_input_is_on:  # The field opened in this very frame, and gets no TEXTINPUT.
                entry.type(typed)
            self._repeating = None
        elif not self._use_for_focus(chord):
            self._use_as_shortcut(chord)

    def key_up(self) -> None:
        self._key_was_a_command = False

    def type(self, text: str) -> None:
        if self._key_was_a_command:
            return
        if entry := self._controls.focused_entry:
            entry.type(text)
            self._composing_in = None
        elif (symbol := normalize("NFKC", text).translate(CHINESE_BRACKETS)) != text:
            self._take_from_input_method(symbol)

    def compose(self, text: str) -> None:
        """An input method has taken keys, and shows `text` for them."""
        if entry := self._controls.focused_entry:
            entry.composing = text
            self._composing_in = entry if text else None
            self._key_was_a_command = False  # An input method may keep that key's release.
        elif text.isascii() and text.isalpha() and not self._has_input_method:
            self._take_from_input_method(text[-1].lower())

    def abandon_composition(self) -> None:
        """The event that ends a composition does not come if the focus moves away first."""
        if self._composing_in:
            self._composing_in.composing = ""
            self._composing_in = None

    def follow_focus(self) -> None:
        if self._composing_in is not self._controls.focused_entry:
            self.abandon_composition()

    def advance(self, seconds: float) -> Event | None:
        """Let time pass. Returns the held key when it is due to repeat."""
        if self._repeating and not pygame.key.get_pressed()[self._repeating.key]:
            self._repeating = None
        self._seconds_to_repeat -= seconds
        return self._repeating if self._seconds_to_repeat <= 0 else None

    def repeat(self, event: Event) -> None:
        self.key_down(event, text_input_is_on=True)
        self._seconds_to_repeat = REPEAT_INTERVAL

    def _take_from_input_method(self, chord: str) -> None:
        """Act on a key that an input method swallowed, and keep it from doing that again."""
        self._has_input_method = True
        if not self._key_was_a_command:
            self._use_as_shortcut(chord)

    def _use_for_focus(self, chord: str) -> bool:
        """Whether the key acted on the focused control, or moved the focus."""
        focused = self._controls.focused
        if focused and focused.key and focused.key(chord):
            return True
        if chord == "enter" and focused and focused.press:
            focused.press()
            return True
        steps = FOCUS_STEPS_IN_DIALOGS if self._navigator.dialog else FOCUS_STEPS
        if chord in steps:
            self._controls.move_focus(steps[chord])
        return chord in steps

    def _use_as_shortcut(self, chord: str) -> None:
        navigator = self._navigator
        if chord == "esc":
            self._escape()
        elif not navigator.dialog and navigator.screen.use_key(chord):
            return
        elif id := navigator.screen.extra_shortcuts.get(chord) or ACTION_OF_KEY.get(chord):
            self._run_action(ACTIONS[id])

    def _run_action(self, action: Action) -> None:
        navigator, dialog, command = (
            self._navigator,
            self._navigator.dialog,
            action.command(self._navigator),
        )
        if command and action.works_in_dialogs:
            command()
        elif dialog and dialog.action_id == action.id:
            navigator.close_dialog()
        elif command and (dialog is None or dialog.passes_shortcuts):
            navigator.closing(command)()

    def _escape(self) -> None:
        """Leave the innermost of: dialog, held disk, hint, banner, focus, screen, full screen."""
        navigator, session = self._navigator, self._navigator.screen.session
        if navigator.dialog:
            navigator.close_dialog()
        elif session.held_peg:
            session.put_back()
        elif session.hint:
            session.interrupt()
        elif navigator.banner.message:
            navigator.banner.dismiss()
        elif self._controls.focused:
            self._controls.drop_focus()
        elif not navigator.screen.escape():
            navigator.window.is_fullscreen = False
