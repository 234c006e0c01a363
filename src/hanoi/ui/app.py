"""The loop. `step` runs one frame, so tests can drive the real interface with a fake clock."""

import time
from collections.abc import Iterable
from enum import Enum, auto

import pygame
from pygame import Event, Surface

from hanoi.journey.level_session import LevelSession
from hanoi.journey.workshop import Workshop
from hanoi.language.catalogue import tr
from hanoi.play.session import Session
from hanoi.ui.dialogs.level_done import LevelDoneDialog
from hanoi.ui.dialogs.win import WinDialog, will_ask_name
from hanoi.ui.drawing.viewport import Viewport
from hanoi.ui.effects import follow_cues
from hanoi.ui.frame import Frame
from hanoi.ui.input import exchange
from hanoi.ui.input.events import poll_events
from hanoi.ui.input.keyboard import Keyboard
from hanoi.ui.input.pointer import Pointer
from hanoi.ui.sound import Speaker
from hanoi.ui.state import Screen, State
from hanoi.ui.window import Window
from hanoi.ui.window_memory import WindowMemory

FRAME_SECONDS = 1 / 60
IDLE_AFTER_SECONDS = 2.0
IDLE_STEP_SECONDS = 0.7  # The longest that an idle loop lets pass without a step.
# Between two looks for events while idle. With the focus, a key still shows within two frames.
IDLE_POLL_SECONDS, UNFOCUSED_POLL_SECONDS = 0.024, 0.25
LONGEST_COUNTED_GAP = 1.0  # Between two frames. After a longer one, the machine was asleep.
LONGEST_MOTION_STEP = 0.1  # A stalled loop must not skip a whole flight.
# The desktop redraws its title bar and task bar for each new title, so playback sends few.
SECONDS_BETWEEN_TITLES = 0.25


class Changed(Enum):
    """A region that has to be drawn again."""

    CLOCK = auto()
    PLAYFIELD = auto()
    UNDER_TOP_BAR = auto()
    EVERYTHING = auto()


