"""Times a process fairly, leaving out the time in which the computer was asleep or too busy."""

import time
from contextlib import suppress
from pathlib import Path

# We read the clock many times a second. After a longer gap, the computer was asleep or stalled.
_LONGEST_GAP = 0.25


class Stopwatch:
    def __init__(self) -> None:
        self._last_reading = time.monotonic()
        self._seconds = 0.0

    def read(self) -> float:
        """Return the seconds since the start. A long gap between readings counts as a short one."""
        now = time.monotonic()
        self._seconds += min(now - self._last_reading, _LONGEST_GAP)
        self._last_reading = now
        return self._seconds


def seconds_waited_for_a_core(process_id: int) -> float:
    """Return how long other processes kept this one from running. It is 0 except on Linux."""
    longest_wait = 0  # This is the wait of the thread that waited longest, in nanoseconds.
    with suppress(OSError):  # A thread may end while we read.
        for path in Path(f"/proc/{process_id}/task").glob("*/schedstat"):
            # Each thread's file has its time running, its time waiting, and its number of turns.
            _, nanoseconds, _ = path.read_text().split()
            longest_wait = max(longest_wait, int(nanoseconds))
    return longest_wait / 1e9
