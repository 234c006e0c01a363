"""Shows the progress of a long command on the last line of the terminal."""

import sys
import time

SECONDS_BETWEEN_UPDATES = 0.25
WIDTH_TO_CLEAR = 60


class StatusLine:
    """A line on stderr that is overwritten by each update.

    Nothing is shown if stderr is not a terminal, or if the command finishes quickly.
    """

    def __init__(self) -> None:
        self._last_update = time.monotonic()
        self._is_shown = False

    def show(self, text: str) -> None:
        now = time.monotonic()
        if now - self._last_update > SECONDS_BETWEEN_UPDATES and sys.stderr.isatty():
            print(f"\r{text}", end="", file=sys.stderr, flush=True)
            self._last_update = now
            self._is_shown = True

    def clear(self) -> None:
        if self._is_shown:
            blank = " " * WIDTH_TO_CLEAR
            print(f"\r{blank}\r", end="", file=sys.stderr, flush=True)
            self._is_shown = False
