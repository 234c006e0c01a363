"""The two ways in: a window, or a picture of one."""

import os

import pygame

from hanoi import i18n
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, quoted
from hanoi.play.session import Session
from hanoi.ui.app import App
from hanoi.ui.state import State
from hanoi.ui.window import FIRST_SIZE, Window, first_size, start_display


def play(session: Session, *, fullscreen: bool) -> None:
    start_display()
    preferred = [locale["language"] for locale in pygame.system.get_pref_locales()]
    i18n.set_language(session.settings.language or i18n.system_language(preferred))
    window = Window(session.settings.window or first_size())
    App(State(session, fullscreen=fullscreen), window).run()


def screenshot(session: Session, path: str) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    start_display()
    window = Window(session.settings.window or FIRST_SIZE)
    App(State(session), window).step([], 0)
    try:
        with open(path, "wb") as file:  # noqa: PTH123
            pygame.image.save(window.surface, file, "png")
    except OSError as error:
        problem = Message("Cannot write {path}: {why}", path=quoted(path, 200), why=error.strerror)
        raise HanoiError(problem) from error
