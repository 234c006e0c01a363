"""Finds and reads the Journey files that a user names or drops: files, folders and zips.

A Journey file, such as "Ann.hanoi", holds one player's progress through the course.
A zip may be in a folder or in another zip. It is read in memory, so nothing is unpacked.
"""

import os
import re
import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import islice
from lzma import LZMAError
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import Message, printable_path
from hanoi.journey.journey_file import JOURNEY_SUFFIX, MOST_BYTES, Journey, decode_journey

_FILES_IN_A_QUICK_LOOK = 2000
_MOST_BYTES_OF_INNER_ZIP = 100_000_000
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
            names = (name for _, _, file_names in os.walk(path) for name in file_names)
            return any(map(_is_a_journey_name, islice(names, _FILES_IN_A_QUICK_LOOK)))
        if _is_a_zip_name(path.name):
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
    found = {}  # The keys are locations, so a file counts once even if its folder is given too.
    errors = []
    for path in dict.fromkeys(paths):
        results = list(_read_path(path))
        if not results:
            errors.append(Message("There is no Journey file in {path}.", path=printable_path(path)))
        for result in results:
            if isinstance(result, FoundJourney):
                found[result.location] = result
            else:
                errors.append(result)
    by_name = sorted(found.values(), key=lambda each: (each.journey.name.casefold(), each.location))
    return FoundJourneys(by_name, errors)


def _read_path(path: Path) -> Iterator[FoundJourney | Message]:
    try:
        if path.is_dir():
            for child in sorted(path.iterdir()):
                is_a_folder = child.is_dir() and not child.is_symlink()  # A link could form a loop.
                if is_a_folder or (_is_worth_reading(child.name) and child.is_file()):
                    yield from _read_path(child)
        elif _is_a_zip_name(path.name):
            yield from _read_zip(path, str(path), opens_inner_zips=True)
        else:
            yield FoundJourney(str(path), read_journey(path))
    except HanoiError as error:
        yield error.message
    except _READ_FAILURES as error:
        yield cannot_read(path, error)


def _read_zip(
    source: Path | BytesIO, location: str, *, opens_inner_zips: bool
) -> Iterator[FoundJourney | Message]:
    """Read a zip's Journey files. An inner zip that is not opened gets an error message."""
    with ZipFile(source) as archive:
        for name in filter(_is_worth_reading, archive.namelist()):
            member = f"{location}/{name}"
            try:
                with archive.open(name) as file:
                    if opens_inner_zips and _is_a_zip_name(name):
                        inner_zip = BytesIO(file.read(_MOST_BYTES_OF_INNER_ZIP))
                        yield from _read_zip(inner_zip, member, opens_inner_zips=False)
                    else:
                        data = file.read(MOST_BYTES + 1)
                        yield FoundJourney(member, decode_journey(data, member))
            except HanoiError as error:
                yield error.message
            except _READ_FAILURES as error:
                yield cannot_read(member, error)


def _is_worth_reading(name: str) -> bool:
    return _is_a_journey_name(name) or (_is_a_zip_name(name) and not _is_made_by_macos(name))


def _is_a_zip_name(name: str) -> bool:
    return name.lower().endswith(".zip")


def _is_a_journey_name(name: str) -> bool:
    return bool(_JOURNEY_NAME.search(name)) and not _is_made_by_macos(name)


def _is_made_by_macos(name: str) -> bool:
    return PurePosixPath(name).name.startswith("._")  # Such a file only holds another's attributes.
