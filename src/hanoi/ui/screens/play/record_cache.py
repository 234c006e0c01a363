"""Keeps the records that `RecordTableDialog` is showing, so that not every frame reads them.

A table can be very long, so only the rows near the visible ones are read from the database.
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
        self._view_at_last_read: tuple[int, int] | None = None  # This is (top, selected).
        self._is_out_of_date = True

    def expect_a_change(self) -> None:
        """Make `update` read again, once the write that was just submitted has been done."""
        self._is_out_of_date = True

    def update(self, top: int, selected: int) -> bool:
        """Have the rows near index `top` and row `selected` ready. Return whether any were read."""
        is_first_read = self._view_at_last_read is None
        # The database is written in the background, so a read can miss a write that still waits.
        has_pending_writes = bool(self._store.writer.waiting)
        if is_first_read or (self._is_out_of_date and not has_pending_writes):
            self._read_count()
            self._is_out_of_date = has_pending_writes or self._store.file.is_unreadable
        elif self._view_at_last_read == (top, selected):
            return False
        self._read_rows(top, self.nearest_index(selected))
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
        self._view_at_last_read = (top, selected)
