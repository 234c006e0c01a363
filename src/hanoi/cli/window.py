"""From the command line's options to a window, or a picture of one."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from hanoi.core import Puzzle, count
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.journey.level import Level
from hanoi.language.catalogue import say, tr
from hanoi.play.game import Game
from hanoi.play.playback import check_speed
from hanoi.play.session import Session
from hanoi.play.settings import Settings
from hanoi.store.autosave import Autosave
from hanoi.store.location import default_path
from hanoi.store.store import Store
from hanoi.ui import launch


def play(options: Namespace, new_game: Game, level: Level | None, *, resumes: bool) -> None:
    """Open the game last played if it `resumes` and there is one, and otherwise `new_game`."""
    with _users_store() as store:
        last_played = next(iter(store.games.summaries()), None)
        _check_speed(options, last_played.puzzle if resumes and last_played else new_game.puzzle)
        settings = _with_flags(store.read_settings(), options)
        if settings.place == "journey" and (options.demo or not resumes):
            settings.place = "play"  # The game that was asked for has to be in view.
        window = launch.open_window(settings, options.size)
        game = (store.games.open_last_played() if resumes else None) or new_game
        if options.demo and game.timeline.solved:
            game = Game(game.puzzle)
        session = Session(game, settings)
        session.displaced_a_game = not resumes and bool(last_played and last_played.unfinished)
        autosave = Autosave(session, store)
        _begin(session, options)
        launch.play(window, autosave, level, fullscreen=options.fullscreen)


def screenshot(options: Namespace, game: Game, level: Level | None) -> None:
    _check_speed(options, game.puzzle)
    if game.timeline.table:
        game.timeline.table.finish()
    session = Session(game, _with_flags(Settings(), options))
    _begin(session, options)
    launch.screenshot(session, level, options.screenshot, options.size)


def show(put_on_board: Callable[[Session], None], language: str | None) -> None:
    """Open the game that `put_on_board` gives to a new session."""
    with _users_store() as store:
        settings = store.read_settings()
        settings.language = language or settings.language
        settings.place = "play"
        session = Session(Game(Puzzle.tower(DEFAULT_DISKS)), settings)
        autosave = Autosave(session, store)
        window = launch.open_window(settings, None)
        put_on_board(session)
        launch.play(window, autosave)


@contextmanager
def _users_store() -> Iterator[Store]:
    """Open the user's data, and say afterwards if something could not be saved."""
    store = Store(default_path())
    try:
        yield store
    finally:
        store.close()
        if store.writer.waiting and store.writer.failure:
            problem = tr("The last changes are not saved. {why}", why=say(store.writer.failure))
            print(f"hanoi: {problem}", file=sys.stderr)


def _check_speed(options: Namespace, puzzle: Puzzle) -> None:
    if options.speed is not None:
        check_speed(options.speed, count(puzzle))


def _with_flags(settings: Settings, options: Namespace) -> Settings:
    """The settings for this run. `--panel recursion` is the Code screen."""
    if options.panel == "recursion":
        settings = replace(settings, place="code")
    elif options.panel:
        settings = replace(settings, place="play", panel=options.panel)
    return replace(
        settings,
        language=options.lang or settings.language,
        speed=options.speed or settings.speed,
        theme=options.theme or settings.theme,
        sound=settings.sound and not options.mute,
    )


def _begin(session: Session, options: Namespace) -> None:
    """Do what `--at` and `--demo` ask for."""
    if options.at is not None:
        session.lay_solution()
        session.seek(options.at)
    if options.demo:
        session.auto_solve()
