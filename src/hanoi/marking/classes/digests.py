"""Identifies students and their files by SHA-256 digests, so that no name or code is stored.

A stored score belongs to a pair of digests, which is found again when the class is reopened:

    student_digest    It stands for the student's id or, without one, for their name.
    files_digest      It stands for the contents of their files. The files' names are left out,
                      because school systems change those from one download to the next.

Two students who are both called Li must not get the same pair:

    If their files differ, so do their pairs, and nothing more is needed.
    If their files are the same, or one Li has none, the files cannot say which Li is which. We then
    add to the `student_digest` where that Li's work lies, such as "/marks/group 2/Li".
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
    student_digest: str
    files_digest: str  # This is "" if the student has no files, or only empty ones.
    has_namesake: bool  # A classmate has the same id or, without one, the same name.
    # If several files may be the program, the teacher's choice is stored as one of these digests.
    program_digests: dict[Path, str]


def digests_of(students: Sequence[Student], cancel: Event) -> list[StudentDigests]:
    """Read all the students' files, and return the digests of each student. Raises Cancelled."""
    file_digests = [_digest_each_file(student, cancel) for student in students]
    pairs = [
        (_digest_of_id_or_name(student), _digest_of_all_files(digest_of_file))
        for student, digest_of_file in zip(students, file_digests, strict=True)
    ]
    student_counts = Counter(student_digest for student_digest, _ in pairs)
    pair_counts = Counter(pairs)

    results = []
    for student, digest_of_file, pair in zip(students, file_digests, pairs, strict=True):
        student_digest, files_digest = pair
        has_namesake = student_counts[student_digest] > 1
        files_identify_the_student = files_digest != "" and pair_counts[pair] == 1
        if has_namesake and not files_identify_the_student:
            path = os.path.realpath(student.location)
            student_digest = _digest(student_digest, student.name, path)
        program_digests = _program_digests(student.candidates, digest_of_file)
        results.append(StudentDigests(student_digest, files_digest, has_namesake, program_digests))
    return results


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
    """Return the files that the student handed in."""
    unpacked = student.files
    if unpacked is None:  # The teacher named a single program, as in `hanoi mark ann.py`.
        return [program for program in student.candidates if program.is_file()]
    return unpacked.paths or _damaged_zips_in(unpacked.folder)


def _damaged_zips_in(folder: Path) -> list[Path]:
    """Return the zips in a folder from which nothing could be unpacked, unless they are empty.

    Such a zip stands for the student's files, so that we notice when they hand in a new one.
    """
    zips = [path for path in folder.rglob("*") if path.suffix.lower() == ".zip" and path.is_file()]
    return [path for path in zips if path.stat().st_size > _BYTES_OF_AN_EMPTY_ZIP]


def _digest_of_all_files(digest_of_file: dict[Path, str]) -> str:
    """Return one digest for all the files, or "" if all of them are empty."""
    digests = [digest for digest in digest_of_file.values() if digest != _DIGEST_OF_AN_EMPTY_FILE]
    return _digest(*sorted(digests)) if digests else ""


def _program_digests(programs: Sequence[Path], digest_of_file: dict[Path, str]) -> dict[Path, str]:
    """Return a digest of each possible program. Identical files are numbered to tell them apart."""
    copies_seen: Counter[str] = Counter()
    digests = {}
    for path in sorted(programs):
        file_digest = digest_of_file.get(path, "")
        copies_seen[file_digest] += 1
        digests[path] = _digest(file_digest, str(copies_seen[file_digest]))
    return digests


def _digest(*texts: str) -> str:
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()
