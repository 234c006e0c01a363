"""Runs the game in a window, one frame at a time.

`App.step` is one frame: it lets time pass, hands each event to the keyboard or the pointer, and
draws the window if anything has changed. `loop.py` decides when a frame is due. Tests call `step`
directly, with a fake clock.
"""

import signal
from collections.abc import Iterable
from pathlib import Path

import pygame
from pygame import Event

from hanoi.ui.shell import import_export
from hanoi.ui.shell.display import Display
from hanoi.ui.shell.effects import play_board_events
from hanoi.ui.shell.input import key_commands
from hanoi.ui.shell.input.keyboard import Keyboard
from hanoi.ui.shell.input.keys import chord_of, must_not_type
from hanoi.ui.shell.input.pointer import Pointer
from hanoi.ui.shell.loop import run_frames
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.quit_guard import QuitGuard
from hanoi.ui.shell.screen import Changed
from hanoi.ui.shell.screen_reader import adapter
from hanoi.ui.shell.sound import Speaker
from hanoi.ui.shell.window import Window
from hanoi.ui.shell.window_memory import WindowMemory

LONGEST_COUNTED_GAP = 1.0  # If more seconds lie between two frames, the machine was asleep.
LOST_WORK_EXIT_STATUS = 2


class App:
    def __init__(self, navigator: Navigator, window: Window) -> None:
        self.navigator = navigator  # This holds the current screen, the dialog and the controls.
        self.window = window  # This is the real window, on which we draw.
        self._window_status = navigator.window_status  # This has requests, such as to quit.
        self.display = Display(navigator, window)  # This knows what must be drawn again.
        self._pointer = Pointer(navigator)
        self._keyboard = Keyboard(navigator)
        self._speaker = Speaker()
        self._quit_guard = QuitGuard(navigator)
        # This stores the window's size in the settings, for the next start.
        self._window_memory = WindowMemory(navigator.settings, self._window_status, window.size)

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
        if self._window_status.is_minimised or not self.display.needs_drawing:
            return False
        self.display.draw(lambda: self._keyboard.wants_text_input)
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
        if self._window_status.is_asked_to_quit:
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
        self.display.tick(seconds)
        self._speaker.tick(seconds)
        self._window_memory.tick(seconds)
        has_an_overlay_changed = self._tick_overlays(seconds)
        changed = self.navigator.screen.tick(seconds)
        # Any moves that time alone has caused are the playback's, and are animated at its speed.
        play_board_events(self.navigator.screen.board, self._speaker, from_playback=True)
        if has_an_overlay_changed or self.display.was_resized:
            changed = Changed.EVERYTHING
        if changed is not Changed.NOTHING:
            self._sync_and_mark_stale(changed)
        if repeated_press := self._keyboard.repeater.tick(seconds):
            self.display.lay_out_if_stale()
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
                return self._pointer.move(self.display.viewport.to_units(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.display.lay_out_if_stale()
                self._pointer.press(self.display.viewport.to_units(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.display.lay_out_if_stale()
                self._pointer.release(self.display.viewport.to_units(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self.navigator.screen.session.put_back()  # A lifted disk returns to its peg.
            case pygame.MOUSEWHEEL:
                self.display.lay_out_if_stale()
                self._pointer.scroll(event.y)
            case pygame.KEYDOWN:
                self._handle_key_down(event)
            case pygame.KEYUP:
                self._keyboard.key_up()
                return False
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                self._handle_text(event)
            case adapter.LISTENING:  # Our own event says that a screen reader started or stopped.
                self.display.switch_screen_reader(is_on=event.is_on)
            case adapter.REQUEST if self.display.screen_reader_tree:
                self.display.lay_out_if_stale()
                self.display.screen_reader_tree.act(event)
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
            self.display.lay_out_if_stale()
        self._pointer.forget_last_click()
        self._keyboard.key_down(event, text_input_is_on=self.window.takes_text)

    def _handle_text(self, event: Event) -> None:
        controls = self.navigator.controls
        # A field that has opened in this frame has the focus, but is not among the controls yet.
        may_be_a_new_field = controls.focused_id and not controls.focused_entry
        if may_be_a_new_field:
            self.display.lay_out_if_stale()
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
                self.display.renderer.invalidate()
            case _:
                return False
        return True

    def _sync_and_mark_stale(self, changed: Changed = Changed.EVERYTHING) -> None:
        """Update whatever follows the game's state, and have the window laid out and drawn anew."""
        self.navigator.screen.sync()
        self._pointer.stop_carrying_if_disk_was_put_back()
        self._keyboard.composition.discard_unless_in(self.navigator.controls.focused_entry)
        play_board_events(self.navigator.screen.board, self._speaker)
        self.display.mark_stale(changed)
