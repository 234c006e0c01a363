"""Lists, adds, renames and removes the players who share this computer.

A player's name is one of their settings. `Store.switch_to` chooses whose work is read and saved.
A Journey file carries one player's stars and work to another computer.

The column `removal` is 0 for a player on the list, and is highest for the player removed last.
"""

from sqlite3 import Connection
from typing import NamedTuple

from hanoi.journey.progress import Progress
from hanoi.play.game import new_id
from hanoi.play.settings import NAME_LENGTH, tidy_name
from hanoi.store.database.player_rows import AddPlayer, SetRemoved, keys_with_work
from hanoi.store.database.writer import Writer
from hanoi.store.progress import progress_of, read_rows
from hanoi.store.settings import SaveSetting, read_settings


class Player(NamedTuple):
    key: str  # This identifies the player on this computer.
    id: str  # This identifies the player in a Journey file, and so on other computers too.
    name: str  # This is empty if the player has not given one.
    progress: Progress
    is_blank: bool  # The player has no name, and has not played.


class Players:
    """Reads and changes the list of players. Each call reads the file, so keep what it returns.

    A change waits in a queue until a background thread writes it. The reads here go through
    `Writer.read_including_queued`, which includes the queued changes, so a change can be read back
    at once.
    """

    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    def all(self) -> list[Player]:
        """Return the players, oldest first, without those who are removed or blank."""
        players: list[Player] = self._writer.read_including_queued(read_players, otherwise=[])
        return [player for player in players if not player.is_blank]

    def with_key(self, key: str) -> Player:
        """Return a player, who may be removed or blank."""
        players = self._select("key = ?", key)
        return players[0] if players else Player(key, new_id(), "", progress_of({}), is_blank=True)

    def with_id(self, id: str) -> Player | None:
        """Return the player to whom a Journey file with this id belongs. They may be removed."""
        return next(iter(self._select("id = ?", id)), None)

    def named(self, name: str) -> Player | None:
        """Return the player who has this name, in capitals or not, or None if the name is free."""
        return find_by_name(self.all(), name)

    def free_name(self, name: str) -> str:
        """Return the name, with a number after it if it is taken: "Ann 2"."""
        players = self.all()
        wanted = free = tidy_name(name)
        number = 1
        while find_by_name(players, free):
            number += 1
            ending = f" {number}"
            free = wanted[: NAME_LENGTH - len(ending)].rstrip() + ending
        return free

    def add(self, name: str, id: str = "") -> Player:
        """Add a player, under `free_name(name)`. They get a new id unless one is given."""
        key = new_id()
        naming = SaveSetting(key, "name", self.free_name(name))
        self._writer.submit(AddPlayer(key, id or new_id()), naming)
        return self.with_key(key)

    def rename(self, key: str, name: str) -> None:
        """Store a player's new name. An open window's `Settings.name` has to be set as well."""
        self._writer.submit(SaveSetting(key, "name", tidy_name(name)))

    def remove(self, key: str) -> None:
        """Take a player off the list. Their work stays in the file, so this can be undone."""
        self._writer.submit(SetRemoved(key, is_removed=True))

    def last_removed(self) -> Player | None:
        condition = "removal != 0 AND removal = (SELECT max(removal) FROM players)"
        return next(iter(self._select(condition)), None)

    def restore(self, key: str) -> None:
        """Undo a removal. If someone else has taken the name meanwhile, a number is added to it."""
        name = self.with_key(key).name
        namesake = self.named(name)
        if namesake and namesake.key != key:
            self.rename(key, self.free_name(name))
        self._writer.submit(SetRemoved(key, is_removed=False))

    def _select(self, condition: str, *parameters: str) -> list[Player]:
        return self._writer.read_including_queued(
            lambda connection: read_players(connection, condition, *parameters), otherwise=[]
        )


def read_players(
    connection: Connection, condition: str = "removal = 0", *parameters: str
) -> list[Player]:
    """Return the players whose rows meet an SQL condition, oldest first."""
    with_work = keys_with_work(connection)
    query = f"SELECT key, id FROM players WHERE {condition} ORDER BY row"
    players = []
    for key, id in connection.execute(query, parameters).fetchall():
        name = read_settings(connection, key).name
        progress = progress_of(read_rows(connection, key))
        players.append(Player(key, id, name, progress, is_blank=not (name or key in with_work)))
    return players


def find_by_name(players: list[Player], name: str) -> Player | None:
    """Return the first player who has this name, in capitals or not. No one has the empty name."""
    wanted = tidy_name(name).casefold()
    for player in players:
        if wanted and tidy_name(player.name).casefold() == wanted:
            return player
    return None
