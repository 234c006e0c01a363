"""Makes temporary folders, and notices when the disk that holds them is full.

A program's output goes to temporary files, so a full disk makes even a right program look wrong.
In that case we raise `NoRoom`, and the student is not blamed.
"""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi.core.message import Message
from hanoi.running.failure import CannotRun, not_the_students_fault

# These bytes are written as a test of whether the disk has room.
_PROBE = bytes(64 * 1024)
_DISK_IS_FULL = re.compile(rb"No space left on device|not enough space on the disk|quota exceeded")

# This is the last time at which any run found the disk full. Suppose that Ann's program fills the
# disk while Bob's is running, so that some of Bob's output is lost. Ann's folder is deleted when
# her run ends, which frees the space, so a test write at the end of Bob's run succeeds. Only this
# timestamp then shows that the disk was full during his run.
_last_seen_full = -inf


class NoRoom(CannotRun):
    """The temporary folder cannot be written. Another student's program may have filled it."""

    def __init__(self) -> None:
        why = Message("This computer's temporary folder is full, or cannot be written.")
        super().__init__(not_the_students_fault(why))


@contextmanager
def needing_room() -> Iterator[None]:
    """Turn any OSError into NoRoom, and note its time for the other runs that are under way."""
    global _last_seen_full
    try:
        yield
    except OSError as error:
        _last_seen_full = time.monotonic()
        raise NoRoom from error


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """Yield an empty folder that only this user can read. Raises NoRoom."""
    with needing_room():
        folder = TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True)
    try:
        yield Path(folder.name).resolve()
    finally:
        with suppress(RecursionError):  # A program may have nested folders a thousand deep.
            folder.cleanup()


def check_that_there_was_room(folder: Path, since: float, stderr: bytes) -> None:
    """Raise NoRoom if the disk was full at any time after `since`, a `time.monotonic()` value."""
    with needing_room():  # This write fails if the disk is full now.
        (folder / "probe").write_bytes(_PROBE)
    # A compiler that runs out of room deletes its unfinished output. That frees space, so the write
    # above may succeed, and only the compiler's error message shows that the disk was full.
    if _last_seen_full >= since or _DISK_IS_FULL.search(stderr):
        raise NoRoom


def size_of(path: Path) -> int:
    """Return the size of a file in bytes, or 0 if a program has removed it."""
    with suppress(OSError):
        return path.lstat().st_size
    return 0


def paths_under(folder: Path) -> Iterator[Path]:
    """Yield every file and folder below this one, without following links."""
    waiting = [folder]
    while waiting:
        with suppress(OSError), os.scandir(waiting.pop()) as entries:
            for entry in entries:
                yield Path(entry.path)
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(Path(entry.path))
