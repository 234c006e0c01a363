"""The log file for errors that nobody expected."""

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
    """Log the traceback beside the data, or else in a temporary folder. Returns what to say."""
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} hanoi {__version__}, Python {sys.version}"
    entry = "".join([f"{heading} on {sys.platform}\n", *traceback.format_exception(error), "\n"])
    for folder in data_folder, _temporary_folder:
        with suppress(OSError):
            path = folder() / "errors.log"
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(entry)
            return Message("Sorry, something went wrong. The details are in {path}", path=path)
    return Message("Sorry, something went wrong: {error}", error=repr(error))


def _temporary_folder() -> Path:
    return Path(tempfile.mkdtemp(prefix="hanoi-"))
