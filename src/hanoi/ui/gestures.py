"""Turns mouse and key events into commands. Nothing here waits for an animation."""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

import pygame
from pygame import Event

from hanoi.ui import keys
from hanoi.ui.actions import ACTIONS, ANYWHERE, BY_KEY, PEG_KEYS
from hanoi.ui.canvas import Point
from hanoi.ui.controls import Control, Controls
from hanoi.ui.state import Dialog, Form, State

# A press that wanders less than this is still a click: small hands are not steady.
CLICK_SLACK = 14
ARROWS = {"left", "right", "up", "down", "page up", "page down"}
REPEATING = ARROWS | {"u", "ctrl+z", "ctrl+y", "backspace", "i"}
REPEAT_DELAY, REPEAT_INTERVAL = 0.4, 0.06


class _Grip(NamedTuple):
    """A press on a peg that may yet become a drag."""

    origin: Point
    just_picked: bool


class Gestures:
    def __init__(self, state: State, controls: Controls, lay_out: Callable[[], None]) -> None:
        self._state = state
        self._controls = controls
        self._lay_out = lay_out  # Brings the controls up to date between two frames.
        self._grip: _Grip | None = None
        self._repeat: Event | None = None
        self._repeat_in = 0.0
        self._last_point: Point | None = None
        self._form: Form | None = None
        self._outer_focus = ""  # Where the focus returns when the dialog closes.

    def press(self, point: Point) -> None:
        controls, session = self._controls, self._state.session
        control = self._aim(point)
        self._let_go()  # The last release may never have arrived.
        controls.focus_visible = False
        if control and control.entry:
            controls.focus = control.id
        elif not self._state.dialog or (controls.focused and controls.focused.entry):
            controls.focus = ""
        controls.pressed = control.id if control else ""
        if control and control.drag:
            control.drag(point)
        elif control and control.peg:
            just_picked = session.held != control.peg
            if just_picked:
                session.tap(control.peg)
            self._grip = _Grip(point, just_picked) if session.held else None

    def motion(self, point: Point) -> bool:
        """Whether anything visible changed."""
        controls, state = self._controls, self._state
        controls.pointer = self._last_point = point
        changed = controls.update_hover()
        if self._grip and (state.drag or dist(point, self._grip.origin) > CLICK_SLACK):
            state.drag = point
            return True
        if (control := controls.find(controls.pressed)) and control.drag:
            control.drag(point)
            return True
        hovered = controls.find(controls.hover)
        return changed or bool(hovered and hovered.follows_pointer)

    def release(self, point: Point) -> None:
        control, session = self._aim(point), self._state.session
        pressed, grip, dragged = self._controls.pressed, self._grip, self._state.drag
        self._let_go()
        if grip and (dragged or dist(point, grip.origin) > CLICK_SLACK):
            if control and control.peg:
                session.tap(control.peg)
            else:
                session.put_back()
        elif grip and not grip.just_picked:
            session.put_back()
        elif control and control.press and control.id == pressed and not control.entry:
            control.press()

    def cancel(self) -> None:
        """The pointer's button may never be seen to rise, so a drag ends here."""
        if self._grip:
            self._state.session.put_back()
        self._let_go()
        self._repeat = None

    def wheel(self, notches: float) -> None:
        self._lay_out()
        self._controls.pointer = self._controls.pointer or self._last_point
        for control in self._controls.under_pointer():
            if control.wheel:
                control.wheel(notches)
                return

    def key(self, event: Event, *, text_input: bool = True) -> None:
        chord, typed = keys.chord(event), getattr(event, "unicode", "")
        self._repeat, self._repeat_in = (event if chord in REPEATING else None), REPEAT_DELAY
        if not self._controls.pressed:
            self._controls.leave()  # A resting pointer should not light a peg in play by key.
        if self._starts_a_name(typed, chord):
            self._controls.focus = "name"
        if not text_input and typed and typed.isprintable():
            self.text(typed)  # A field opened in this very frame gets no TEXTINPUT yet.
        if not self._focus_key(chord):
            self._shortcut(chord)

    def _starts_a_name(self, typed: str, chord: str) -> bool:
        """After a win, a letter begins a name. A plain R or U still restarts or undoes."""
        if self._state.dialog is not Dialog.WIN or not typed.isalpha() or len(chord) != 1:
            return False
        self._lay_out()
        return typed not in "ru" and self._controls.find("name") is not None

    def text(self, typed: str, *, composing: bool = False) -> None:
        if self._state.dialog:
            self._lay_out()
        if (field := self._controls.focused) and field.entry:
            if composing:
                field.entry.composing = typed
            else:
                field.entry.type(typed)

    def repeat_key(self, seconds: float) -> bool:
        """Repeat a held key. SDL's own repeat would also pick a disk up and down."""
        if self._repeat and not pygame.key.get_pressed()[self._repeat.key]:
            self._repeat = None
        self._repeat_in -= seconds
        if not self._repeat or self._repeat_in > 0:
            return False
        self.key(self._repeat)
        self._repeat_in = REPEAT_INTERVAL
        return True

    def settle(self) -> None:
        """Clear what is out of date: a drag without a disk, a closed dialog's focus."""
        controls, state = self._controls, self._state
        if self._grip and not state.session.held:
            self._let_go()
        form = state.form if state.dialog else None
        if form is not self._form:
            if self._form is None:
                self._outer_focus = controls.focus
            self._form, controls.focus = form, "" if form else self._outer_focus

    def _focus_key(self, chord: str) -> bool:
        controls, dialog = self._controls, self._state.dialog
        if not (controls.focus or dialog or chord.endswith("tab")):
            return False
        self._lay_out()
        focused = controls.focused
        if focused and focused.key and focused.key(chord):
            return True
        steps = {"tab": 1, "shift+tab": -1}
        if dialog:
            steps |= {"down": 1, "up": -1}
        if dialog and dialog is not Dialog.WIN:  # After a win, ← still takes the last move back.
            steps |= {"right": 1, "left": -1}
        if chord == "enter" and focused and focused.press:
            focused.press()
        elif chord in steps:
            controls.move_focus(steps[chord])
        else:
            return False
        return True

    def _shortcut(self, chord: str) -> None:
        state, id = self._state, BY_KEY.get(chord, "")
        if chord == "esc":
            self._escape()
        elif id in ANYWHERE:
            ACTIONS[id].run(state)
        elif state.dialog and state.dialog.name.lower() == id.replace("-", "_"):
            state.close()
        elif state.dialog not in (None, Dialog.WIN, Dialog.MENU):
            return
        elif chord in PEG_KEYS and not state.dialog:
            state.session.tap(PEG_KEYS[chord])
        elif id and (run := ACTIONS[id].bound(state)):
            state.close()
            run()

    def _escape(self) -> None:
        if self._state.dialog:
            self._state.close()
        elif self._state.session.held:
            self._state.session.put_back()
        elif self._controls.focus:
            self._controls.focus, self._controls.focus_visible = "", False
        else:
            self._state.fullscreen = False

    def _aim(self, point: Point) -> Control | None:
        self._lay_out()
        self._controls.pointer = point
        self._controls.update_hover()
        return self._controls.find(self._controls.hover)

    def _let_go(self) -> None:
        self._grip = self._state.drag = None
        self._controls.pressed = ""
