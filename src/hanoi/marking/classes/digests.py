"""Identifies students and their files by SHA-256 digests, which hold no name and no code.

The digests let us recognise a student and their work when the same class is opened again.
Only the contents of files count. Their names do not, because school systems change those from one
download to the next.
"""

import hashlib
import json
import os
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from threading import Event
from typing import NamedTuple

from hanoi.marking.classes.students import Student
from hanoi.running.process import Cancelled

_EMPTY_FILE = hashlib.sha256().hexdigest()
_BYTES_OF_AN_EMPTY_ZIP = 22


class StudentDigests(NamedTuple):
    student_digest: str  # This stands for the student's id or, without one, for their name.
    files_digest: str  # This stands for all their files. It is "" if they have nothing to read.
    has_namesake: bool  # A classmate has the same id or, without one, the same name.
    # Each file that may be the program has a digest of its own, even if two files are identical.
    program_digests: dict[Path, str]


def digests_of(students: Sequence[Student], cancel: Event) -> list[StudentDigests]:
    """Read all the students' files, and return the digests of each student. Raises Cancelled."""
    identities = [_identity_of(student) for student in students]
    contents = [_content_digests(student, cancel) for student in students]
    files_digests = [_digest_of_files(own_contents) for own_contents in contents]
    identity_counts = Counter(identities)
    submission_counts = Counter(zip(identities, files_digests, strict=True))

    digests = []
    for index, student in enumerate(students):
        identity = identities[index]
        files_digest = files_digests[index]
        has_namesake = identity_counts[identity] > 1
        # Two students called Li are normally told apart by their files. If they have no files or
        # the same files, the path of each one's work is made a part of their identity.
        has_own_files = files_digest != "" and submission_counts[identity, files_digest] == 1
        if has_namesake and not has_own_files:
            identity = _digest(identity, student.name, os.path.realpath(student.location))
        programs = _program_digests(student, contents[index])
        digests.append(StudentDigests(identity, files_digest, has_namesake, programs))
    return digests


def _identity_of(student: Student) -> str:
    if student.school_id:  # This is their id in the school system.
        return _digest("id", student.school_id)
    # Unpacking a zip on macOS may change how the accents in a name are encoded.
    return _digest("name", unicodedata.normalize("NFC", student.name))


def _content_digests(student: Student, cancel: Event) -> dict[Path, str]:
    """Return a digest of each of the student's files, or {} if any file cannot be read."""
    digests = {}
    try:
        for path in _paths_of(student):
            if cancel.is_set():
                raise Cancelled
            with path.open("rb") as file:
                digests[path] = hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return {}
    return digests


def _paths_of(student: Student) -> Sequence[Path]:
    """Return the student's files. If nothing could be unpacked, return the zips that failed."""
    if student.files is None:  # The teacher gave one file by itself, so nothing was unpacked.
        return [path for path in student.candidates if path.is_file()]
    if student.files.paths:
        return student.files.paths
    zips = [path for path in student.files.folder.rglob("*") if path.suffix.lower() == ".zip"]
    return [
        path for path in zips if path.is_file() and path.stat().st_size > _BYTES_OF_AN_EMPTY_ZIP
    ]


def _digest_of_files(contents: dict[Path, str]) -> str:
    """Return one digest for all the files, or "" if all of them are empty."""
    digests = sorted(digest for digest in contents.values() if digest != _EMPTY_FILE)
    return _digest(*digests) if digests else ""


def _program_digests(student: Student, contents: dict[Path, str]) -> dict[Path, str]:
    """Return a digest of each possible program. Identical files are numbered to tell them apart."""
    copies: Counter[str] = Counter()
    programs = {}
    for path in sorted(student.candidates):
        content = contents.get(path, "")
        copies[content] += 1
        programs[path] = _digest(content, str(copies[content]))
    return programs


def _digest(*texts: str) -> str:
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()
