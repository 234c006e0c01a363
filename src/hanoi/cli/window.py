"""Opens the window with the user's saved data, for the commands that show something in it.

`show_program` is for `hanoi run`, and `show_moves` for `hanoi check --show`. `play_window.py` and
`class_window.py` do the same for `play` and `mark`. Each returns when the user closes the window.

Each player has their own saved games, and the window may first have to ask who is playing. So a
command gives the window a `StartRequest`, which holds a function to load the game and another to
open the first screen. The window calls both once it knows the player.
"""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from hanoi.cli.window_flags import with_language_and_theme
from hanoi.core import Puzzle
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.language.catalogue import tr, translate
from hanoi.play.game import Game
from hanoi.play.play_session import PlaySession
from hanoi.play.settings import Settings
from hanoi.store.autosave import Autosave
from hanoi.store.database.location import default_path
from hanoi.store.store import Store
from hanoi.ui.screens import opening
from hanoi.ui.shell import launch
from hanoi.ui.shell.navigator import Navigator, StartRequest

if TYPE_CHECKING:
    from hanoi.marking.session import ProgramSession


def switch_player(store: Store, name: str | None) -> None:
    """Switch to the named player, who is added if new. Without a name, switch to a sole player."""
    if name:
        player = store.players.named(name) or store.players.add(name)
        store.switch_to(player.key)
        return
    players = store.players.all()
    if len(players) == 1 and players[0].key != store.player_key:
        store.switch_to(players[0].key)


def has_several_players(store: Store) -> bool:
    return len(store.players.all()) > 1


def show_program(options: Namespace, make_program: Callable[[Settings], ProgramSession]) -> None:
    """Show a student's program on the Code screen. `make_program` is given the user's settings."""

    def open_program(navigator: Navigator) -> None:
        opening.open_program(navigator, make_program(navigator.settings))

    run_window(options, StartRequest(open_first_screen=open_program))


def show_moves(put_on_board: Callable[[PlaySession], None], language: str | None) -> None:
    """Open the window on a new session, after `put_on_board` has loaded a game into it."""

    def load_game(store: Store, settings: Settings) -> Autosave:
        session = PlaySession(Game(Puzzle.tower(DEFAULT_DISKS)), settings)
        autosave = Autosave(session, store)
        put_on_board(session)
        return autosave

    options = Namespace(lang=language, theme=None, size=None)  # `check` has no --theme or --size.
    run_window(options, StartRequest(load_game=load_game))


def run_window(options: Namespace, request: StartRequest, *, needs_a_player: bool = True) -> None:
    """Run the window with `--lang`, `--theme` and `--size`, on Play or the requested screen."""
    with open_store() as store:
        switch_player(store, name=None)
        must_ask = needs_a_player and has_several_players(store)
        settings = replace(with_language_and_theme(store.read_settings(), options), tab="play")
        window = launch.open_window(settings, options.size)
        navigator = launch.first_navigator(store, settings, request, asks_who_is_playing=must_ask)
        launch.play(window, navigator)


@contextmanager
def open_store() -> Iterator[Store]:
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
