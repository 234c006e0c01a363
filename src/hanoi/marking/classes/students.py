"""Turns the paths that a teacher gives into students, each with the programs to try.

A folder or a zip is a class, and each of its students is unpacked into a folder of their own.
Any other file is one student. So "class.zip" and "cy.py" might give:

    Student("ann", "class.zip/ann", candidates=[Path("/tmp/hanoi-x/1/hanoi.py")])
    Student("bob", "class.zip/bob", problem=Message("The zip is damaged"))
    Student("cy", "cy.py", candidates=[Path("cy.py")])

The entry point is `students_in`.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from threading import Event
from typing import NamedTuple

from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import Message, Plural, printable_path
from hanoi.marking.classes.entries import (
    MOST_ENTRIES,
    OTHER_ARCHIVES,
    UNPACK_IT_FIRST,
    Entry,
    PathParts,
    entries_of_folder,
)
from hanoi.marking.classes.school_systems import SchoolSystem, is_from_moodle, stem_of
from hanoi.marking.classes.submissions import Submission, submissions_in
from hanoi.marking.classes.unpacking import Unpacker
from hanoi.marking.classes.zips import DAMAGED, ZIP_ERRORS, ReadLimitedFile, entries_of_zip
from hanoi.marking.find_program import candidates_among
from hanoi.marking.mark import Mark
from hanoi.running.files import ProgramFiles

MOST_STUDENTS = 2000
_TOO_MANY_STUDENTS = Plural(
    "There are more than the limit of {n} student",
    "There are more than the limit of {n} students",
    n=MOST_STUDENTS,
)


class Student(NamedTuple):
    name: str
    location: str  # This is the path shown to the teacher, such as "class.zip/ann".
    candidates: Sequence[Path] = ()  # Each of these files may be the program.
    problem: Message | None = None  # If there is no candidate, this says why.
    files: ProgramFiles | None = None  # These are the unpacked files. A lone "cy.py" has None.
    origins: Mapping[Path, str] = {}  # This gives each unpacked file's path as it was handed in.
    # A school system such as Moodle takes feedback as a zip. This is the student's path in it.
    feedback_path: PathParts = ()
    school_id: str = ""  # This is the student's id in the school system. It may have letters.
    first_file_name: str = ""  # The class's table shows this file if there is no candidate.
    is_late: bool = False
    system: SchoolSystem = SchoolSystem.PLAIN  # The files have this system's names.
    # In "Lab_s_ann", the id may be "ann" or "s_ann". `school_id` is the shortest of those.
    longer_ids: tuple[str, ...] = ()

    def program(self, mark: Mark | None) -> Path | None:
        """Return the file that was marked, or the only one that can be."""
        if len(self.candidates) == 1:
            return self.candidates[0]
        return mark.file if mark else None

    def location_of_program(self, mark: Mark | None) -> str:
        """Return where the teacher finds the program, or else whatever was handed in."""
        program = self.program(mark)
        return self.origins.get(program, self.location) if program else self.location


def is_a_class(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() in (".zip", *OTHER_ARCHIVES)


def students_in(
    paths: Sequence[str], folder: Path, cancel: Event, *, of_any_language: bool
) -> list[Student]:
    """Return the students at the paths that the teacher typed.

    The classes among them are unpacked into `folder`. With `of_any_language`, a file counts as a
    program even if its language is unknown, because the teacher has given a command to run it.

    Raises Cancelled, or HanoiError if a whole class cannot be read.
    """
    reader = _ClassReader(folder, cancel, of_any_language)
    stem_counts = Counter(stem_of(Path(typed_path).name) for typed_path in paths)
    students: list[Student] = []
    for typed_path in paths:
        path = Path(typed_path)
        if is_a_class(path):
            students += _students_of_class(reader, typed_path)
        else:
            stem = stem_of(path.name)
            # "cy.py" is the student "cy". But "a/cy.py" and "b/cy.py" keep their whole paths.
            name = stem if stem_counts[stem] == 1 else typed_path
            students.append(Student(name, location=typed_path, candidates=[path]))
    return students


class _ClassReader:
    """Reads classes, and gives each of their students a numbered folder."""

    def __init__(self, folder: Path, cancel: Event, of_any_language: bool) -> None:
        self._folder = folder
        self._of_any_language = of_any_language
        self._unpacker = Unpacker(cancel)
        self._student_count = 0

    def read(self, path: Path) -> list[Student]:
        if path.is_dir():
            return self._read_folder(path)
        if path.suffix.lower() in OTHER_ARCHIVES:
            raise HanoiError(UNPACK_IT_FIRST)
        with ReadLimitedFile(path) as file:
            return self._unpack_class(entries_of_zip(file), path, zip_depth=1)

    def _read_folder(self, path: Path) -> list[Student]:
        root = path
        prefix: PathParts = ()
        if is_from_moodle(path.resolve().name):
            # The teacher has given one student's folder, whose name says who that is. So we read it
            # as a class that consists of this folder alone.
            root = path.resolve().parent
            prefix = (path.resolve().name,)
        # One entry more than the limit is enough to refuse the folder.
        entries = islice(entries_of_folder(path, prefix), MOST_ENTRIES + 1)
        return self._unpack_class(list(entries), root, zip_depth=0)

    def _unpack_class(self, entries: list[Entry], root: Path, zip_depth: int) -> list[Student]:
        """Return the students among the entries, whose paths begin at `root`.

        `zip_depth` is the number of zips around the entries, which limits zips within zips.
        """
        self._unpacker.count_towards_limits(entries)
        submissions = submissions_in(entries)
        if not submissions:
            raise HanoiError(Message("There is nothing in it to mark"))
        if self._student_count + len(submissions) > MOST_STUDENTS:
            raise HanoiError(_TOO_MANY_STUDENTS)
        return [self._unpack_student(submission, root, zip_depth) for submission in submissions]

    def _unpack_student(self, submission: Submission, root: Path, zip_depth: int) -> Student:
        """Unpack one submission. A failure becomes the student's `problem`, and is not raised."""
        self._student_count += 1
        folder = self._folder / str(self._student_count)
        unpacked: dict[Path, PathParts] = {}  # This maps each new file to its path in the class.
        candidates: list[Path] = []
        problem = None
        try:
            unpacked = self._unpacker.unpack(submission.contents, folder, zip_depth)
            candidates = candidates_among(list(unpacked), of_any_language=self._of_any_language)
        except HanoiError as error:
            problem = error.message
        except OSError as error:
            problem = Message("The files cannot be unpacked: {why}", why=error.strerror or "")
        return Student(
            name=submission.owner.name,
            location=str(root.joinpath(*submission.location)),
            candidates=candidates,
            problem=problem,
            files=ProgramFiles(folder, list(unpacked)),
            origins={path: str(root.joinpath(*parts)) for path, parts in unpacked.items()},
            feedback_path=submission.feedback_path,
            school_id=submission.owner.student_id,
            first_file_name=_first_file_name(submission),
            is_late=submission.is_late,
            system=submission.owner.system,
            longer_ids=submission.owner.longer_ids,
        )


def _students_of_class(reader: _ClassReader, typed_path: str) -> list[Student]:
    """Read one class, and turn any failure into a HanoiError that names the class."""
    try:
        return reader.read(Path(typed_path))
    except HanoiError as error:
        raise _class_error(typed_path, error.message) from error
    except ZIP_ERRORS as error:
        raise _class_error(typed_path, DAMAGED) from error
    except OSError as error:
        raise HanoiError(cannot_read(typed_path, error)) from error


def _class_error(typed_path: str, why: Message) -> HanoiError:
    return HanoiError(Message("{path}: {why}", path=printable_path(typed_path), why=why))


def _first_file_name(submission: Submission) -> str:
    for path_parts, entry in submission.contents:
        if path_parts and entry.is_a_readable_file:
            return path_parts[-1]
    return ""
