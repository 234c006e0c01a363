"""Runs the game in a window, one frame at a time.

`App.step` is one frame: it lets time pass, hands each event to the keyboard or the pointer, and
draws the window if anything has changed. `loop.py` decides when a frame is due. Tests call `step`
directly, with a fake clock.

The window is drawn only once, at the end of the frame. But if one event opens a dialog and the next
is a click, that click must find the dialog's buttons. So the controls are laid out again before
any event that needs them.
"""

import signal
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from hanoi.ui.shell import import_export
from hanoi.ui.shell.effects import play_board_events
from hanoi.ui.shell.input import key_commands
from hanoi.ui.shell.input.keyboard import Keyboard
from hanoi.ui.shell.input.keys import chord_of, must_not_type
from hanoi.ui.shell.input.pointer import Pointer
from hanoi.ui.shell.loop import run_frames
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.quit_guard import QuitGuard
from hanoi.ui.shell.renderer import Renderer
from hanoi.ui.shell.screen import Changed
from hanoi.ui.shell.screen_reader import adapter
from hanoi.ui.shell.sound import Speaker
from hanoi.ui.shell.window import Window
from hanoi.ui.shell.window_memory import WindowMemory
from hanoi.ui.toolkit.drawing.viewport import Viewport

if TYPE_CHECKING:
    from hanoi.ui.shell.screen_reader.tree import AccessibilityTree

LONGEST_COUNTED_GAP = 1.0  # If more seconds lie between two frames, the machine was asleep.
# The desktop redraws its title bar and task bar for each new title, so playback sends few.
SECONDS_BETWEEN_TITLES = 0.25
LOST_WORK_EXIT_STATUS = 2


