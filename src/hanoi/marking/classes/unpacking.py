"""Copies one student's files out of a class into a folder of their own, so they can be run.

A class is the folder or zip with everyone's homework, and an entry is one file or folder in it. A
zip among the student's files is unpacked as well. For a student who handed in two files:

    Where it is in the class (origin)      Where it is written, in the student's folder
    leeann_71_901_main.py                  main.py
    leeann_71_902_work.zip                 work.zip
    leeann_71_902_work.zip/tower.py        work.zip files/tower.py

One `Unpacker` serves all the students, so that a zip bomb cannot fill the teacher's disk.
"""

import shutil
import stat
from pathlib import Path
from threading import Event

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.marking.classes.entries import MOST_ENTRIES, MOST_FILES, TOO_MANY_FILES, Entry, PathParts
from hanoi.marking.classes.file_names import check_no_paths_collide, safe_name
from hanoi.marking.classes.school_systems import is_a_build_product
from hanoi.marking.classes.submissions import EntryToUnpack
from hanoi.marking.classes.zips import DAMAGED, ZIP_ERRORS, ReadLimitedFile, entries_of_zip
from hanoi.running.process import Cancelled

MOST_BYTES = 1024**3
DEEPEST_ZIP = 2  # The class's zip may hold a student's zip, but that may not hold a third.


class Unpacker:
    """Unpacks students' files, and limits how many files and bytes they have altogether."""

    def __init__(self, cancel: Event) -> None:
        self._cancel = cancel
        self._file_count = 0
        self._byte_count = 0

    def count_towards_limits(self, entries: list[Entry]) -> None:
        """Add the entries to the totals. If a limit would be passed, raise HanoiError instead."""
        file_count = self._file_count + sum(entry.is_a_readable_file for entry in entries)
        byte_count = self._byte_count + sum(entry.size for entry in entries)
        is_one_listing_too_long = len(entries) > MOST_ENTRIES
        if file_count > MOST_FILES or is_one_listing_too_long:
            raise HanoiError(TOO_MANY_FILES)
        if byte_count > MOST_BYTES:
            raise HanoiError(Message("Unpacked, it is larger than the limit of 1 GiB"))
        self._file_count = file_count
        self._byte_count = byte_count

    def unpack(
        self, contents: list[EntryToUnpack], folder: Path, zip_depth: int
    ) -> dict[Path, PathParts]:
        """Write the files into `folder`, and return a map from each new file to its origin.

        The entries must already have been passed to `count_towards_limits`. `zip_depth` is 0 if
        they come from a folder, 1 if from a zip, and 2 if from a zip in a zip.

        Raises HanoiError, OSError or Cancelled.
        """
        _check_can_be_written(contents)
        origins: dict[Path, PathParts] = {}
        for destination, entry in contents:
            if self._cancel.is_set():
                raise Cancelled
            origin = entry.parts
            file_name = origin[-1]
            if entry.is_a_folder or is_a_build_product(file_name):
                continue
            new_file = folder.joinpath(*map(safe_name, destination))
            _copy(entry, new_file)
            if new_file.suffix.lower() == ".zip":
                for file, path_in_zip in self._unpack_zip(new_file, zip_depth + 1).items():
                    origins[file] = origin + path_in_zip
            else:
                origins[new_file] = origin
        return origins

    def _unpack_zip(self, zip_path: Path, zip_depth: int) -> dict[Path, PathParts]:
        """Unpack a zip into a folder beside it, and map each new file to its path in the zip."""
        if zip_depth > DEEPEST_ZIP:
            raise HanoiError(Message("Zips lie more than {n} deep in each other", n=DEEPEST_ZIP))
        folder = zip_path.with_name(f"{zip_path.name} files")
        try:
            with ReadLimitedFile(zip_path) as file:
                entries = entries_of_zip(file)
                self.count_towards_limits(entries)
                # Each file keeps the path that it has in the zip.
                contents = [EntryToUnpack(entry.parts, entry) for entry in entries]
                return self.unpack(contents, folder, zip_depth)
        except ZIP_ERRORS as error:
            raise HanoiError(DAMAGED) from error


def _check_can_be_written(contents: list[EntryToUnpack]) -> None:
    """Raise HanoiError if an entry has a problem, such as being a link, or if two paths collide."""
    for _, entry in contents:
        if entry.problem:
            raise HanoiError(entry.problem)
    # Origins can collide, because a zip can hold both a file "ann" and a folder "ann".
    origins = [(entry.parts, entry.is_a_folder) for _, entry in contents]
    check_no_paths_collide(origins)
    # Different origins, such as "ann_1_5_a.py" and "ann_1_6_a.py", can have one destination.
    destinations = [(destination, entry.is_a_folder) for destination, entry in contents]
    check_no_paths_collide(destinations)


def _copy(entry: Entry, new_file: Path) -> None:
    """Copy the bytes of a listed file, and its executable bit. No file is ever overwritten."""
    assert entry.open
    new_file.parent.mkdir(parents=True, exist_ok=True)
    with entry.open() as original, new_file.open("xb") as copy:
        shutil.copyfileobj(original, copy)
    if entry.is_executable:
        new_file.chmod(new_file.stat().st_mode | stat.S_IXUSR)
