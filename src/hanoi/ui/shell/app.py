"""The loop. `step` runs one frame, so tests can drive the real interface with a fake clock."""

import time
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from hanoi.ui.shell import exchange
from hanoi.ui.shell.effects import follow_cues
from hanoi.ui.shell.input.events import poll_events
from hanoi.ui.shell.input.keyboard import Keyboard
from hanoi.ui.shell.input.pointer import Pointer
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.renderer import Renderer
from hanoi.ui.shell.screen import Changed
from hanoi.ui.shell.screen_reader import adapter
from hanoi.ui.shell.sound import Speaker
from hanoi.ui.shell.window import Window
from hanoi.ui.shell.window_memory import WindowMemory
from hanoi.ui.toolkit.drawing.viewport import Viewport

if TYPE_CHECKING:
    from hanoi.ui.shell.screen_reader.tree import Tree

FRAME_SECONDS = 1 / 60
IDLE_AFTER_SECONDS = 2.0
IDLE_STEP_SECONDS = 0.7  # The longest that an idle loop lets pass without a step.
# Between two looks for events while idle. With the focus, a key still shows within two frames.
IDLE_POLL_SECONDS, UNFOCUSED_POLL_SECONDS = 0.024, 0.25
LONGEST_COUNTED_GAP = 1.0  # Between two frames. After a longer one, the machine was asleep.
# The desktop redraws its title bar and task bar for each new title, so playback sends few.
SECONDS_BETWEEN_TITLES = 0.25


