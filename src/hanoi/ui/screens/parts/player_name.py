"""Provides the functions with which screens show and change the player's name."""

from hanoi.language.catalogue import tr
from hanoi.play.settings import tidy_name
from hanoi.ui.shell.navigator import Navigator


def shown_name(name: str) -> str:
    return name or tr("No name yet")


def rename_player(navigator: Navigator, typed: str) -> None:
    """Give the player this name, with a number after it if another player has it."""
    store = navigator.store
    namesake = store.players.named(typed)
    if namesake and namesake.key != store.player_key:
        typed = store.players.free_name(typed)
    navigator.settings.name = tidy_name(typed)
