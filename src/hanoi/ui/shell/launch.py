"""Starts the interface for the command line: in a window, or as a screenshot in a file.

To play, the command line calls `open_window`, `first_navigator` and `play`, in that order.
"""

import sys
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from hanoi.core import Puzzle
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.editing.safe_files import write_whole
from hanoi.language.catalogue import set_language, tr, translate
from hanoi.language.system import system_language
from hanoi.play.game import Game
from hanoi.play.play_session import PlaySession
from hanoi.play.settings import Settings
from hanoi.store.autosave import Autosave
from hanoi.store.error_log import write_log
from hanoi.store.store import Store
from hanoi.ui.shell.app import App
from hanoi.ui.shell.navigator import Navigator, StartRequest
from hanoi.ui.shell.renderer import draw_frame
from hanoi.ui.shell.window import FIRST_SIZE, Window, fitting_size, start_display
from hanoi.ui.toolkit.drawing import theme

CRASH_EXIT_STATUS = 2


def open_window(settings: Settings, size: tuple[int, int] | None) -> Window:
    """Show an empty window at once, so that the user sees something while a long game is read."""
    # macOS keeps its languages outside the environment, where only SDL can see them.
    preferred = [locale["language"] for locale in pygame.system.get_pref_locales()]
    set_language(settings.language or system_language(preferred))
    start_display()
    if size:
        window = Window(size, maximised=False)
    else:
        window = Window(fitting_size(settings.window), maximised=settings.maximised)
    window.surface.fill(theme.load(settings.theme).sky)
    window.show(fullscreen=False)
    return window


def first_navigator(
    store: Store, settings: Settings, request: StartRequest, *, asks_who_is_playing: bool
) -> Navigator:
    """Return the navigator, which holds the current screen and dialog.

    `request` says what to open. With `asks_who_is_playing`, that is put off until a player has been
    chosen, and an empty game stands in until then.
    """
    if asks_who_is_playing:
        empty_session = PlaySession(Game(Puzzle.tower(DEFAULT_DISKS)), settings)
        return Navigator(Autosave(empty_session, store), waiting_request=request)
    navigator = Navigator(request.load_game(store, settings))
    if request.open_first_screen:
        request.open_first_screen(navigator)
    return navigator


def play(window: Window, navigator: Navigator) -> None:
    """Run the interface until the user quits. The game is saved even after a crash."""
    # Flags such as --mute are for this run only, so only later changes to the settings are saved.
    navigator.autosave.leave_settings_unsaved()
    try:
        App(navigator, window).run()
    except Exception as error:
        _report_crash(error)
        raise SystemExit(CRASH_EXIT_STATUS) from error


def screenshot(navigator: Navigator, path: Path, size: tuple[int, int] | None) -> None:
    """Save one frame in the format that the path's ending names, or as PNG. Raises HanoiError."""
    surface = Surface(size or FIRST_SIZE)
    navigator.screen.sync()
    draw_frame(surface, navigator)
    image_format = path.suffix.removeprefix(".").lower() or "png"
    image = BytesIO()
    pygame.image.save(surface, image, image_format)
    write_whole(path, image.getvalue())


def _report_crash(error: Exception) -> None:
    """Write a log, and tell the user of it in a message box too, as there may be no terminal."""
    explanation = translate(write_log(error))
    print(f"hanoi: {explanation}", file=sys.stderr, flush=True)
    with suppress(pygame.error):
        pygame.display.message_box(tr("Tower of Hanoi"), explanation, "error")
