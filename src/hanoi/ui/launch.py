"""The two ways in: a window, or a picture of one."""

import os

import pygame

from hanoi import i18n
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, quoted
from hanoi.store.autosave import Autosave
from hanoi.ui.app import App
from hanoi.ui.window import FIRST_SIZE, Window, fitting_size, start_display


def play(autosave: Autosave, *, fullscreen: bool, size: tuple[int, int] | None) -> None:
    start_display()
    settings = autosave.session.settings
    preferred = [locale["language"] for locale in pygame.system.get_pref_locales()]
    i18n.set_language(settings.language or i18n.system_language(preferred))
    App(autosave, Window(size or fitting_size(settings.window)), fullscreen=fullscreen).run()


def screenshot(autosave: Autosave, path: str, size: tuple[int, int] | None) -> None:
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
