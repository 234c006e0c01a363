"""Opens the window for `hanoi play`, on a new game or on the one that was last played.

If the flags choose a puzzle, as `--disks 5` does, that is a new game. Otherwise the player's last
game is resumed. Which game that is depends on who is playing, and the window may first have to ask.
So we hand it a function that loads the game, which it calls once it knows the player.
"""

from __future__ import annotations

from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING

from hanoi.cli.window import has_several_players, open_store, switch_player
from hanoi.cli.window_flags import check_speed_flag, seek_and_start_demo, with_play_flags
from hanoi.play.game import Game
from hanoi.play.play_session import PlaySession
from hanoi.play.settings import Settings
from hanoi.store.autosave import Autosave
from hanoi.store.database.game_rows import GameSummary
from hanoi.store.store import Store
from hanoi.ui.screens import opening
from hanoi.ui.shell import launch
from hanoi.ui.shell.navigator import StartRequest

if TYPE_CHECKING:
    from hanoi.journey.level import Level


def play(options: Namespace, new_game: Game, level: Level | None, *, resumes: bool) -> None:
    """Return when the window is closed. If a `level` of the course is given, it is shown first.

    If `resumes` is true, `new_game` is used only if the player has no saved game.
    """
    request = StartRequest(
        load_game=partial(_load_game, options, new_game, resumes=resumes),
        open_first_screen=partial(opening.open_level, level=level) if level else None,
    )
    with open_store() as store:
        switch_player(store, options.player)
        must_ask = not options.player and has_several_players(store)
        _check_speed(options, store, new_game, knows_saved_game=resumes and not must_ask)
        settings = _settings_for(options, store, resumes=resumes)
        window = launch.open_window(settings, options.size)
        navigator = launch.first_navigator(store, settings, request, asks_who_is_playing=must_ask)
        navigator.window_status.is_fullscreen = options.fullscreen
        launch.play(window, navigator)


def _check_speed(
    options: Namespace, store: Store, new_game: Game, *, knows_saved_game: bool
) -> None:
    """Refuse a `--speed` that is out of range for the puzzle, before any window opens."""
    saved_game = _last_played_game(store) if knows_saved_game else None
    check_speed_flag(options, saved_game.puzzle if saved_game else new_game.puzzle)


def _settings_for(options: Namespace, store: Store, *, resumes: bool) -> Settings:
    settings = with_play_flags(store.read_settings(), options)
    # The window opens on the tab that was last used. But the course's tab would hide a new game or
    # a demonstration, which the user has just asked for.
    is_new_game = not resumes
    if settings.tab == "journey" and (is_new_game or options.demo):
        settings.tab = "play"
    return settings


def _load_game(
    options: Namespace, new_game: Game, store: Store, settings: Settings, *, resumes: bool
) -> Autosave:
    """Return the game to start with, inside the `Autosave` that keeps it saved."""
    saved_game = store.games.open_last_played() if resumes else None
    game = saved_game or new_game
    if options.demo and game.timeline.solved:
        game = Game(game.puzzle)  # A demo needs something to solve, so start again.
    session = PlaySession(game, settings)
    if not resumes and (last_played := _last_played_game(store)):
        # If the new game replaces an unfinished one, the window offers to bring that one back.
        session.displaced_a_game = last_played.unfinished
    autosave = Autosave(session, store)
    seek_and_start_demo(session, options)  # `--at 5` makes moves, which `autosave` must see made.
    return autosave


def _last_played_game(store: Store) -> GameSummary | None:
    return next(iter(store.games.summaries()), None)
