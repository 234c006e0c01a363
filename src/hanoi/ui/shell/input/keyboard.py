"""Decides whether a key types text into a field, or is a command such as Undo.

`App` passes every keyboard event to `Keyboard`. For one press of the G key, SDL sends three:

    KEYDOWN    `key_down`    Outside a text field, "g" is a command, which opens "Go to a move".
    TEXTINPUT  `text_typed`  This "g" is ignored, or it would land in the new dialog's field.
    KEYUP      `key_up`      Now that G is up, text is accepted again.

Commands are passed on to `key_commands` as chords, which are strings such as "g" or "ctrl+z". Its
`use_key` offers a chord to the focused control first, whereas `use_shortcut` skips that control.

An input method, such as one for Chinese, may swallow the KEYDOWN event and send unfinished text
instead, which is called a composition and arrives in `text_composed`. Outside a text field, we then
work out from the text which key was pressed, so that its shortcut still works. We also switch the
input method off outside fields, so that later keys arrive as usual.
"""

import pygame
from pygame import Event

from hanoi.ui.shell.input import input_method, key_commands
from hanoi.ui.shell.input.key_repeat import KeyRepeater
from hanoi.ui.shell.input.keys import chord_of, is_for_shortcuts, may_type_text
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.widgets.controls import TextEntry


class _HeldCommand:
    """Remembers the last key while it is held as a command, because its text must be ignored."""

    def __init__(self) -> None:
        self._key: int | None = None

    @property
    def is_held(self) -> bool:
        return self._key is not None

    def begin(self, key: int) -> None:
        self._key = key

    def end(self) -> None:
        self._key = None

    def end_if_released(self) -> None:
        """End once the whole command is released, such as both keys of Ctrl+Z."""
        if self._key is None:
            return
        is_key_down = pygame.key.get_pressed()[self._key]
        is_modifier_down = is_for_shortcuts(pygame.key.get_mods())
        if not is_key_down and not is_modifier_down:
            self.end()


class Keyboard:
    def __init__(self, navigator: Navigator) -> None:
        self.repeater = KeyRepeater()
        self.composition = input_method.Composition()
        self._navigator = navigator
        self._controls = navigator.controls
        self._command = _HeldCommand()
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
        is_used_by_input_method = self.composition.has_taken_the_key
        # An input method can abandon its composition without saying so. So every key discards the
        # composition, and an input method that is still at work sends it again.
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
            self._command.begin(event.key)
        elif field and may_type_text(event):
            self._command.end()
            self._use_key_in_field(field, event, chord, text_input_is_on=text_input_is_on)
        else:
            self._command.begin(event.key)
            key_commands.use_key(self._navigator, chord)

    def _use_key_in_field(
        self, field: TextEntry, event: Event, chord: str, *, text_input_is_on: bool
    ) -> None:
        character = getattr(event, "unicode", "")
        if character == "" or not character.isprintable():  # It is a key such as Backspace or Tab.
            key_commands.use_key(self._navigator, chord)
            return
        # The character normally arrives in `text_typed`, and SDL repeats it by itself.
        self.repeater.stop()
        if not text_input_is_on:  # The field has only just opened, so no text event will come.
            field.type(character)

    def key_up(self) -> None:
        self._command.end_if_released()

    def text_typed(self, text: str) -> None:
        """Type finished text into the focused field."""
        if self._command.is_held:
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
            self._command.end()
        elif self._has_seen_an_input_method:
            return  # Outside a field it is switched off by now, so this text is only a leftover.
        elif chord := input_method.key_behind_composition(text):  # "a" gives the chord "a".
            self._use_swallowed_key(chord)

    def _use_swallowed_key(self, chord: str) -> None:
        """Run the shortcut of a key that an input method turned into text outside a field."""
        self._has_seen_an_input_method = True
        if not self._command.is_held:  # Otherwise `key_down` has run the shortcut already.
            key_commands.use_shortcut(self._navigator, chord)
