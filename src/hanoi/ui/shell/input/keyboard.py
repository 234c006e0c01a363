"""Sends each key press to the open dialog, to the focused control, or to a shortcut.

Keys are passed on as "chords", which are strings such as "u" or "ctrl+z".

SDL's text input is normally on even outside text fields, because only then does SDL report
shortcuts such as "?". This is a problem with an input method, the software that types Chinese for
example. It takes the letter keys for its "composition", which is its unfinished text, and the
shortcuts never arrive. So once we have seen an input method, text input is on only in text fields.
"""

import sys
from unicodedata import normalize

import pygame
from pygame import Event

from hanoi.ui.shell.actions import ACTION_OF_KEY, ACTIONS, Action
from hanoi.ui.shell.input.keys import chord_of, is_cursor_key_of_number_pad, is_for_shortcuts
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.widgets.controls import TextEntry

ARROWS = {"left", "right", "up", "down", "page up", "page down"}
REPEATING_CHORDS = ARROWS | {"u", "ctrl+z", "ctrl+y", "backspace", "delete", "i"}
REPEATING_CHORDS |= {f"{held}+{key}" for held in ("ctrl", "shift", "ctrl+shift") for key in ARROWS}
REPEAT_DELAY_SECONDS = 0.4
REPEAT_INTERVAL_SECONDS = 0.06
FOCUS_STEPS = {"tab": 1, "shift+tab": -1}  # 1 focuses the next control, and -1 the previous one.
FOCUS_STEPS_IN_DIALOGS = FOCUS_STEPS | {"down": 1, "up": -1, "right": 1, "left": -1}
CHINESE_BRACKETS = str.maketrans("【】", "[]")
# macOS also reports the keys that an input method uses. Other systems report only unused keys.
KEYS_ARRIVE_WHILE_COMPOSING = sys.platform == "darwin"


