"""Does the database's work on a thread of its own, so that no frame waits for the disk."""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Event, Thread

from hanoi.core.message import Message
from hanoi.play.records import Tables, ranked
from hanoi.store.database import Database, is_busy
from hanoi.store.recovery import FAILURES, cannot_save

Job = Callable[[Database], object]


class Writer:
    def __init__(self, database: Database, trouble: Message | None) -> None:
        self.trouble = trouble
        self.tables: Tables | None = None  # The records as last read; replaced, never changed.
        self.reads = 0
        self._database = database
        self._queue: SimpleQueue[tuple[tuple[Job, ...], bool, Event] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, daemon=True)
        self._thread.start()

    def submit(self, *jobs: Job, read_records: bool = False) -> Event:
        """The jobs are stored together or not at all. The event tells when."""
        done = Event()
        self._queue.put((jobs, read_records, done))
        return done

    def close(self) -> bool:
        """Whether all the work got done."""
        self._queue.put(None)
        self._thread.join(5)
        return not self._thread.is_alive()

    def _work(self) -> None:
        read_records = False
        while batch := self._queue.get():
            jobs, read_records = batch[0], read_records or batch[1]
            if jobs:
                self._persist(lambda: self._write(jobs))  # noqa: B023
            if read_records and self._queue.empty():
                self._persist(self._read_records)
                read_records = False
            batch[2].set()
        self._database.close()

    def _write(self, jobs: tuple[Job, ...]) -> None:
        with self._database.transaction():
            for job in jobs:
                job(self._database)

    def _read_records(self) -> None:
        self.tables = ranked(self._database.records())
        self.reads += 1

    def _persist(self, work: Callable[[], None]) -> None:
        """Waits out a lock. Any other failure of the file moves the data into memory."""
        trouble = self.trouble
        fallbacks = [lambda: Database(None), self._database.copy_in_memory]
        while True:
            try:
                work()
                break
            except Exception as error:
                if is_busy(error):
                    self.trouble = cannot_save(error)
                elif isinstance(error, FAILURES) and fallbacks:
                    trouble, failed = cannot_save(error), self._database
                    self._database = fallbacks.pop()()
                    failed.close()
                else:
                    from hanoi.store.crash import write_log

                    trouble = write_log(error)
                    break
        self.trouble = trouble
