"""Lists the players of this computer in the order in which the screens show them."""

from hanoi.store.players import Player
from hanoi.ui.shell.navigator import Navigator


def save_and_list_players(navigator: Navigator) -> list[Player]:
    """Return the players, sorted by name. The current one is listed even if not yet stored."""
    navigator.autosave.save()  # This stores a name that was typed a moment ago.
    store = navigator.store
    players = store.players.all()
    is_listed = any(player.key == store.player_key for player in players)
    # While "Who is playing?" is unanswered, there is no current player.
    if not is_listed and not navigator.awaits_a_player:
        players.append(store.players.with_key(store.player_key))
    return sorted(players, key=lambda player: player.name.casefold())


def index_of(key: str, players: list[Player]) -> int:
    """Return the index of the player with this key, or 0 if they are not listed."""
    keys = [player.key for player in players]
    return keys.index(key) if key in keys else 0
