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

_DIGEST_OF_AN_EMPTY_FILE = hashlib.sha256().hexdigest()
_BYTES_OF_AN_EMPTY_ZIP = 22


class StudentDigests(NamedTuple):
    student_digest: str  # This stands for the student's id or, without one, for their name.
    files_digest: str  # This stands for all their files. It is "" if they have nothing to read.
    has_namesake: bool  # A classmate has the same id or, without one, the same name.
    # If several files may be the program, the teacher's choice is stored as one of these digests.
    program_digests: dict[Path, str]


def digests_of(students: Sequence[Student], cancel: Event) -> list[StudentDigests]:
    """Read all the students' files, and return the digests of each student. Raises Cancelled."""
    digests = [_digests_of_one(student, cancel) for student in students]
    # Students with the same id or name, such as two called Li, are in the same group.
    groups: dict[str, list[StudentDigests]] = {}
    for each in digests:
        groups.setdefault(each.student_digest, []).append(each)
    return [
        _told_apart_from_namesakes(student, own, groups[own.student_digest])
        for student, own in zip(students, digests, strict=True)
    ]


def _digests_of_one(student: Student, cancel: Event) -> StudentDigests:
    """Return the digests that the student would have if no classmate had the same id or name."""
    digest_of_file = _digest_each_file(student, cancel)
    return StudentDigests(
        student_digest=_digest_of_id_or_name(student),
        files_digest=_digest_of_all_files(digest_of_file),
        has_namesake=False,
        program_digests=_program_digests(student, digest_of_file),
    )


def _told_apart_from_namesakes(
    student: Student, own: StudentDigests, group: list[StudentDigests]
) -> StudentDigests:
    """Return the student's final digests. `group` holds their `own` and those of any namesakes."""
    if len(group) == 1:
        return own
    has_no_files = own.files_digest == ""
    students_with_these_files = sum(each.files_digest == own.files_digest for each in group)
    if has_no_files or students_with_these_files > 1:
        # The files do not tell this Li from the other, so the path of their work has to.
        path = os.path.realpath(student.location)
        own = own._replace(student_digest=_digest(own.student_digest, student.name, path))
    return own._replace(has_namesake=True)


def _digest_of_id_or_name(student: Student) -> str:
    if student.school_id:  # This is their id in the school system.
        return _digest("id", student.school_id)
    # Unpacking a zip on macOS may change how the accents in a name are encoded.
    return _digest("name", unicodedata.normalize("NFC", student.name))


def _digest_each_file(student: Student, cancel: Event) -> dict[Path, str]:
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
    """Return the files that stand for the student's work.

    The teacher gave        The result is
    "cy.py" by itself       that file, which is the only one in `student.candidates`
    a folder or a zip       the files that were unpacked, which `student.files` lists
    a damaged "bob.zip"     our copy of that zip, since no file came out of it
    """
    unpacked = student.files
    if unpacked is None:
        return [path for path in student.candidates if path.is_file()]
    return unpacked.paths or _zips_in(unpacked.folder)


def _zips_in(folder: Path) -> list[Path]:
    # An empty zip is the same for everyone, so it identifies nobody's work.
    zips = [path for path in folder.rglob("*") if path.suffix.lower() == ".zip"]
    return [
        path for path in zips if path.is_file() and path.stat().st_size > _BYTES_OF_AN_EMPTY_ZIP
    ]


def _digest_of_all_files(digest_of_file: dict[Path, str]) -> str:
    """Return one digest for all the files, or "" if all of them are empty."""
    digests = [digest for digest in digest_of_file.values() if digest != _DIGEST_OF_AN_EMPTY_FILE]
    return _digest(*sorted(digests)) if digests else ""


def _program_digests(student: Student, digest_of_file: dict[Path, str]) -> dict[Path, str]:
    """Return a digest of each possible program. Identical files are numbered to tell them apart."""
    copies_seen: Counter[str] = Counter()
    programs = {}
    for path in sorted(student.candidates):
        file_digest = digest_of_file.get(path, "")
        copies_seen[file_digest] += 1
        programs[path] = _digest(file_digest, str(copies_seen[file_digest]))
    return programs


def _digest(*texts: str) -> str:
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()
