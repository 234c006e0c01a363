"""Lets screens and actions close the window or make it full screen, without importing `App`.

For example, the Quit action calls `navigator.window_status.close()`. That only sets `is_open` to
False. The main loop ends after the current frame, unless `App` cancels the quit for unsaved work.
"""

from dataclasses import dataclass


@dataclass
class WindowStatus:
    # These are requests, which `App` carries out.
    is_open: bool = True
    must_close: bool = False  # If true, the window closes even if typed work would be lost.
    is_fullscreen: bool = False
    # These are facts, which the system has reported.
    is_minimised: bool = False
    has_focus: bool = True

    @property
    def is_asked_to_quit(self) -> bool:
        return not self.is_open and not self.must_close

    def toggle_fullscreen(self) -> None:
        self.is_fullscreen = not self.is_fullscreen

    def close(self) -> None:
        self.is_open = False

    def close_without_asking(self) -> None:
        self.must_close = True
        self.close()

    def cancel_close(self) -> None:
        if not self.must_close:  # SIGTERM can set this at any moment.
            self.is_open = True
