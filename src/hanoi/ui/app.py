"""The loop. `step` runs one frame, so tests can drive the real interface with a fake clock."""

import time
from collections.abc import Iterable

import pygame
from pygame import Event, FRect, Surface

from hanoi.i18n import tr
from hanoi.store.autosave import Autosave
from hanoi.ui import exchange, screen, theme
from hanoi.ui.canvas import Point
from hanoi.ui.controls import Controls
from hanoi.ui.effects import Effects
from hanoi.ui.gestures import Gestures
from hanoi.ui.layout import scale_for
from hanoi.ui.state import Dialog, State
from hanoi.ui.widgets import Kit
from hanoi.ui.window import Window

FRAME = 1 / 60
# SDL's own waiting polls every millisecond, so we sleep, and longer once the user is still.
DOZE, DOZE_AFTER = 0.05, 2.0


class App:
    def __init__(self, autosave: Autosave, window: Window, *, fullscreen: bool = False) -> None:
        self.state = State(autosave.session, autosave.writer, fullscreen=fullscreen)
        self.window = window
        self.controls = Controls()
        self.effects = Effects(self.state)
        self.motion = self.effects.motion
        self._autosave = autosave
        self._gestures = Gestures(self.state, self.controls, self._lay_out)
        self._size = window.size
        self._shown: object = None
        self._clock = 0
        self._dirty = True  # The picture is out of date.
        self._stale = True  # So are the controls.
        self._visible = True

    def run(self) -> None:
        last = active = time.perf_counter()
        try:
            while self.state.running:
                events, now = pygame.event.get(), time.perf_counter()
                self.step(events, now - last)
                last = now
                if events or self._animating or self.state.session.playing:
                    active = now
                pause = FRAME if now - active < DOZE_AFTER else DOZE
                if not self.state.session.working:
                    time.sleep(max(0, now + pause - time.perf_counter() - 0.0002))
        finally:
            self._autosave.save()

    def step(self, events: Iterable[Event], seconds: float) -> bool:
        """Let time pass, then handle what happened in it. Returns whether it drew."""
        self._advance(seconds)
        for event in events:
            if self._handle(event):
                self._changed()
        if self.effects.win_due and not self.motion.busy and not self._dirty:
            self.effects.win_due = False
            self.state.open(Dialog.WIN)
            self._changed()
        self._autosave.poll(seconds)
        clock = int(self.state.session.game.seconds)
        if not self._visible or not (self._dirty or clock != self._clock):
            return False
        self._clock, self._shown = clock, self._appearance()
        kit = self._kit(self.window.surface)
        if self._dirty or not screen.draw_clock(kit, self.state):
            self._draw(kit)
        self._dirty = self.controls.update_hover()  # Something else may lie under the pointer now.
        field = self.controls.focused
        self.window.take_text(field.rect if field and field.entry else None, self.scale)
        self.window.show(self.title, fullscreen=self.state.fullscreen)
        return True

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
        return scale_for(*self.window.size, self.state.settings.text_size)

    @property
    def _animating(self) -> bool:
        return self.motion.busy or self.state.celebrating

    def _appearance(self) -> object:
        """What can change on the screen without an event, apart from the clock."""
        state, session = self.state, self.state.session
        tip = self.controls.tipped()
        background = state.writer.reads, state.trouble, session.working
        return session.timeline.cursor, tip and tip.id, background

    def _advance(self, seconds: float) -> None:
        animating = self._animating
        self.motion.advance(min(seconds, 0.1))  # A stalled loop must not skip a whole flight.
        self.effects.speaker.advance(seconds)
        self.controls.hover_seconds += seconds
        self.state.tick(seconds)
        self.state.session.tick(seconds, visible=self._visible)
        self.effects.follow(playback=True)
        if self._gestures.repeat_key(seconds) or animating or self._appearance() != self._shown:
            self._changed()

    def _handle(self, event: Event) -> bool:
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
        self._dirty = self._stale = True
        self._gestures.settle()
        self.effects.follow()

    def _lay_out(self) -> None:
        """Two events in one frame: the second must meet the controls that the first left."""
        if self._stale:
            self._draw(self._kit(Surface((1, 1))))

    def _kit(self, surface: Surface) -> Kit:
        width, height = self.window.surface.size
        scale = (
            self.scale * width / self.window.size[0]
        )  # Dense screens have more pixels than points.
        area = FRect(0, 0, width / scale, height / scale)
        return Kit(surface, area, scale, theme.load(self.state.settings.theme), self.controls)

    def _draw(self, kit: Kit) -> None:
        screen.draw(kit, self.state, self.motion)
        self._stale = False
