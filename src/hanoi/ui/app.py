"""The loop. `step` runs one frame, so tests can drive the real interface with a fake clock."""

import time
from collections.abc import Iterable

import pygame
from pygame import Event, Surface

from hanoi.language.catalogue import tr
from hanoi.play.session import Session
from hanoi.ui.dialogs.win import WinDialog
from hanoi.ui.drawing.viewport import Viewport
from hanoi.ui.effects import follow_cues
from hanoi.ui.frame import EVERY_PART, Frame
from hanoi.ui.input import exchange
from hanoi.ui.input.keyboard import Keyboard
from hanoi.ui.input.pointer import Pointer
from hanoi.ui.screens.play import Part
from hanoi.ui.sound import Speaker
from hanoi.ui.state import State
from hanoi.ui.window import Window

FRAME_SECONDS = 1 / 60
IDLE_AFTER_SECONDS = 2.0  # Then time is passed on only when the clock has a new second to show.
UNFOCUSED_POLL_SECONDS = 0.08
LONGEST_MOTION_STEP = 0.1  # A stalled loop must not skip a whole flight.
# The desktop redraws its title bar and task bar for each new title, so playback sends few.
SECONDS_BETWEEN_TITLES = 0.25


class App:
    """Owns the window's loop: it passes on time and events, and redraws what they changed."""

    def __init__(self, state: State, window: Window) -> None:
        self.state = state
        self.window = window
        self._frame = Frame(state)
        self._pointer = Pointer(state)
        self._keyboard = Keyboard(state)
        self._speaker = Speaker()
        self._changed_parts = set(EVERY_PART)
        self._controls_are_current = False
        self._background_as_drawn: object = None
        self._last_size = window.size
        self._is_visible = True
        self._has_focus = True
        self._seconds_since_title = SECONDS_BETWEEN_TITLES

    @property
    def viewport(self) -> Viewport:
        window = self.window
        return Viewport.of(window.surface.size, window.size, self.state.settings.text_size)

    def run(self) -> None:
        """Until the user quits. It sleeps between polls, since SDL's own wait polls far more."""
        last_step = last_activity = time.perf_counter()
        try:
            while self.state.running:
                events, now = pygame.event.get(), time.perf_counter()
                if events or self._is_busy:
                    last_activity = now
                idle = now - last_activity > IDLE_AFTER_SECONDS
                if not idle or now - last_step >= self.state.session.game.clock.until_next_second:
                    self.step(events, now - last_step)
                    last_step = now
                if not self.state.session.working:
                    pause = (
                        UNFOCUSED_POLL_SECONDS if idle and not self._has_focus else FRAME_SECONDS
                    )
                    time.sleep(max(0, now + pause - time.perf_counter()))
        finally:
            self.state.autosave.save()

    def step(self, events: Iterable[Event], seconds: float) -> bool:
        """Let time pass, then handle what happened in it. Returns whether it drew."""
        self._advance(seconds)
        for event in events:
            self.handle(event)
        self.state.autosave.tick(seconds)
        self._announce_win()
        if not (self._is_visible and self._changed_parts):
            return False
        self._draw()
        return True

    def handle(self, event: Event) -> None:
        if self._handle_input(event) or self._handle_window_event(event):
            self._follow_command()

    @property
    def _is_busy(self) -> bool:
        session = self.state.session
        return self._is_animating or session.playback.playing or session.working

    @property
    def _is_animating(self) -> bool:
        dialog = self.state.dialog
        return self.state.motion.busy or (dialog is not None and dialog.is_animating)

    @property
    def _background(self) -> object:
        """All that can change without an event, and then calls for a whole new picture."""
        state, session = self.state, self.state.session
        tooltip = state.controls.with_tooltip
        return (
            session.game.id,
            session.playback.playing,
            session.working,
            state.motion.carrying,
            tooltip and tooltip.id,
            state.new_trouble,
            state.store.writer.failure is None,
            state.dialog and not state.store.writer.waiting,
            self.window.size,
        )

    def _advance(self, seconds: float) -> None:
        state, session = self.state, self.state.session
        second_before, cursor_before = int(session.game.clock.seconds), session.timeline.cursor
        if self._is_animating:
            self._changed_parts.add(Part.BOARD)
        self._seconds_since_title += seconds
        self._speaker.advance(seconds)
        state.motion.advance(min(seconds, LONGEST_MOTION_STEP))
        state.tick(seconds)
        session.tick(seconds, timed=self._is_visible)
        follow_cues(state, self._speaker, from_playback=True)
        if int(session.game.clock.seconds) != second_before:
            self._changed_parts.add(Part.HEADER)
        if (
            session.timeline.cursor != cursor_before
            or self._background != self._background_as_drawn
        ):
            self._follow_command()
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
                pointer.scroll(getattr(event, "precise_y", event.y))
            case pygame.KEYDOWN:
                if keyboard.needs_controls(event):
                    self._refresh_controls()
                keyboard.key_down(event, text_input_is_on=self.window.takes_text)
            case pygame.TEXTINPUT:
                self._refresh_controls()
                keyboard.type(event.text)
            case pygame.TEXTEDITING:
                self._refresh_controls()
                keyboard.compose(event.text)
            case pygame.DROPFILE:
                exchange.drop_file(self.state, event.file)
            case _:
                return False
        return True

    def _handle_window_event(self, event: Event) -> bool:
        """Returns whether the picture has to be drawn again."""
        match event.type:
            case pygame.WINDOWFOCUSGAINED:
                self._has_focus = True
            case pygame.WINDOWFOCUSLOST:
                self._has_focus = False
                self._pointer.cancel()
            case pygame.WINDOWLEAVE:
                self.state.controls.point_at(None)
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._is_visible = False
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self._is_visible = True
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.state.quit()
            case pygame.WINDOWSIZECHANGED:
                if self.window.size != self._last_size and not self.state.fullscreen:
                    self.state.settings.window = self._last_size = self.window.size
            case _:
                return event.type == pygame.WINDOWEXPOSED
        return True

    def _follow_command(self) -> None:
        """Something has changed the state, so everything that depends on it catches up."""
        self._changed_parts = set(EVERY_PART)
        self._controls_are_current = False
        self.state.follow_session()
        self._pointer.follow_session()
        follow_cues(self.state, self._speaker)

    def _announce_win(self) -> None:
        """Open the win's dialog once a frame has shown the last disk at rest."""
        state, wins = self.state, self.state.session.wins
        if wins.unannounced and not (state.motion.busy or self._changed_parts or state.dialog):
            state.open(WinDialog(state, wins.unannounced))
            wins.unannounced = None
            self._follow_command()

    def _refresh_controls(self) -> None:
        """Of two events in one frame, the second must meet the controls that the first left."""
        if not self._controls_are_current:
            self._frame.show(Surface((1, 1)), self.viewport)
            self._controls_are_current = True

    def _draw(self) -> None:
        state, controls, viewport = self.state, self.state.controls, self.viewport
        self._background_as_drawn = self._background
        self._frame.show(self.window.surface, viewport, self._changed_parts)
        self._controls_are_current = True
        something_else_is_hovered = controls.point_at(controls.pointer)
        self._changed_parts = set(EVERY_PART) if something_else_is_hovered else set()
        field = controls.focused if controls.focused_entry else None
        self.window.take_text(field.rect if field else None, viewport.points_per_unit)
        self.window.show(fullscreen=state.fullscreen)
        self._retitle()

    def _retitle(self) -> None:
        session = self.state.session
        too_soon = session.playback.playing and self._seconds_since_title < SECONDS_BETWEEN_TITLES
        if not too_soon and (title := window_title(session)) != self.window.title:
            self.window.title = title
            self._seconds_since_title = 0


def window_title(session: Session) -> str:
    title = tr(
        "Tower of Hanoi – {disks} {disks:disk|disks} – move {move:d}",
        disks=session.game.puzzle.disks,
        move=session.timeline.cursor,
    )
    return tr("{title} – solved", title=title) if session.timeline.solved else title
