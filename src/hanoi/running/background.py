"""Runs slow work, such as a student's program, on a thread, so that the window stays responsive.

A screen calls `start(work)`, checks `is_done` on each frame, and then gets the result from `take`.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event
from typing import Generic, TypeVar

T = TypeVar("T")


class Background(Generic[T]):
    """Runs one piece of work at a time, and keeps its result until that is taken."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._cancel = Event()
        self._future: Future[T] | None = None

    @property
    def is_pending(self) -> bool:
        """Whether work has been started, and its result has not been taken yet."""
        return self._future is not None

    @property
    def is_done(self) -> bool:
        return self._future is not None and self._future.done()

    def start(self, work: Callable[[Event], T]) -> None:
        """Cancel any earlier work, and begin `work`, which must end soon after its Event is set."""
        self.stop()
        self._cancel = Event()
        self._future = self._worker.submit(work, self._cancel)

    def take(self) -> T:
        """Wait for the work, and return its result. Raises whatever the work has raised."""
        future, self._future = self._future, None
        assert future
        return future.result()

    def stop(self) -> None:
        self._cancel.set()
        self._future = None

    def close(self) -> None:
        self.stop()
        self._worker.shutdown(cancel_futures=True)
