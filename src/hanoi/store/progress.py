"""Reads and writes the `progress` table, which has the stars of each level and daily puzzle.

A row's `item` is a level's id ("3.2"), the date of a daily puzzle ("2026-12-25"), or the date of a
daily puzzle that was solved too late to count for a streak ("2026-12-25 late").

Resetting the progress only moves the stars into the column `stars_before_reset`, so a reset can be
undone at any later time.
"""

import re
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from hanoi.journey.progress import Progress
from hanoi.store.database.data_file import DataFile
from hanoi.store.database.writer import Writer

_LATE_SUFFIX = " late"
_LEVEL_ID = re.compile(r"[1-9][0-9]?\.[1-9]")


class ItemStars(NamedTuple):
    stars: int = 0
    stars_before_reset: int = 0

    @property
    def best(self) -> int:
        return max(self.stars, self.stars_before_reset)


StarsByItem = dict[str, ItemStars]


class ProgressChange:
    """A change to the stars, for the `Writer` to write.

    It is applied to the rows that the file has at the moment of writing, so it cannot overwrite
    stars that another window has added.
    """

    @property
    def subject(self) -> Hashable:
        return id(self)  # No change of progress replaces another.

    def applied_to(self, rows: StarsByItem) -> StarsByItem:
        """Return the new values of the rows that this change affects."""
        raise NotImplementedError

    def write(self, connection: Connection) -> None:
        changed = self.applied_to(read_rows(connection))
        connection.executemany(
            "REPLACE INTO progress (item, stars, stars_before_reset) VALUES (?, ?, ?)",
            ((item, *earned) for item, earned in changed.items()),
        )


@dataclass
class EarnStars(ProgressChange):
    """Gives stars to an item, unless it has more already."""

    item: str
    stars: int

    def applied_to(self, rows: StarsByItem) -> StarsByItem:
        earned = rows.get(self.item, ItemStars())
        return {self.item: earned._replace(stars=max(earned.stars, self.stars))}


class Reset(ProgressChange):
    """Takes away all stars, and remembers them for `UndoReset`."""

    def applied_to(self, rows: StarsByItem) -> StarsByItem:
        return {
            item: ItemStars(stars=0, stars_before_reset=earned.best)
            for item, earned in rows.items()
        }


class UndoReset(ProgressChange):
    """Gives back the stars from before a reset, and keeps any better ones earned since."""

    def applied_to(self, rows: StarsByItem) -> StarsByItem:
        return {
            item: ItemStars(stars=earned.best, stars_before_reset=0)
            for item, earned in rows.items()
        }


def read_rows(connection: Connection) -> StarsByItem:
    """Return the stars of every item, leaving out any damaged row."""
    query = (
        "SELECT item, stars, stars_before_reset FROM progress WHERE typeof(item) = 'text'"
        " AND stars IN (0, 1, 2, 3) AND stars_before_reset IN (0, 1, 2, 3)"
    )
    return {item: ItemStars(stars, before) for item, stars, before in connection.execute(query)}


class StoredProgress:
    """Keeps `latest` up to date: the progress as last read, plus the changes made since."""

    def __init__(self, file: DataFile, writer: Writer) -> None:
        self._file = file
        self._writer = writer
        self._rows: StarsByItem = {}
        self.has_been_read = False  # This becomes True once the file has been read successfully.
        self.last_read_succeeded = False  # This is True if the most recent read succeeded.
        self.refresh()

    def refresh(self) -> None:
        """Read the progress from the file again, since another window may have added to it."""
        waiting = [change for change in self._writer.waiting if isinstance(change, ProgressChange)]
        rows: StarsByItem = self._file.read(read_rows, otherwise={})
        self.last_read_succeeded = not self._file.is_unreadable
        if self.last_read_succeeded:
            for change in waiting:
                rows |= change.applied_to(rows)
            self._rows = rows
            self.has_been_read = True
        self.latest = progress_of(self._rows)

    def begin_day(self, day: date) -> None:
        """Record that the player opened a daily puzzle on its own day."""
        if day.isoformat() not in self._rows:
            self.change(EarnStars(day.isoformat(), 0))

    def win_day(self, day: date, today: date, stars: int) -> None:
        """Record the stars for the daily puzzle of `day`.

        The win is in time if it comes on that day, or on the next if the puzzle was begun in time.
        """
        item = day.isoformat()
        days_late = (today - day).days
        is_in_time = days_late <= 0 or (days_late == 1 and item in self._rows)
        self.change(EarnStars(item if is_in_time else item + _LATE_SUFFIX, stars))

    def change(self, change: ProgressChange) -> None:
        self._writer.submit(change)
        self._rows |= change.applied_to(self._rows)
        self.latest = progress_of(self._rows)


def progress_of(rows: StarsByItem) -> Progress:
    """Sort the items that have stars into levels, days solved in time and days solved late."""
    level_stars: dict[str, int] = {}
    days: set[date] = set()
    late_days: set[date] = set()
    for item, earned in sorted(rows.items()):
        if not earned.stars:
            continue
        if _LEVEL_ID.fullmatch(item):
            level_stars[item] = earned.stars
            continue
        with suppress(ValueError):  # A damaged item is neither a level nor a date.
            day = date.fromisoformat(item.removesuffix(_LATE_SUFFIX))
            if item.endswith(_LATE_SUFFIX):
                late_days.add(day)
            else:
                days.add(day)
    return Progress(
        level_stars=level_stars,
        days=frozenset(days),
        late_days=frozenset(late_days),
        can_undo_reset=any(earned.stars_before_reset > earned.stars for earned in rows.values()),
    )