class Keyboard:
    """Handles key presses, typed text, and the repeating of a key that is held down."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._controls = navigator.controls
        self._has_input_method = False
        # SDL sends a key press and then its text. If the press was taken as a command, such as
        # "g" to open a dialog, the text "g" must not be typed into that dialog's field.
        self._ignores_typed_text = False
        self._composing_in: TextEntry | None = None
        # Keys are repeated here, because SDL would also repeat the keys that lift and drop a disk.
        self._key_to_repeat: Event | None = None
        self._seconds_to_repeat = 0.0

    @property
    def wants_text_input(self) -> bool:
        return self._controls.focused_entry is not None or not self._has_input_method

    def needs_controls(self, event: Event) -> bool:
        """Return whether a control may use this key, so that the layout must be up to date."""
        return (
            bool(self._controls.focus or self._navigator.dialog) or chord_of(event) in FOCUS_STEPS
        )

    def key_down(self, event: Event, *, text_input_is_on: bool) -> None:
        """Offer the key to the dialog, a text field, the focused control and then the shortcuts."""
        entry = self._controls.focused_entry
        chord = chord_of(event, is_in_a_field=entry is not None)
        was_composing = self._composing_in is not None
        self.abandon_composition()
        if was_composing and KEYS_ARRIVE_WHILE_COMPOSING:
            return  # The input method has used this key already.

        self._key_to_repeat = event if chord in REPEATING_CHORDS else None
        self._seconds_to_repeat = REPEAT_DELAY_SECONDS
        if not self._controls.pressed:
            self._controls.point_at(None)  # An idle mouse pointer should not highlight a peg.

        dialog = self._navigator.dialog
        typed = getattr(event, "unicode", "")
        may_type = _may_type(event)
        # This decides what `type` does with the text that SDL sends just after this key press.
        self._ignores_typed_text = entry is None or not may_type
        if dialog and dialog.use_key(chord):
            self._ignores_typed_text = True
        elif entry and may_type and typed and typed.isprintable():
            if not text_input_is_on:  # A field that opened in this frame gets no TEXTINPUT event.
                entry.type(typed)
            self._key_to_repeat = None  # SDL repeats typed text by itself.
        elif not self._use_for_focus(chord):
            self._use_as_shortcut(chord)

    def key_up(self) -> None:
        """Accept typed text again, unless a modifier such as Ctrl is still held.

        In that case the letter of a shortcut may still be down, and SDL would repeat its text.
        """
        self._ignores_typed_text = is_for_shortcuts(pygame.key.get_mods())

    def type(self, text: str) -> None:
        """Type the text into the focused field. Outside a field, it may be a shortcut."""
        if self._ignores_typed_text:
            return
        if entry := self._controls.focused_entry:
            entry.type(text)
            self._composing_in = None
            return
        # An input method types full-width symbols, such as "？" for the "?" key.
        ascii_symbol = normalize("NFKC", text).translate(CHINESE_BRACKETS)
        if ascii_symbol != text:
            self._use_swallowed_key(ascii_symbol)

    def compose(self, text: str) -> None:
        """Show an input method's unfinished text. Outside a field, use it as a shortcut."""
        if entry := self._controls.focused_entry:
            entry.composing = text
            self._composing_in = entry if text else None
            self._ignores_typed_text = False  # An input method may swallow the key's release.
        elif text.isascii() and text.isalpha() and not self._has_input_method:
            self._use_swallowed_key(text[-1].lower())

    def abandon_composition(self) -> None:
        """Discard the unfinished text. SDL does not end a composition when the focus moves."""
        if self._composing_in:
            self._composing_in.composing = ""
            self._composing_in = None

    def follow_focus(self) -> None:
        """Discard the unfinished text if its field no longer has the focus."""
        if self._composing_in is not self._controls.focused_entry:
            self.abandon_composition()

    def advance(self, seconds: float) -> Event | None:
        """Let time pass, and return the held key if it is due to repeat."""
        if self._key_to_repeat and not pygame.key.get_pressed()[self._key_to_repeat.key]:
            self._key_to_repeat = None
        self._seconds_to_repeat -= seconds
        return self._key_to_repeat if self._seconds_to_repeat <= 0 else None

    def repeat(self, event: Event) -> None:
        self.key_down(event, text_input_is_on=True)
        self._seconds_to_repeat = REPEAT_INTERVAL_SECONDS

    def _use_swallowed_key(self, chord: str) -> None:
        """Use a key that an input method swallowed, and remember that there is an input method."""
        self._has_input_method = True
        if not self._ignores_typed_text:
            self._use_as_shortcut(chord)

    def _use_for_focus(self, chord: str) -> bool:
        """Let the key operate the focused control or move the focus. Return whether it did."""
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
        if chord == "esc":
            self._escape()
            return
        screen = self._navigator.screen
        if not self._navigator.dialog and screen.use_key(chord):
            return
        action_id = self._navigator.screen.extra_shortcuts.get(chord) or ACTION_OF_KEY.get(chord)
        if action_id:
            self._run_action(ACTIONS[action_id])

    def _run_action(self, action: Action) -> None:
        """Run the action, unless a dialog blocks it. The key that opened a dialog closes it."""
        navigator = self._navigator
        dialog = navigator.dialog
        command = action.command(navigator)
        if command and action.works_in_dialogs:
            command()
        elif dialog and dialog.action_id == action.id:
            navigator.close_dialog()
        elif command and (dialog is None or dialog.passes_shortcuts):
            navigator.close_dialog()
            command()

    def _escape(self) -> None:
        """Handle Esc, which closes or cancels one thing each time that it is pressed."""
        navigator = self._navigator
        session = self._navigator.screen.session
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


def _may_type(event: Event) -> bool:
    """Return whether the text that comes with this key press belongs in a text field."""
    # SDL sends text even for some shortcuts, such as "ф" for Ctrl+A on a Russian layout.
    is_shortcut = is_for_shortcuts(getattr(event, "mod", 0))
    return not is_shortcut and not is_cursor_key_of_number_pad(event)
