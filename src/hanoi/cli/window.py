"""Opens the window for the commands that use it, with the user's saved data and their flags.

`play` is for `hanoi play`, `show_program` for `hanoi run`, `show_class` for `hanoi mark --show`,
and `show_moves` for `hanoi check --show`. Each returns when the user closes the window.

Each player has their own saved games, and the window may first have to ask who is playing. So a
command gives the window a `StartRequest`, which holds a function to load the game and another to
open the first screen. The window calls both once it knows the player.
"""

from __future__ import annotations

import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.cli import pictures
from hanoi.cli.window_flags import (
    check_speed_flag,
    seek_and_start_demo,
    with_language_and_theme,
    with_play_flags,
)
from hanoi.core import Puzzle
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.language.catalogue import tr, translate
from hanoi.play.game import Game
from hanoi.play.play_session import PlaySession
from hanoi.play.settings import Settings
from hanoi.store.autosave import Autosave
from hanoi.store.database.game_rows import GameSummary
from hanoi.store.database.location import default_path
from hanoi.store.store import Store
from hanoi.ui.screens import opening
from hanoi.ui.shell import launch
from hanoi.ui.shell.navigator import Navigator, StartRequest

if TYPE_CHECKING:
    from hanoi.journey.level import Level
    from hanoi.marking.classes.homework import Homework
    from hanoi.marking.session import ProgramSession

_POLL_SECONDS = 0.01


def play(options: Namespace, new_game: Game, level: Level | None, *, resumes: bool) -> None:
    """Open the window on `new_game`, or on the game that was last played if `resumes` is true.

    If a `level` of the Journey is given, that is shown first. The game is then on the Play tab.
    """
    request = StartRequest(
        load_game=partial(_load_game, options, new_game, resumes=resumes),
        open_first_screen=partial(opening.open_level, level=level) if level else None,
    )
    with _open_store() as store:
        _switch_player(store, options.player)
        must_ask = not options.player and _has_several_players(store)
        # A speed that is out of range for the puzzle is refused before any window opens.
        resumed = _last_played_game(store) if resumes and not must_ask else None
        check_speed_flag(options, resumed.puzzle if resumed else new_game.puzzle)

        settings = with_play_flags(store.read_settings(), options)
        # The window opens on the saved tab, but the Journey would hide a game that flags ask for.
        flags_ask_for_a_game = options.demo or not resumes
        if flags_ask_for_a_game and settings.tab == "journey":
            settings.tab = "play"
        window = launch.open_window(settings, options.size)
        navigator = launch.first_navigator(store, settings, request, asks_who_is_playing=must_ask)
        navigator.window_status.is_fullscreen = options.fullscreen
        launch.play(window, navigator)


def _load_game(
    options: Namespace, new_game: Game, store: Store, settings: Settings, *, resumes: bool
) -> Autosave:
    """Return the game that `hanoi play` starts with, inside the `Autosave` that keeps it saved."""
    game = (store.games.open_last_played() if resumes else None) or new_game
    if options.demo and game.timeline.solved:
        game = Game(game.puzzle)  # A demo needs something to solve, so start again.
    session = PlaySession(game, settings)
    if not resumes and (last_played := _last_played_game(store)):
        # If the new game replaces an unfinished one, the window offers to bring that one back.
        session.displaced_a_game = last_played.unfinished
    autosave = Autosave(session, store)  # This comes first, so that the moves of --at are saved.
    seek_and_start_demo(session, options)
    return autosave


def _last_played_game(store: Store) -> GameSummary | None:
    return next(iter(store.games.summaries()), None)


def _switch_player(store: Store, name: str | None) -> None:
    """Switch to the named player, who is added if new. Without a name, switch to a sole player."""
    if name:
        player = store.players.named(name) or store.players.add(name)
        store.switch_to(player.key)
        return
    players = store.players.all()
    if len(players) == 1 and players[0].key != store.player_key:
        store.switch_to(players[0].key)


def _has_several_players(store: Store) -> bool:
    return len(store.players.all()) > 1


def show_program(options: Namespace, make_program: Callable[[Settings], ProgramSession]) -> None:
    """Show a student's program on the Code screen. `make_program` is given the user's settings."""

    def open_program(navigator: Navigator) -> None:
        opening.open_program(navigator, make_program(navigator.settings))

    _run_window(options, StartRequest(open_first_screen=open_program))


def show_class(options: Namespace, homework: Homework) -> None:
    """Mark a class in the window, or mark it and then save a screenshot of the result."""
    if options.screenshot is not None:
        _screenshot_of_class(options, homework)
        return
    request = StartRequest(open_first_screen=partial(_start_marking, options, homework=homework))
    # A class's scores are not saved under any player, so it does not matter who is playing.
    _run_window(options, request, needs_a_player=False)


def _start_marking(options: Namespace, navigator: Navigator, homework: Homework) -> None:
    """Start marking, and show the class. Flags override the goal and scoring that were saved."""
    # These are imported here so that `hanoi play` starts without loading the marker.
    from hanoi.cli.score_flags import apply_score_flags
    from hanoi.cli.task_flags import parse_goal
    from hanoi.ui.screens.marking.class_screen import ClassScreen
    from hanoi.ui.screens.marking.classroom import Classroom

    classroom = Classroom(homework)
    classroom.load(navigator.store)  # This puts the saved goal and scoring into `homework`.
    apply_score_flags(options, homework.scoring)
    if options.goal is not None:
        homework.set_goal(parse_goal(options.goal))
    homework.start()
    navigator.open_screen(ClassScreen(navigator, classroom))


def _screenshot_of_class(options: Namespace, homework: Homework) -> None:
    pictures.check_picture(options.screenshot)
    navigator = pictures.unsaved_navigator(with_language_and_theme(Settings(), options))
    _start_marking(options, navigator, homework)
    while homework.is_being_marked:
        time.sleep(_POLL_SECONDS)
    launch.screenshot(navigator, Path(options.screenshot), options.size)


def show_moves(put_on_board: Callable[[PlaySession], None], language: str | None) -> None:
    """Open the window on a new session, after `put_on_board` has loaded a game into it."""

    def load_game(store: Store, settings: Settings) -> Autosave:
        session = PlaySession(Game(Puzzle.tower(DEFAULT_DISKS)), settings)
        autosave = Autosave(session, store)
        put_on_board(session)
        return autosave

    options = Namespace(lang=language, theme=None, size=None)  # `check` has no --theme or --size.
    _run_window(options, StartRequest(load_game=load_game))


def _run_window(options: Namespace, request: StartRequest, *, needs_a_player: bool = True) -> None:
    """Run the window with `--lang`, `--theme` and `--size`, on Play or the requested screen."""
    with _open_store() as store:
        _switch_player(store, name=None)
        must_ask = needs_a_player and _has_several_players(store)
        settings = replace(with_language_and_theme(store.read_settings(), options), tab="play")
        window = launch.open_window(settings, options.size)
        navigator = launch.first_navigator(store, settings, request, asks_who_is_playing=must_ask)
        launch.play(window, navigator)


@contextmanager
def _open_store() -> Iterator[Store]:
    """Open the user's data, and say afterwards if something could not be saved."""
    store = Store(default_path())
    try:
        yield store
    finally:
        store.close()
        if store.writer.waiting and store.writer.failure:
            problem = tr(
                "The last changes are not saved. {why}", why=translate(store.writer.failure)
            )
            print(f"hanoi: {problem}", file=sys.stderr)
