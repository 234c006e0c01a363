"""Replaces a user's file whole, or not at all."""

import os
import shutil
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from hanoi.core.errors import HanoiError, cannot_write


def write_whole(path: Path, data: bytes) -> None:
    """Raises HanoiError, and then leaves the file as it was."""
    try:
        if path.exists() and not path.is_file():  # A device or a pipe cannot be replaced.
            path.write_bytes(data)
            return
        target = path.resolve()  # A link stays a link.
        with TemporaryDirectory(prefix=".hanoi-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(data)
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(target)
    except OSError as error:
        raise HanoiError(cannot_write(path, error)) from error


def unused_path(wanted: Path) -> Path:
    """Return it; or if there is such a file, the first like "name-2.py" that is free."""
    others = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    return next(path for path in chain([wanted], others) if not os.path.lexists(path))


def check_writable(path: Path) -> None:
    """Raises HanoiError. It leaves what the file holds alone."""
    try:
        if path.exists():
            path.open("a").close()
        else:
            TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise HanoiError(cannot_write(path, error)) from error
