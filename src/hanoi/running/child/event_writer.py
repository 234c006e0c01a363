"""Writes a tracer's events to a file, from inside the process of the student's program.

For example, `write("step", 3)` adds the line "7 0 step 3", with tabs between the fields. The 7 and
the 0 count the bytes printed so far on stdout and stderr, from which `running.events` later works
out which line printed what.
"""

import os
import sys

_TABS_AND_NEWLINES_TO_SPACES = str.maketrans("\t\n\r", "   ")
_FIELDS_PER_EXTRA_EVENT = 8


class EventWriter:
    def __init__(self) -> None:
        flags = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)
        self._file = os.open(os.environ["HANOI_EVENTS"], flags)
        # We keep copies of stdout (1) and stderr (2), because the program may close them.
        self._stdout, self._stderr = os.dup(1), os.dup(2)
        self._events_left = int(os.environ["HANOI_MOST_EVENTS"])

    def write(self, kind: str, *fields: object) -> None:
        """Write one event. At the limit, write "full" instead, and stop all tracing."""
        if self._events_left <= 0:
            return
        # An event with many fields takes more room, and so counts as several.
        self._events_left -= 1 + len(fields) // _FIELDS_PER_EXTRA_EVENT
        if self._events_left <= 0:
            self._stop()
            kind, fields = "full", ()
        try:
            self._write_line(kind, fields)
        except OSError:  # A file has reached its size limit. That must not crash the program.
            self._stop()

    def _write_line(self, kind: str, fields: tuple[object, ...]) -> None:
        """Write a line with the bytes printed so far on stdout and on stderr, then the event."""
        # Buffered output has to be counted too. A stdout without `closed` is an object of the
        # student's own, and is left alone so that tracing does not run the student's code.
        can_be_flushed = hasattr(sys.stdout, "closed") and not sys.stdout.closed
        if can_be_flushed and sys.__stdout__:  # A program without a console has no `__stdout__`.
            sys.stdout.flush()
        # Both streams are files, so the position in each is the number of bytes printed.
        stdout_length = os.lseek(self._stdout, 0, os.SEEK_CUR)
        stderr_length = os.lseek(self._stderr, 0, os.SEEK_CUR)
        # The newline comes first, so that a line that was cut short does not spoil the next one.
        line = f"\n{stdout_length}\t{stderr_length}\t{kind}"
        for field in fields:
            text = str(field)
            if not text.isprintable():
                text = text.translate(_TABS_AND_NEWLINES_TO_SPACES)
            line += "\t" + text
        os.write(self._file, line.encode(errors="replace"))

    def _stop(self) -> None:
        self._events_left = 0
        sys.settrace(None)
        sys.setprofile(None)
