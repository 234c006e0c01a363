"""Keeps each player's unfinished work on a level or a program, as JSON in the `drafts` table.

    draft = Draft(store, "3.2")        # "3.2" is the item, which names the level or the program.
    draft.save({"code": "print(1)"})
    Draft(store, "3.2").versions       # This is [{"code": "print(1)"}].

An item usually has one version. It has more if, for example, two windows have edited it at once.
Each version is a row with a random id, called its `stamp`.

Suppose that the versions X and Y exist. The player opens the newer one, Y, and edits it into Z:

- Y is deleted, because Z has grown out of it. Z lists Y's stamp among its `ancestors`.
- X is kept if the work is code, so that Undo can reach it. Other work, such as moves, loses X.
"""

import json
import time
from collections.abc import Hashable
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from hanoi.core.errors import INVALID_DATA
from hanoi.editing.versions import DraftVersion
from hanoi.play.game import new_id
from hanoi.store.database import fields
from hanoi.store.store import Store

KEPT_VERSIONS = 10  # An edit keeps at most this many other versions of an item's code.
_KEPT_ANCESTORS = 100
_SMALLEST_TIME_STEP = 0.001  # A version is at least this many seconds newer than its ancestor.


class SaveDraft(NamedTuple):
    """A change for the `Writer` that stores a new version of an item in place of older ones."""

    player: str
    author: str  # This is the random id of the `Draft` object that is saving.
    version: DraftVersion  # If its body is empty, the older versions are only deleted.
    replaced_stamps: list[str]

    @property
    def queue_key(self) -> Hashable:
        """Of the changes with the same queue_key that wait to be written, only the last counts."""
        return "draft", self.author

    def write(self, connection: Connection) -> None:
        # Each save by one `Draft` replaces its previous save.
        connection.execute("DELETE FROM drafts WHERE author = ?", (self.author,))
        connection.executemany(
            "DELETE FROM drafts WHERE player = ? AND stamp = ?",
            ((self.player, stamp) for stamp in self.replaced_stamps),
        )
        if self.version.body:
            _insert(connection, self.player, self.author, self.version)


class AddDraft(NamedTuple):
    """A change for the `Writer` that adds an imported version, unless it is stored already."""

    player: str
    version: DraftVersion

    @property
    def queue_key(self) -> Hashable:
        return "added draft", self.player, self.version.item, self.version.stamp

    def write(self, connection: Connection) -> None:
        # If the version is there but hidden by a reset of the progress, show it again.
        found = connection.execute(
            "UPDATE drafts SET is_cleared = 0 WHERE player = ? AND item = ? AND stamp = ?",
            (self.player, self.version.item, self.version.stamp),
        )
        if not found.rowcount:
            _insert(connection, self.player, new_id(), self.version)


def _insert(connection: Connection, player: str, author: str, version: DraftVersion) -> None:
    ancestors = " ".join(version.ancestors)
    body = json.dumps(version.body)
    connection.execute(
        "INSERT INTO drafts (player, author, item, stamp, time, ancestors, body)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        (player, author, version.item, version.stamp, version.time, ancestors, body),
    )


class Draft:
    """Loads and saves the work on one item. `versions` has each version's JSON, oldest first."""

    def __init__(self, store: Store, item: str) -> None:
        self._writer = store.writer
        self._player = store.player_key
        self._item = item
        self._author = new_id()
        # Saving does not update this list, so every save descends from the version first opened.
        self._loaded: list[DraftVersion] = store.writer.read_including_queued(
            lambda connection: read_versions(connection, self._player, item), otherwise=[]
        )
        self.versions: list[Any] = [version.body for version in self._loaded]
        self._saved = self.versions[-1] if self.versions else None

    def save(self, value: object) -> None:
        """Store `value` as the newest version, if it has changed. None deletes the loaded ones."""
        if value == self._saved:
            return
        self._saved = value
        version = self._new_version(value)
        kept = self._versions_to_keep_beside(version)
        replaced_stamps = [old.stamp for old in self._loaded if old not in kept]
        self._writer.submit(SaveDraft(self._player, self._author, version, replaced_stamps))

    def _versions_to_keep_beside(self, new: DraftVersion) -> list[DraftVersion]:
        """Return the versions of code that did not lead to `new`, like X in the example above."""
        is_code = isinstance(new.body, dict) and "code" in new.body
        if not is_code:
            return []
        unrelated = [old for old in self._loaded if old.stamp not in new.ancestors]
        return unrelated[-KEPT_VERSIONS:]

    def _new_version(self, body: object) -> DraftVersion:
        """Return a version that descends from the one that was opened, if there was one."""
        saved_at = time.time()
        ancestors = []
        if self._loaded:
            opened = self._loaded[-1]
            # The edit must be the newest, even if `opened` is from a computer with a fast clock.
            saved_at = max(saved_at, opened.time + _SMALLEST_TIME_STEP)
            ancestors = [*opened.ancestors, opened.stamp][-_KEPT_ANCESTORS:]
        return DraftVersion(self._item, new_id(), saved_at, ancestors, body)


def items_with_drafts(store: Store) -> list[str]:
    """Return the items that have a draft, the most recently changed first."""
    versions: list[DraftVersion] = store.writer.read_including_queued(
        lambda connection: read_versions(connection, store.player_key), otherwise=[]
    )
    items = [version.item for version in reversed(versions)]
    return list(dict.fromkeys(items))  # This drops repeats, and keeps the order.


def read_versions(
    connection: Connection, player: str, item: str | None = None
) -> list[DraftVersion]:
    """Return a player's versions of one item, or else of all items, oldest first."""
    query = (
        "SELECT item, stamp, time, ancestors, body FROM drafts"
        " WHERE player = ? AND item = coalesce(?, item) AND is_cleared = 0 ORDER BY time, row"
    )
    versions = []
    for name, stamp, saved_at, ancestors, body in connection.execute(query, (player, item)):
        with suppress(*INVALID_DATA):  # A damaged version is skipped, and so is never replaced.
            version = DraftVersion(
                fields.text(name), stamp, float(saved_at), ancestors.split(), json.loads(body)
            )
            versions.append(version)
    return versions