class App:
    """Owns the window's loop: it passes on time and events, and redraws what they changed."""

    def __init__(self, state: State, window: Window) -> None:
        self.state = state
        self.window = window
        self._frame = Frame(state)
        self._pointer = Pointer(state)
        self._keyboard = Keyboard(state)
        self._speaker = Speaker()
        self._memory = WindowMemory(state.settings, window.size)
        self._changed = {Changed.EVERYTHING}
        self._controls_are_current = False
        self._watched_as_drawn: object = None
        self._has_focus = True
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
                    if self._is_busy:
                        last_activity = now
                    if self.state.session.working:
                        continue  # A table is being made, a little in each step.
                idle_pause = IDLE_POLL_SECONDS if self._has_focus else UNFOCUSED_POLL_SECONDS
                pause = idle_pause if now - last_activity > IDLE_AFTER_SECONDS else FRAME_SECONDS
                time.sleep(max(0, now + pause - time.perf_counter()))
        finally:
            self.save()
            self.state.close_program()

    def step(self, events: Iterable[Event], seconds: float) -> bool:
        """Let time pass, then handle what happened in it. Returns whether it drew."""
        self._pointer.tick(seconds)
        seconds = 0 if seconds > LONGEST_COUNTED_GAP else seconds
        self._advance(seconds)
        for event in events:
            self.handle(event)
        self.state.autosave.tick(seconds)
        self._announce_win()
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
        """How long an idle loop may wait: until the clock shows another second."""
        return min(self.state.session.game.clock.until_next_second, IDLE_STEP_SECONDS)

    @property
    def _is_busy(self) -> bool:
        session, program = self.state.session, self.state.shown_program
        is_working = session.working or bool(program and program.is_waiting)
        return self.state.is_animating or session.is_running or is_working

    @property
    def _watched_state(self) -> object:
        """All that can change without an event, and then calls for a whole new picture."""
        state, session = self.state, self.state.session
        tooltip, program = state.controls.with_tooltip, state.shown_program
        return (
            session.game.id,
            len(session.game.assists),
            session.is_running,
            isinstance(session, Workshop) and session.step,
            program and (program.is_waiting, program.listing.source, program.notice),
            state.journey.today,
            session.working,
            state.motion.carrying,
            tooltip and tooltip.id,
            state.new_trouble,
            state.store.writer.failure is None,
            state.dialog and not state.store.writer.waiting,  # A dialog may wait for a write.
            self.window.size,
        )

    def _advance(self, seconds: float) -> None:
        state, session = self.state, self.state.session
        second_before, cursor_before = int(session.game.clock.seconds), session.timeline.cursor
        if state.is_animating:
            self._changed.add(Changed.PLAYFIELD)
        self._seconds_since_title += seconds
        self._speaker.advance(seconds)
        self._memory.tick(seconds)
        state.motion.advance(min(seconds, LONGEST_MOTION_STEP))
        state.tick(seconds)
        session.tick(seconds, timed=state.is_timed and not self._memory.is_minimised)
        follow_cues(state, self._speaker, from_playback=True)
        if int(session.game.clock.seconds) != second_before and state.settings.show_clock:
            self._changed.add(Changed.CLOCK)
        if self._watched_state != self._watched_as_drawn:
            self._follow_command()
        elif session.timeline.cursor != cursor_before:
            self._follow_command(Changed.UNDER_TOP_BAR)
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
                self._open_card_for_a_name(event)
                if keyboard.needs_controls(event):
                    self._refresh_controls()
                pointer.forget_last_click()
                keyboard.key_down(event, text_input_is_on=self.window.takes_text)
            case pygame.KEYUP:
                keyboard.key_up()
                return False
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                if self.state.dialog:
                    self._refresh_controls()
                if event.type == pygame.TEXTINPUT:
                    keyboard.type(event.text)
                else:
                    keyboard.compose(event.text)
            case pygame.DROPFILE:
                exchange.drop_file(self.state, event.file)
            case _:
                return False
        return True

    def _handle_window_event(self, event: Event) -> bool:
        """Returns whether the picture has to be drawn again."""
        self._memory.follow(event, self.window.size, fullscreen=self.state.fullscreen)
        match event.type:
            case pygame.WINDOWFOCUSGAINED:
                self._has_focus = True
                if self.state.screen is Screen.MAP:
                    self.state.journey.refresh()
            case pygame.WINDOWFOCUSLOST:
                self._has_focus = False
                self._pointer.cancel()
                self._keyboard.abandon_composition()
            case pygame.WINDOWLEAVE:
                self.state.controls.point_at(None)
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.state.quit()
            case _:
                return event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)
        return True

    def _follow_command(self, changed: Changed = Changed.EVERYTHING) -> None:
        """Something has changed the state, so everything that depends on it catches up."""
        self._changed.add(changed)
        self._controls_are_current = False
        self.state.follow_session()
        self._pointer.follow_session()
        self._keyboard.follow_focus()
        follow_cues(self.state, self._speaker)

    def _announce_win(self) -> None:
        """Once a frame has shown the last disk at rest, celebrate; and then open the card."""
        state, win = self.state, self.state.session.wins.unannounced
        if not win or state.dialog or state.session.held_peg or state.screen is Screen.MAP:
            return
        if state.has_celebrated:
            state.session.wins.unannounced = None
            if state.journey.level:
                state.open(LevelDoneDialog(state, state.journey.level))
            else:
                state.go_to_place("play")
                state.open(WinDialog(state, win))
            self._follow_command()
        elif not (self._changed or state.is_animating):
            state.celebrate()

    def _open_card_for_a_name(self, key: Event) -> None:
        """A name that is about to be asked for need not wait for the celebration to end."""
        state, win = self.state, self.state.session.wins.unannounced
        is_letter = getattr(key, "unicode", "").isalpha() and not key.mod & pygame.KMOD_CTRL
        if win and is_letter and state.celebrated_seconds is not None and will_ask_name(state, win):
            state.skip_celebration()
            self._announce_win()

    def _refresh_controls(self) -> None:
        """Of two events in one frame, the second must meet the controls that the first left."""
        if not self._controls_are_current:
            viewport = self.viewport
            layout = self._frame.prepare(viewport)
            # Drawing is what registers the controls. Nothing is painted on one pixel.
            self._frame.draw(Surface((1, 1)), viewport, layout, viewport.area)
            self._controls_are_current = True

    def _draw(self) -> None:
        state, controls, viewport = self.state, self.state.controls, self.viewport
        self._watched_as_drawn = self._watched_state
        layout = self._frame.prepare(viewport)
        regions = {
            Changed.CLOCK: layout.clock,
            Changed.PLAYFIELD: layout.playfield,
            Changed.UNDER_TOP_BAR: layout.under_top_bar,
            Changed.EVERYTHING: viewport.area,
        }
        first, *others = (regions[changed] for changed in self._changed)
        region = first.unionall(others)
        self._frame.draw(self.window.surface, viewport, layout, region)
        self._controls_are_current = True
        something_else_is_hovered = controls.point_at(controls.pointer)
        self._changed = {Changed.EVERYTHING} if something_else_is_hovered else set()
        field = controls.focused.rect if controls.focused and controls.focused_entry else None
        self.window.take_text(self._keyboard.wants_text_input, field, viewport.points_per_unit)
        self.window.show(fullscreen=state.fullscreen)
        self._retitle()

    def _retitle(self) -> None:
        session = self.state.session
        too_soon = session.is_running and self._seconds_since_title < SECONDS_BETWEEN_TITLES
        if not too_soon and (title := window_title(session)) != self.window.title:
            self.window.title = title
            self._seconds_since_title = 0


def window_title(session: Session) -> str:
    move = session.timeline.cursor
    if isinstance(session, LevelSession):
        title = tr("Tower of Hanoi – level {id} – move {move:d}", id=session.level.id, move=move)
    else:
        title = tr(
            "Tower of Hanoi – {disks} {disks:disk|disks} – move {move:d}",
            disks=session.game.puzzle.disks,
            move=move,
        )
    return tr("{title} – solved", title=title) if session.is_won else title
