"""Writes to the data file on a background thread, so that drawing never waits for the disk."""

from collections.abc import Callable, Hashable
from contextlib import closing
from sqlite3 import Connection
from threading import Condition, Thread
from typing import Protocol, TypeVar

from hanoi.core.message import Message
from hanoi.store.database import schema, transactions
from hanoi.store.database.data_file import DataFile
from hanoi.store.database.errors import FILE_FAILURES
from hanoi.store.error_log import write_log

T = TypeVar("T")
RETRY_SECONDS = 3


class Change(Protocol):
    """Something to write to the file, such as a saved game or a new value of a setting."""

    @property
    def queue_key(self) -> Hashable:
        """A key for what is changed. A change replaces a waiting one that has the same key."""

    def write(self, connection: Connection) -> None: ...


class Writer:
    """Queues changes, and writes them to the file in the order in which they were submitted.

    A change waits until it is written or a newer one replaces it. A failed write is tried again
    with the next change, or after RETRY_SECONDS. If there is no file, the changes keep waiting.
    """

    def __init__(self, file: DataFile, failure: Message | None = None) -> None:
        """Start the thread. Pass a `failure` if it is known already that saving does not work."""
        self.failure = failure  # This tells the user why the last write failed, if it did.
        self._file = file
        self._waiting: dict[Hashable, Change] = {}
        # `submit` and `close` set this to wake the thread, which clears it as it begins to write.
        self._is_write_due = False
        self._is_writing = False
        self._is_closing = False  # The thread is to begin one more attempt to write, and then end.
        self._condition = Condition()  # It guards all the fields above.
        self._bug_message: Message | None = None  # This tells the user where a bug was logged.
        self._thread = Thread(target=self._work, daemon=True)
        if file.path:
            self._thread.start()

    def submit(self, *changes: Change) -> None:
        """Queue the changes. They will be stored together or not at all."""
        with self._condition:
            for change in changes:
                # Remove the older change first, so that the new one joins the end of the queue.
                self._waiting.pop(change.queue_key, None)
                self._waiting[change.queue_key] = change
            self._is_write_due = True
            self._condition.notify_all()

    def retry(self) -> None:
        """Try to write the waiting changes now, instead of after RETRY_SECONDS."""
        self.submit()  # Even with no changes, this wakes the thread.

    @property
    def waiting(self) -> list[Change]:
        """The changes that are not yet in the file, oldest first."""
        with self._condition:
            return list(self._waiting.values())

    def read_including_queued(self, query: Callable[[Connection], T], otherwise: T) -> T:
        """Return what `query` will find once the waiting changes have been written.

        The changes are made to a copy of the file in memory, which is empty if the file cannot be
        read. If the file makes the query fail, `otherwise` is returned.
        """
        # Look at the queue before the file. In the other order, a change that moved from the queue
        # to the file in between would be found in neither. In this order it is found in both, so a
        # change must be safe to make twice.
        changes = self.waiting
        if not changes:
            return self._file.read(query, otherwise)
        with closing(transactions.connect(":memory:")) as copy:
            self._file.read(lambda connection: connection.backup(copy), otherwise=None)
            try:
                schema.bring_up_to_date(copy)
                for change in changes:
                    change.write(copy)
                return query(copy)
            except FILE_FAILURES:
                # The file must be damaged, since its copy is. `DataFile.read` repairs the file.
                return self._file.read(query, otherwise)

    def flush(self) -> None:
        """Wait until the thread has tried to write every change that was submitted."""
        if self._thread.is_alive():
            with self._condition:
                self._condition.wait_for(lambda: not (self._is_write_due or self._is_writing))

    def close(self) -> None:
        """Try once more to write what is waiting, and end the thread."""
        if self._thread.is_alive():
            with self._condition:
                self._is_closing = True
                self._is_write_due = True
                self._condition.notify_all()
            self._thread.join()

    def _work(self) -> None:
        is_last_attempt = False
        while not is_last_attempt:
            changes, is_last_attempt = self._begin_attempt()
            # After a failure, even an empty write is useful: it shows if the file works again.
            should_test_the_file = self.failure is not None and not is_last_attempt
            failure = self.failure
            if changes or should_test_the_file:
                failure = self._write(changes)
            self._end_attempt(changes, failure)

    def _begin_attempt(self) -> tuple[list[Change], bool]:
        """Wait until a write is due. Return the changes, and whether the writer is closing."""
        with self._condition:
            timeout = RETRY_SECONDS if self.failure else None
            self._condition.wait_for(lambda: self._is_write_due, timeout)
            self._is_write_due = False
            self._is_writing = True
            return list(self._waiting.values()), self._is_closing

    def _end_attempt(self, changes: list[Change], failure: Message | None) -> None:
        with self._condition:
            if not failure:
                self._remove_from_queue(changes)
            self.failure = failure
            self._is_writing = False
            self._condition.notify_all()

    def _write(self, changes: list[Change]) -> Message | None:
        """Write the changes in one transaction. Return the reason if that fails, or else None."""

        def write_all(connection: Connection) -> None:
            for change in changes:
                change.write(connection)

        try:
            self._file.write(write_all)
        except FILE_FAILURES as error:
            return self._file.describe_save_failure(error)
        except Exception as error:  # This is a bug in a change, and not a problem with the file.
            if self._bug_message is None:  # A retry should not log the same bug again.
                self._bug_message = write_log(error)
            return self._bug_message
        self._bug_message = None
        return None

    def _remove_from_queue(self, written: list[Change]) -> None:
        for change in written:
            was_replaced_meanwhile = self._waiting.get(change.queue_key) is not change
            if not was_replaced_meanwhile:
                del self._waiting[change.queue_key]
