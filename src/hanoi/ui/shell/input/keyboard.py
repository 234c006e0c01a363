"""Decides whether a key types text into a field, or is a command such as Undo.

`App` passes every keyboard event to `Keyboard`. For one press of the G key, SDL sends three:

    KEYDOWN    `key_down`    Outside a text field, "g" is a command, which opens "Go to a move".
    TEXTINPUT  `text_typed`  This "g" is ignored, or it would land in the new dialog's field.
    KEYUP      `key_up`      Text is accepted again.

Commands are passed on to `key_commands` as chords, which are strings such as "g" or "ctrl+z".

An input method, such as one for Chinese, may swallow the KEYDOWN event and send unfinished text
instead, which is called a composition and arrives in `text_composed`. Outside a text field, we then
work out from the text which key was pressed, so that its shortcut still works.
"""

import pygame
from pygame import Event

from hanoi.ui.shell.input import input_method, key_commands
from hanoi.ui.shell.input.key_repeat import KeyRepeater
from hanoi.ui.shell.input.keys import chord_of, is_for_shortcuts, may_type_text
from hanoi.ui.shell.navigator import Navigator


class Keyboard:
    def __init__(self, navigator: Navigator) -> None:
        self.repeater = KeyRepeater()
        self.composition = input_method.Composition()
        self._navigator = navigator
        self._controls = navigator.controls
        # SDL sends text even for a key that was used as a command. So text is ignored from such a
        # press until the key, and any modifier such as Ctrl, is released.
        self._ignores_text = False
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
        """Offer the key to an input method, a dialog and a text field, or else run its command.

        `text_input_is_on` says whether SDL will send a text event for this press.
        """
        is_used_by_input_method = self.composition.uses_key_presses
        self.composition.discard()
        if is_used_by_input_method:
            return

        field = self._controls.focused_entry
        chord = chord_of(event, is_in_a_field=field is not None)
        self.repeater.start(event, chord)
        if not self._controls.pressed:
            self._controls.point_at(None)  # An idle mouse pointer should not highlight a peg.

        dialog = self._navigator.dialog
        if dialog and dialog.use_key(chord):
            self._ignores_text = True
            return

        is_for_the_field = field is not None and may_type_text(event)
        self._ignores_text = not is_for_the_field
        character = getattr(event, "unicode", "")
        is_printable = character != "" and character.isprintable()
        if field and is_for_the_field and is_printable:
            # The character normally arrives in `text_typed`, and SDL repeats it by itself.
            self.repeater.stop()
            if not text_input_is_on:  # The field has only just opened, so no text event will come.
                field.type(character)
        else:  # A field's editing keys, such as Backspace, also reach it this way.
            key_commands.use_key(self._navigator, chord)

    def key_up(self) -> None:
        """Accept text again, unless a modifier such as Ctrl is still held."""
        # The released key need not be the shortcut's own. If Ctrl+Z is still down, SDL may go on
        # sending the text "z".
        self._ignores_text = is_for_shortcuts(pygame.key.get_mods())

    def text_typed(self, text: str) -> None:
        """Type finished text into the focused field."""
        if self._ignores_text:
            return
        if field := self._controls.focused_entry:
            self.composition.discard()
            field.type(text)
        elif chord := input_method.key_behind_symbol(text):  # "？" gives the chord "?".
            self._use_swallowed_key(chord)

    def text_composed(self, text: str) -> None:
        """Show an input method's unfinished text in the focused field."""
        if field := self._controls.focused_entry:
            self.composition.show(field, text)
            # The input method may swallow the KEYUP event, so we cannot wait for that.
            self._ignores_text = False
            return
        chord = input_method.key_behind_composition(text)
        # Only the first composition is a shortcut. After it, `wants_text_input` turns the input
        # method off, and keys arrive in `key_down` again.
        if chord and not self._has_seen_an_input_method:
            self._use_swallowed_key(chord)

    def _use_swallowed_key(self, chord: str) -> None:
        """Run the shortcut of a key that an input method turned into text outside a field."""
        self._has_seen_an_input_method = True
        if not self._ignores_text:  # Otherwise `key_down` has run the shortcut already.
            key_commands.use_shortcut(self._navigator, chord)
