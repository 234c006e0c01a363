"""The loop. `step` runs one frame, so tests can drive the real interface with a fake clock."""

import time
from collections.abc import Iterable

import pygame
from pygame import Event, FRect, Surface

from hanoi.i18n import tr
from hanoi.play.session import Happened
from hanoi.ui import screen, theme
from hanoi.ui.canvas import Point
from hanoi.ui.controls import Controls
from hanoi.ui.dialogs import win
from hanoi.ui.gestures import Gestures
from hanoi.ui.layout import scale_for
from hanoi.ui.motion import Motion
from hanoi.ui.state import Dialog, State
from hanoi.ui.widgets import Kit
from hanoi.ui.window import Window

FRAME = 1 / 60
# SDL's own waiting polls every millisecond, so we sleep, and longer once the user is still.
DOZE, DOZE_AFTER = 0.05, 2.0
LONGEST_FLIGHT = 0.6


class App:
    def __init__(self, state: State, window: Window) -> None:
        self.state = state
        self.window = window
        self.controls = Controls()
        self.motion = Motion()
        self._gestures = Gestures(state, self.controls, self._lay_out)
        self._dirty = True  # The picture is out of date.
        self._stale = True  # So are the controls.
        self._visible = True
        self._win_due = False

    def run(self) -> None:
        last = active = time.perf_counter()
        while self.state.running:
            events, now = pygame.event.get(), time.perf_counter()
            self.step(events, now - last)
            last = now
            if events or self.motion.busy or self.state.session.playing or self._celebrating:
                active = now
            pause = FRAME if now - active < DOZE_AFTER else DOZE
            time.sleep(max(0, now + pause - time.perf_counter() - 0.0002))

    def step(self, events: Iterable[Event], seconds: float) -> bool:
        """Let time pass, then handle what happened in it. Returns whether it drew."""
        self._advance(seconds)
        for event in events:
            if self._handle(event):
                self._changed()
        if self._win_due and not self.motion.busy and not self._dirty:
            self._win_due = False
            self.state.open(Dialog.WIN)
            self._changed()
        if not (self._dirty and self._visible):
            return False
        self._draw(self.window.surface)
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
        return scale_for(*self.window.size)

    @property
    def _celebrating(self) -> bool:
        state = self.state
        fresh = state.dialog is Dialog.WIN and state.form.seconds < win.CONFETTI_SECONDS
        return fresh and win.is_perfect(state.session.game)

    def _advance(self, seconds: float) -> None:
        session, controls = self.state.session, self.controls

        def shown() -> object:
            return int(session.game.seconds), session.timeline.cursor, controls.tipped()

        before, animated = shown(), self.motion.busy or self._celebrating
        self.motion.advance(min(seconds, 0.1))  # A stalled loop must not skip a whole flight.
        self.state.form.seconds += seconds
        controls.hover_seconds += seconds
        session.tick(seconds, visible=self._visible)
        if session.cues:
            flight = min(float(session.speed) / 1000 * 0.85, LONGEST_FLIGHT)
            self.motion.pace(flight if flight > 2 * FRAME else 0)
        if self._gestures.repeat_key(seconds) or animated or shown() != before:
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
            case pygame.WINDOWFOCUSLOST:
                gestures.cancel()
            case pygame.WINDOWLEAVE:
                self.controls.pointer = None
                self.controls.update_hover()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._visible = False
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self._visible = True
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.state.quit()
            case _:
                return event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)
        return True

    def _point(self, event: Event) -> Point:
        return event.pos[0] / self.scale, event.pos[1] / self.scale

    def _changed(self) -> None:
        """Follow whatever the last command did."""
        session = self.state.session
        self._dirty = self._stale = True
        self._gestures.settle()
        for cue in session.cues:
            if cue.what is Happened.JUMPED:
                self.motion.snap()
            elif cue.what is Happened.CARRIED:
                self.motion.carry(cue.disk)
            elif cue.what is Happened.REFUSED:
                self.motion.shake(cue.disk or cue.peg)
            self._win_due = cue.what is Happened.WON or (self._win_due and session.timeline.solved)
        session.cues.clear()

    def _lay_out(self) -> None:
        """Two events in one frame: the second must meet the controls that the first left."""
        if self._stale:
            self._draw(Surface((1, 1)))

    def _draw(self, surface: Surface) -> None:
        width, height = self.window.surface.size
        scale = (
            self.scale * width / self.window.size[0]
        )  # Dense screens have more pixels than points.
        area = FRect(0, 0, width / scale, height / scale)
        kit = Kit(surface, area, scale, theme.load("light"), self.controls)
        screen.draw(kit, self.state, self.motion)
        self._stale = False
