"""Keeps each player's unfinished work on a level or a program, as JSON in the `drafts` table.

    draft = Draft(store, "3.2")        # "3.2" is the item, which names the level or the program.
    draft.save({"code": "print(1)"})
    Draft(store, "3.2").versions       # This is [{"code": "print(1)"}].

Each version of an item is a row. Its `stamp` is a random id, and not a time. An item usually has
one version. It has more if, for example, two windows have edited it at once.

A `Draft` object is one editing session. It opens the newest version, and saves to one row of its
own, which replaces that version. For code, it keeps the other versions so that Undo can reach them:

    The rows X and Y exist, and a `Draft` opens Y.
    It saves Z1.    The rows are X and Z1. The `ancestors` of Z1 say that it has grown out of Y.
    It saves Z2.    The rows are X and Z2. Z2 also counts as having grown out of Y.

For other work, such as moves, saving deletes X as well. If importing a Journey file brings Y back,
the next edit deletes Y again, since it is still among the ancestors.

Resetting the progress hides rows, by setting their column `is_cleared` (see `progress.py`).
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


class Draft:
    """Loads and saves the work on one item. `versions` has the loaded JSON, oldest first."""

    def __init__(self, store: Store, item: str) -> None:
        self._author = new_id()  # This marks the one row that this object has written.
        self._writer = store.writer
        self._player = store.player_key
        self._item = item
        self._versions_when_opened = _stored_versions(store, item)
        self.versions: list[Any] = [version.body for version in self._versions_when_opened]
        self._last_body = self.versions[-1] if self.versions else None

    def save(self, body: object) -> None:
        """Store `body` as the newest version, if it has changed. An empty body deletes."""
        if body == self._last_body:
            return
        self._last_body = body
        new = _next_version(self._item, self._versions_when_opened, body)
        kept = _versions_to_keep(self._versions_when_opened, new)
        replaced_stamps = [old.stamp for old in self._versions_when_opened if old not in kept]
        self._writer.submit(SaveDraft(self._player, self._author, new, replaced_stamps))


def _versions_to_keep(earlier: list[DraftVersion], new: DraftVersion) -> list[DraftVersion]:
    """Return the earlier versions that hold code which `new` has not grown out of."""
    is_code = isinstance(new.body, dict) and "code" in new.body
    unrelated = [old for old in earlier if old.stamp not in new.ancestors]
    return unrelated[-KEPT_VERSIONS:] if is_code else []


def _next_version(item: str, earlier: list[DraftVersion], body: object) -> DraftVersion:
    """Return a new version, which has grown out of the last of `earlier` if there is one."""
    if not earlier:
        return DraftVersion(item, new_id(), time.time(), ancestors=[], body=body)
    parent = earlier[-1]
    # The edit must be the newest, even if its parent is from a computer with a fast clock.
    saved_at = max(time.time(), parent.time + _SMALLEST_TIME_STEP)
    ancestors = [*parent.ancestors, parent.stamp][-_KEPT_ANCESTORS:]
    return DraftVersion(item, new_id(), saved_at, ancestors, body)


class SaveDraft(NamedTuple):
    """A change for the `Writer` that stores a new version of an item in place of older ones."""

    player: str
    author: str  # This identifies the `Draft` object that is saving.
    version: DraftVersion  # If it has no body, the older versions are only deleted.
    replaced_stamps: list[str]

    @property
    def queue_key(self) -> Hashable:
        """Of the changes with the same queue_key that wait to be written, only the last counts."""
        return "draft", self.author

    def write(self, connection: Connection) -> None:
        # In the example at the top, the first statement deletes Z1, and the second deletes Y.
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


def items_with_drafts(store: Store) -> list[str]:
    """Return the items that have a draft, the most recently changed first."""
    items = [version.item for version in reversed(_stored_versions(store))]
    return list(dict.fromkeys(items))  # This drops repeats, and keeps the order.


def _stored_versions(store: Store, item: str | None = None) -> list[DraftVersion]:
    return store.writer.read_including_queued(
        lambda connection: read_versions(connection, store.player_key, item), otherwise=[]
    )


def read_versions(
    connection: Connection, player: str, item: str | None = None
) -> list[DraftVersion]:
    """Return a player's versions of one item, or else of all items, oldest first."""
    # If `item` is None, `coalesce` lets every item match. `row` is the order of insertion.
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
