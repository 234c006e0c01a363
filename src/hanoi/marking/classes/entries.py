"""Defines `Entry`, a file or a folder that has been listed but not read, and lists a folder.

For a folder that holds "ann/hanoi.py" and "bob/.DS_Store", `entries_of_folder` yields:

    Entry(("ann",), is_a_folder=True)
    Entry(("ann", "hanoi.py"), size=178, open=...)
    Entry(("bob",), is_a_folder=True)

A zip is listed as entries too, so that later steps can treat zips and folders alike.
"""

import io
import stat
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from hanoi.core.errors import cannot_read
from hanoi.core.message import Message, Plural, printable_path
from hanoi.marking.classes.teachers_files import is_marker_output, looks_like_a_gradebook

# These limits hold for both folders and zips.
DEEPEST_FOLDER = 32  # The depth is counted from the top of the folder or the zip that is listed.
MOST_FILES = 50_000
MOST_ENTRIES = 2 * MOST_FILES  # This counts the folders too.
TOO_MANY_FILES = Plural(
    "There are more than the limit of {n} file",
    "There are more than the limit of {n} files",
    n=MOST_FILES,
)

# Archives of these kinds cannot be listed.
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz")
UNPACK_IT_FIRST = Message("Only a zip can be opened here, so this one must be unpacked first")

_CLUTTER_PREFIXES = (".", "~$")  # These begin hidden files, and Microsoft Office's lock files.
_SYSTEM_FILES = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}
_BUILD_FOLDERS = {"venv", "env", "node_modules", "site-packages", "CMakeFiles", "cmake-build-debug"}

PathParts = tuple[str, ...]  # For example, "ann/hanoi.py" is ("ann", "hanoi.py").


class Entry(NamedTuple):
    parts: PathParts  # This is the entry's path in the folder or the zip that was listed.
    size: int = 0
    open: Callable[[], IO[bytes]] | None = None  # Only a readable file has this function.
    is_a_folder: bool = False
    is_executable: bool = False
    problem: Message | None = None  # If this is set, the student who owns the entry is not marked.

    @property
    def is_a_readable_file(self) -> bool:
        return self.open is not None


def entries_of_folder(folder: Path, prefix: PathParts = ()) -> Iterator[Entry]:
    """Yield everything below the folder, with `prefix` in front of each path. No link is followed.

    Raises OSError if this folder cannot be read. Anything inside it that cannot be read
    becomes an entry with a `problem`.
    """
    for path in sorted(folder.iterdir()):
        if is_clutter(path.name):
            continue
        parts = (*prefix, path.name)
        try:
            yield from _entries_at(path, parts)
        except OSError as error:
            yield Entry(parts, problem=cannot_read(path.name, error))


def _entries_at(path: Path, parts: PathParts) -> Iterator[Entry]:
    """Yield the entry for one path and, if it is a folder, for everything below it."""
    status = path.lstat()
    if stat.S_ISDIR(status.st_mode):
        if len(parts) > DEEPEST_FOLDER:
            yield too_deep_entry(parts)
        else:
            yield Entry(parts, is_a_folder=True)
            yield from entries_of_folder(path, parts)
        return
    is_an_ordinary_file = stat.S_ISREG(status.st_mode)
    if not is_an_ordinary_file:  # A pipe or a device is rare enough to be reported as a link too.
        yield Entry(parts, problem=link_problem(path.name))
        return
    if is_marker_output(path) or looks_like_a_gradebook(path):
        return  # The teacher has saved results or a gradebook here, so it is no student's work.
    is_executable = bool(status.st_mode & stat.S_IXUSR)
    yield Entry(parts, status.st_size, partial(io.FileIO, path), is_executable=is_executable)


def is_clutter(name: str) -> bool:
    """Return whether a system or a tool has made the file or folder, and not a student."""
    return name.startswith(_CLUTTER_PREFIXES) or name in _SYSTEM_FILES or name in _BUILD_FOLDERS


def link_problem(name: str) -> Message:
    return Message("“{name}” is a link, and no file of its own", name=printable_path(name))


def too_deep_entry(parts: PathParts) -> Entry:
    """Return an entry for the first folder on this path that lies deeper than the limit."""
    problem = Message("Folders lie more than {n} deep in each other", n=DEEPEST_FOLDER)
    return Entry(parts[: DEEPEST_FOLDER + 1], is_a_folder=True, problem=problem)
