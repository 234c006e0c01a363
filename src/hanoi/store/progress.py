"""The `progress` table: the stars of each level and of each day's puzzle.

A reset only moves the stars into `stars_before_reset`, so it can be undone at any later time.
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

_LATE = " late"
_LEVEL = re.compile(r"[1-9]\.[1-9]")


class Earned(NamedTuple):
    stars: int = 0
    stars_before_reset: int = 0


Rows = dict[str, Earned]  # By a level's id, or a day as "2026-12-25" or "2026-12-25 late".


class ProgressChange:
    """It is applied to the rows as they are when it is written, so two windows lose nothing."""

    @property
    def subject(self) -> Hashable:
        return id(self)  # No change of progress replaces another.

    def applied_to(self, rows: Rows) -> Rows:
        """The rows that it changes."""
        raise NotImplementedError

    def write(self, connection: Connection) -> None:
        changed = self.applied_to(read_rows(connection))
        connection.executemany(
            "REPLACE INTO progress (item, stars, stars_before_reset) VALUES (?, ?, ?)",
            ((item, *earned) for item, earned in changed.items()),
        )


@dataclass
class Earn(ProgressChange):
    """The best result stays."""

    item: str
    stars: int

    def applied_to(self, rows: Rows) -> Rows:
        earned = rows.get(self.item, Earned())
        return {self.item: earned._replace(stars=max(earned.stars, self.stars))}


class Reset(ProgressChange):
    def applied_to(self, rows: Rows) -> Rows:
        return {item: Earned(0, max(earned)) for item, earned in rows.items()}


class UndoReset(ProgressChange):
    """What has been earned since the reset stays too."""

    def applied_to(self, rows: Rows) -> Rows:
        return {item: Earned(max(earned), 0) for item, earned in rows.items()}


def read_rows(connection: Connection) -> Rows:
    """A row that makes no sense is left out."""
    query = (
        "SELECT item, stars, stars_before_reset FROM progress WHERE typeof(item) = 'text'"
        " AND stars IN (0, 1, 2, 3) AND stars_before_reset IN (0, 1, 2, 3)"
    )
    return {item: Earned(stars, before) for item, stars, before in connection.execute(query)}


class StoredProgress:
    """Owns the progress as it was last read, with the changes that have been made since."""

    def __init__(self, file: DataFile, writer: Writer) -> None:
        self._file = file
        self._writer = writer
        self._rows: Rows = {}
        self.is_known = False  # The file has been read, so no stars means that there are none.
        self.is_current = False  # The last read did not fail.
        self.refresh()

    def refresh(self) -> None:
        """Read it again. Another window may have added to it."""
        waiting = [change for change in self._writer.waiting if isinstance(change, ProgressChange)]
        rows: Rows = self._file.read(read_rows, otherwise={})
        self.is_current = not self._file.is_unreadable
        if self.is_current:
            for change in waiting:
                rows |= change.applied_to(rows)
            self._rows, self.is_known = rows, True
        self.latest = progress_of(self._rows)

    def begin_day(self, day: date) -> None:
        """Note that a day's puzzle has been on the board on that very day."""
        if day.isoformat() not in self._rows:
            self.change(Earn(day.isoformat(), 0))

    def win_day(self, day: date, today: date, stars: int) -> None:
        """It is in time on its own day, and after midnight if it was begun then."""
        item, days_late = day.isoformat(), (today - day).days
        is_in_time = days_late <= 0 or (days_late == 1 and item in self._rows)
        self.change(Earn(item if is_in_time else item + _LATE, stars))

    def change(self, change: ProgressChange) -> None:
        self._writer.submit(change)
        self._rows |= change.applied_to(self._rows)
        self.latest = progress_of(self._rows)


def progress_of(rows: Rows) -> Progress:
    stars = {item: earned.stars for item, earned in rows.items() if earned.stars}
    days, late_days = set[date](), set[date]()
    for item in stars:
        with suppress(ValueError):
            day = date.fromisoformat(item.removesuffix(_LATE))
            (late_days if item.endswith(_LATE) else days).add(day)
    return Progress(
        level_stars={
            item: earned for item, earned in sorted(stars.items()) if _LEVEL.fullmatch(item)
        },
        days=frozenset(days),
        late_days=frozenset(late_days),
        can_undo_reset=any(earned.stars_before_reset > earned.stars for earned in rows.values()),
    )