class App:
    def __init__(self, navigator: Navigator, window: Window) -> None:
        self.navigator = navigator  # This holds the current screen, the dialog and the controls.
        self.window = window  # This is the real window, on which we draw.
        self._window_status = navigator.window_status  # This has requests, such as to quit.
        self._renderer = Renderer(navigator)
        self._pointer = Pointer(navigator)
        self._keyboard = Keyboard(navigator)
        self._speaker = Speaker()
        self._quit_guard = QuitGuard(navigator)
        # This stores the window's size in the settings, for the next start.
        self._window_memory = WindowMemory(navigator.settings, self._window_status, window.size)
        # A change makes both the picture and the layout stale. They are tracked apart, because the
        # layout may be redone for the next event, while the picture waits for the end of the frame.
        self._changed_since_drawn = Changed.EVERYTHING
        self._layout_is_current = False
        self._viewport_as_drawn = self.viewport  # This reveals a new size or magnification.
        # This describes the controls to a screen reader, and exists only while one is listening.
        self._screen_reader_tree: AccessibilityTree | None = None
        self._seconds_since_title = SECONDS_BETWEEN_TITLES

    @property
    def viewport(self) -> Viewport:
        window = self.window
        return Viewport.of(window.surface.size, window.size, self.navigator.settings.text_size)

    def run(self) -> None:
        """Run frames until the user quits, and then save. Raise SystemExit if work is lost."""
        self._close_on_sigterm()
        try:
            run_frames(self.navigator, self.step)
        finally:
            self.save()
            self.navigator.close_screens()
            has_lost_work = self._quit_guard.report_lost_work()
        if has_lost_work:
            raise SystemExit(LOST_WORK_EXIT_STATUS)

    def step(self, events: Iterable[Event], seconds: float) -> bool:
        """Let time pass, then handle the events of that time. Return whether a frame was drawn."""
        self._pointer.tick(seconds)  # The pointer is given the real time, even after a sleep.
        if seconds > LONGEST_COUNTED_GAP:
            seconds = 0  # Time during which the computer slept does not count as playing time.
        self._tick(seconds)
        for event in events:
            self.handle(event)
        self._ask_before_quitting()
        self.navigator.autosave.tick(seconds)
        if self._window_status.is_minimised or self._changed_since_drawn is Changed.NOTHING:
            return False
        self._draw()
        return True

    def handle(self, event: Event) -> None:
        needs_drawing = self._dispatch(event)
        if needs_drawing:
            self._sync_and_mark_stale()

    def save(self) -> None:
        self._window_memory.settle()  # This puts the window's latest size into the settings.
        self.navigator.autosave.save_for_exit()

    def _ask_before_quitting(self) -> None:
        """If the user has just quit with unsaved work, keep the window open and ask about it."""
        if self._window_status.has_a_quit_that_may_be_cancelled:
            self._quit_guard.stop_quit_if_work_is_unsaved()
            self._sync_and_mark_stale()

    def _close_on_sigterm(self) -> None:
        """Make SIGTERM close the window without asking about unsaved work.

        SDL would report the signal as an ordinary quit, which that question can cancel.
        """
        has_no_handler_yet = signal.getsignal(signal.SIGTERM) is signal.SIG_DFL
        if has_no_handler_yet:
            signal.signal(signal.SIGTERM, lambda *_: self._window_status.close_without_asking())

    # Time

    def _tick(self, seconds: float) -> None:
        """Let time pass for the sounds, the overlays, the screen and a key that is held down."""
        self._seconds_since_title += seconds
        self._speaker.tick(seconds)
        self._window_memory.tick(seconds)
        has_an_overlay_changed = self._tick_overlays(seconds)
        changed = self.navigator.screen.tick(seconds)
        # This takes the playback's moves off the session's queue, to animate them at its speed.
        # It must come before `_sync_and_mark_stale`, which would take them for the player's moves.
        play_board_events(self.navigator.screen.board, self._speaker, from_playback=True)
        if has_an_overlay_changed or self.viewport != self._viewport_as_drawn:
            changed = Changed.EVERYTHING
        if changed is not Changed.NOTHING:
            self._sync_and_mark_stale(changed)
        if repeated_press := self._keyboard.repeater.tick(seconds):
            self._lay_out_if_stale()
            self._keyboard.key_down(repeated_press, text_input_is_on=self.window.takes_text)
            self._sync_and_mark_stale()

    def _tick_overlays(self, seconds: float) -> bool:
        """Update the tooltip, the banner and the dialogs. Return whether any has changed."""
        navigator = self.navigator
        changes = [
            navigator.controls.tick(seconds),
            navigator.banner.update(),
            navigator.file_dialog.tick(navigator.banner),
        ]
        if navigator.dialog:
            changes.append(navigator.dialog.update())
        return any(changes)

    # Events

    def _dispatch(self, event: Event) -> bool:
        """Give the event to its handler, and return whether the picture has to be drawn again."""
        match event.type:
            case pygame.MOUSEMOTION:
                return self._pointer.move(self.viewport.to_units(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._lay_out_if_stale()
                self._pointer.press(self.viewport.to_units(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._lay_out_if_stale()
                self._pointer.release(self.viewport.to_units(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self.navigator.screen.session.put_back()  # A lifted disk returns to its peg.
            case pygame.MOUSEWHEEL:
                self._lay_out_if_stale()
                self._pointer.scroll(event.y)
            case pygame.KEYDOWN:
                self._handle_key_down(event)
            case pygame.KEYUP:
                self._keyboard.key_up()
                return False
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                self._handle_text(event)
            case adapter.LISTENING:  # Our own event says that a screen reader started or stopped.
                self._switch_screen_reader(is_on=event.is_on)
            case adapter.REQUEST if self._screen_reader_tree:
                self._lay_out_if_stale()
                self._screen_reader_tree.act(event)
            case pygame.DROPFILE:
                import_export.open_path(self.navigator, Path(event.file))
            case _:
                return self._handle_window_event(event)
        return True

    def _handle_key_down(self, event: Event) -> None:
        character = getattr(event, "unicode", "")
        types_a_letter = character.isalpha() and not must_not_type(event)
        if types_a_letter:
            # For example, typing a name while a win is celebrated opens the field for the name.
            has_opened_a_text_field = self.navigator.screen.prepare_for_typing()
            if has_opened_a_text_field:
                self._sync_and_mark_stale()
        if key_commands.may_reach_a_control(self.navigator, chord_of(event)):
            self._lay_out_if_stale()
        self._pointer.forget_last_click()
        self._keyboard.key_down(event, text_input_is_on=self.window.takes_text)

    def _handle_text(self, event: Event) -> None:
        controls = self.navigator.controls
        # If the focus is not on a known field, it may be on one that has opened in this frame.
        if controls.focused_id and not controls.focused_entry:
            self._lay_out_if_stale()
        if event.type == pygame.TEXTINPUT:
            self._keyboard.text_typed(event.text)
        else:
            self._keyboard.text_composed(event.text)  # An input method is still working on it.

    def _handle_window_event(self, event: Event) -> bool:
        """Handle news about the window, and return whether the picture has to be drawn again."""
        status = self._window_status
        self._window_memory.follow(event, self.window.size)
        match event.type:
            case pygame.WINDOWFOCUSGAINED:
                status.has_focus = True
                self.navigator.screen.enter()  # Another window may have changed the stored data.
            case pygame.WINDOWFOCUSLOST:
                status.has_focus = False
                self._pointer.cancel()
                self._keyboard.composition.discard()
            case pygame.WINDOWLEAVE:
                self.navigator.controls.point_at(None)
            case pygame.QUIT | pygame.WINDOWCLOSE:
                status.close()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._renderer.invalidate()
            case _:
                return False
        return True

    def _switch_screen_reader(self, *, is_on: bool) -> None:
        from hanoi.ui.shell.screen_reader.tree import AccessibilityTree

        self.navigator.controls.screen_reader_is_on = is_on
        self._screen_reader_tree = AccessibilityTree(self.navigator, self.window) if is_on else None

    def _sync_and_mark_stale(self, changed: Changed = Changed.EVERYTHING) -> None:
        """Update whatever follows the game's state, and have the window laid out and drawn anew."""
        self.navigator.screen.sync()
        self._pointer.stop_carrying_if_disk_was_put_back()
        self._keyboard.composition.discard_unless_in(self.navigator.controls.focused_entry)
        play_board_events(self.navigator.screen.board, self._speaker)

        # The larger change wins: NOTHING < ANIMATION < EVERYTHING.
        self._changed_since_drawn = max(self._changed_since_drawn, changed)
        self._layout_is_current = False

    def _lay_out_if_stale(self) -> None:
        """Lay the controls out again if an earlier event of this frame may have moved them."""
        if not self._layout_is_current:
            self._renderer.lay_out(self.viewport)
            self._layout_is_current = True

    # Drawing

    def _draw(self) -> None:
        viewport = self.viewport
        is_only_animation = self._changed_since_drawn is Changed.ANIMATION
        self._renderer.lay_out(viewport)
        self._renderer.draw(self.window.surface)
        self._viewport_as_drawn = viewport
        self._layout_is_current = True

        # The new layout may have put another control under the pointer.
        controls = self.navigator.controls
        hover_changed = controls.point_at(controls.pointer)
        self._changed_since_drawn = Changed.EVERYTHING if hover_changed else Changed.NOTHING

        self._update_text_input(viewport)
        self.window.show(fullscreen=self._window_status.is_fullscreen)
        self._update_title()
        if self._screen_reader_tree and not is_only_animation:
            self._screen_reader_tree.publish(viewport.points_per_unit)

    def _update_text_input(self, viewport: Viewport) -> None:
        """Tell the system whether text is wanted, and where an input method should appear."""
        focused = self.navigator.controls.focused
        field_rect = None
        if focused and focused.entry:
            field_rect = focused.caret or focused.rect
        self.window.set_text_input(
            self._keyboard.wants_text_input, field_rect, viewport.points_per_unit
        )

    def _update_title(self) -> None:
        screen = self.navigator.screen
        if screen.session.is_auto_playing and self._seconds_since_title < SECONDS_BETWEEN_TITLES:
            return
        title = screen.title
        if title != self.window.title:
            self.window.title = title
            self._seconds_since_title = 0
