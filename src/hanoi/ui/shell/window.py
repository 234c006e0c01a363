"""Opens the operating system's window, and chooses a size for it.

Sizes are in "points", which are what the mouse reports. On a dense display, one point is several
pixels. The interface itself is measured in layout units, which `Viewport` converts.
"""

import os
import sys

import pygame
from pygame import FRect, Rect, Surface

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.play.settings import MIN_WINDOW
from hanoi.ui.shell.screen_reader.adapter import adapter_for
from hanoi.ui.toolkit.drawing import sprites

if sys.platform == "win32":
    import ctypes

FIRST_SIZE = (1200, 680)  # With its frame and a task bar, this fits 1366×768.
ORDINARY_DESKTOP = (1920, 1080)
# A window is at least this much shorter than the desktop. It opens in the middle, which leaves half
# of this above it for its title bar, and half below it for a task bar.
FRAME_AND_TASK_BAR = 88
UNSCALED_DOTS_PER_INCH = 96
ICON_SIZE = 128


def start_display() -> None:
    """Start pygame's display. Raise HanoiError if there is no display to show a window on."""
    requested_driver = os.environ.get("SDL_VIDEODRIVER")
    no_display = HanoiError(
        Message("There is no display to open a window on. “solve” and “--screenshot” need none.")
    )
    is_unix = sys.platform not in ("win32", "darwin")
    needs_x11 = is_unix and not os.environ.get("WAYLAND_DISPLAY")
    if needs_x11 and not requested_driver:
        if not os.environ.get("DISPLAY"):
            raise no_display
        os.environ["SDL_VIDEODRIVER"] = "x11"  # Trying other drivers would only print warnings.
    try:
        pygame.display.init()
    except pygame.error as error:
        raise no_display from error
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and not requested_driver:
        raise no_display  # SDL has fallen back on a driver that shows nothing.
    if driver == "x11":
        # Without a GPU, this shows a frame twenty times as fast. Other drivers fail with it.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def display_scaling() -> float:
    """Return the pixels per point on Windows, and elsewhere 1.

    On Windows, SDL takes the size of a window in points, but a few other lengths in pixels.
    """
    if sys.platform == "win32":
        return float(ctypes.windll.user32.GetDpiForSystem() / UNSCALED_DOTS_PER_INCH)
    return 1.0


def fitting_size(remembered: tuple[int, int] | None) -> tuple[int, int]:
    """Return the remembered size, or else a default size, reduced to fit the desktop."""
    main_desktop = pygame.display.get_desktop_sizes()[0]
    desktop_width, desktop_height = (int(side / display_scaling()) for side in main_desktop)
    width, height = remembered or _default_size(desktop_width, desktop_height)
    return min(width, desktop_width), min(height, desktop_height - FRAME_AND_TASK_BAR)


def _default_size(desktop_width: int, desktop_height: int) -> tuple[int, int]:
    """Return FIRST_SIZE, magnified as much as the desktop is larger than an ordinary one."""
    # X11 reports no pixel density, so a large desktop is the only sign of a dense one.
    ordinary_width, ordinary_height = ORDINARY_DESKTOP
    magnification = max(1, min(desktop_width / ordinary_width, desktop_height / ordinary_height))
    width, height = FIRST_SIZE
    return round(width * magnification), round(height * magnification)


class Window:
    """Wraps SDL's window, and switches full screen and text input on and off."""

    def __init__(self, size: tuple[int, int], *, maximised: bool = False) -> None:
        self._window = pygame.Window(
            title="", size=size, resizable=True, allow_high_dpi=True, hidden=True
        )
        self._window.minimum_size = min(MIN_WINDOW[0], size[0]), min(MIN_WINDOW[1], size[1])
        self._window.set_icon(sprites.logo(ICON_SIZE))
        # The adapter connects screen readers. Windows needs it before the window is first shown.
        self.adapter = adapter_for(self._window)
        self._window.show()
        self._fullscreen = False
        self._caret: FRect | None = None
        self.takes_text = True
        pygame.key.start_text_input()
        if maximised:
            self._window.maximize()

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        """Return the size in points. The surface may have more pixels than this."""
        return self._window.size

    @property
    def position(self) -> tuple[int, int]:
        return self._window.position

    @property
    def title(self) -> str:
        return self._window.title

    @title.setter
    def title(self, title: str) -> None:
        self._window.title = title

    def set_text_input(self, wanted: bool, caret: FRect | None, points_per_unit: float) -> None:
        """Switch text input on or off. An input method shows its suggestions beside `caret`.

        `caret` is where the user types, in layout units. It is None outside a text field, where
        text may still be `wanted` for shortcuts such as "?".
        """
        if wanted == self.takes_text and caret == self._caret:
            return
        # Restarting text input discards a half-typed character, such as the accent of an "é".
        # So it is not restarted if the caret has only moved.
        has_only_moved = wanted == self.takes_text and self._caret is not None and caret is not None
        needs_restart = not has_only_moved
        if needs_restart:
            pygame.key.stop_text_input()
        if caret is not None:
            scale = points_per_unit * display_scaling()
            pygame.key.set_text_input_rect(Rect([number * scale for number in caret]))
        if needs_restart and wanted:
            pygame.key.start_text_input()
        self.takes_text = wanted
        self._caret = caret

    def show(self, *, fullscreen: bool) -> None:
        """Display what has been drawn, and enter or leave full screen if that has changed."""
        self._window.flip()
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def close(self) -> None:
        self._window.destroy()
