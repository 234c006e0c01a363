"""Follows a win into the table of records, and reads how it ranks there.

`Autosave` takes the win from the session and puts it in the writer's queue, from which it is
written in the background. So the rank is not known at once, and `update` is called in every frame.
"""

from hanoi.play.play_session import PlaySession
from hanoi.play.settings import tidy_name
from hanoi.play.wins import Record
from hanoi.store.database.record_rows import AddRecord, RenameRecord
from hanoi.store.store import Store
from hanoi.ui.screens.play.win_texts import Standing


class StoredWin:
    def __init__(self, store: Store, session: PlaySession, record: Record) -> None:
        self._store = store
        self._session = session
        self.record = record
        self.standing = Standing(rank=None, personal_best=None)
        self._must_read_standing = True
        self.update()

    @property
    def has_failed_to_save(self) -> bool:
        """Whether the win is stuck in the writer's queue, as on a full disk."""
        writer = self._store.writer
        is_queued = any(
            isinstance(change, AddRecord) and change.record.id == self.record.id
            for change in writer.waiting
        )
        return is_queued and writer.failure is not None

    def rename(self, name: str) -> None:
        """Put another player's name on the record."""
        self.record = self.record._replace(name=tidy_name(name))
        self._store.writer.submit(RenameRecord(self.record.id, self.record.name))
        self._must_read_standing = True  # Each name has its own personal best.

    def update(self) -> bool:
        """Read the standing once everything is written. Return whether it was read just now."""
        is_all_written = not self._session.unstored_wins and not self._store.writer.waiting
        if not (self._must_read_standing and is_all_written):
            return False
        self._must_read_standing = False
        leaderboard = self._store.leaderboard
        self.standing = Standing(
            rank=leaderboard.rank_of(self.record),
            personal_best=leaderboard.best(self.record.puzzle, self.record.name),
        )
        return True
