"""Decides whether a key types text into a field, or is a command such as Undo.

`App` passes every keyboard event to `Keyboard`. For one press of the G key, SDL sends three:

    KEYDOWN    `key_down`    Outside a text field, "g" is a command, which opens "Go to a move".
    TEXTINPUT  `text_typed`  This "g" is ignored, or it would land in the new dialog's field.
    KEYUP      `key_up`      Now that G is up, text is accepted again.

Commands are passed on to `key_commands` as chords, which are strings such as "g" or "ctrl+z".

With an input method, such as one for Chinese, a press of the A key is reported like this instead:

    KEYDOWN      `key_down`       Some systems send this, and others leave it out.
    TEXTEDITING  `text_composed`  The unfinished text "a" is called a composition.

A field shows the composition. Outside a field, we work out from it which key was pressed, so that
the shortcut still works. From then on the input method is switched on only in fields.
"""

import sys

import pygame
from pygame import Event

from hanoi.ui.shell.input import input_method, key_commands
from hanoi.ui.shell.input.key_repeat import KeyRepeater
from hanoi.ui.shell.input.keys import chord_of, is_for_shortcuts, is_shortcut_in_a_field
from hanoi.ui.shell.navigator import Navigator


class Keyboard:
    def __init__(self, navigator: Navigator) -> None:
        self.repeater = KeyRepeater()
        self.composition = input_method.Composition()
        self._navigator = navigator
        self._controls = navigator.controls
        self._command_key: int | None = None  # Text is ignored while this key is held.
        self._has_seen_an_input_method = False

    @property
    def wants_text_input(self) -> bool:
        """Return whether SDL should send text events.

        Without them, SDL does not report which symbol a key types, so a shortcut such as "?" needs
        them even outside a field. But they also turn on the user's input method, which swallows
        the letter keys. So once we have seen that happen, we want them only in a field.
        """
        return self._controls.focused_entry is not None or not self._has_seen_an_input_method

    def key_down(self, event: Event, *, text_input_is_on: bool) -> None:
        """Give the key to the dialog or the focused text field, or else run its command."""
        was_composing = self.composition.is_showing
        # An input method can abandon its composition without saying so. So every key discards the
        # composition, and an input method that is still at work sends it again.
        self.composition.discard()
        if was_composing and sys.platform == "darwin":
            return  # macOS reports even the keys that the input method has used.

        field = self._controls.focused_entry
        chord = chord_of(event, is_in_a_field=field is not None)
        self.repeater.start(event, chord)
        if not self._controls.pressed:
            self._controls.point_at(None)  # An idle mouse pointer should not highlight a peg.

        dialog = self._navigator.dialog
        if dialog and dialog.use_key(chord):
            self._command_key = event.key
        elif field is None or is_shortcut_in_a_field(event):
            self._command_key = event.key
            key_commands.use_key(self._navigator, chord)
        elif character := _printable_character(event):
            self._command_key = None  # This lets `text_typed` type the character.
            self.repeater.stop()  # SDL repeats text by itself.
            if not text_input_is_on:  # The field has only just opened, so no text event will come.
                field.type(character)
        else:  # Backspace, for example, edits the field and has no text that must be ignored.
            self._command_key = None
            key_commands.use_key(self._navigator, chord)

    def key_up(self) -> None:
        """Accept text again once the whole command is released, such as both keys of Ctrl+Z."""
        if self._command_key is None:
            return
        is_key_down = pygame.key.get_pressed()[self._command_key]
        if not is_key_down and not is_for_shortcuts(pygame.key.get_mods()):
            self._command_key = None

    def text_typed(self, text: str) -> None:
        """Type finished text into the focused field."""
        if self._command_key is not None:
            return
        if field := self._controls.focused_entry:
            self.composition.discard()
            field.type(text)
        elif chord := input_method.key_behind_symbol(text):  # "？" gives the chord "?".
            self._has_seen_an_input_method = True
            key_commands.use_shortcut(self._navigator, chord)

    def text_composed(self, text: str) -> None:
        """Show an input method's unfinished text in the focused field."""
        if field := self._controls.focused_entry:
            self.composition.show(field, text)
            self._command_key = None  # The input method may swallow that key's KEYUP event.
        elif self._has_seen_an_input_method:
            return  # Outside a field it is switched off by now, so this text is only a leftover.
        elif chord := input_method.key_behind_composition(text):  # "a" gives the chord "a".
            self._has_seen_an_input_method = True
            key_down_was_left_out = self._command_key is None
            if key_down_was_left_out:
                key_commands.use_shortcut(self._navigator, chord)


def _printable_character(event: Event) -> str:
    character: str = getattr(event, "unicode", "")
    return character if character.isprintable() else ""
