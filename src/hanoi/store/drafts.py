"""The `drafts` table: unfinished work, such as the moves, tiles or code of a level, as JSON.

A row is replaced only by the window that wrote it, or by one that has read it as it is. So if two
windows work on one item, both versions stay.
"""

import json
from collections.abc import Hashable
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from hanoi.play.game import new_id
from hanoi.store.database.errors import INVALID_DATA
from hanoi.store.store import Store


class SaveDraft(NamedTuple):
    item: str
    author: str
    stamp: str  # New with each change.
    seen: tuple[str, ...]  # The stamps of the versions that its author started from.
    body: str  # With none, the item is only cleared.

    @property
    def subject(self) -> Hashable:
        return "draft", self.author

    def write(self, connection: Connection) -> None:
        connection.execute("DELETE FROM drafts WHERE author = ?", (self.author,))
        connection.executemany("DELETE FROM drafts WHERE stamp = ?", zip(self.seen))
        if self.body:
            connection.execute(
                "INSERT INTO drafts (item, author, stamp, body) VALUES (?, ?, ?, ?)",
                (self.item, self.author, self.stamp, self.body),
            )


class Draft:
    """Owns the versions of one item that were stored when it was opened, and saves its changes."""

    def __init__(self, store: Store, item: str) -> None:
        self._writer, self._item, self._author = store.writer, item, new_id()
        waiting = [c for c in store.writer.waiting if isinstance(c, SaveDraft) and c.item == item]
        query = "SELECT author, stamp, body FROM drafts WHERE item = ? ORDER BY row"
        rows: list[Any] = store.file.read(lambda file: file.execute(query, (item,)).fetchall(), [])
        for change in waiting:
            rows = [row for row in rows if row[0] != change.author and row[1] not in change.seen]
            rows.append((change.author, change.stamp, change.body))
        self.versions: list[Any] = []  # The newest is the last.
        self._seen: list[str] = []  # One that cannot be read is never replaced.
        for _, stamp, body in rows:
            with suppress(*INVALID_DATA):
                self.versions.append(json.loads(body))
                self._seen.append(stamp)
        self._saved = self.versions[-1] if self.versions else None

    def save(self, value: object) -> None:
        """Store it in place of all those versions, if it has changed. None clears the item."""
        if value != self._saved:
            self._saved, body = value, json.dumps(value) if value else ""
            self._writer.submit(
                SaveDraft(self._item, self._author, new_id(), tuple(self._seen), body)
            )


def items_with_drafts(store: Store) -> list[str]:
    """The last one changed comes first."""
    query = "SELECT item FROM drafts WHERE typeof(item) = 'text' ORDER BY row"
    waiting = [change for change in store.writer.waiting if isinstance(change, SaveDraft)]
    items: list[str] = store.file.read(lambda file: [item for (item,) in file.execute(query)], [])
    for change in waiting:
        items = [item for item in items if item != change.item] + [change.item] * bool(change.body)
    return list(dict.fromkeys(reversed(items)))
