"""The log file for errors that nobody expected."""

import sys
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from hanoi import __version__
from hanoi.core.message import Message
from hanoi.store.database import default_path


def write_log(error: Exception) -> Message:
    """Returns what to tell the user."""
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} hanoi {__version__}, Python {sys.version}"
    entry = "".join([f"{heading} on {sys.platform}\n", *traceback.format_exception(error), "\n"])
    for place in _beside_the_data, _temporary:
        with suppress(OSError):
            path = place()
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(entry)
            return Message("Sorry, something went wrong. The details are in {path}", path=path)
    return Message("Sorry, something went wrong: {error}", error=repr(error))


def _beside_the_data() -> Path:
    default_path().parent.mkdir(parents=True, exist_ok=True)
    return default_path().with_name("errors.log")


def _temporary() -> Path:
    return Path(tempfile.mkdtemp(prefix="hanoi-"), "errors.log")
