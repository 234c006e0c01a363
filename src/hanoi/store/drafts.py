"""Reads and writes the `drafts` table, which keeps unfinished work as JSON.

An item is the thing being worked on: a level, or a program in the editor. A draft of it may hold
moves, tiles or code. A window replaces only the versions that it has written or read itself. So if
two windows work on one item at once, the table keeps both of their versions.
"""

import json
from collections.abc import Hashable
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from hanoi.core.errors import INVALID_DATA
from hanoi.play.game import new_id
from hanoi.store.store import Store


class _DraftRow(NamedTuple):
    author: str
    stamp: str
    body: str


class SaveDraft(NamedTuple):
    """A change for the `Writer` that stores a new version of an item in place of older ones."""

    item: str
    author: str  # This is the random id of the `Draft` object that made the change.
    stamp: str  # This is the random id of the new version.
    replaced_stamps: tuple[str, ...]  # These identify the versions that the author started from.
    body: str  # This is the JSON. If it is empty, the older versions are only deleted.

    @property
    def subject(self) -> Hashable:
        return "draft", self.author

    def write(self, connection: Connection) -> None:
        connection.execute("DELETE FROM drafts WHERE author = ?", (self.author,))
        for stamp in self.replaced_stamps:
            connection.execute("DELETE FROM drafts WHERE stamp = ?", (stamp,))
        if self.body:
            connection.execute(
                "INSERT INTO drafts (item, author, stamp, body) VALUES (?, ?, ?, ?)",
                (self.item, self.author, self.stamp, self.body),
            )


class Draft:
    """Loads the stored `versions` of one item, oldest first, and saves new ones in their place."""

    def __init__(self, store: Store, item: str) -> None:
        self._writer = store.writer
        self._item = item
        self._author = new_id()
        self.versions: list[Any] = []
        self._loaded_stamps: list[str] = []
        for row in _read_rows(store, item):
            with suppress(*INVALID_DATA):  # A damaged version is skipped, and so is never replaced.
                self.versions.append(json.loads(row.body))
                self._loaded_stamps.append(row.stamp)
        self._saved = self.versions[-1] if self.versions else None

    def save(self, value: object) -> None:
        """Store `value` in place of the loaded versions, if it has changed. None deletes them."""
        if value == self._saved:
            return
        self._saved = value
        body = json.dumps(value) if value else ""
        change = SaveDraft(self._item, self._author, new_id(), tuple(self._loaded_stamps), body)
        self._writer.submit(change)


def items_with_drafts(store: Store) -> list[str]:
    """Return the items that have a draft, the most recently changed first."""
    waiting = _waiting_changes(store)
    query = "SELECT item FROM drafts WHERE typeof(item) = 'text' ORDER BY row"
    items = [item for (item,) in _fetch_all(store, query)]
    for change in waiting:
        items = [item for item in items if item != change.item]
        if change.body:
            items.append(change.item)
    newest_first = reversed(items)
    return list(dict.fromkeys(newest_first))  # This drops repeats, and keeps the order.


def _read_rows(store: Store, item: str) -> list[_DraftRow]:
    """Return an item's rows, oldest first, as they will be once the waiting changes are written."""
    waiting = [change for change in _waiting_changes(store) if change.item == item]
    query = "SELECT author, stamp, body FROM drafts WHERE item = ? ORDER BY row"
    rows = [_DraftRow(*row) for row in _fetch_all(store, query, item)]
    for change in waiting:
        rows = [
            row
            for row in rows
            if row.author != change.author and row.stamp not in change.replaced_stamps
        ]
        rows.append(_DraftRow(change.author, change.stamp, change.body))
    return rows


def _waiting_changes(store: Store) -> list[SaveDraft]:
    return [change for change in store.writer.waiting if isinstance(change, SaveDraft)]


def _fetch_all(store: Store, query: str, *parameters: str) -> list[Any]:
    return store.file.read(
        lambda connection: connection.execute(query, parameters).fetchall(), otherwise=[]
    )
