"""Marks many students at once on background threads, and can be stopped and started again.

    marking = ParallelMarking()
    marking.start([0, 1, 2], mark_one)    # This returns at once.
    marking.marks                         # {1: Mark(...)}, and later all three.

One student's program may fill the disk, so that a classmate's cannot be run (`NoRoom`). Every
student to whom that happens is marked again at the end, with nothing else running.
"""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from threading import Event

from hanoi.marking.mark import Mark, needs_a_look
from hanoi.running.disk_space import NoRoom
from hanoi.running.process import Cancelled

# This runs and judges the program of the student with the given index, and returns the verdict. It
# may raise NoRoom, or Cancelled once the event is set. It must turn any other error into a Mark.
MarkOne = Callable[[int, Event], Mark]


class ParallelMarking:
    def __init__(self) -> None:
        self.marks: dict[int, Mark] = {}  # The key is a student's index. The threads add to this.
        self._pool = ThreadPoolExecutor(os.cpu_count())
        self._futures: list[Future[None]] = []
        self._cancel = Event()

    @property
    def is_running(self) -> bool:
        return not all(future.done() for future in self._futures)

    def start(self, indexes: Iterable[int], mark_one: MarkOne) -> None:
        """Begin to mark those of the students who have no mark yet."""
        unmarked = [index for index in indexes if index not in self.marks]
        # Each start gets a new event. Clearing the old one would let the threads of a stopped
        # marking, which may still be running, carry on and record their marks.
        cancel = self._cancel = Event()

        def record(index: int, mark: Mark) -> None:
            if not cancel.is_set():
                self.marks[index] = mark

        def try_in_parallel(index: int) -> None:
            with suppress(NoRoom, Cancelled):
                record(index, mark_one(index, cancel))

        def retry_one_at_a_time(first_tries: list[Future[None]]) -> None:
            wait(first_tries)
            for index in unmarked:
                if index not in self.marks and not cancel.is_set():
                    try:
                        record(index, mark_one(index, cancel))
                    except NoRoom as error:
                        record(index, needs_a_look(error.failure.message))
                    except Cancelled:
                        return

        # The retry is queued last, so it takes a thread only when every first try has begun.
        first_tries = [self._pool.submit(try_in_parallel, index) for index in unmarked]
        self._futures = [*first_tries, self._pool.submit(retry_one_at_a_time, first_tries)]

    def stop(self) -> None:
        """Cancel the marking, without waiting for the threads. The marks made so far are kept."""
        self._cancel.set()
        for future in self._futures:
            future.cancel()
        self._futures = []

    def close(self) -> None:
        """Cancel the marking, and wait for the threads to end."""
        self.stop()
        self._pool.shutdown()
