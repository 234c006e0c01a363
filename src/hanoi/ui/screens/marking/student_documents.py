"""Opens a document that a student has handed in, in the system's own viewer.

Only pictures, PDFs and Office files without macros are opened. The viewer gets a copy, so it cannot
change what was handed in. The copy has a fixed name such as "document.pdf", because the original
name may reveal the student, or have a special meaning to the operating system.
"""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable

_ZIP = b"PK\x03\x04"
_JPEG = b"\xff\xd8\xff"
# Some systems choose the viewer by a file's first bytes, so those must agree with its ending.
_FIRST_BYTES_OF_ENDING = {
    ".pdf": b"%PDF-",
    ".docx": _ZIP,
    ".pptx": _ZIP,
    ".xlsx": _ZIP,
    ".png": b"\x89PNG",
    ".jpg": _JPEG,
    ".jpeg": _JPEG,
    ".gif": b"GIF8",
}


def is_a_safe_document(path: Path) -> bool:
    first_bytes = _FIRST_BYTES_OF_ENDING.get(path.suffix.lower())
    if not first_bytes:
        return False
    try:
        with path.open("rb") as file:
            return file.read(len(first_bytes)) == first_bytes
    except OSError:
        return False


def open_in_viewer(path: Path) -> None:
    """Show a copy of a file for which `is_a_safe_document` holds. Raises HanoiError."""
    try:
        folder = mkdtemp(dir=_folder_for_copies().name)
        copy = Path(folder, "document" + path.suffix.lower())
        shutil.copyfile(path, copy)
        _start_viewer(copy)
    except OSError as error:
        why = printable(error.strerror or "")
        raise HanoiError(Message("The viewer could not be started: {why}", why=why)) from error


@cache
def _folder_for_copies() -> TemporaryDirectory[str]:
    """Return a folder that lasts until the game ends, because a viewer may be slow to start."""
    return TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True)


def _start_viewer(path: Path) -> None:
    if sys.platform == "win32":
        os.startfile(path)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        try:
            subprocess.Popen([opener, path], stdin=subprocess.DEVNULL, start_new_session=True)
        except FileNotFoundError as error:
            problem = Message("To open documents, install {program}.", program=opener)
            raise HanoiError(problem) from error
