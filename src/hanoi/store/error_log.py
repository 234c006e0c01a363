"""Writes the traceback of an unexpected error to a log file."""

import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from hanoi import __version__
from hanoi.core.message import Message
from hanoi.store.database.location import data_folder


def write_log(error: Exception) -> Message:
    """Append the error to errors.log, and return a message that tells the user where that is.

    The log is in the data folder, or in a temporary folder if the data folder cannot be written.
    """
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} hanoi {__version__}, Python {sys.version}"
    entry = "".join([f"{heading} on {sys.platform}\n", *traceback.format_exception(error), "\n"])
    for get_folder in (data_folder, _temporary_folder):
        with suppress(OSError):
            path = get_folder() / "errors.log"
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(entry)
            return Message("Sorry, something went wrong. The details are in {path}", path=path)
    return Message("Sorry, something went wrong: {error}", error=repr(error))


def _temporary_folder() -> Path:
    return Path(tempfile.mkdtemp(prefix="hanoi-"))
