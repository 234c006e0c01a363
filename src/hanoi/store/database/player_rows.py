"""Reads and writes the `players` table, and makes sure that every player has a row in it.

Each row of `settings`, `games`, `progress` and `drafts` belongs to one player, and has that
player's `key` in its column `player`. The `players` table has these columns:

    key       It identifies the player within this database only. The first player's key is always
              FIRST_PLAYER, so it is known even while the database cannot be read or migrated.
    id        It is random, and goes with the player to other computers in a Journey file.
    turn      It gives the order in which the players last played. The latest is highest.
    removal   It is 0 unless the player was removed, and is highest for the one removed last.
    row       It gives the order in which the players were added.

Each class is a change that waits in the `Writer`'s queue. There, a newer change replaces one that
has the same `queue_key`.
"""

from collections.abc import Hashable
from sqlite3 import Connection
from typing import NamedTuple

from hanoi.play.game import new_id

FIRST_PLAYER = "first"
ALL_PLAYERS = ""  # The settings that all players share have this in place of a player's key.
_NEXT_PLAY_ORDER = "(SELECT coalesce(max(turn), 0) + 1 FROM players)"


class AddPlayer(NamedTuple):
    """Adds a player's row, unless it is there already."""

    key: str
    id: str

    @property
    def queue_key(self) -> Hashable:
        return "new player", self.key

    def write(self, connection: Connection) -> None:
        connection.execute(
            "INSERT OR IGNORE INTO players (key, id, turn, removal) VALUES (?, ?, 0, 0)",
            (self.key, self.id),
        )


class SetPlayerId(NamedTuple):
    """Gives a player another id."""

    key: str
    id: str

    @property
    def queue_key(self) -> Hashable:
        return "player's id", self.key

    def write(self, connection: Connection) -> None:
        connection.execute("UPDATE players SET id = ? WHERE key = ?", (self.id, self.key))


class MarkAsLastPlayer(NamedTuple):
    """Makes a player the one who played last."""

    key: str

    @property
    def queue_key(self) -> Hashable:
        return "last player"

    def write(self, connection: Connection) -> None:
        connection.execute(
            f"UPDATE players SET turn = {_NEXT_PLAY_ORDER} WHERE key = ?", (self.key,)
        )


class SetRemoved(NamedTuple):
    """Hides a player or shows them again. Nothing is deleted."""

    key: str
    is_removed: bool

    @property
    def queue_key(self) -> Hashable:
        return "removal", self.key

    def write(self, connection: Connection) -> None:
        removal = "(SELECT max(removal) + 1 FROM players)" if self.is_removed else "0"
        connection.execute(f"UPDATE players SET removal = {removal} WHERE key = ?", (self.key,))


def last_played_key(connection: Connection) -> str:
    """Return the key of the player who played last, or "" if every player has been removed."""
    query = "SELECT key FROM players WHERE removal = 0 ORDER BY turn DESC, row LIMIT 1"
    row = connection.execute(query).fetchone()
    return row[0] if row else ""


def keys_with_work(connection: Connection) -> set[str]:
    """Return the keys of the players who have any game, stars or draft."""
    query = (
        "SELECT player FROM games UNION SELECT player FROM progress UNION SELECT player FROM drafts"
    )
    return {key for (key,) in connection.execute(query)}


def add_missing_players(connection: Connection) -> None:
    """Add the first player, and any player whose work has outlived their row in a damaged file."""
    with_settings = {key for (key,) in connection.execute("SELECT player FROM settings")}
    others = (keys_with_work(connection) | with_settings) - {ALL_PLAYERS}
    for key in FIRST_PLAYER, *sorted(others):
        AddPlayer(key, new_id()).write(connection)
