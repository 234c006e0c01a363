"""Lists, adds, renames and removes the players who share this computer.

Each player has a row in the table `players`, and their name is stored as one of their settings.
Removing a player only sets the row's column `removal`, so it can be undone. That column is 0 for a
player on the list, and is highest for the player who was removed last.

The records, which are the best results of won games, belong to a name and not to a player's row.
So renaming a player also renames their records.
"""

from collections.abc import Hashable
from sqlite3 import Connection
from typing import NamedTuple

from hanoi.journey.progress import Progress
from hanoi.play.game import new_id
from hanoi.play.settings import NAME_LENGTH, tidy_name
from hanoi.store.database.player_rows import AddPlayer, SetRemoved, keys_with_work
from hanoi.store.database.record_rows import name_bytes
from hanoi.store.database.writer import Change, Writer
from hanoi.store.progress import progress_of, read_rows
from hanoi.store.settings import SaveSetting, read_settings


class Player(NamedTuple):
    key: str  # This identifies the player on this computer.
    id: str  # This identifies the player in a Journey file, which takes work to other computers.
    name: str  # This is empty if the player has not given one.
    progress: Progress
    is_blank: bool  # The player has no name, and has not played.


class RenameRecords(NamedTuple):
    """A change for the `Writer` that gives a new name to all the records of one name.

    It does nothing if the new name has records already, because mixing two people's records could
    not be undone.
    """

    old_name: str
    new_name: str

    @property
    def queue_key(self) -> Hashable:
        return "name of records", self.old_name, self.new_name

    def write(self, connection: Connection) -> None:
        # The names are passed as bytes, because sqlite3 refuses a str that is not valid Unicode.
        connection.execute(
            "UPDATE records SET name = CAST(:new AS TEXT) WHERE name = CAST(:old AS TEXT)"
            " AND NOT EXISTS (SELECT 1 FROM records WHERE name = CAST(:new AS TEXT))",
            {"old": name_bytes(self.old_name), "new": name_bytes(self.new_name)},
        )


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
        """Return a player, even a removed one. An unknown key gives a blank player."""
        if players := self._select("key = ?", key):
            return players[0]
        return Player(key, new_id(), name="", progress=progress_of({}), is_blank=True)

    def with_id(self, id: str) -> Player | None:
        """Return the player to whom a Journey file with this id belongs, even a removed one."""
        return next(iter(self._select("id = ?", id)), None)

    def named(self, name: str) -> Player | None:
        """Return the player who has this name, ignoring case, or None if the name is free."""
        return find_by_name(self.all(), name)

    def free_name(self, name: str) -> str:
        """Return the name, with a number after it if it is taken: "Ann 2"."""
        players = self.all()
        wanted = tidy_name(name)
        free = wanted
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
        """Give a player and their records a new name.

        The caller must also set `Settings.name`, if the player is the one in the open window.
        """
        old_name = self.with_key(key).name
        new_name = tidy_name(name)
        changes: list[Change] = [SaveSetting(key, "name", new_name)]
        # A removed player may have the same name. The records could then be either player's, so
        # they keep that name.
        has_a_namesake = find_by_name(self._select("key != ?", key), old_name) is not None
        if old_name and not has_a_namesake:
            changes.append(RenameRecords(old_name, new_name))
        self._writer.submit(*changes)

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
        is_blank = not name and key not in with_work
        players.append(Player(key, id, name, progress, is_blank))
    return players


def find_by_name(players: list[Player], name: str) -> Player | None:
    """Return the first player who has this name, ignoring case. No one has the empty name."""
    wanted = tidy_name(name).casefold()
    for player in players:
        if wanted and tidy_name(player.name).casefold() == wanted:
            return player
    return None
