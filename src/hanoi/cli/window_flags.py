"""Applies flags such as --theme, --mute and --demo, both for the window and for a picture of it."""

from argparse import Namespace
from dataclasses import replace

from hanoi.core import Puzzle, count
from hanoi.play.play_session import PlaySession
from hanoi.play.playback import check_speed
from hanoi.play.settings import Settings


def check_speed_flag(options: Namespace, puzzle: Puzzle) -> None:
    if options.speed is not None:
        check_speed(options.speed, count(puzzle))


def with_language_and_theme(settings: Settings, options: Namespace) -> Settings:
    """Return a copy of the settings with `--lang` and `--theme` applied."""
    return replace(
        settings, language=options.lang or settings.language, theme=options.theme or settings.theme
    )


def with_play_flags(settings: Settings, options: Namespace) -> Settings:
    """Return a copy of the settings with the flags of `hanoi play` applied."""
    # `--panel recursion` is the flag for the Code screen. `--code java` implies it.
    opens_code_screen = options.panel == "recursion" or (options.code and not options.panel)
    if opens_code_screen:
        settings = replace(settings, tab="code")
    elif options.panel:
        settings = replace(settings, tab="play", panel=options.panel)
    return replace(
        with_language_and_theme(settings, options),
        code_language=options.code or settings.code_language,
        speed=options.speed or settings.speed,
        sound=settings.sound and not options.mute,
    )


def seek_and_start_demo(session: PlaySession, options: Namespace) -> None:
    """Go to move N of the solution for `--at N`, and start the solver for `--demo`."""
    if options.at is not None:
        session.add_solution_ahead()
        session.seek(options.at)
    if options.demo:
        session.auto_solve()
