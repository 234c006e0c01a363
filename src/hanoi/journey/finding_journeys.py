"""Finds and reads the Journey files that a user names or drops: files, folders and zips.

A Journey file, such as "Ann.hanoi", holds one player's progress through the course.
A zip is read in memory, so nothing is unpacked onto the disk.
"""

import os
import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from lzma import LZMAError
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import Message, printable_path
from hanoi.journey.journey_file import JOURNEY_SUFFIX, MOST_BYTES, Journey, decode_journey

_FILES_IN_A_QUICK_LOOK = 2000
# A damaged zip can raise any of these. One that is encrypted raises RuntimeError.
_READ_FAILURES = (OSError, ValueError, EOFError, RuntimeError, BadZipFile, zlib.error, LZMAError)
# A browser or a mail program may add an ending of its own: "Ann.hanoi.json".
_JOURNEY_NAME = re.compile(re.escape(JOURNEY_SUFFIX) + r"(\.json|\.txt)?$", re.IGNORECASE)


class FoundJourney(NamedTuple):
    location: str  # For a file in a zip, this is like "class.zip/Ann.hanoi".
    journey: Journey


class FoundJourneys(NamedTuple):
    """Holds the files that could be read, and a message about each one that could not."""

    found: list[FoundJourney]
    errors: list[Message]


def holds_journeys(path: Path) -> bool:
    """Return whether a path is a Journey file, or a folder or zip with one, going by names only."""
    try:
        if path.is_dir():
            files = islice(_files_under(path), _FILES_IN_A_QUICK_LOOK)
            return any(_is_a_journey_name(file.name) for file in files)
        if _is_a_zip(path):
            with ZipFile(path) as archive:
                return any(map(_is_a_journey_name, archive.namelist()))
    except _READ_FAILURES:
        return False
    return _is_a_journey_name(path.name)


def read_journey(path: Path) -> Journey:
    """Read one Journey file, whatever its name. Raises HanoiError."""
    try:
        with path.open("rb") as file:
            # The extra byte lets `decode_journey` see that a file is too large.
            data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise HanoiError(cannot_read(path, error)) from error
    return decode_journey(data, str(path))


def read_journeys(paths: Iterable[Path]) -> FoundJourneys:
    """Read Journey files, and those in folders and zips. The result is sorted by players' names."""
    found = []
    errors = []
    for path in dict.fromkeys(paths):
        results = list(_read_path(path))
        if not results:
            errors.append(Message("There is no Journey file in {path}.", path=printable_path(path)))
        for result in results:
            if isinstance(result, FoundJourney):
                found.append(result)
            else:
                errors.append(result)
    found.sort(key=lambda each: (each.journey.name.casefold(), each.location))
    return FoundJourneys(found, errors)


def _read_path(path: Path) -> Iterator[FoundJourney | Message]:
    try:
        if path.is_dir():
            for file in _files_under(path):
                if _is_a_journey_name(file.name) and file.is_file():
                    yield from _read_path(file)
        elif _is_a_zip(path):
            with ZipFile(path) as archive:
                for name in filter(_is_a_journey_name, archive.namelist()):
                    yield _read_member(archive, name, f"{path}/{name}")
        else:
            yield FoundJourney(str(path), read_journey(path))
    except HanoiError as error:
        yield error.message
    except _READ_FAILURES as error:
        yield cannot_read(path, error)


def _read_member(archive: ZipFile, name: str, shown_name: str) -> FoundJourney | Message:
    try:
        with archive.open(name) as file:
            return FoundJourney(shown_name, decode_journey(file.read(MOST_BYTES + 1), shown_name))
    except HanoiError as error:
        return error.message
    except _READ_FAILURES as error:
        return cannot_read(shown_name, error)


def _files_under(folder: Path) -> Iterator[Path]:
    for parent, _, names in os.walk(folder):
        for name in sorted(names):
            yield Path(parent, name)


def _is_a_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def _is_a_journey_name(name: str) -> bool:
    is_made_by_macos = PurePosixPath(name).name.startswith("._")  # It holds a file's attributes.
    return bool(_JOURNEY_NAME.search(name)) and not is_made_by_macos
