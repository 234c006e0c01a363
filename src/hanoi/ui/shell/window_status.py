"""Lets screens and actions read and change how the window is shown, without importing it."""

from dataclasses import dataclass


@dataclass
class WindowStatus:
    """The loop applies `is_open` and `is_fullscreen` to the window, and sets `is_minimised`."""

    is_open: bool = True
    may_stay_open: bool = True  # If so, the loop undoes a `close` that would lose typed work.
    is_fullscreen: bool = False
    is_minimised: bool = False

    def toggle_fullscreen(self) -> None:
        self.is_fullscreen = not self.is_fullscreen

    def close(self) -> None:
        self.is_open = False

    def close_without_asking(self) -> None:
        self.may_stay_open = False
        self.close()
