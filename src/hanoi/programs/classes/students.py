"""From the paths that a teacher gives to students, each with a folder of their own."""

import re
import shutil
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from threading import Event
from typing import NamedTuple

from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import Message, Plural, quoted_path
from hanoi.programs.classes import entries
from hanoi.programs.classes.choosing import program_among
from hanoi.programs.classes.entries import Entry, Names, ZipReader
from hanoi.programs.classes.layouts import Submission, is_a_build_product, stem_of, submissions_in
from hanoi.programs.process import Cancelled

MOST_STUDENTS, DEEPEST_ZIP = 2000, 2
_UNFIT_FOR_A_NAME = re.compile(
    r'[\x00-\x1f<>:"/\\|?*]|^(?=(?i:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))'
)


class Student(NamedTuple):
    name: str
    file: str  # Where the teacher finds the program, or else what was handed in.
    program: Path | Message  # Or why there is none to mark.
    feedback_folder: str = ""
    number: str = ""  # The school system's.
    first_file: str = ""  # The name of one that was handed in.


def is_a_class(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() in (".zip", *entries.OTHER_ARCHIVES)


def fit_name(name: str) -> str:
    """Return it as every system allows a file to be named."""
    return _UNFIT_FOR_A_NAME.sub("_", name)


def students_in(
    names: Sequence[str], folder: Path, cancel: Event, *, of_any_language: bool
) -> list[Student]:
    """Unpack the classes into `folder`. Any other file is a student.

    Raises HanoiError or Cancelled.
    """
    students, unpacker = list[Student](), _Unpacker(folder, cancel, of_any_language)
    stems = Counter(stem_of(Path(name).name) for name in names)
    for name in names:
        path, stem = Path(name), stem_of(Path(name).name)
        if not is_a_class(path):
            students.append(Student(stem if stems[stem] == 1 else name, name, path))
            continue
        try:
            students += unpacker.students_of(path)
        except HanoiError as error:
            raise HanoiError(
                Message("{path}: {why}", path=quoted_path(name), why=error.message)
            ) from error
        except entries.DAMAGE as error:
            raise HanoiError(
                Message("{path}: {why}", path=quoted_path(name), why=entries.DAMAGED)
            ) from error
        except (OSError, RecursionError) as error:
            raise HanoiError(cannot_read(name, error)) from error
    return students


class _Unpacker:
    """Owns how many students, files and bytes the limits still allow."""

    def __init__(self, folder: Path, cancel: Event, of_any_language: bool) -> None:
        self._folder, self._cancel, self._of_any_language = folder, cancel, of_any_language
        self._students = self._files = self._bytes = 0

    def students_of(self, path: Path) -> list[Student]:
        if path.suffix.lower() in entries.OTHER_ARCHIVES and not path.is_dir():
            raise HanoiError(entries.UNPACK_IT_FIRST)
        with ExitStack() as stack:
            if is_a_folder := path.is_dir():
                listed = entries.entries_of_folder(path, (path.resolve().name,))
                found = list(islice(listed, 2 * entries.MOST_FILES + 1))
            else:
                found = entries.entries_of_zip(stack.enter_context(ZipReader(path)))
            self._count(found)
            submissions = submissions_in(found)
            if not submissions:
                raise HanoiError(Message("There is nothing in it to mark"))
            if self._students + len(submissions) > MOST_STUDENTS:
                raise HanoiError(
                    Plural(
                        "There are more than the limit of {n} student",
                        "There are more than the limit of {n} students",
                        n=MOST_STUDENTS,
                    )
                )
            return [self._student(one, path, is_a_folder=is_a_folder) for one in submissions]

    def _count(self, found: list[Entry]) -> None:
        """Raises HanoiError if they do not fit, and then counts none of them."""
        files = self._files + sum(bool(entry.open) for entry in found)
        size = self._bytes + sum(entry.size for entry in found)
        if files > entries.MOST_FILES or len(found) > 2 * entries.MOST_FILES:
            raise HanoiError(entries.TOO_MANY_FILES)
        if size > entries.MOST_BYTES:
            raise HanoiError(entries.TOO_LARGE)
        self._files, self._bytes = files, size

    def _student(self, submission: Submission, source: Path, *, is_a_folder: bool) -> Student:
        self._students += 1
        folder, origins = self._folder / str(self._students), dict[Path, Names]()
        program: Path | Message
        try:
            for names, entry in submission.files.items():
                self._unpack(
                    entry, folder.joinpath(*map(fit_name, names)), origins, zips=not is_a_folder
                )
            program = program_among(list(origins), of_any_language=self._of_any_language)
        except HanoiError as error:
            program = error.message
        except OSError as error:
            program = Message("The files cannot be unpacked: {why}", why=error.strerror or "")
        where = origins[program] if isinstance(program, Path) else submission.where
        first = next((names[-1] for names in submission.files), "")
        file = str(source.joinpath(*where[is_a_folder:]))
        return Student(
            submission.student, file, program, submission.feedback_folder, submission.number, first
        )

    def _unpack(self, entry: Entry, path: Path, origins: dict[Path, Names], zips: int) -> None:
        """`zips` lie around it. Each file that is written goes into `origins`."""
        if self._cancel.is_set():
            raise Cancelled
        if entry.is_a_link:
            raise HanoiError(entries.link_in_words(entry.names))
        if not entry.open or is_a_build_product(path.name):
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        with entry.open() as file, path.open("xb") as copy:
            shutil.copyfileobj(file, copy)
        if path.suffix.lower() != ".zip":
            origins[path] = entry.names
        elif zips >= DEEPEST_ZIP:
            raise HanoiError(Message("Zips lie more than {n} deep in each other", n=DEEPEST_ZIP))
        else:
            self._unpack_zip(path, entry.names, origins, zips + 1)

    def _unpack_zip(self, path: Path, names: Names, origins: dict[Path, Names], zips: int) -> None:
        try:
            with ZipReader(path) as file:
                self._count(found := entries.entries_of_zip(file))
                for entry in found:
                    target = path.with_name(f"{path.name} files").joinpath(
                        *map(fit_name, entry.names)
                    )
                    self._unpack(entry._replace(names=names + entry.names), target, origins, zips)
        except entries.DAMAGE as error:
            raise HanoiError(entries.DAMAGED) from error
