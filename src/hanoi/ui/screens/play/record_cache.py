"""Caches the records that `RecordTableDialog` shows, so that not every frame reads the database.

A table can be very long, so only the rows near the visible ones are read. They are read again when
the player scrolls or selects, and after a record has been changed.
"""

from hanoi.play.wins import Record
from hanoi.store.records import RecordGroup
from hanoi.store.store import Store

PAGE_ROWS = 12  # This is more rows than the dialog can show at once.


class RecordCache:
    def __init__(self, store: Store, group: RecordGroup) -> None:
        self._store = store
        self._group = group
        self.count = 0  # This counts all the records of the group, and not only those in `rows`.
        self.rows: dict[int, Record | None] = {}  # A damaged record is None. Keys are row indexes.
        # `rows` was read for this top row and this selected row.
        self._last_view: tuple[int, int] | None = None
        self._is_out_of_date = True

    def expect_a_change(self) -> None:
        """Make `update` read again, once the write that was just submitted has been done."""
        self._is_out_of_date = True

    def update(self, top: int, selected: int) -> bool:
        """Read the rows again if that is needed, and return whether it was.

        `top` is the index of the first visible row, and `selected` that of the selected row.
        """
        # The database is written in the background, so a change can be read only once it is there.
        is_writing = bool(self._store.writer.waiting)
        has_view_changed = (top, selected) != self._last_view
        needs_reread = has_view_changed or (self._is_out_of_date and not is_writing)
        if not needs_reread:
            return False
        self._last_view = top, selected
        if self._is_out_of_date:
            self._read_count()
        self.rows = {}
        if self.count:
            self._read_rows(top, self.nearest_index(selected))
        # If this read has missed a write or has failed, a later frame must try again.
        self._is_out_of_date = is_writing or self._store.file.is_unreadable
        return True

    def nearest_index(self, index: int) -> int:
        """Return `index`, or the last row's index if the table has become too short for it."""
        return max(0, min(index, self.count - 1))

    def _read_count(self) -> None:
        summary = self._store.leaderboard.grid().get(self._group)
        self.count = summary.records if summary else 0

    def _read_rows(self, top: int, selected: int) -> None:
        """Read the visible rows, the page above them, and the selected row."""
        leaderboard = self._store.leaderboard
        first = max(0, top - PAGE_ROWS)
        records = leaderboard.page(self._group, first, 2 * PAGE_ROWS)
        self.rows = dict(enumerate(records, start=first))
        if selected not in self.rows:
            records = leaderboard.page(self._group, selected, 1)
            self.rows.update(enumerate(records, start=selected))
