"""The two ways in: a window, or a picture of one."""

import sys
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Surface

from hanoi.core.errors import HanoiError, cannot_write
from hanoi.language.catalogue import say, set_language, tr
from hanoi.language.system import system_language
from hanoi.play.settings import Settings
from hanoi.store.crash import write_log
from hanoi.ui.shell.app import App
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.renderer import draw_frame
from hanoi.ui.shell.window import FIRST_SIZE, Window, fitting_size, start_display
from hanoi.ui.toolkit.drawing import theme

UNEXPECTED_ERROR = 2


def open_window(settings: Settings, size: tuple[int, int] | None) -> Window:
    """Show an empty window, which does not have to wait for a long game to be read."""
    # macOS keeps its languages outside the environment, where only SDL can see them.
    preferred = [locale["language"] for locale in pygame.system.get_pref_locales()]
    set_language(settings.language or system_language(preferred))
    start_display()
    window = Window(
        size or fitting_size(settings.window), maximised=settings.maximised and not size
    )
    window.surface.fill(theme.load(settings.theme).sky)
    window.show(fullscreen=False)
    return window


def play(window: Window, state: Navigator) -> None:
    """Run the game until the user quits. It is saved however that ends."""
    state.autosave.leave_settings_unsaved()
    try:
        App(state, window).run()
    except Exception as error:
        apology = say(write_log(error))
        print(f"hanoi: {apology}", file=sys.stderr, flush=True)
        with suppress(pygame.error):  # A player may have no terminal.
            pygame.display.message_box(tr("Tower of Hanoi"), apology, "error")
        raise SystemExit(UNEXPECTED_ERROR) from error


def screenshot(state: Navigator, path: Path, size: tuple[int, int] | None) -> None:
    """In the format that the name says, or as PNG if it says none. Raises HanoiError."""
    surface = Surface(size or FIRST_SIZE)
    state.place.catch_up()
    draw_frame(surface, state)
    try:
        with path.open("wb") as file:
            pygame.image.save(surface, file, path.suffix[1:].lower() or "png")
    except OSError as error:
        raise HanoiError(cannot_write(path, error)) from error