class App:
    """Owns the window's loop: it passes on time and events, and redraws what they changed."""

    def __init__(self, state: Navigator, window: Window) -> None:
        self.state = state
        self.window = window
        self._frame = Renderer(state)
        self._pointer = Pointer(state)
        self._keyboard = Keyboard(state)
        self._speaker = Speaker()
        self._memory = WindowMemory(state.settings, window.size)
        self._changed = Changed.EVERYTHING
        self._controls_are_current = False
        self._viewport_as_drawn = self.viewport
        self._has_focus = True
        self._tree: Tree | None = None  # While a screen reader is listening.
        self._seconds_since_title = SECONDS_BETWEEN_TITLES

    @property
    def viewport(self) -> Viewport:
        window = self.window
        return Viewport.of(window.surface.size, window.size, self.state.settings.text_size)

    def run(self) -> None:
        """Until the user quits. It sleeps between polls, since SDL's own wait polls far more."""
        last_step = last_activity = next_idle_step = time.perf_counter()
        try:
            while self.state.running:
                events, now = poll_events(), time.perf_counter()
                if events:
                    last_activity = now
                is_idle = now - last_activity > IDLE_AFTER_SECONDS
                if not is_idle or now >= next_idle_step:
                    self.step(events, now - last_step)
                    last_step, next_idle_step = now, now + self._seconds_until_due
                    if self.state.place.needs_frames:
                        last_activity = now
                    if self.state.session.is_computing:
                        continue  # A table is being made, a little in each step.
                idle_pause = IDLE_POLL_SECONDS if self._has_focus else UNFOCUSED_POLL_SECONDS
                pause = idle_pause if now - last_activity > IDLE_AFTER_SECONDS else FRAME_SECONDS
                time.sleep(max(0, now + pause - time.perf_counter()))
        finally:
            self.save()
            self.state.close_places()

    def step(self, events: Iterable[Event], seconds: float) -> bool:
        """Let time pass, then handle what happened in it. Returns whether it drew."""
        self._pointer.tick(seconds)
        seconds = 0 if seconds > LONGEST_COUNTED_GAP else seconds
        self._advance(seconds)
        for event in events:
            self.handle(event)
        self.state.autosave.tick(seconds)
        if self._memory.is_minimised or not self._changed:
            return False
        self._draw()
        return True

    def handle(self, event: Event) -> None:
        if self._handle_input(event) or self._handle_window_event(event):
            self._follow_command()

    def save(self) -> None:
        self._memory.settle()
        self.state.autosave.save_for_exit()

    @property
    def _seconds_until_due(self) -> float:
        """How long an idle loop may wait: until the game's clock shows another second."""
        return min(self.state.play_session.game.clock.until_next_second, IDLE_STEP_SECONDS)

    def _advance(self, seconds: float) -> None:
        self._seconds_since_title += seconds
        self._speaker.advance(seconds)
        self._memory.tick(seconds)
        changed = self.state.tick(seconds)
        follow_cues(self.state.board, self._speaker, from_playback=True)
        if self.viewport != self._viewport_as_drawn:
            changed = Changed.EVERYTHING
        self._changed |= changed
        if changed & (Changed.POSITION | Changed.EVERYTHING):
            self._follow_command(changed)
        if held_key := self._keyboard.advance(seconds):
            self._refresh_controls()
            self._keyboard.repeat(held_key)
            self._follow_command()

    def _handle_input(self, event: Event) -> bool:
        """Returns whether the event was input that may have changed the picture."""
        pointer, keyboard = self._pointer, self._keyboard
        match event.type:
            case pygame.MOUSEMOTION:
                return pointer.move(self.viewport.to_units(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._refresh_controls()
                pointer.press(self.viewport.to_units(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._refresh_controls()
                pointer.release(self.viewport.to_units(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self.state.session.put_back()
            case pygame.MOUSEWHEEL:
                self._refresh_controls()
                pointer.scroll(event.y)
            case pygame.KEYDOWN:
                is_letter = (
                    getattr(event, "unicode", "").isalpha() and not event.mod & pygame.KMOD_CTRL
                )
                if is_letter and self.state.place.expect_a_letter():
                    self._follow_command()
                if keyboard.needs_controls(event):
                    self._refresh_controls()
                pointer.forget_last_click()
                keyboard.key_down(event, text_input_is_on=self.window.takes_text)
            case pygame.KEYUP:
                keyboard.key_up()
                return False
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                if self.state.controls.focus and not self.state.controls.focused_entry:
                    self._refresh_controls()
                if event.type == pygame.TEXTINPUT:
                    keyboard.type(event.text)
                else:
                    keyboard.compose(event.text)
            case adapter.LISTENING:
                self._follow_screen_reader(is_on=event.is_on)
            case adapter.REQUEST if self._tree:
                self._refresh_controls()
                self._tree.act(event)
            case pygame.DROPFILE:
                exchange.open_path(self.state, Path(event.file))
            case _:
                return False
        return True

    def _handle_window_event(self, event: Event) -> bool:
        """Returns whether the picture has to be drawn again."""
        self._memory.follow(event, self.window.size, fullscreen=self.state.fullscreen)
        self.state.is_minimised = self._memory.is_minimised
        match event.type:
            case pygame.WINDOWFOCUSGAINED:
                self._has_focus = True
                self.state.place.enter()
            case pygame.WINDOWFOCUSLOST:
                self._has_focus = False
                self._pointer.cancel()
                self._keyboard.abandon_composition()
            case pygame.WINDOWLEAVE:
                self.state.controls.point_at(None)
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.state.quit()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._frame.forget_the_picture()
            case _:
                return False
        return True

    def _follow_screen_reader(self, *, is_on: bool) -> None:
        from hanoi.ui.shell.screen_reader.tree import Tree

        self.state.controls.are_read_aloud = is_on
        self._tree = Tree(self.state, self.window) if is_on else None

    def _follow_command(self, changed: Changed = Changed.EVERYTHING) -> None:
        """Something has changed the state, so everything that depends on it catches up."""
        self._changed |= changed
        self._controls_are_current = False
        self.state.place.catch_up()
        self._pointer.follow_session()
        self._keyboard.follow_focus()
        follow_cues(self.state.board, self._speaker)

    def _refresh_controls(self) -> None:
        """Of two events in one frame, the second must meet the controls that the first left."""
        if not self._controls_are_current:
            self._frame.lay_out(self.viewport)
            self._controls_are_current = True

    def _draw(self) -> None:
        state, controls, viewport = self.state, self.state.controls, self.viewport
        self._viewport_as_drawn = viewport
        has_new_controls = Changed.EVERYTHING in self._changed  # Not so in each frame of a demo.
        self._frame.lay_out(viewport, self._changed)
        self._frame.draw(self.window.surface)
        self._controls_are_current = True
        something_else_is_hovered = controls.point_at(controls.pointer)
        self._changed = Changed.EVERYTHING if something_else_is_hovered else Changed.NOTHING
        typed_in = controls.focused if controls.focused_entry else None
        field = (typed_in.caret or typed_in.rect) if typed_in else None
        self.window.take_text(self._keyboard.wants_text_input, field, viewport.points_per_unit)
        self.window.show(fullscreen=state.fullscreen)
        self._retitle()
        if self._tree and has_new_controls:
            self._tree.publish(viewport.points_per_unit, has_focus=self._has_focus)

    def _retitle(self) -> None:
        session = self.state.session
        too_soon = session.is_running and self._seconds_since_title < SECONDS_BETWEEN_TITLES
        if not too_soon and (title := self.state.place.title) != self.window.title:
            self.window.title = title
            self._seconds_since_title = 0
