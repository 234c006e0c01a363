"""The loop. `step` runs one frame, so tests can drive the real interface with a fake clock."""

import time
from collections.abc import Iterable

import pygame
from pygame import Event, FRect, Surface

from hanoi.language.catalogue import tr
from hanoi.store.autosave import Autosave
from hanoi.ui import exchange, theme
from hanoi.ui.canvas import Point
from hanoi.ui.controls import Controls
from hanoi.ui.effects import Effects
from hanoi.ui.gestures import Gestures
from hanoi.ui.layout import fits, scale_for
from hanoi.ui.screen import Part, Screen
from hanoi.ui.state import Dialog, State
from hanoi.ui.widgets import Kit
from hanoi.ui.window import Window

FRAME = 1 / 60
# SDL's own waiting polls every millisecond, so we sleep, and longer once the user is still.
DOZE, DOZE_AFTER = 0.08, 2.0
# The desktop redraws its title bar and task bar for each new title, so playback sends few.
TITLE_SECONDS = 0.25
# Playback redraws the board in every frame and these in turn, which keeps each frame short.
IN_TURN = ((Part.PANEL,), (Part.HEADER, Part.TRANSPORT))
# At this speed no eye follows a disk, so the board takes turns too.
BLUR_MS, IN_A_BLUR = 1, ((Part.BOARD, Part.HEADER), (Part.PANEL, Part.TRANSPORT))


