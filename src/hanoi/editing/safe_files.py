"""Writes the user's files safely, so that a failure never leaves a file half written."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from hanoi.core.errors import HanoiError, cannot_write


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file's contents atomically. On failure, raise HanoiError and change nothing."""
    try:
        if path.exists() and not path.is_file():  # A device or a pipe cannot be replaced.
            path.write_bytes(data)
            return
        target = path.resolve()  # Replace the file that a symbolic link points to, not the link.
        with TemporaryDirectory(prefix=".hanoi-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(data)
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(target)
    except OSError as error:
        raise HanoiError(cannot_write(path, error)) from error


def unused_path(wanted: Path) -> Path:
    """Return `wanted` if no such file exists, or else the first free name like "name-2.py"."""
    path = wanted
    number = 1
    while os.path.lexists(path):
        number += 1
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    return path


def check_writable(path: Path) -> None:
    """Raise HanoiError if the file cannot be written. Its contents are not changed."""
    try:
        if path.exists():
            path.open("a").close()
        else:
            TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise HanoiError(cannot_write(path, error)) from error
