"""A line on the terminal that tells how far a long command has come."""

import sys
import time

SECONDS_BETWEEN_UPDATES = 0.25
WIDTH = 60


class StatusLine:
    """Owns the terminal's last line. It shows nothing in a pipe, or for a quick command."""

    def __init__(self) -> None:
        self._last_update = time.monotonic()
        self._is_shown = False

    def show(self, words: str) -> None:
        now = time.monotonic()
        if now - self._last_update > SECONDS_BETWEEN_UPDATES and sys.stderr.isatty():
            print(f"\r{words}", end="", file=sys.stderr, flush=True)
            self._last_update, self._is_shown = now, True

    def clear(self) -> None:
        if self._is_shown:
            print(f"\r{'':{WIDTH}}\r", end="", file=sys.stderr, flush=True)
            self._is_shown = False
