"""Reads and writes the `progress` table, which has the stars of each level and daily puzzle.

Each player has a row for each "item". An item is a level, such as "8.1", or the date of a daily
puzzle. A daily puzzle that was solved too late for a streak has LATE_SUFFIX after its date.

Resetting the progress deletes nothing, so it can be undone, until the player has won back every
star. A reset only moves the stars into the column `stars_before_reset`, and hides the drafts (the
player's saved work) of the levels that were passed.

A `ProgressChange`, such as `EarnStars` or `Reset`, is given to `ProgressStore.change`. That shows
it at once in `latest`, and queues it to be written in the background.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from hanoi.journey.progress import LATE_SUFFIX, Progress
from hanoi.store.database.data_file import DataFile
from hanoi.store.database.writer import Writer


class ProgressRow(NamedTuple):
    stars: int = 0
    stars_before_reset: int = 0

    @property
    def best(self) -> int:
        return max(self.stars, self.stars_before_reset)


RowByItem = dict[str, ProgressRow]


class ProgressChange:
    """A change to the stars of one player.

    It is applied to the rows that the file has at the moment of writing, so it cannot overwrite
    stars that another window has added.
    """

    def changed_rows(self, rows: RowByItem) -> RowByItem:
        """Return the new values of the rows that this change affects."""
        raise NotImplementedError

    def change_drafts(self, connection: Connection, player: str) -> None:
        """Make any change to the player's drafts that goes with this change to the stars."""


class QueuedChange(NamedTuple):
    """Carries one player's `ProgressChange` through the `Writer`'s queue into the file."""

    player: str
    change: ProgressChange

    @property
    def queue_key(self) -> Hashable:
        # The `Writer` drops a waiting change if a newer one has the same queue_key. Every change to
        # the stars must be written, so each has a queue_key of its own.
        return id(self)

    def write(self, connection: Connection) -> None:
        # The drafts come first, because `Reset` finds the passed levels by their stars.
        self.change.change_drafts(connection, self.player)
        changed = self.change.changed_rows(read_rows(connection, self.player))
        connection.executemany(
            "REPLACE INTO progress (player, item, stars, stars_before_reset) VALUES (?, ?, ?, ?)",
            ((self.player, item, *row) for item, row in changed.items()),
        )


@dataclass
class EarnStars(ProgressChange):
    """Gives stars to an item, unless it has more already."""

    item: str
    stars: int

    def changed_rows(self, rows: RowByItem) -> RowByItem:
        row = rows.get(self.item, ProgressRow())
        return {self.item: row._replace(stars=max(row.stars, self.stars))}


class Reset(ProgressChange):
    """Takes away all stars and the work in passed levels, and remembers them for `UndoReset`."""

    def change_drafts(self, connection: Connection, player: str) -> None:
        connection.execute(
            "UPDATE drafts SET is_cleared = 1 WHERE player = :player"
            " AND item IN (SELECT item FROM progress WHERE player = :player AND stars > 0)",
            {"player": player},
        )

    def changed_rows(self, rows: RowByItem) -> RowByItem:
        return {
            item: ProgressRow(stars=0, stars_before_reset=row.best) for item, row in rows.items()
        }


class UndoReset(ProgressChange):
    """Gives back the stars and the work from before a reset, and keeps what was added since."""

    def change_drafts(self, connection: Connection, player: str) -> None:
        connection.execute("UPDATE drafts SET is_cleared = 0 WHERE player = ?", (player,))

    def changed_rows(self, rows: RowByItem) -> RowByItem:
        return {
            item: ProgressRow(stars=row.best, stars_before_reset=0) for item, row in rows.items()
        }


def read_rows(connection: Connection, player: str) -> RowByItem:
    """Return the stars of every item, leaving out any damaged row."""
    query = (
        "SELECT item, stars, stars_before_reset FROM progress WHERE player = ?"
        " AND typeof(item) = 'text'"
        " AND stars IN (0, 1, 2, 3) AND stars_before_reset IN (0, 1, 2, 3)"
    )
    rows = connection.execute(query, (player,))
    return {item: ProgressRow(stars, before) for item, stars, before in rows}


class ProgressStore:
    """Keeps `latest` up to date: the progress as last read, plus the changes made since."""

    def __init__(self, file: DataFile, writer: Writer, player: str) -> None:
        self._player = player
        self._file = file
        self._writer = writer
        self._rows: RowByItem = {}
        self.latest = progress_of(self._rows)
        self.has_been_read = False  # Until this is True, `latest` lacks the stars in the file.
        self.last_read_succeeded = False  # While this is False, `latest` may be out of date.
        self.refresh()

    def refresh(self) -> None:
        """Read the progress from the file again, since another window may have added to it."""
        # Look at the queue before the file. In the other order, a change that moved from the queue
        # to the file in between would be found in neither.
        unwritten_changes = [
            save.change
            for save in self._writer.waiting
            if isinstance(save, QueuedChange) and save.player == self._player
        ]
        rows: RowByItem = self._file.read(
            lambda connection: read_rows(connection, self._player), otherwise={}
        )
        self.last_read_succeeded = not self._file.is_unreadable
        if self.last_read_succeeded:
            for change in unwritten_changes:
                rows |= change.changed_rows(rows)
            self._rows = rows
            self.latest = progress_of(rows)
            self.has_been_read = True

    def begin_day(self, day: date) -> None:
        """Record that the player opened a daily puzzle on its own day, as a row with no stars."""
        if day.isoformat() not in self._rows:
            self.change(EarnStars(day.isoformat(), stars=0))

    def win_day(self, day: date, today: date, stars: int) -> None:
        """Record the stars for the daily puzzle of `day`.

        The win is in time if it comes on that day, or on the next if the puzzle was begun in time.
        """
        item = day.isoformat()
        days_late = (today - day).days
        was_begun_in_time = item in self._rows  # `begin_day` has then added this row.
        is_in_time = days_late <= 0 or (days_late == 1 and was_begun_in_time)
        self.change(EarnStars(item if is_in_time else item + LATE_SUFFIX, stars))

    def change(self, change: ProgressChange) -> None:
        """Queue the change to be written, and show it in `latest` at once."""
        self._writer.submit(QueuedChange(self._player, change))
        self._rows |= change.changed_rows(self._rows)
        self.latest = progress_of(self._rows)


def progress_of(rows: RowByItem) -> Progress:
    progress = Progress.of({item: row.stars for item, row in rows.items()})
    can_undo_reset = any(row.stars_before_reset > row.stars for row in rows.values())
    return progress._replace(can_undo_reset=can_undo_reset)
