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
    alone = [_digests_of_one(student, cancel) for student in students]
    student_counts = Counter(each.student_digest for each in alone)
    submission_counts = Counter((each.student_digest, each.files_digest) for each in alone)

    in_class = []
    for student, digests in zip(students, alone, strict=True):
        student_digest, files_digest = digests.student_digest, digests.files_digest
        has_namesake = student_counts[student_digest] > 1
        # Two students called Li share a student digest, and are told apart by their files digests.
        # If they have no files or the same files, only the path of their work can tell them apart.
        files_differ = files_digest != "" and submission_counts[student_digest, files_digest] == 1
        if has_namesake and not files_differ:
            path = os.path.realpath(student.location)
            student_digest = _digest(student_digest, student.name, path)
        in_class.append(digests._replace(student_digest=student_digest, has_namesake=has_namesake))
    return in_class


def _digests_of_one(student: Student, cancel: Event) -> StudentDigests:
    """Return the digests that the student would have if no classmate had the same id or name."""
    digest_of_file = _digest_each_file(student, cancel)
    return StudentDigests(
        student_digest=_digest_of_id_or_name(student),
        files_digest=_digest_of_all_files(digest_of_file),
        has_namesake=False,
        program_digests=_program_digests(student, digest_of_file),
    )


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
    """Return the student's files. If nothing could be unpacked, return the zips that failed."""
    if student.files is None:  # The teacher gave one file by itself, so nothing was unpacked.
        return [path for path in student.candidates if path.is_file()]
    if student.files.paths:
        return student.files.paths
    # An empty zip is the same for everyone, so it identifies nobody's work.
    zips = [path for path in student.files.folder.rglob("*") if path.suffix.lower() == ".zip"]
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
