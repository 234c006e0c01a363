"""Writes to the data file on a thread of its own, so that no frame waits for the disk."""

from collections.abc import Hashable
from sqlite3 import Connection
from threading import Condition, Thread
from typing import Protocol

from hanoi.core.message import Message
from hanoi.store.crash import write_log
from hanoi.store.database.data_file import DataFile
from hanoi.store.database.errors import FILE_FAILURES

RETRY_SECONDS = 3


class Change(Protocol):
    """Something to be written. It replaces a waiting change of the same `subject`."""

    @property
    def subject(self) -> Hashable: ...

    def write(self, connection: Connection) -> None: ...


class Writer:
    """Owns the changes that are not yet in the file, and the reason why, if a write failed.

    A change is never given up. After a failure it is tried again with the next change, or after
    RETRY_SECONDS. With no file, changes simply stay here.
    """

    def __init__(self, file: DataFile, failure: Message | None = None) -> None:
        self.failure = failure
        self._file = file
        self._waiting: dict[Hashable, Change] = {}
        self._has_news = False  # Something has been submitted since the last attempt began.
        self._is_writing = False
        self._is_closing = False
        self._has_logged = False
        self._condition = Condition()  # Guards all the fields above.
        self._thread = Thread(target=self._work, daemon=True)
        if file.path:
            self._thread.start()

    def submit(self, *changes: Change) -> None:
        """The changes are stored together or not at all."""
        with self._condition:
            for change in changes:
                self._waiting.pop(change.subject, None)  # So that it goes to the end of the order.
                self._waiting[change.subject] = change
            self._has_news = True
            self._condition.notify_all()

    @property
    def waiting(self) -> list[Change]:
        """What is not yet in the file, oldest first."""
        with self._condition:
            return list(self._waiting.values())

    def flush(self) -> None:
        """Wait until all that has been submitted has been tried."""
        if self._thread.is_alive():
            with self._condition:
                self._condition.wait_for(lambda: not (self._has_news or self._is_writing))

    def close(self) -> None:
        """Try once more to write what is waiting, and end the thread."""
        if self._thread.is_alive():
            with self._condition:
                self._is_closing = self._has_news = True
                self._condition.notify_all()
            self._thread.join()

    def _work(self) -> None:
        is_last_attempt = False
        while not is_last_attempt:
            with self._condition:
                patience = RETRY_SECONDS if self.failure else None
                self._condition.wait_for(lambda: self._has_news, patience)
                changes, is_last_attempt = self.waiting, self._is_closing
                self._has_news, self._is_writing = False, True
            is_worth_trying = changes or (self.failure and not is_last_attempt)
            failure = self._write(changes) if is_worth_trying else self.failure
            with self._condition:
                if not failure:
                    self._forget(changes)
                self.failure, self._is_writing = failure, False
                self._condition.notify_all()

    def _write(self, changes: list[Change]) -> Message | None:
        """Returns the reason if it fails."""

        def write_all(connection: Connection) -> None:
            for change in changes:
                change.write(connection)

        try:
            self._file.write(write_all)
        except FILE_FAILURES as error:
            return self._file.why_it_cannot_be_saved(error)
        except Exception as error:
            if self._has_logged and self.failure:  # Or each retry would log it again.
                return self.failure
            self._has_logged = True
            return write_log(error)
        return None

    def _forget(self, written: list[Change]) -> None:
        for change in written:
            if self._waiting.get(change.subject) is change:  # It may have been replaced meanwhile.
                del self._waiting[change.subject]
