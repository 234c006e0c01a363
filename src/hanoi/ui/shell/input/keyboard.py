"""Decides whether a key types text into a field, or is a command such as Undo.

`App` passes every keyboard event to `Keyboard`. For one press of the G key, SDL sends three:

    KEYDOWN    `key_down`    Outside a text field, "g" is a command, which opens "Go to a move".
    TEXTINPUT  `text_typed`  This "g" is ignored, or it would land in the new dialog's field.
    KEYUP      `key_up`      Now that G is up, text is accepted again.

So the rule is that text is ignored while the key that gave a command is held.

An input method is software for typing Chinese, for example. With one, the A key sends these:

    KEYDOWN      `key_down`       Some systems send this, and others leave it out.
    TEXTEDITING  `text_composed`  The unfinished text "a" is called a composition.

A field shows the composition. Outside a field, the composition is taken as the shortcut "a", and
from then on the input method is switched on only in fields.

Commands are passed on to `key_commands` as chords, which are strings such as "g" or "ctrl+z".
"""

import sys

import pygame
from pygame import Event

from hanoi.ui.shell.input import input_method, key_commands
from hanoi.ui.shell.input.key_repeat import KeyRepeater
from hanoi.ui.shell.input.keys import chord_of, has_shortcut_modifier, must_not_type
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.widgets.controls import TextEntry


class Keyboard:
    def __init__(self, navigator: Navigator) -> None:
        self.repeater = KeyRepeater()
        self.composition = input_method.Composition()
        self._navigator = navigator
        self._controls = navigator.controls
        self._held_command_key: int | None = None  # Text is ignored until this key is released.
        self._has_seen_an_input_method = False

    def key_down(self, event: Event, *, text_input_is_on: bool) -> None:
        """Give the key to the dialog, or run its command, or else let it edit the focused field."""
        was_composing = self.composition.is_showing
        # An input method can abandon its composition without saying so. So every key discards the
        # composition, and an input method that is still at work sends it again.
        self.composition.discard()
        if was_composing and sys.platform == "darwin":
            return  # The input method has used this key already. Only macOS still reports it.

        field = self._controls.focused_entry
        chord = chord_of(event, is_in_a_field=field is not None)
        self.repeater.start(event, chord)
        if not self._controls.pressed:
            self._controls.point_at(None)  # An idle mouse pointer should not highlight a peg.

        dialog = self._navigator.dialog
        if dialog and dialog.use_key(chord):
            self._held_command_key = event.key
        elif field is None or must_not_type(event):
            self._held_command_key = event.key
            key_commands.offer_to_focus_then_shortcuts(self._navigator, chord)
        else:
            self._held_command_key = None
            self._edit_field(field, event, chord, text_input_is_on=text_input_is_on)

    def _edit_field(
        self, field: TextEntry, event: Event, chord: str, *, text_input_is_on: bool
    ) -> None:
        character = getattr(event, "unicode", "")
        if character and character.isprintable():
            # SDL sends the character to `text_typed`, and repeats it while the key is held.
            self.repeater.stop()
            if not text_input_is_on:  # The field has only just opened, so no text event will come.
                field.type(character)
        else:  # The field has the focus, so it is the first to be offered a key such as Backspace.
            key_commands.offer_to_focus_then_shortcuts(self._navigator, chord)

    def text_typed(self, text: str) -> None:
        """Type finished text into the focused field."""
        if self._held_command_key is not None:
            return
        if field := self._controls.focused_entry:
            self.composition.discard()
            field.type(text)
        elif chord := input_method.chord_of_wide_symbol(text):  # "？" gives the chord "?".
            self._has_seen_an_input_method = True
            key_commands.use_shortcut(self._navigator, chord)

    def key_up(self) -> None:
        """Accept text again once the whole command is released, such as both keys of Ctrl+Z."""
        key = self._held_command_key
        if key is None or pygame.key.get_pressed()[key]:
            return
        if not has_shortcut_modifier(pygame.key.get_mods()):
            self._held_command_key = None

    def text_composed(self, text: str) -> None:
        """Show an input method's unfinished text in the focused field, or use it as a shortcut."""
        if field := self._controls.focused_entry:
            self.composition.show(field, text)
            self._held_command_key = None  # The input method may swallow that key's KEYUP event.
        elif self._has_seen_an_input_method:
            return  # The input method is switched off by now, so this text is only a leftover.
        elif chord := input_method.chord_of_composition(text):
            self._has_seen_an_input_method = True
            if self._held_command_key is None:  # Otherwise `key_down` has run the command already.
                key_commands.use_shortcut(self._navigator, chord)

    @property
    def wants_text_input(self) -> bool:
        """Return whether SDL should send text events, which also switches an input method on."""
        if self._controls.focused_entry is not None:
            return True
        # Outside a field, text events help to recognise a shortcut such as "?" on every layout.
        # But an input method would swallow the shortcuts that are letters, which matters more.
        return not self._has_seen_an_input_method
