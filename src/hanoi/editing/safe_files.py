"""Writes the user's files safely, so that a failure never leaves a file half written."""

import os
import shutil
import stat
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from hanoi.core.errors import HanoiError, cannot_write
from hanoi.core.message import Message, printable_path

_ANY_WRITE_PERMISSION = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file's contents atomically. On failure, raise HanoiError and change nothing."""
    try:
        if path.exists() and not path.is_file():  # A device or a pipe cannot be replaced.
            path.write_bytes(data)
            return
        _refuse_read_only(path)
        target = path.resolve()  # Replace the file that a symbolic link points to, not the link.
        with TemporaryDirectory(prefix=".hanoi-", dir=target.parent) as folder:
            new_file = Path(folder, "draft")
            with new_file.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())  # Otherwise a power cut could leave an empty file.
            if path.exists():
                shutil.copymode(path, new_file)
            new_file.replace(target)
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
            _refuse_read_only(path)
            path.open("a").close()
        is_a_device_or_pipe = path.exists() and not path.is_file()
        if not is_a_device_or_pipe:  # `write_whole` makes a new file in the same folder.
            TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise HanoiError(cannot_write(path, error)) from error


def _refuse_read_only(path: Path) -> None:
    """Raise HanoiError if the file exists and is read-only.

    We have to check this ourselves, because the system lets a rename replace such a file.
    """
    if not path.exists():
        return
    if not path.stat().st_mode & _ANY_WRITE_PERMISSION or not os.access(path, os.W_OK):
        why = Message("it is read-only")
        raise HanoiError(Message("Cannot write {path}: {why}", path=printable_path(path), why=why))
