"""Writes one student's files into a folder, and opens the zips among them.

A student's "work.zip" that holds "hanoi.py" is unpacked as "work.zip files/hanoi.py". An entry is
a file or a folder that has been listed but not yet read. `Names` is a path, as a tuple of names.
"""

import re
import shutil
import stat
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from threading import Event

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable_path
from hanoi.marking.classes import entries
from hanoi.marking.classes.entries import Entry, Names, ZipReader
from hanoi.marking.classes.layouts import is_a_build_product
from hanoi.marking.classes.submissions import PlacedEntry
from hanoi.running.process import Cancelled

DEEPEST_ZIP = 2
# Windows forbids these characters, and names such as "con.py", which stand for devices.
_UNFIT_FOR_A_NAME = re.compile(
    r'[\x00-\x1f<>:"/\\|?*]'
    r"|^(?=(?i:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))"  # This matches just before "con.py".
)


def fit_name(name: str) -> str:
    """Return the name with an underscore for whatever some system forbids in a file's name."""
    return _UNFIT_FOR_A_NAME.sub("_", name)


class Unpacker:
    """Unpacks students' files, and keeps all of them together within the limits."""

    def __init__(self, cancel: Event) -> None:
        self._cancel = cancel
        self._file_count = 0
        self._byte_count = 0

    def reserve(self, listed: list[Entry]) -> None:
        """Count the entries towards the limits, or raise HanoiError and count none of them."""
        # `entry.open` is the function that opens a file. A folder has none, and is not counted.
        file_count = self._file_count + sum(1 for entry in listed if entry.open)
        byte_count = self._byte_count + sum(entry.size for entry in listed)
        if file_count > entries.MOST_FILES or len(listed) > entries.MOST_ENTRIES:
            raise HanoiError(entries.TOO_MANY_FILES)
        if byte_count > entries.MOST_BYTES:
            raise HanoiError(entries.TOO_LARGE)
        self._file_count = file_count
        self._byte_count = byte_count

    def unpack(
        self, contents: list[PlacedEntry], folder: Path, zip_depth: int
    ) -> dict[Path, Names]:
        """Write the files into `folder`, and return where in the class each one came from.

        `zip_depth` is the number of zips around the contents. Raises HanoiError, OSError or
        Cancelled.
        """
        _check_contents(contents)
        origins: dict[Path, Names] = {}
        for names, entry in contents:
            if self._cancel.is_set():
                raise Cancelled
            if entry.is_a_folder or is_a_build_product(entry.names[-1]):
                continue
            path = folder.joinpath(*map(fit_name, names))
            _write(entry, path)
            if path.suffix.lower() == ".zip":
                for inner_path, inner_names in self._unpack_zip(path, zip_depth + 1).items():
                    origins[inner_path] = entry.names + inner_names
            else:
                origins[path] = entry.names
        return origins

    def _unpack_zip(self, path: Path, zip_depth: int) -> dict[Path, Names]:
        """Unpack a student's own zip beside itself, and return where in it each file came from."""
        if zip_depth > DEEPEST_ZIP:
            raise HanoiError(Message("Zips lie more than {n} deep in each other", n=DEEPEST_ZIP))
        try:
            with ZipReader(path) as file:
                listed = entries.entries_of_zip(file)
                self.reserve(listed)
                contents = [PlacedEntry(entry.names, entry) for entry in listed]
                return self.unpack(contents, path.with_name(f"{path.name} files"), zip_depth)
        except entries.ZIP_ERRORS as error:
            raise HanoiError(entries.DAMAGED) from error


def _check_contents(contents: list[PlacedEntry]) -> None:
    """Raise HanoiError if an entry has a problem, or if two entries have one name."""
    for _, entry in contents:
        if entry.problem:
            raise HanoiError(entry.problem)
    # Two names can be the same in the class's zip, or become so in the student's own folder.
    _check_names_differ((entry.names, entry.is_a_folder) for _, entry in contents)
    _check_names_differ((path, entry.is_a_folder) for path, entry in contents)


def _check_names_differ(paths: Iterable[tuple[Names, bool]]) -> None:
    """Raise HanoiError if two paths would collide on any system, as "a.py" and "A.py" would.

    Each path comes with whether it is a folder. Only a folder may be listed twice, and only
    with the same spelling.
    """
    files: set[Names] = set()
    folder_spellings: dict[Names, str] = {}
    for path, is_a_folder in paths:
        comparable_path = tuple(map(_comparable, path))
        # For "src/a.py", we check the folder "src" and then the file "src/a.py".
        for depth, name in enumerate(path, 1):
            path_so_far = comparable_path[:depth]
            names_a_folder = is_a_folder or depth < len(path)
            if names_a_folder:
                first_spelling = folder_spellings.setdefault(path_so_far, name)
                collides = path_so_far in files or name != first_spelling
            else:
                collides = path_so_far in files or path_so_far in folder_spellings
                files.add(path_so_far)
            if collides:
                raise HanoiError(
                    Message(
                        "Two files or folders have the name “{name}”", name=printable_path(name)
                    )
                )


def _comparable(name: str) -> str:
    """Return a form of the name that is equal for names that Windows or macOS takes for one."""
    return unicodedata.normalize("NFC", fit_name(name)).lower()


def _write(entry: Entry, path: Path) -> None:
    """Copy a file's entry to a path that does not exist yet."""
    assert entry.open
    path.parent.mkdir(parents=True, exist_ok=True)
    with entry.open() as original, path.open("xb") as copy:
        shutil.copyfileobj(original, copy)
    if entry.is_executable:
        path.chmod(path.stat().st_mode | stat.S_IXUSR)
