"""Sends each key to the focused control, or else to its action."""

import pygame
from pygame import Event

from hanoi.ui.dialogs.win import WinDialog
from hanoi.ui.input.actions import ACTION_OF_KEY, ACTIONS, PEG_OF_KEY
from hanoi.ui.input.keys import chord_of
from hanoi.ui.state import State

ARROWS = {"left", "right", "up", "down", "page up", "page down"}
REPEATING = ARROWS | {"u", "ctrl+z", "ctrl+y", "backspace", "i"}
REPEAT_DELAY, REPEAT_INTERVAL = 0.4, 0.06
FOCUS_STEPS = {"tab": 1, "shift+tab": -1}
FOCUS_STEPS_IN_DIALOGS = FOCUS_STEPS | {"down": 1, "up": -1, "right": 1, "left": -1}


class Keyboard:
    """Owns the key that is being held down. SDL's own repeat would also lift and drop a disk."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._controls = state.controls
        self._held_key: Event | None = None
        self._seconds_to_repeat = 0.0

    def needs_controls(self, event: Event) -> bool:
        """Whether a control may take this key, so that the controls must be up to date."""
        return bool(self._controls.focus or self._state.dialog) or chord_of(event) in FOCUS_STEPS

    def key_down(self, event: Event, *, text_input_is_on: bool = True) -> None:
        chord, typed = chord_of(event), getattr(event, "unicode", "")
        self._held_key = event if chord in REPEATING else None
        self._seconds_to_repeat = REPEAT_DELAY
        if not self._controls.pressed:
            self._controls.point_at(None)  # A resting pointer should not light a peg.
        if self._starts_a_name(typed, chord):
            self._controls.focus = "name"
        if not text_input_is_on and typed and typed.isprintable():
            self.type(typed)  # A field opened in this very frame gets no TEXTINPUT yet.
        if not self._use_for_focus(chord):
            self._use_as_shortcut(chord)

    def type(self, text: str) -> None:
        if entry := self._controls.focused_entry:
            entry.type(text)

    def compose(self, text: str) -> None:
        """Show what an input method has not yet committed."""
        if entry := self._controls.focused_entry:
            entry.composing = text

    def advance(self, seconds: float) -> Event | None:
        """Let time pass. Returns the held key when it is due to repeat."""
        if self._held_key and not pygame.key.get_pressed()[self._held_key.key]:
            self._held_key = None
        self._seconds_to_repeat -= seconds
        return self._held_key if self._seconds_to_repeat <= 0 else None

    def repeat(self, event: Event) -> None:
        self.key_down(event)
        self._seconds_to_repeat = REPEAT_INTERVAL

    def _starts_a_name(self, typed: str, chord: str) -> bool:
        """After a win, a letter begins a name. A plain R or U still restarts or undoes."""
        is_letter = typed.isalpha() and len(chord) == 1
        after_a_win = isinstance(self._state.dialog, WinDialog) and self._controls.find("name")
        return bool(after_a_win) and is_letter and typed not in "ru"

    def _use_for_focus(self, chord: str) -> bool:
        """Whether the key acted on the focused control, or moved the focus."""
        focused, dialog = self._controls.focused, self._state.dialog
        if focused and focused.key and focused.key(chord):
            return True
        if chord == "enter" and focused and focused.press:
            focused.press()
            return True
        steps = FOCUS_STEPS_IN_DIALOGS if dialog else FOCUS_STEPS
        takes_the_win_back = isinstance(dialog, WinDialog) and chord in ("left", "right")
        if chord in steps and not takes_the_win_back:
            self._controls.move_focus(steps[chord])
            return True
        return False

    def _use_as_shortcut(self, chord: str) -> None:
        state, dialog = self._state, self._state.dialog
        if chord == "esc":
            self._escape()
        elif chord in PEG_OF_KEY and not dialog:
            state.session.tap(PEG_OF_KEY[chord])
        elif id := ACTION_OF_KEY.get(chord):
            self._run_action(id)

    def _run_action(self, id: str) -> None:
        state, dialog, action = self._state, self._state.dialog, ACTIONS[id]
        if action.over_dialogs:
            action.run(state)
        elif dialog and dialog.action_id == id:
            state.close()
        elif (dialog is None or dialog.passes_shortcuts) and action.enabled(state):
            state.close()
            action.run(state)

    def _escape(self) -> None:
        """Leave the innermost thing: a dialog, a disk in hand, the focus, or the full screen."""
        if self._state.dialog:
            self._state.close()
        elif self._state.session.held_peg:
            self._state.session.put_back()
        elif self._controls.focus:
            self._controls.focus, self._controls.focus_visible = "", False
        else:
            self._state.fullscreen = False