class App:
    def __init__(self, autosave: Autosave, window: Window, *, fullscreen: bool = False) -> None:
        self.state = State(autosave.session, autosave.writer, fullscreen=fullscreen)
        self.window = window
        self.controls = Controls()
        self.effects = Effects(self.state)
        self.motion = self.effects.motion
        self._autosave = autosave
        self._screen = Screen(self.state, self.motion)
        self._gestures = Gestures(self.state, self.controls, self._lay_out)
        self._size = window.size  # As last stored.
        # The last picture's size and scale.
        self._drawn_at = window.size, scale_for(*window.size, self.state.settings.text_size)
        self._shown: object = None
        self._dirty = set(Part)  # To be redrawn in this frame,
        self._waiting: list[tuple[Part, ...]] = []  # and in the next ones.
        self._stale = True  # The controls are out of date.
        self._visible = True
        self._title_age = TITLE_SECONDS

    def run(self) -> None:
        session = self.state.session
        last = active = time.perf_counter()
        try:
            while self.state.running:
                events, now = pygame.event.get(), time.perf_counter()
                if events or self._animating or session.playing or session.working:
                    active = now
                dozing = now - active > DOZE_AFTER
                clock_is_due = now - last >= 1 - session.game.seconds % 1
                if not dozing or clock_is_due:
                    self.step(events, now - last)
                    last = now
                if not session.working:
                    pause = DOZE if dozing else FRAME
                    time.sleep(max(0, now + pause - time.perf_counter() - 0.0002))
        finally:
            self._autosave.save()

    def step(self, events: Iterable[Event], seconds: float) -> bool:
        """Let time pass, then handle what happened in it. Returns whether it drew."""
        self._advance(seconds)
        for event in events:
            self.handle(event)
        if self.effects.win_due and not self.motion.busy and not self._dirty:
            self.effects.win_due = False
            self.state.open(Dialog.WIN)
            self._changed()
        self._autosave.poll(seconds)
        if not (self._visible and self._dirty):
            return False
        self._shown, scale = self._appearance(), self.scale
        self._screen.draw(self._kit(self.window.surface), self._dirty)
        self._drawn_at = self.window.size, scale
        self._stale = bool(self._waiting)
        # Something else may lie under the pointer now.
        self._dirty = set(Part) if self.controls.update_hover() else set()
        field = self.controls.focused
        self.window.take_text(field.rect if field and field.entry else None, scale)
        self.window.show(fullscreen=self.state.fullscreen)
        if self._title_age >= TITLE_SECONDS or not self.state.session.playing:
            self._retitle()
        return True

    def handle(self, event: Event) -> None:
        if self._dispatch(event):
            self._changed()

    @property
    def title(self) -> str:
        session = self.state.session
        title = tr(
            "Tower of Hanoi – {disks} {disks:disk|disks} – move {move:d}",
            disks=session.game.puzzle.disks,
            move=session.timeline.cursor,
        )
        return tr("{title} – solved", title=title) if session.timeline.solved else title

    @property
    def scale(self) -> float:
        """A new size and a new scale are each a frame's work, so the scale waits its turn."""
        size, (drawn_size, drawn_scale) = self.window.size, self._drawn_at
        if size != drawn_size and fits(*size, drawn_scale):
            return drawn_scale
        return scale_for(*size, self.state.settings.text_size)

    @property
    def _animating(self) -> bool:
        return self.motion.busy or self.state.celebrating

    def _appearance(self) -> object:
        """What can change without an event, and calls for a whole new picture."""
        state, session, tip = self.state, self.state.session, self.controls.tipped()
        stored = state.writer.reads, state.trouble
        busy = session.playing, session.working, self.motion.carrying
        return busy, tip and tip.id, stored, self.scale

    def _advance(self, seconds: float) -> None:
        session = self.state.session
        clock, cursor = int(session.game.seconds), session.timeline.cursor
        if self._animating:
            self._dirty.add(Part.BOARD)
        self.motion.advance(min(seconds, 0.1))  # A stalled loop must not skip a whole flight.
        self.effects.speaker.advance(seconds)
        self.controls.hover_seconds += seconds
        self._title_age += seconds
        self.state.tick(seconds)
        session.tick(seconds, visible=self._visible)
        self.effects.follow(playback=True)
        if session.timeline.cursor != cursor:
            turns = IN_A_BLUR if session.speed <= BLUR_MS else IN_TURN
            if turns is IN_TURN:
                self._dirty.add(Part.BOARD)
            self._waiting += [parts for parts in turns if parts not in self._waiting]
            self._stale = True
        if self._waiting:
            self._dirty.update(self._waiting.pop(0))
        elif int(session.game.seconds) != clock:
            self._dirty.add(Part.HEADER)
        if self._gestures.repeat_key(seconds) or self._appearance() != self._shown:
            self._changed()

    def _dispatch(self, event: Event) -> bool:
        """Whether the event may have changed the picture."""
        gestures = self._gestures
        match event.type:
            case pygame.MOUSEMOTION:
                return gestures.motion(self._point(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                gestures.press(self._point(event))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                gestures.release(self._point(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self.state.session.put_back()
            case pygame.MOUSEWHEEL:
                gestures.wheel(getattr(event, "precise_y", event.y))
            case pygame.KEYDOWN:
                gestures.key(event, text_input=self.window.takes_text)
            case pygame.TEXTINPUT:
                gestures.text(event.text)
            case pygame.TEXTEDITING:
                gestures.text(event.text, composing=True)
            case pygame.DROPFILE:
                exchange.drop_file(self.state, event.file)
            case pygame.WINDOWFOCUSLOST:
                gestures.cancel()
            case pygame.WINDOWLEAVE:
                self.controls.leave()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._visible = False
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self._visible = True
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.state.quit()
            case pygame.WINDOWSIZECHANGED:
                if self.window.size != self._size and not self.state.fullscreen:
                    self.state.settings.window = self._size = self.window.size
            case _:
                return event.type == pygame.WINDOWEXPOSED
        return True

    def _point(self, event: Event) -> Point:
        return event.pos[0] / self.scale, event.pos[1] / self.scale

    def _changed(self) -> None:
        """Follow whatever the last command did."""
        self._dirty, self._stale = set(Part), True
        self._gestures.settle()
        self.effects.follow()

    def _retitle(self) -> None:
        if (title := self.title) != self.window.title:
            self.window.title, self._title_age = title, 0

    def _lay_out(self) -> None:
        """Two events in one frame: the second must meet the controls that the first left."""
        if self._stale:
            self._screen.draw(self._kit(Surface((1, 1))))
            self._stale = False

    def _kit(self, surface: Surface) -> Kit:
        width, height = self.window.surface.size
        density = width / self.window.size[0]  # Dense screens have more pixels than points.
        scale = self.scale * density
        area = FRect(0, 0, width / scale, height / scale)
        return Kit(surface, area, scale, theme.load(self.state.settings.theme), self.controls)
