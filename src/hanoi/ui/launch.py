"""The two ways in: a window, or a picture of one."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress

import pygame

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, quoted
from hanoi.language import catalogue
from hanoi.store.autosave import Autosave
from hanoi.ui import text
from hanoi.ui.window import FIRST_SIZE, Window, fitting_size, start_display


def play(
    autosave: Autosave, *, fullscreen: bool = False, size: tuple[int, int] | None = None
) -> None:
    settings = autosave.session.settings
    catalogue.set_language(settings.language or catalogue.system_language(_preferred_languages()))
    with text.preparing(catalogue.tr("Tower of Hanoi")):
        from hanoi.ui.app import App  # Here, so that the font opens during the import.

        start_display()
        window = Window(size or fitting_size(settings.window))
    try:
        App(autosave, window, fullscreen=fullscreen).run()  # It saves however it ends.
    except Exception as error:
        from hanoi.store.crash import write_log

        message = write_log(error)
        print(f"hanoi: {catalogue.say(message)}", file=sys.stderr, flush=True)
        with suppress(pygame.error):  # A player may have no terminal.
            pygame.display.message_box(
                catalogue.tr("Tower of Hanoi"), catalogue.say(message), "error"
            )
        raise SystemExit(2) from error


def _preferred_languages() -> Iterator[str]:
    """macOS keeps them outside the environment. A generator, so that it loads only on need."""
    from pygame.system import get_pref_locales

    yield from (locale["language"] for locale in get_pref_locales())


def screenshot(autosave: Autosave, path: str, size: tuple[int, int] | None) -> None:
    from hanoi.ui.app import App

    os.environ["SDL_VIDEODRIVER"] = "dummy"
    start_display()
    window = Window(size or FIRST_SIZE)
    App(autosave, window).step([], 0)
    try:
        with open(path, "wb") as file:  # noqa: PTH123
            pygame.image.save(window.surface, file, "png")
    except OSError as error:
        problem = Message("Cannot write {path}: {why}", path=quoted(path, 200), why=error.strerror)
        raise HanoiError(problem) from error
